"""Every winning tile of a ready hand."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from scoring.errors import InvalidError
from scoring.legality import RON_FLAGS, TSUMO_FLAGS, check_in_play
from scoring.rules import Rules
from scoring.shapes.readings import divides, readings
from scoring.tiles import COPIES, ORPHANS, Tile, Wind, in_order
from scoring.win import Win


class AwaitedTile(NamedTuple):
    """A tile that wins. `left` counts the copies that the winner cannot see; it may be 0."""

    tile: Tile
    left: int


def waits(ready: Win, rules: Rules) -> list[AwaitedTile]:
    """The tiles that complete `ready`, whose own `tile` is ignored. A red five is listed apart."""
    if len(ready.hand) + 3 * len(ready.melds) != 13:
        raise InvalidError("tile_count", count=len(ready.hand), expected=13 - 3 * len(ready.melds))
    seen = [*ready.hand, *ready.dora, *ready.ura, *ready.set_aside]
    seen += [tile for meld in ready.melds for tile in meld.tiles]
    check_in_play(seen, rules)
    found = []
    for kind in _likely(ready, rules):
        if not _completes(ready, kind):
            continue
        left = max(0, COPIES - sum(tile.plain is kind for tile in seen))
        red = rules.reds.get(kind)
        if red and left and red not in seen:
            if left > 1:
                found.append(AwaitedTile(kind, left - 1))
            found.append(AwaitedTile(red, 1))
        else:
            found.append(AwaitedTile(kind, left))
    return found


def holds_all_of(kind: Tile, ready: Win) -> bool:
    """Whether the concealed tiles have all four. A hand that waits on no other is not ready."""
    return sum(tile.plain is kind for tile in ready.hand) == COPIES


def won_on(ready: Win, tile: Tile, discarder: Wind | None) -> Win:
    """The win on this tile: a ron, or with no discarder a tsumo. It drops the other's flags."""
    flags = ready.flags - (TSUMO_FLAGS if discarder else RON_FLAGS)
    return replace(ready, tile=tile, tsumo=not discarder, discarder=discarder, flags=flags)


def _likely(ready: Win, rules: Rules) -> Iterator[Tile]:
    """The kinds that might win, which are far cheaper to find than the hand's readings."""
    held = in_order(tile.plain for tile in ready.hand)
    by_suit = {suit: tuple(tiles) for suit, tiles in groupby(held, lambda tile: tile.suit)}
    odd = [kind for kind in held if held.count(kind) != 2]
    for kind in rules.tile_set.kinds:
        alike = by_suit.get(kind.suit, ())
        ends_sets = len(alike) % 3 and divides(in_order((*alike, kind)))
        if ends_sets or odd == [kind] or ORPHANS.issuperset(held):
            yield kind


def _completes(ready: Win, kind: Tile) -> bool:
    # Read as a tsumo: how the tile arrives has no bearing on the shape.
    return bool(readings(replace(ready, tile=kind, tsumo=True)))
