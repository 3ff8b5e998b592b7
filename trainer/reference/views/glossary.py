from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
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
    """A term's entry, with its name in each of the other languages."""

    term: Term
    translations: list[ForeignName]

    @cached_property
    def name(self) -> str:
        return self.term.name

    @cached_property
    def gloss(self) -> str:
        return str(self.term.gloss)

    @property
    def romanised(self) -> str:
        """The romanised name, or empty where it would only repeat the name or its gloss."""
        is_shown = self.term.romanised in (self.name.lower(), self.gloss)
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
            if name:
                users.setdefault(name, []).append(str(RULE_SET_NAMES[rules]))
        users |= {name: [gettext("Older rules")] for name in names.older}
        own = self.name.lower()
        return {name: ", ".join(who) for name, who in users.items() if name.lower() != own}

    @property
    def foreign_names(self) -> list[ForeignName]:
        return [each for each in self.translations if each.name.lower() != self.term.romanised]

    @property
    def meld(self) -> Group | None:
        return meld_of(self.term.meld, parse_tiles(self.term.tiles)) if self.term.meld else None

    @property
    def has_example_hand(self) -> bool:
        return self.term.key in YAKU_DEFINITIONS


def entries_for(terms: Iterable[Term]) -> dict[str, Definition]:
    """The terms' entries by key. Changing language is dear, so it is done once for them all."""
    entries = {term.key: Definition(term, []) for term in terms}
    for code in (code for code, _ in settings.LANGUAGES if code != get_language()):
        language = str(get_language_info(code)["name_translated"])
        with override(code):
            for entry in entries.values():
                entry.translations.append(ForeignName(code, language, entry.term.name))
    return entries


@dataclass(frozen=True)
class GlossaryScreen(Screen):
    template = "reference/glossary/page.html"

    topics: dict[GlossaryTopic, list[Definition]]


@dataclass(frozen=True)
class DefinitionScreen(Screen):
    template = "reference/glossary/in_place.html"

    definition: Definition


def every_term(request: Request) -> HttpResponse:
    entries = entries_for(glossary().values())
    listed = {topic: [entries[term.key] for term in terms] for topic, terms in topics().items()}
    return GlossaryScreen(listed).render(request)


def one_term(request: Request, term: str) -> HttpResponse:
    """What a term's link opens in place."""
    if term not in glossary():
        raise Http404
    if not request.htmx:
        return redirect(f"{url('glossary')}#{term}")
    return DefinitionScreen(entries_for([glossary()[term]])[term]).render(request)
