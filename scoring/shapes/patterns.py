"""What each yaku looks like. A test returns the groups that make the yaku, or none.

Whether a yaku needs a closed hand, and what it is worth, is in `scoring.yaku`.
"""

from collections.abc import Callable, Sequence

from scoring.parsing.notation import parse_tiles
from scoring.shapes.groups import Group, Shape
from scoring.shapes.readings import Reading, Wait
from scoring.tiles import (
    DRAGONS,
    HONOURS,
    KINDS,
    NUMBER_KINDS,
    ORPHANS,
    SIMPLES,
    SUIT_KINDS,
    TERMINALS,
    WINDS,
    Tile,
)

Found = Sequence[Group]
Pattern = Callable[[Reading], Found]

_GREENS = frozenset(parse_tiles("23468s6z"))
_NINE_GATES = [1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9]
_STRAIGHTS = [frozenset(suit[::3]) for suit in SUIT_KINDS.values()]
_SAME_RANKS = {
    kind: frozenset(other for other in NUMBER_KINDS if other.rank == kind.rank) for kind in KINDS
}


def is_value_tile(tile: Tile, reading: Reading) -> bool:
    return tile in DRAGONS or tile is reading.win.seat_tile or tile is reading.win.round_tile


def menzen_tsumo(reading: Reading) -> Found:
    return [reading.groups[reading.winning]] if reading.win.tsumo else ()


def pinfu(reading: Reading) -> Found:
    if len(reading.runs) < 4 or reading.wait is not Wait.TWO_SIDED:
        return ()
    return () if is_value_tile(reading.groups[4].first, reading) else reading.groups


def tanyao(reading: Reading) -> Found:
    return reading.groups if reading.kinds <= SIMPLES else ()


def twin_runs(reading: Reading) -> Found:
    """Runs that pair off with an identical one. A third copy is left over."""
    waiting: dict[Tile, Group] = {}
    twins: list[Group] = []
    for run in reading.runs:
        if run.first in waiting:
            twins += (waiting.pop(run.first), run)
        else:
            waiting[run.first] = run
    return twins


def iipeikou(reading: Reading) -> Found:
    twins = twin_runs(reading)
    return twins if len(twins) == 2 else ()


def ryanpeikou(reading: Reading) -> Found:
    return reading.runs if len(reading.runs) == 4 and len(twin_runs(reading)) == 4 else ()


def triplet_of(tile: Tile) -> Pattern:
    return lambda reading: _triplet(reading, tile) if tile in reading.kinds else ()


def seat_wind(reading: Reading) -> Found:
    return _triplet(reading, reading.win.seat_tile)


def round_wind(reading: Reading) -> Found:
    return _triplet(reading, reading.win.round_tile)


def chiitoitsu(reading: Reading) -> Found:
    return reading.groups if reading.is_seven_pairs else ()


def chanta(reading: Reading) -> Found:
    return _outside_hand(reading) if reading.honours else ()


def junchan(reading: Reading) -> Found:
    return () if reading.honours else _outside_hand(reading)


def ittsu(reading: Reading) -> Found:
    for straight in _STRAIGHTS:
        if straight <= reading.kinds and (runs := _starting_on(straight, reading.runs)):
            return runs
    return ()


def sanshoku(reading: Reading) -> Found:
    return _in_three_suits(reading.runs, reading.kinds)


def sanshoku_doukou(reading: Reading) -> Found:
    return _in_three_suits(reading.triplets, reading.kinds)


def toitoi(reading: Reading) -> Found:
    return reading.triplets if len(reading.triplets) == 4 else ()


def sanankou(reading: Reading) -> Found:
    return _concealed_triplets(reading, 3)


def sankantsu(reading: Reading) -> Found:
    return _kans(reading, 3)


def shousangen(reading: Reading) -> Found:
    return _honour_family(reading, DRAGONS, with_pair=True)


def honroutou(reading: Reading) -> Found:
    return reading.groups if reading.kinds <= ORPHANS else ()


def honitsu(reading: Reading) -> Found:
    return reading.groups if reading.is_flush and reading.honours else ()


def chinitsu(reading: Reading) -> Found:
    return reading.groups if reading.is_flush and not reading.honours else ()


def kokushi(reading: Reading) -> Found:
    return reading.groups if reading.wait is Wait.ORPHAN else ()


def kokushi_13(reading: Reading) -> Found:
    return reading.groups if reading.is_thirteen_orphans and reading.wait is Wait.PAIR else ()


def suuankou(reading: Reading) -> Found:
    return _concealed_triplets(reading, 4) if reading.wait is Wait.TWO_PAIR else ()


def suuankou_tanki(reading: Reading) -> Found:
    return _concealed_triplets(reading, 4) if reading.wait is Wait.PAIR else ()


def chuuren(reading: Reading) -> Found:
    return reading.groups if _is_nine_gates(reading) and not _waited_on_nine(reading) else ()


def junsei_chuuren(reading: Reading) -> Found:
    return reading.groups if _is_nine_gates(reading) and _waited_on_nine(reading) else ()


def daisangen(reading: Reading) -> Found:
    return _honour_family(reading, DRAGONS, with_pair=False)


def shousuushii(reading: Reading) -> Found:
    return _honour_family(reading, WINDS, with_pair=True)


def daisuushii(reading: Reading) -> Found:
    return _honour_family(reading, WINDS, with_pair=False)


def tsuuiisou(reading: Reading) -> Found:
    return reading.groups if reading.kinds <= HONOURS else ()


def ryuuiisou(reading: Reading) -> Found:
    return reading.groups if reading.kinds <= _GREENS else ()


def chinroutou(reading: Reading) -> Found:
    return reading.groups if reading.kinds <= TERMINALS else ()


def suukantsu(reading: Reading) -> Found:
    return _kans(reading, 4)


def _triplet(reading: Reading, tile: Tile) -> Found:
    for group in reading.triplets:
        if group.first is tile:
            return [group]
    return ()


def _outside_hand(reading: Reading) -> Found:
    return reading.groups if reading.is_outside and reading.runs else ()


def _in_three_suits(sets: list[Group], kinds: frozenset[Tile]) -> Found:
    for candidate in sets[:2]:  # three of four sets include one of the first two
        same_rank = _SAME_RANKS[candidate.first]
        if same_rank <= kinds and (found := _starting_on(same_rank, sets)):
            return found
    return ()


def _starting_on(firsts: frozenset[Tile], sets: list[Group]) -> Found:
    """One set for each of these first tiles, if none is missing."""
    found = {group.first: group for group in sets if group.first in firsts}
    return list(found.values()) if len(found) == len(firsts) else ()


def _concealed_triplets(reading: Reading, count: int) -> Found:
    if len(reading.triplets) < count:
        return ()
    hidden = [group for group in reading.triplets if not group.is_open]
    return hidden if len(hidden) == count else ()


def _kans(reading: Reading, count: int) -> Found:
    if len(reading.triplets) < count:
        return ()
    kans = [group for group in reading.triplets if group.shape is Shape.KAN]
    return kans if len(kans) == count else ()


def _honour_family(reading: Reading, family: frozenset[Tile], *, with_pair: bool) -> Found:
    """All the dragons or all the winds: as triplets, or with one of them as the pair."""
    if not family <= reading.kinds or reading.pair is None:
        return ()
    if (reading.pair.first in family) != with_pair:
        return ()
    return [group for group in reading.groups if group.first in family]


def _is_nine_gates(reading: Reading) -> bool:
    if len(reading.kinds) != 9 or reading.win.melds or not chinitsu(reading):
        return False
    ranks = [tile.rank for tile in reading.win.tiles]
    return ranks.count(1) >= 3 and ranks.count(9) >= 3


def _waited_on_nine(reading: Reading) -> bool:
    return sorted(tile.rank for tile in reading.win.hand) == _NINE_GATES
