"""Counting tiles: those that make a closed hand ready, and those that each discard waits on.

Only kinds matter here, so a red five is a five. A fifth copy of a tile never counts.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache, cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from scoring.errors import InvalidError
from scoring.shapes.groups import run_from
from scoring.tile_set import TileSet
from scoring.tiles import COPIES, ORPHANS, Tile, in_order

Tiles = tuple[Tile, ...]


class Goal(StrEnum):
    """The three forms of a winning hand."""

    FOUR_SETS = auto()
    SEVEN_PAIRS = auto()
    THIRTEEN_ORPHANS = auto()


class Piece(NamedTuple):
    """One group of a winning hand: the tiles of it that are held, and those that are lacking."""

    held: Tiles
    lacking: Tiles = ()


class Route(NamedTuple):
    """One way from a hand to a winning hand, which has no use for the `spare` tiles."""

    goal: Goal
    pieces: tuple[Piece, ...]
    spare: Tiles

    @property
    def lacking(self) -> Tiles:
        return tuple(tile for piece in self.pieces for tile in piece.lacking)


class UsefulTile(NamedTuple):
    """A tile that is wanted, with the held tiles that it `joins` on that route."""

    tile: Tile
    joins: Tiles
    route: Route


class Division(NamedTuple):
    """A hand as a player would lay it out, and the `tiles` that it then wants."""

    goal: Goal
    blocks: tuple[Tiles, ...]
    spare: Tiles
    tiles: Tiles


@dataclass(frozen=True)
class Acceptance:
    """The tiles that take a hand one step on. `seen` is the hand, with any tile it discards."""

    seen: Tiles
    uses: tuple[UsefulTile, ...]

    @cached_property
    def left(self) -> dict[Tile, int]:
        """Each kind in tile order, with the number of its copies that are not seen."""
        kinds = in_order({use.tile for use in self.uses})
        return {kind: COPIES - self.seen.count(kind) for kind in kinds}

    @property
    def copies(self) -> int:
        return sum(self.left.values())

    def without(self, is_left_out: Callable[[UsefulTile], bool]) -> "Acceptance":
        return replace(self, uses=tuple(use for use in self.uses if not is_left_out(use)))

    @cached_property
    def divisions(self) -> list[Division]:
        """A few divisions that show every kind, the widest first. No kind is in two of them."""
        wanted: dict[Division, set[Tile]] = {}
        for tile, _joins, route in self.uses:
            blocks = tuple(piece.held for piece in route.pieces if piece.held)
            wanted.setdefault(Division(route.goal, blocks, route.spare, ()), set()).add(tile)
        found, unshown = [], set(self.left)
        while unshown:
            widest = max(wanted, key=lambda each: len(wanted[each] & unshown))
            found.append(widest._replace(tiles=in_order(wanted[widest] & unshown)))
            unshown -= wanted[widest]
        return found


def useful_tiles(hand: Iterable[Tile], tile_set: TileSet) -> Acceptance:
    """The tiles that make 13 tiles ready. None does if they are ready, or two steps from it."""
    held = _kinds(hand, 13)
    is_ready = any(_is_possible(route, held) for route in routes(held, 0, tile_set))
    return _acceptance(held, () if is_ready else routes(held, 1, tile_set))


def ready_discards(hand: Iterable[Tile], tile_set: TileSet) -> dict[Tile, Acceptance]:
    """Each discard that leaves 14 tiles ready, with its waits, the most copies first.

    A hand that has won has none.
    """
    held = _kinds(hand, 14)
    found = [] if routes(held, 0, tile_set) else routes(held, 1, tile_set)
    waits = {
        kind: _acceptance(held, (route for route in found if route.spare == (kind,)))
        for kind in in_order({route.spare[0] for route in found})
    }
    ranked = sorted(waits, key=lambda kind: -waits[kind].copies)
    return {kind: waits[kind] for kind in ranked if waits[kind].uses}


def wants_fifth_copy(hand: Tiles, tile_set: TileSet) -> bool:
    """Whether one of its shortest routes needs a fifth copy. Rules differ on such a hand."""
    shortest = routes(hand, 0, tile_set) or routes(hand, 1, tile_set)
    return not all(_is_possible(route, hand) for route in shortest)


def routes(hand: Tiles, spare: int, tile_set: TileSet) -> list[Route]:
    """Every route from 13 or 14 sorted plain tiles that has 0 or 1 spare, fifth copies or not."""
    by_sets = _into_sets(hand, 4, 1, spare, tile_set)
    found = [Route(Goal.FOUR_SETS, pieces, rest) for pieces, rest in by_sets]
    for goal, wanted in _special_hands(hand, tile_set):
        if len(rest := tuple((Counter(hand) - Counter(wanted)).elements())) == spare:
            pieces = (_alike(kind, hand.count(kind), size) for kind, size in wanted.items())
            found.append(Route(goal, tuple(pieces), rest))
    return found


def _kinds(hand: Iterable[Tile], expected: int) -> Tiles:
    kinds = in_order(tile.plain for tile in hand)
    if len(kinds) != expected:
        raise InvalidError("tile_count", count=len(kinds), expected=expected)
    return kinds


def _is_possible(route: Route, hand: Tiles) -> bool:
    lacking = route.lacking
    return all(hand.count(kind) + lacking.count(kind) <= COPIES for kind in lacking)


def _acceptance(hand: Tiles, found: Iterable[Route]) -> Acceptance:
    uses = (
        UsefulTile(tile, piece.held, route)
        for route in found
        if _is_possible(route, hand)
        for piece in route.pieces
        for tile in piece.lacking
    )
    return Acceptance(hand, tuple(uses))


@lru_cache(maxsize=1024)  # many ways to share the low tiles leave the same high ones
def _into_sets(
    tiles: Tiles, sets: int, pairs: int, spare: int, tile_set: TileSet
) -> list[tuple[tuple[Piece, ...], Tiles]]:
    """Each way to share the tiles among so many sets, pairs and spare tiles."""
    if not tiles:
        # Beside four sets and a spare tile, any kind could become the pair.
        endings = [(_alike(kind, 0, 2),) for kind in tile_set.kinds] if pairs else [()]
        return [] if sets or spare else [(ending, ()) for ending in endings]
    found = []
    if spare:
        for pieces, rest in _into_sets(tiles[1:], sets, pairs, spare - 1, tile_set):
            found.append((pieces, (tiles[0], *rest)))
    may_lack = 3 * sets + 2 * pairs + spare - len(tiles)
    for piece, is_pair in _pieces_from(tiles[0], tile_set.run_starts):
        is_wanted = (pairs if is_pair else sets) and len(piece.lacking) <= may_lack
        if is_wanted and (others := _less(tiles, piece.held)) is not None:
            wanted = (sets, 0) if is_pair else (sets - 1, pairs)
            for pieces, rest in _into_sets(others, *wanted, spare, tile_set):
                found.append(((piece, *pieces), rest))
    return found


@cache
def _pieces_from(low: Tile, run_starts: Tiles) -> list[tuple[Piece, bool]]:
    """Each piece whose lowest held tile is `low`, and whether it is of the pair."""
    found = [(_alike(low, held, size), size == 2) for size in (3, 2) for held in range(size, 0, -1)]
    for run in map(run_from, run_starts):
        for held in (each for size in (3, 2, 1) for each in combinations(run, size)):
            if held[0] is low:
                found.append((Piece(held, tuple(t for t in run if t not in held)), False))
    return found


def _alike(kind: Tile, held: int, size: int) -> Piece:
    return Piece((kind,) * min(held, size), (kind,) * (size - held))


def _less(tiles: Tiles, taken: Tiles) -> Tiles | None:
    rest = list(tiles)
    for tile in taken:
        if tile not in rest:
            return None
        rest.remove(tile)
    return tuple(rest)


def _special_hands(hand: Tiles, tile_set: TileSet) -> Iterator[tuple[Goal, dict[Tile, int]]]:
    """The hands of seven pairs and thirteen orphans that may be near, as copies by kind."""
    kinds = tuple(dict.fromkeys(hand))
    if len(kinds) in (7, 8):
        yield from ((Goal.SEVEN_PAIRS, dict.fromkeys(each, 2)) for each in combinations(kinds, 7))
    elif len(kinds) == 6:
        others = (kind for kind in tile_set.kinds if kind not in kinds)
        yield from ((Goal.SEVEN_PAIRS, dict.fromkeys((*kinds, kind), 2)) for kind in others)
    elif len(ORPHANS.intersection(kinds)) >= 11:
        for pair in tile_set.orphans:
            yield Goal.THIRTEEN_ORPHANS, dict.fromkeys(tile_set.orphans, 1) | {pair: 2}
