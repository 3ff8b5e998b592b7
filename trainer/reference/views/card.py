"""The one-page card to print and keep at the table."""

from dataclasses import dataclass

from django.http import HttpResponse

from scoring import Rules
from trainer.accounts.visitors import Request
from trainer.reference.addresses import reads
from trainer.reference.rule_choice import chosen_rules
from trainer.reference.score_table import ScoreTable
from trainer.teaching.links import menu_value
from trainer.teaching.marking.working import Working
from trainer.teaching.specimens import (
    guesses,
    scored_example,
    with_pair,
    with_set,
)
from trainer.web.screens import Screen

_SETS = (("(222p)", "(999m)"), ("222p", "999m"), ("(2222p)", "(9999m)"), ("[2222p]", "[9999m]"))


@dataclass(frozen=True)
class CardScreen(Screen):
    template = "reference/card.html"

    rules: Rules
    table: ScoreTable

    @property
    def chosen(self) -> str:
        return menu_value(self.rules)

    @property
    def guesses(self) -> list[list[int]]:
        return guesses(self.rules)

    @property
    def fu(self) -> dict[str, int]:
        """The fu of each item other than a set."""
        ron, tsumo = (scored_example(self.rules, number) for number in (2, 3))
        return {
            "start": ron.item("start").fu,
            "ron": ron.item("win").fu,
            "tsumo": tsumo.item("win").fu,
            "pair": with_pair(self.rules, "11z").item("pair").fu,
            "double_wind": with_pair(self.rules, "11z", "E").item("pair").fu,
            "wait": ron.item("wait").fu,
        }

    @property
    def sets(self) -> list[list[Working]]:
        """Each sort of triplet and kan, of simples then of terminals. No rule changes their fu."""
        return [[with_set(self.rules, written) for written in row] for row in _SETS]


@reads()
def card(request: Request) -> HttpResponse:
    rules = chosen_rules(request.GET, request.visitor.preferences.rules)
    return CardScreen(rules, ScoreTable(rules)).render(request)
