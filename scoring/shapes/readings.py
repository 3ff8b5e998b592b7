"""Every way to read a winning hand: how it divides, and which group the winning tile finished."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, lru_cache
from itertools import product

from scoring.shapes.groups import Group, concealed, run_from
from scoring.tiles import ORPHANS, Tile, in_order
from scoring.win import Win

Groups = tuple[Group, ...]


class Wait(StrEnum):
    TWO_SIDED = "two_sided"
    TWO_PAIR = "two_pair"
    CLOSED = "closed"
    EDGE = "edge"
    PAIR = "pair"
    ORPHAN = "orphan"  # the one tile that thirteen orphans lacked


@dataclass(slots=True, eq=False)
class Reading:
    """One way to read a hand. `groups` is four sets and then the pair, seven pairs, or the orphans.

    `winning` is the place in `groups` of the one that the winning tile finished.
    """

    win: Win
    groups: Groups
    winning: int
    wait: Wait
    kinds: frozenset[Tile]
    is_closed: bool
    runs: list[Group] = field(init=False)
    triplets: list[Group] = field(init=False)  # kans too
    pair: Group | None = field(init=False)  # only beside four sets

    def __post_init__(self) -> None:
        self.runs, self.triplets = [], []
        for group in self.groups:
            if group.is_run:
                self.runs.append(group)
            elif group.is_triplet:
                self.triplets.append(group)
        self.pair = self.groups[4] if len(self.groups) == 5 else None

    @property
    def is_seven_pairs(self) -> bool:
        return len(self.groups) == 7

    @property
    def is_thirteen_orphans(self) -> bool:
        return len(self.groups) == 13


def readings(win: Win) -> list[Reading]:
    """All distinct readings; none if the tiles are no winning hand."""
    plain = in_order([tile.plain for tile in (*win.hand, win.tile)])
    reds = [tile for tile in win.hand if tile.is_red]
    kinds = frozenset(plain)
    for meld in win.melds:
        kinds |= meld.kinds
    is_closed = win.is_closed
    winning = win.tile.plain
    found = []
    for division in _divisions(plain, kinds, win.melds):
        for place, group in enumerate(division):
            if group.meld or winning not in group.tiles or group in division[:place]:
                continue
            groups = list(division)
            if group.is_triplet and not win.tsumo:
                groups[place] = group.opened()
            if reds or win.tile.is_red:
                _show_red_fives(groups, place, win.tile, reds)
            wait = wait_on(group, winning)
            found.append(Reading(win, tuple(groups), place, wait, kinds, is_closed))
    return found


def divides(tiles: tuple[Tile, ...]) -> bool:
    """Whether the sorted plain tiles of one suit make sets and at most one pair."""
    return bool(_divide_suit(tiles))


def _divisions(tiles: tuple[Tile, ...], kinds: frozenset[Tile], melds: Groups) -> Iterator[Groups]:
    for sets, pair in _sets_and_pair(tiles):
        yield (*sets, *melds, *pair)
    if melds:
        return
    if kinds == ORPHANS or (len(kinds) == 7 and tiles[::2] == tiles[1::2]):
        yield tuple(concealed((kind,) * tiles.count(kind)) for kind in in_order(kinds))


def _sets_and_pair(tiles: tuple[Tile, ...]) -> list[tuple[Groups, Groups]]:
    suits: dict[str, list[Tile]] = {"m": [], "p": [], "s": [], "z": []}
    for tile in tiles:
        suits[tile.suit].append(tile)
    found: list[tuple[Groups, Groups]] = []
    for by_suit in product(*[_divide_suit(tuple(suit)) for suit in suits.values() if suit]):
        sets: Groups = ()
        pairs: Groups = ()
        for own_sets, own_pair in by_suit:
            sets += own_sets
            pairs += own_pair
        if len(pairs) == 1:
            found.append((sets, pairs))
    return found


@lru_cache(maxsize=8192)
def _divide_suit(tiles: tuple[Tile, ...]) -> tuple[tuple[Groups, Groups], ...]:
    """Each way to use up one suit's sorted tiles: its sets, and its pair if it has one."""
    if not tiles:
        return (((), ()),)
    if len(tiles) % 3 == 1:
        return ()
    first = tiles[0]
    starts: list[tuple[Tile, ...]] = [(first,) * 3]
    if len(tiles) % 3 == 2:
        starts.append((first,) * 2)
    if not first.is_honour and first.rank <= 7:
        starts.append(run_from(first))
    found = {}
    for start in starts:
        if all(tiles.count(tile) >= start.count(tile) for tile in start):
            rest = list(tiles)
            for tile in start:
                rest.remove(tile)
            group = concealed(start)
            for sets, pair in _divide_suit(tuple(rest)):
                division = (sets, (group,)) if len(start) == 2 else ((group, *sets), pair)
                # 111123 is reached by taking either group first.
                found[tuple(sorted(map(id, division[0])))] = division
    return tuple(found.values())


@cache
def wait_on(group: Group, tile: Tile) -> Wait:
    if group.is_triplet:
        return Wait.TWO_PAIR
    if not group.is_run:
        return Wait.PAIR if len(group.tiles) == 2 else Wait.ORPHAN
    if tile is group.tiles[1]:
        return Wait.CLOSED
    far_end = group.tiles[2] if tile is group.first else group.first
    return Wait.TWO_SIDED if far_end.is_simple else Wait.EDGE


def _show_red_fives(groups: list[Group], winning: int, tile: Tile, reds: list[Tile]) -> None:
    """Puts the red fives back into groups that were found on plain tiles."""
    if tile.is_red:
        groups[winning] = groups[winning].with_red_five(tile)
    for red in reds:
        for place, group in enumerate(groups):
            is_the_winning_tile = place == winning and tile is red.plain
            if not group.meld and group.tiles.count(red.plain) > is_the_winning_tile:
                groups[place] = group.with_red_five(red)
                break
