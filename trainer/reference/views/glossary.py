from dataclasses import dataclass
from typing import NamedTuple

from django.conf import settings
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language, get_language_info, gettext, override

from scoring.parsing.notation import parse_tiles
from scoring.shapes.groups import Group, meld_of
from trainer.accounts.visitors import Request
from trainer.web.addresses import url
from trainer.web.screens import Screen
from trainer.words.glossary import GlossaryTopic, Term, glossary, topics
from trainer.words.lessons import YAKU_DEFINITIONS
from trainer.words.renaming import names_of
from trainer.words.rules import RULE_SET_NAMES


class ForeignName(NamedTuple):
    code: str
    language: str
    name: str


@dataclass(frozen=True)
class Definition:
    term: Term

    @property
    def romanised(self) -> str:
        """The romanised name, or empty where it would only repeat the name or its gloss."""
        is_shown = self.term.romanised in (self.term.name.lower(), str(self.term.gloss))
        return "" if is_shown else self.term.romanised

    @property
    def searched(self) -> str:
        """The names that find the term, besides those that its entry shows."""
        with names_of(None):
            return "|".join([*self.term.spellings, *self.term.other_names.every])

    @property
    def other_names(self) -> dict[str, str]:
        """Each English name that differs from the learner's, with who uses it."""
        if get_language() != "en":
            return {}
        names = self.term.other_names
        users: dict[str, list[str]] = {}
        by_rules = {"mahjong-soul": names.soul, "wrc-2025": names.wrc, "ema-2025": names.ema}
        for rules, name in by_rules.items():
            users.setdefault(name, []).append(str(RULE_SET_NAMES[rules]))
        users |= {name: [gettext("Older rules")] for name in names.older}
        shown = ("", self.term.name.lower())
        return {name: ", ".join(who) for name, who in users.items() if name.lower() not in shown}

    @property
    def foreign_names(self) -> list[ForeignName]:
        names = [
            ForeignName(code, str(get_language_info(code)["name_translated"]), self._name_in(code))
            for code, _ in settings.LANGUAGES
            if code != get_language()
        ]
        return [each for each in names if each.name.lower() != self.term.romanised]

    @property
    def meld(self) -> Group | None:
        return meld_of(self.term.meld, parse_tiles(self.term.tiles)) if self.term.meld else None

    @property
    def has_example_hand(self) -> bool:
        return self.term.key in YAKU_DEFINITIONS

    def _name_in(self, language: str) -> str:
        with override(language):
            return self.term.name


@dataclass(frozen=True)
class GlossaryScreen(Screen):
    template = "reference/glossary/page.html"

    topics: dict[GlossaryTopic, list[Definition]]


@dataclass(frozen=True)
class DefinitionScreen(Screen):
    template = "reference/glossary/in_place.html"

    definition: Definition


def every_term(request: Request) -> HttpResponse:
    listed = {topic: list(map(Definition, terms)) for topic, terms in topics().items()}
    return GlossaryScreen(listed).render(request)


def one_term(request: Request, term: str) -> HttpResponse:
    """What a term's link opens in place."""
    if term not in glossary():
        raise Http404
    if not request.htmx:
        return redirect(f"{url('glossary')}#{term}")
    return DefinitionScreen(Definition(glossary()[term])).render(request)
