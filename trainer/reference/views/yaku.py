"""The list of every yaku, with a hand for each."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from django.http import HttpResponse

from scoring import Rules
from trainer.accounts.visitors import Request
from trainer.reference.yaku_list import ListedYaku, entries
from trainer.teaching.examples import RULES
from trainer.teaching.skills import skills_under
from trainer.web.addresses import url
from trainer.web.screens import Screen


@dataclass(frozen=True)
class YakuScreen(Screen):
    template = "reference/yaku.html"

    rules: Rules

    @property
    def by_han(self) -> dict[int, list[ListedYaku]]:
        return {han: list(group) for han, group in groupby(entries(), lambda entry: entry.han)}

    @cached_property
    def _in_play(self) -> set[str]:
        return set(skills_under(self.rules))

    def drill_address(self, yaku: str) -> str:
        """The address of a yaku's drill, under other rules if the learner's lack that yaku."""
        if yaku in self._in_play:
            return url("practice", skill=yaku)
        return url("practice", skill=yaku, rules=RULES.base)


def yaku_reference(request: Request) -> HttpResponse:
    return YakuScreen(request.visitor.preferences.rules).render(request)
