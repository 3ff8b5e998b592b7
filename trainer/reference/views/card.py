"""The one-page card to print and keep at the table."""

from dataclasses import dataclass
from typing import NamedTuple

from django.http import HttpResponse

from scoring import Rules
from scoring.fu import FuItem
from scoring.readings import Reading
from trainer.accounts.visitors import Request
from trainer.reference.addresses import reads
from trainer.reference.figures import set_specimens
from trainer.reference.rule_choice import chosen_rules, menu_value
from trainer.reference.score_table import Figure, ScoreTable
from trainer.web.screens import Screen

_ROWS = (30, 40, 20, 25)


class Line(NamedTuple):
    """One han and fu: a non-dealer's ron and tsumo, then the dealer's."""

    han: int
    ways: list[Figure]


@dataclass(frozen=True)
class CardScreen(Screen):
    template = "reference/card.html"

    rules: Rules
    table: ScoreTable

    @property
    def chosen(self) -> str:
        return menu_value(self.rules)

    @property
    def rows(self) -> dict[int, list[Line]]:
        """The lines of each fu, without those that no hand reaches."""
        plain, dealers = (dict(rows) for _dealer, rows in self.table.sides())
        return {
            fu: [
                Line(one[0].target.cell.han, one + other)
                for one, other in zip(plain[fu], dealers[fu], strict=True)
                if not all(figure.note for figure in one)
            ]
            for fu in _ROWS
        }

    @property
    def sets(self) -> list[tuple[Reading, FuItem]]:
        """No rule set changes a set's fu."""
        return set_specimens()


@reads()
def card(request: Request) -> HttpResponse:
    rules = chosen_rules(request.GET, request.visitor.preferences.rules)
    return CardScreen(rules, ScoreTable(rules)).render(request)
