"""Questions on the score table: from han and fu to the payment, and back."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from random import Random
from typing import Any, Self

from scoring import Rules
from scoring.payments import Settlement
from scoring.points import Points
from scoring.win import Situation
from trainer.teaching.cells import CELLS, LIMIT_HAN, Cell, cell_key, reachable_cells
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.marking.diagnosis import Diagnosis, diagnose_payment
from trainer.teaching.marking.hints import Hint, on_the_table
from trainer.teaching.questions import entries
from trainer.teaching.questions.asks import call_box
from trainer.teaching.questions.base import Answer, Box, Marks, Question, mark_boxes
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.skills import SKILLS
from trainer.teaching.slips.given import as_called
from trainer.teaching.slips.payment import Bill

_BOTH = (False, True)

_SETTINGS = ("range", "han", "fu", "dealer", "tsumo", "book")


@dataclass(frozen=True)
class CellQuestion(Question):
    kind = "cell"
    settings = _SETTINGS
    drills = ("table",)
    has_givens = True

    cell: Cell
    rules: Rules

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Self:
        return cls(_deal_cell(drill, rng), drill.rules)

    @property
    def points(self) -> Points:
        return self.cell.points(self.rules)

    @property
    def settlement(self) -> Settlement:
        return self.cell.settlement(self.rules)

    @property
    def call(self) -> list[int]:
        return self.cell.announced(self.rules)

    @cached_property
    def boxes(self) -> list[Box]:
        return [call_box(self.settlement, self.cell.situation)]

    @property
    def hints(self) -> list[Hint]:
        return [Hint("look_pay"), *on_the_table(self.cell, self.rules)]

    def to_data(self) -> dict[str, Any]:
        return {"cell": self.cell._asdict()}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(Cell(**data["cell"]), rules)

    def diagnose_miss(self, answer: Answer, marks: Marks) -> Diagnosis:
        if answer.get("call") is None:
            return Diagnosis()
        cell = self.cell
        bill = Bill(cell.han, cell.fu, self.points, cell.situation, self.rules)
        return diagnose_payment(bill, as_called(answer["call"], cell.situation, self.rules))

    @property
    def skills(self) -> list[str]:
        cell, points = self.cell, self.points
        row = "kiriage" if points.is_kiriage else points.limit or f"row_{cell.fu}"
        way = f"{'dealer' if cell.dealer else 'non_dealer'}_{'tsumo' if cell.tsumo else 'ron'}"
        return [way, row if row in SKILLS else "counted_limit"]

    @property
    def table_cell(self) -> str:
        return cell_key(self.cell.han, self.cell.fu, self.points)

    @property
    def table_situation(self) -> Situation:
        return self.cell.situation


@dataclass(frozen=True)
class ReverseQuestion(CellQuestion):
    """A question that gives a payment. Any possible han and fu that pay it are right."""

    kind = "reverse"
    settings = _SETTINGS

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Self:
        return cls(_deal_cell(drill, rng, without_capped=True), drill.rules)

    @cached_property
    def boxes(self) -> list[Box]:
        return _han_and_fu(self.cell)

    @property
    def hints(self) -> list[Hint]:
        row = [] if self.points.limit else [Hint("row", {"fu": self.cell.fu})]
        return [Hint("look_reverse"), *row]

    @property
    def matches(self) -> list[Cell]:
        return [
            cell
            for cell in (*reachable_cells(self.rules), *_limit_cells(self.rules))
            if cell.situation == self.cell.situation and replace(self, cell=cell).call == self.call
        ]

    @property
    def right_answers(self) -> list[list[Box]]:
        return [self.boxes, *map(_han_and_fu, self.matches)]

    def mark(self, answer: Answer) -> Marks:
        tried = (mark_boxes(boxes, answer) for boxes in self.right_answers)
        return next((marks for marks in tried if marks.right), mark_boxes(self.boxes, answer))


def _han_and_fu(cell: Cell) -> list[Box]:
    # Knowing the table counts as the payment part, whichever way round it is asked.
    more_han = range(cell.han, 100) if cell.han == LIMIT_HAN[-1] else ()
    return [
        Box("han", "pay", entries.HAN, cell.han, "han", also_right=more_han),
        Box(
            "fu",
            "pay",
            entries.FU,
            cell.fu if cell.counts_fu else None,
            "fu",
            decides=cell.counts_fu,
        ),
    ]


def _limit_cells(rules: Rules) -> list[Cell]:
    """The cells from 5 han up. Their 30 fu stand for any."""
    cells = product(range(LIMIT_HAN[0], LIMIT_HAN[-1] + 1), [30], _BOTH, _BOTH)
    return [cell for cell in map(Cell._make, cells) if cell.is_confirmed(rules)]


def cells_of(drill: DrillSettings, *, without_capped: bool = False) -> list[Cell]:
    """The cells that the drill asks. A capped one has 4 han or fewer, and pays a mangan."""
    rules = drill.rules
    cells = [cell for cell in CELLS if cell.fu <= (70 if drill.range == "70" else 110) or drill.fu]
    if (drill.range == "limits" and not drill.han) or (drill.han or 0) > 4:
        cells = _limit_cells(rules)
    wanted = (drill.han, drill.fu, drill.dealer, drill.tsumo)
    cells = [c for c in cells if all(w in (None, has) for w, has in zip(wanted, c, strict=True))]
    possible = [cell for cell in cells if not cell.obstacle(rules)]
    if without_capped and possible:
        possible = [cell for cell in possible if cell.han > 4 or not cell.points(rules).limit]
        if not possible:
            raise ImpossibleOrderError("above_mangan")
    if not possible:
        raise ImpossibleOrderError((cells and cells[0].obstacle(rules)) or "no_such_hand")
    if not (possible := [cell for cell in possible if cell.is_confirmed(rules)]):
        raise ImpossibleOrderError("unconfirmed")
    return possible


def _deal_cell(drill: DrillSettings, rng: Random, *, without_capped: bool = False) -> Cell:
    rules, possible = drill.rules, cells_of(drill, without_capped=without_capped)
    # A dozen cells of the upper rows all say mangan: they need less practice than the rest.
    weights = [0.3 if cell.points(rules).limit else 1 for cell in possible]
    return rng.choices(possible, weights)[0]
