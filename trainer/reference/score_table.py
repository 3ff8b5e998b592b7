"""The score table as it is printed: the engine's numbers, and a note for each empty cell."""

from typing import NamedTuple
from urllib.parse import urlencode

from django.utils.translation import gettext

from scoring import Rules
from scoring.payments import settle
from scoring.points import YAKUMAN_HAN, Points, yakuman_points
from trainer.teaching.cells import CELLS, FU_ROWS, HAN_COLUMNS, LIMIT_HAN, Cell, announced
from trainer.teaching.links import rules_query
from trainer.teaching.specimens import ScoredCell, four_ways
from trainer.words.numbers import call

_COMMON_FU = (30, 40, 20, 25)


class Target(NamedTuple):
    """A place in the table. A limit has no fu, and a true yakuman no han either."""

    han: int | None
    fu: int | None
    dealer: bool
    tsumo: bool

    @property
    def cell(self) -> Cell:
        return Cell(self.han or YAKUMAN_HAN, self.fu or 30, self.dealer, self.tsumo)

    def points(self, rules: Rules) -> Points:
        return self.cell.points(rules) if self.han else yakuman_points(1)

    def call(self, rules: Rules) -> str:
        settlement = settle(self.points(rules).base, self.cell.situation, rules)
        return call(announced(settlement, self.cell.situation))

    def query(self, rules: Rules) -> str:
        """The query that names this cell, for both its example and its drill."""
        worth = {"han": self.han, "fu": self.fu} if self.han else {"skill": "yakuman"}
        given = {name: value for name, value in worth.items() if value}
        how = {"dealer": int(self.dealer), "tsumo": int(self.tsumo)}
        return urlencode({**given, **how, **rules_query(rules)})


class Figure(NamedTuple):
    """One amount in the table, or the number of the note that says why there is none."""

    target: Target
    call: str
    query: str
    points: Points
    note: int | None


class LimitRow(NamedTuple):
    limit: str | None
    han: str
    cells: list[list[Figure]]


class ScoreTable:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.notes = list(dict.fromkeys(filter(None, (cell.obstacle(rules) for cell in CELLS))))

    def sides(self) -> list[tuple[bool, list[tuple[int, list[list[Figure]]]]]]:
        """For the non-dealer and then the dealer, a row of cells for each fu."""
        return [
            (dealer, [(fu, [self._cell(han, fu, dealer) for han in HAN_COLUMNS]) for fu in FU_ROWS])
            for dealer in (False, True)
        ]

    def common(self) -> list[list[list[ScoredCell]]]:
        """For each common fu, the four ways to win with each han that some hand reaches."""
        rows = [[four_ways(han, fu, self.rules) for han in HAN_COLUMNS] for fu in _COMMON_FU]
        return [[ways for ways in row if any(way.is_possible for way in ways)] for row in rows]

    def limits(self) -> list[LimitRow]:
        rows = []
        for han, above in zip((*LIMIT_HAN, None), (*LIMIT_HAN[1:], None, None), strict=True):
            cells = [self._cell(han, None, dealer) for dealer in (False, True)]
            rows.append(LimitRow(cells[0][0].points.limit, _span(han, above), cells))
        return rows

    def _cell(self, han: int | None, fu: int | None, dealer: bool) -> list[Figure]:
        return [self._figure(Target(han, fu, dealer, tsumo)) for tsumo in (False, True)]

    def _figure(self, target: Target) -> Figure:
        rules = self.rules
        obstacle = target.cell.obstacle(rules)
        note = self.notes.index(obstacle) + 1 if obstacle else None
        return Figure(target, target.call(rules), target.query(rules), target.points(rules), note)


def _span(least: int | None, above: int | None) -> str:
    if least is None:
        return ""
    if above is None:
        return gettext("%(han)s han or more") % {"han": least}
    return gettext("%(han)s han") % {"han": least if above == least + 1 else f"{least}–{above - 1}"}
