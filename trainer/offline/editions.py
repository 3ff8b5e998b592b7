"""Editions: sets of offline copies. An address says all that they depend on, and names nobody."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Self

from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import Http404, QueryDict
from django.utils.translation import get_language, override

from scoring import InvalidError
from scoring.rules import DEFAULT_RULES
from trainer.accounts import frame
from trainer.accounts.forms import PreferencesForm
from trainer.accounts.preferences import Preferences
from trainer.accounts.visitors import Request, Visitor
from trainer.reference.rule_choice import chosen_rules
from trainer.teaching.lessons import LESSONS
from trainer.teaching.links import menu_value
from trainer.teaching.path import steps_under
from trainer.web.addresses import url
from trainer.web.frame import Frame
from trainer.web.release import release
from trainer.words.renaming import names_of


@dataclass(frozen=True)
class Edition:
    language: str
    preferences: Preferences

    @classmethod
    def named_in(cls, query: QueryDict) -> Self:
        """The edition that a query names. Raises `Http404` if there is no such edition."""
        fields = PreferencesForm.base_fields
        try:
            rules = chosen_rules(query, DEFAULT_RULES)
            theme, numerals = (fields[key].clean(query.get(key)) for key in ("theme", "numerals"))
        except (InvalidError, ValidationError) as error:
            raise Http404 from error
        language = query.get("language", "")
        if language not in dict(settings.LANGUAGES):
            raise Http404
        return cls(language, Preferences(rules, theme, numerals))

    @classmethod
    def of(cls, visitor: Visitor) -> Self:
        return cls(get_language() or "", visitor.preferences)

    @contextmanager
    def wording(self) -> Iterator[None]:
        """Puts messages in this edition's language and names, whoever asks for it."""
        with override(self.language), names_of(lambda: self.preferences.rules):
            yield

    def address(self, route: str, **more: str) -> str:
        return url(
            route,
            release=release(),
            language=self.language,
            rules=menu_value(self.preferences.rules),
            theme=self.preferences.theme,
            numerals=self.preferences.numerals,
            **more,
        )

    @property
    def pages(self) -> dict[str, list[str]]:
        """Each page with the addresses that its copy answers, the most useful at a table first."""
        rules = self.preferences.rules
        ruled = {
            url(route): [url(route), url(route, rules=menu_value(rules))]
            for route in ("table", "card", "rules_sheet")
        }
        plain = [
            *map(url, ("quick_score", "learn", "glossary", "yaku_reference", "lessons")),
            *(url("lesson", key) for key in LESSONS),
            *(url("step", step.key) for step in steps_under(rules)),
        ]
        return ruled | {page: [page] for page in plain}


def framed(request: Request) -> dict[str, Frame]:
    """The context of every template: the visitor's frame, with their edition."""
    return {
        name: replace(each, edition=lambda: Edition.of(request.visitor).address("offline_contents"))
        for name, each in frame.framed(request).items()
    }
