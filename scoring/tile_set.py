"""The tiles that a rule set plays with, and all that follows from them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from scoring.shapes.groups import run_from
from scoring.tiles import (
    COPIES,
    DRAGON_KINDS,
    KINDS,
    RED_FIVES,
    RUN_STARTS,
    SUIT_KINDS,
    WIND_KINDS,
    Tile,
)


@dataclass(frozen=True)
class TileSet:
    """Four copies of each of `kinds`, which are in tile order."""

    kinds: tuple[Tile, ...]

    def without(self, removed: Iterable[Tile]) -> "TileSet":
        gone = set(removed)
        return TileSet(tuple(kind for kind in self.kinds if kind not in gone))

    def among(self, tiles: Iterable[Tile]) -> tuple[Tile, ...]:
        """The tiles among these that are in play."""
        return tuple(filter(self.faces.__contains__, tiles))

    @cached_property
    def faces(self) -> frozenset[Tile]:
        """The kinds and their red versions."""
        return frozenset((*self.kinds, *self.red_fives.values()))

    @cached_property
    def copies(self) -> Mapping[Tile, int]:
        """The number of copies in play of each kind in the alphabet."""
        return {kind: COPIES if kind in self.kinds else 0 for kind in KINDS}

    @cached_property
    def red_fives(self) -> Mapping[Tile, Tile]:
        """The red version of each five, for rules that use them."""
        return {five: red for five, red in RED_FIVES.items() if five in self.kinds}

    @cached_property
    def orphans(self) -> tuple[Tile, ...]:
        return tuple(kind for kind in self.kinds if not kind.is_simple)

    @cached_property
    def run_starts(self) -> tuple[Tile, ...]:
        return tuple(first for first in RUN_STARTS if self.faces.issuperset(run_from(first)))

    @cached_property
    def whole_suits(self) -> tuple[str, ...]:
        """The suits that have every rank."""
        return tuple(suit for suit, kinds in SUIT_KINDS.items() if self.faces.issuperset(kinds))

    @cached_property
    def dora_of(self) -> Mapping[Tile, Tile]:
        """The dora for each indicator, red or not: the next kind in play in its family."""
        following = {
            kind: cycle[(place + 1) % len(cycle)]
            for cycle in self._dora_cycles
            for place, kind in enumerate(cycle)
        }
        return {face: following[face.plain] for face in self.faces}

    @cached_property
    def wrapped_dora(self) -> frozenset[Tile]:
        """The dora that are found by going back to the start: after a 9, North or chun."""
        return frozenset(cycle[0] for cycle in self._dora_cycles if cycle)

    @property
    def _dora_cycles(self) -> list[tuple[Tile, ...]]:
        return [self.among(family) for family in (*SUIT_KINDS.values(), WIND_KINDS, DRAGON_KINDS)]


FULL_SET = TileSet(KINDS)
THREE_PLAYER_SET = FULL_SET.without(kind for kind in SUIT_KINDS["m"] if kind.is_simple)
