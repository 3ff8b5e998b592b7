"""The working of a score, line by line, lit where the likeliest slips point."""

from collections.abc import Sequence
from typing import NamedTuple

from scoring import Score
from scoring.engine import Value
from scoring.fu import FuItem
from scoring.near_misses import NearMiss, near_misses
from scoring.payments import settle
from scoring.shapes.groups import Group
from scoring.tiles import Tile, Wind
from trainer.teaching.cells import announced
from trainer.teaching.slips import Finding

_OF_A_GROUP = ("set", "pair")


class Suspects(NamedTuple):
    """The likeliest finding of one part, and the others that fit as well."""

    likeliest: Finding
    others: list[Finding]


def by_part(findings: Sequence[Finding]) -> list[Suspects]:
    parts: dict[str, list[Finding]] = {"han": [], "fu": [], "pay": []}
    for finding in findings:
        parts[finding.part].append(finding)
    if any(finding.explains_fu for finding in parts["han"]):
        parts |= {"han": [finding for finding in findings if finding.part != "pay"], "fu": []}
    elif findings and all(finding.is_inferred for finding in parts["han"] + parts["fu"]):
        # With only a payment to go by, every finding is a rival explanation of it.
        parts = {"pay": list(findings)}
    return [Suspects(found[0], found[1:]) for found in parts.values() if found]


class FuLine(NamedTuple):
    """A line of fu. `winning` is set if that tile is in the group. A yakuman's has no `reason`."""

    part: str
    reason: str
    fu: int
    is_lit: bool
    group: Group | None = None
    winning: Tile | None = None


class Working:
    """A score as a page lays it out.

    `lit` holds the keys of the lines that the findings point at: yaku, dora or fu items.
    """

    def __init__(self, score: Score, findings: Sequence[Finding] = ()) -> None:
        self.score, self.value = score, score.best
        likeliest = [part.likeliest for part in by_part(findings)]
        self.lit = {key for finding in likeliest for key in finding.keys}
        self._lit_places = {place for finding in likeliest for place in finding.places}

    def lit_by(self, findings: Sequence[Finding]) -> "Working":
        return Working(self.score, findings)

    def item(self, part: str) -> FuItem:
        """The fu item of this part, and of the sets the one that is worth most."""
        items = (item for item in self.value.fu_items if item.part == part)
        return max(items, key=lambda item: item.fu)

    @property
    def guessed_fu(self) -> int:
        return shortcut_fu(self.value)

    @property
    def moves(self) -> dict[str, list[str]]:
        """The moves of each part that the hand has, in the order of an answer."""
        moves = {
            "han": ["han"],
            "fu": ["sets", "fu"] if self.score.han else ["sets"],
            "pay": ["base", "payers", "total"],
        }
        if not self.score.settlement.payments:
            del moves["pay"]
        return moves

    @property
    def announced(self) -> list[int]:
        return announced(self.score.settlement, self.score.win)

    @property
    def set_lines(self) -> list[FuLine]:
        items = {item.place: item for item in self.value.fu_items if item.part in _OF_A_GROUP}
        return [
            self._line(items.get(place) or FuItem("set", "", 0, place), place in self._lit_places)
            for place in range(len(self.value.reading.groups))
        ]

    @property
    def fu_lines(self) -> list[FuLine]:
        """The lines of fu. A 0 is left out, unless it is the way of winning or a slip names it."""
        places = (None, *self._lit_places)
        return [
            self._line(item, item.reason in self.lit and item.place in places)
            for item in self.value.fu_items
            if item.fu or item.part == "win" or item.reason in self.lit
        ]

    @property
    def misses(self) -> list[NearMiss]:
        return [] if self.score.yakuman else near_misses(self.value.reading, self.score.rules)

    @property
    def ledger(self) -> dict[Wind, int]:
        return {seat: self.score.settlement.change(seat) for seat in self.score.rules.seats}

    @property
    def other_readings(self) -> list[tuple[Value, int]]:
        """The other readings, each with what it would be paid. Those alike are listed once."""

        def worth(value: Value) -> object:
            return value.yaku, value.fu, value.reading.wait

        kept: list[Value] = []
        for value in self.score.values:
            if worth(value) not in map(worth, kept):
                kept.append(value)
        win, rules = self.score.win, self.score.rules
        return [(value, settle(value.points.base, win, rules).paid) for value in kept[1:]]

    def _line(self, item: FuItem, is_lit: bool) -> FuLine:
        if item.part not in _OF_A_GROUP or item.place is None:
            return FuLine(item.part, item.reason, item.fu, is_lit)
        reading = self.value.reading
        winning = reading.win.tile if item.place == reading.winning else None
        return FuLine(item.part, item.reason, item.fu, is_lit, reading.groups[item.place], winning)


def shortcut_fu(value: Value) -> int:
    """The first guess that players make at the table."""
    return 20 + 10 * is_closed_ron(value) + 10 * ("pinfu" not in value.yaku)


def is_closed_ron(value: Value) -> bool:
    return value.reading.is_closed and not value.reading.win.tsumo
