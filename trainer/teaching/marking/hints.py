"""Hints, each one rung of help. No rung holds the whole answer, or a number already given."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from scoring import Rules
from scoring.shapes.readings import Reading
from trainer.teaching.cells import Cell


class Hint(NamedTuple):
    """One hint. `key` names its words, which may mention `values`. A `split` shows those sets."""

    key: str
    values: Mapping[str, int | str | list[int]] = MappingProxyType({})
    split: Reading | None = None


def on_the_table(cell: Cell, rules: Rules) -> list[Hint]:
    """A hint towards a cell's score: the name of its limit, or else a neighbour's score."""
    if limit := cell.points(rules).limit:
        return [Hint("limit", {"limit": limit})]
    for near in (cell._replace(han=cell.han - 1), cell._replace(han=cell.han + 1)):
        if near.han and not near.obstacle(rules) and not near.points(rules).limit:
            return [Hint("neighbour", {"han": near.han, "call": near.announced(rules)})]
    return []
