"""Every way to read a winning hand: how it divides, and which group the winning tile finished."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, lru_cache
from itertools import groupby, product
from operator import attrgetter

from scoring.shapes.groups import Group, concealed, run_from
from scoring.tiles import HONOURS, ORPHANS, SUIT_KINDS, Tile, in_order
from scoring.win import Win

Groups = tuple[Group, ...]
_SUIT = attrgetter("suit")
_CHARACTERS, _CIRCLES, _BAMBOO = map(HONOURS.union, SUIT_KINDS.values())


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
    honours: int = field(init=False)  # how many kinds of honour
    is_flush: bool = field(init=False)  # at most one suit, with or without honours
    is_outside: bool = field(init=False)  # a terminal or an honour in every group

    def __post_init__(self) -> None:
        self.runs, self.triplets = [], []
        self.is_outside = True
        for group in self.groups:
            if group.is_run:
                self.runs.append(group)
            elif group.is_triplet:
                self.triplets.append(group)
            if not group.has_orphan:
                self.is_outside = False
        self.pair = self.groups[4] if len(self.groups) == 5 else None
        kinds = self.kinds
        self.honours = len(kinds & HONOURS)
        self.is_flush = kinds <= _CHARACTERS or kinds <= _CIRCLES or kinds <= _BAMBOO

    @property
    def is_seven_pairs(self) -> bool:
        return len(self.groups) == 7

    @property
    def is_thirteen_orphans(self) -> bool:
        return len(self.groups) == 13


def readings(win: Win) -> list[Reading]:
    """All distinct readings; none if the tiles are no winning hand."""
    plain, reds = [win.tile.plain], []
    for tile in win.hand:
        plain.append(tile.plain)
        if tile.is_red:
            reds.append(tile)
    kinds = frozenset(plain)
    for meld in win.melds:
        kinds |= meld.kinds
    is_closed = win.is_closed
    winning = win.tile.plain
    found = []
    for division in _divisions(in_order(plain), kinds, win.melds):
        for place, group in enumerate(division):
            if winning not in group.kinds or group.meld or group in division[:place]:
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


def _divisions(tiles: tuple[Tile, ...], kinds: frozenset[Tile], melds: Groups) -> list[Groups]:
    """Each way to split the sorted tiles: sets and a pair, then seven pairs or the orphans."""
    suits = [_divide_suit(tuple(suit)) for _, suit in groupby(tiles, _SUIT)]
    found = []
    for by_suit in product(*suits):
        sets: Groups = ()
        pairs: Groups = ()
        for own_sets, own_pair in by_suit:
            sets += own_sets
            pairs += own_pair
        if len(pairs) == 1:
            found.append(sets + melds + pairs)
    if not melds and (kinds == ORPHANS or (len(kinds) == 7 and tiles[::2] == tiles[1::2])):
        found.append(tuple(concealed((kind,) * tiles.count(kind)) for kind in in_order(kinds)))
    return found


@lru_cache(maxsize=8192)
def _divide_suit(tiles: tuple[Tile, ...]) -> tuple[tuple[Groups, Groups], ...]:
    """Each way to use up one suit's sorted tiles: its sets, and its pair if it has one."""
    if not tiles:
        return (((), ()),)
    if len(tiles) % 3 == 1:
        return ()
    first = tiles[0]
    copies = tiles.count(first)
    starts = []  # each group that the first tile can start, with the tiles that it leaves
    if copies >= 3:
        starts.append((tiles[:3], tiles[3:]))
    if copies >= 2 and len(tiles) % 3 == 2:
        starts.append((tiles[:2], tiles[2:]))
    if first.rank <= 7 and not first.is_honour:
        _, second, third = run = run_from(first)
        if second in tiles and third in tiles:
            left = list(tiles[1:])
            left.remove(second)
            left.remove(third)
            starts.append((run, tuple(left)))
    found = {}
    for start, rest in starts:
        group = concealed(start)
        for sets, pair in _divide_suit(rest):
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
            if red.plain not in group.kinds or group.meld:
                continue
            is_the_winning_tile = place == winning and tile is red.plain
            if group.tiles.count(red.plain) > is_the_winning_tile:
                groups[place] = group.with_red_five(red)
                break
