"""Turns an outline and a sketch into real tiles."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from scoring.shapes.groups import Group, concealed, meld_of, run_from
from scoring.shapes.readings import Wait, wait_on
from scoring.tiles import COPIES, DRAGONS, RUN_STARTS, Tile, in_order
from scoring.win import Situation
from trainer.teaching.dealer.outlines import Outline, Slot
from trainer.teaching.dealer.supply import DeadEndError, Supply
from trainer.teaching.dealer.themes import Sketch

_RUNS = {kind: run_from(kind) for kind in RUN_STARTS}
_TWIN = 0.5
_MELD_KINDS = {(1, True): "chi", (3, True): "pon", (4, True): "open_kan", (4, False): "closed_kan"}


class Tiles(NamedTuple):
    hand: tuple[Tile, ...]
    tile: Tile
    melds: tuple[Group, ...] = ()


class Filler:
    def __init__(self, sketch: Sketch, table: Situation, supply: Supply, rng: Random) -> None:
        self.sketch, self.table, self.supply, self.rng = sketch, table, supply, rng

    def fill(self, outline: Outline, red_chance: float) -> Tiles:
        if self.sketch.whole or not outline.sets:
            tiles = list(self.supply.take(tuple(self.sketch.whole or self._seven_pairs())))
            self.supply.redden([tiles], red_chance, self.rng)
            return Tiles(in_order(tiles[:-1]), tiles[-1])
        slots = self.rng.sample(outline.sets, 4)
        groups = [list(tiles) for tiles in self._groups(slots, outline.pair)]
        place, at = self._winning_place(slots, groups, outline)
        self.supply.redden(groups, red_chance, self.rng)
        tile = groups[place].pop(at)
        hand, melds = groups[4], []
        for slot, tiles in zip(slots, groups, strict=False):
            if kind := _MELD_KINDS.get((slot.copies, slot.is_called)):
                melds.append(meld_of(kind, tuple(tiles)))
            else:
                hand += tiles
        return Tiles(in_order(hand), tile, tuple(melds))

    def _seven_pairs(self) -> list[Tile]:
        if len(self.sketch.pool) < 7:
            raise DeadEndError
        return [kind for kind in self.rng.sample(self.sketch.pool, 7) for _ in range(2)]

    def _groups(self, slots: list[Slot], pair_sort: str) -> list[tuple[Tile, ...]]:
        """The sets in the order of `slots`, then the pair. The sketch's tiles are taken first."""
        runs, triplets = list(self.sketch.runs), list(self.sketch.triplets)
        taken: dict[int, tuple[Tile, ...]] = {}
        for place, slot in enumerate(slots):
            if slot.copies == 1:
                if runs:
                    taken[place] = self.supply.take(_RUNS[runs.pop()])
            elif triplets and triplets[-1].is_simple != slot.is_orphan:
                taken[place] = self.supply.take((triplets.pop(),) * slot.copies)
        if self.sketch.pair:
            taken[4] = self.supply.take((self.sketch.pair,) * 2)
        else:
            taken[4] = self._any([(k, k) for k in self._pairs(pair_sort)], self._pair_weight)
        for place, slot in sorted(enumerate(slots), key=lambda entry: -entry[1].copies):
            if place not in taken:
                taken[place] = self._any(self._sets(slot), self._set_weight)
        return [taken[place] for place in range(5)]

    def _sets(self, slot: Slot) -> list[tuple[Tile, ...]]:
        if slot.copies == 1:
            return self._runs
        pool = self.sketch.pool
        return [(kind,) * slot.copies for kind in pool if kind.is_simple != slot.is_orphan]

    @cached_property
    def _runs(self) -> list[tuple[Tile, ...]]:
        pool = set(self.sketch.pool)
        runs = [
            run for kind in self.sketch.pool if (run := _RUNS.get(kind)) and pool.issuperset(run)
        ]
        return [run for run in runs if run[0].rank in (1, 7)] if self.sketch.is_outside else runs

    def _pairs(self, sort: str) -> list[Tile]:
        winds = (self.table.seat_tile, self.table.round_tile)
        worth = ("plain", "value", "double").index(sort)
        kinds = [
            kind for kind in self.sketch.pool if (kind in DRAGONS) + winds.count(kind) == worth
        ]
        return [kind for kind in kinds if not kind.is_simple] if self.sketch.is_outside else kinds

    @staticmethod
    def _pair_weight(tiles: tuple[Tile, ...]) -> float:
        return 1 if tiles[0].is_simple else 0.6

    def _set_weight(self, tiles: tuple[Tile, ...]) -> float:
        # Players seldom collect the same run twice, or keep edge runs and honours by chance.
        first = tiles[0]
        if first is tiles[-1]:
            return 0.35 if first.is_honour else 1
        left = self.supply.left
        low, middle, high = left[first], left[tiles[1]], left[tiles[2]]
        twin = low < COPIES and middle < COPIES and high < COPIES
        used = 3 * COPIES - low - middle - high
        if self.sketch.is_tangled and used and not twin:
            return 2
        return float((0.8 if first.rank in (1, 7) else 1) * 0.62**used * (_TWIN if twin else 1))

    def _any(
        self, groups: Sequence[tuple[Tile, ...]], weight: Callable[[tuple[Tile, ...]], float]
    ) -> tuple[Tile, ...]:
        groups = [group for group in groups if self.supply.has(group)]
        if not groups:
            raise DeadEndError
        return self.supply.take(self.rng.choices(groups, [weight(group) for group in groups])[0])

    def _winning_place(
        self, slots: list[Slot], groups: list[list[Tile]], outline: Outline
    ) -> tuple[int, int]:
        if outline.wait is Wait.PAIR:
            return 4, 0
        places = [
            (place, at)
            for place, slot in enumerate(slots)
            if slot == outline.winning
            for at, tile in enumerate(groups[place])
            if wait_on(concealed(tuple(groups[place])), tile) is outline.wait
        ]
        if self.sketch.is_tangled:
            places = [(place, at) for place, at in places if self._is_shared(groups, place, at)]
        if not places:
            raise DeadEndError
        return self.rng.choice(places)

    @staticmethod
    def _is_shared(groups: list[list[Tile]], place: int, at: int) -> bool:
        return any(groups[place][at] in group for group in groups if group != groups[place])
