"""Hands without their tiles: the kinds of set, pair and wait, which fix the fu.

There are few enough to list them all, so an order is checked against every one before a
tile is drawn, and each has a weight for how often such a hand is really won.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import NamedTuple

from scoring.fu import WAIT_FU, round_fu
from scoring.shapes.readings import Wait


class Slot(NamedTuple):
    """A set to be filled: `copies` is 1 for a run, 3 for a triplet and 4 for a kan."""

    copies: int
    is_orphan: bool
    is_called: bool

    @property
    def fu(self) -> int:
        plain = {1: 0, 3: 4, 4: 16}[self.copies]
        return plain * (2 if self.is_orphan else 1) // (2 if self.is_called else 1)


RUN = Slot(1, False, False)
CHI = Slot(1, False, True)
_SLOT_WEIGHTS = {
    RUN: 1.0,
    CHI: 0.2,
    Slot(3, False, False): 0.085,
    Slot(3, True, False): 0.055,
    Slot(3, False, True): 0.07,
    Slot(3, True, True): 0.12,
    Slot(4, False, False): 0.003,
    Slot(4, True, False): 0.0045,
    Slot(4, False, True): 0.0022,
    Slot(4, True, True): 0.0045,
}
_CALLS_WEIGHTS = (1, 1, 1.5, 1, 0.1)
_PAIR_WEIGHTS = {"plain": 0.93, "value": 0.06, "double": 0.01}
_WAIT_WEIGHTS = {
    Wait.TWO_SIDED: 0.62,
    Wait.CLOSED: 0.16,
    Wait.EDGE: 0.06,
    Wait.TWO_PAIR: 0.5,
    Wait.PAIR: 0.06,
}
_TSUMO_WEIGHTS = {True: 0.385, False: 0.615}


@dataclass(frozen=True, slots=True, eq=False)
class Outline:
    """A hand without tiles. `winning` is the set won on, if any. Seven pairs has no sets."""

    sets: tuple[Slot, ...]
    pair: str
    wait: Wait
    winning: Slot | None
    tsumo: bool
    weight: float
    is_closed: bool
    fu_sum: int
    fu: int
    runs: int = 0
    kans: int = 0
    orphan_triplets: int = 0
    simple_triplets: int = 0
    concealed_triplets: int = 0

    @property
    def is_pinfu(self) -> bool:
        is_flat = self.runs == 4 and self.pair == "plain" and self.wait is Wait.TWO_SIDED
        return is_flat and self.is_closed

    @property
    def is_yakuman(self) -> bool:
        return self.concealed_triplets == 4 or self.kans == 4

    @property
    def sure_yaku(self) -> dict[str, int]:
        """The yaku that come with this outline whatever its tiles."""
        candidates = (
            ("menzen_tsumo", 1, self.is_closed and self.tsumo),
            ("pinfu", 1, self.is_pinfu),
            ("chiitoitsu", 2, not self.sets),
            ("toitoi", 2, self.sets and not self.runs),
            ("sanankou", 2, self.concealed_triplets == 3),
            ("sankantsu", 2, self.kans == 3),
            ("honroutou", 2, self.orphan_triplets == 4 and self.pair != "plain"),
        )
        return {key: han for key, han, applies in candidates if applies}


@cache
def outlines(double_wind_fu: int) -> tuple[Outline, ...]:
    """Every outline, the likeliest first."""
    found = [
        Outline((), "plain", Wait.PAIR, None, tsumo, 0.06 * weight, True, 25, 25)
        for tsumo, weight in _TSUMO_WEIGHTS.items()
    ]
    for sets in combinations_with_replacement(_SLOT_WEIGHTS, 4):
        found += _around(sets, {"plain": 0, "value": 2, "double": double_wind_fu})
    return tuple(sorted(found, key=lambda outline: -outline.weight))


def _around(sets: tuple[Slot, ...], pair_fu: dict[str, int]) -> Iterator[Outline]:
    counts = Counter(sets)
    calls = sum(slot.is_called for slot in sets)
    weight = _CALLS_WEIGHTS[calls] * prod(
        _SLOT_WEIGHTS[slot] ** count / factorial(count) for slot, count in counts.items()
    )
    triplets = [slot for slot in sets if slot.copies > 1]
    orphans = sum(slot.is_orphan for slot in triplets)
    hidden = sum(not slot.is_called for slot in triplets)
    kans = sum(slot.copies == 4 for slot in sets)
    sets_fu = sum(slot.fu for slot in sets)
    waits: list[tuple[Wait, Slot | None]] = [(Wait.PAIR, None)]
    if RUN in counts:
        waits += [(wait, RUN) for wait in (Wait.TWO_SIDED, Wait.CLOSED, Wait.EDGE)]
    waits += [(Wait.TWO_PAIR, slot) for slot in counts if slot.copies == 3 and not slot.is_called]
    for (wait, winning), pair, tsumo in product(waits, pair_fu, (True, False)):
        ron_opens = winning if wait is Wait.TWO_PAIR and not tsumo else None
        shape = sets_fu + pair_fu[pair] + WAIT_FU[wait] - (ron_opens.fu // 2 if ron_opens else 0)
        if tsumo:
            total = 20 + shape + (2 if shape or calls else 0)
        else:
            total = 20 + shape + (0 if shape and calls else 10)
        yield Outline(
            sets,
            pair,
            wait,
            winning,
            tsumo,
            weight=24 * weight * _WAIT_WEIGHTS[wait] * _PAIR_WEIGHTS[pair] * _TSUMO_WEIGHTS[tsumo],
            is_closed=not calls,
            fu_sum=total,
            fu=round_fu(total),
            runs=4 - len(triplets),
            kans=kans,
            orphan_triplets=orphans,
            simple_triplets=len(triplets) - orphans,
            concealed_triplets=hidden - bool(ron_opens),
        )
