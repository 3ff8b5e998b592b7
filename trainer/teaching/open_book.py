"""The quarter of the score table that one question needs."""

from typing import NamedTuple

from scoring import Rules
from scoring.win import Situation
from trainer.teaching.cells import FU_ROWS, HAN_COLUMNS, LIMIT_HAN, Cell


class OpenBook(NamedTuple):
    situation: Situation
    rules: Rules

    @property
    def columns(self) -> tuple[int, ...]:
        return HAN_COLUMNS

    @property
    def rows(self) -> dict[int, list[list[int]]]:
        """The payments by fu, then by han. A payment is empty where no hand can be."""
        rows = {fu: [self._call(han, fu) for han in HAN_COLUMNS] for fu in FU_ROWS}
        return {fu: calls for fu, calls in rows.items() if any(calls)}

    @property
    def limits(self) -> dict[int, list[int]]:
        return {han: self._call(han, 30) for han in LIMIT_HAN}

    def _call(self, han: int, fu: int) -> list[int]:
        cell = Cell(han, fu, self.situation.is_dealer, self.situation.tsumo)
        return [] if cell.obstacle(self.rules) else cell.call(self.rules)
