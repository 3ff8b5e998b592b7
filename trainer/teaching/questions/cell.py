"""Questions on the score table: from han and fu to the payment, and back."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from scoring import Rules
from scoring.payments import Settlement
from scoring.points import Points
from trainer.teaching.cells import Cell, reachable_cells
from trainer.teaching.questions.asks import call_box
from trainer.teaching.questions.base import Answer, Box, Marks, Question, mark_boxes


@dataclass(frozen=True)
class CellQuestion(Question):
    kind = "cell"

    cell: Cell
    rules: Rules

    @property
    def points(self) -> Points:
        return self.cell.points(self.rules)

    @property
    def settlement(self) -> Settlement:
        return self.cell.settlement(self.rules)

    @property
    def call(self) -> list[int]:
        return list(call_box(self.settlement, self.cell.situation).expected)

    @cached_property
    def boxes(self) -> list[Box]:
        return [call_box(self.settlement, self.cell.situation)]

    def to_data(self) -> dict[str, Any]:
        return {"cell": self.cell._asdict()}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(Cell(**data["cell"]), rules)


@dataclass(frozen=True)
class ReverseQuestion(CellQuestion):
    """The payment is given. Any han and fu that a hand can have and that pay it are right."""

    kind = "reverse"

    @cached_property
    def boxes(self) -> list[Box]:
        return _han_and_fu(self.cell)

    @property
    def matches(self) -> list[Cell]:
        return [
            cell
            for cell in reachable_cells(self.rules)
            if cell.situation == self.cell.situation and replace(self, cell=cell).call == self.call
        ]

    def mark(self, answer: Answer) -> Marks:
        given = answer.get("han"), answer.get("fu")
        cell = next((cell for cell in self.matches if (cell.han, cell.fu) == given), self.cell)
        return mark_boxes(_han_and_fu(cell), answer)


def _han_and_fu(cell: Cell) -> list[Box]:
    # Knowing the table is the payment step, whichever way round it is asked.
    return [Box("han", "pay", "han", cell.han, "han"), Box("fu", "pay", "fu", cell.fu, "fu")]
