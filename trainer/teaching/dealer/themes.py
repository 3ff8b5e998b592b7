"""How to build each yaku: the outlines that can hold it, and the tiles that it needs."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from scoring.parsing.notation import parse_tiles
from scoring.shapes.readings import Wait
from scoring.tile_set import TileSet
from scoring.tiles import (
    CHUN,
    DRAGON_KINDS,
    HAKU,
    HATSU,
    HONOUR_KINDS,
    KINDS,
    NUMBER_KINDS,
    ORPHANS,
    RUN_STARTS,
    SIMPLES,
    SUIT_KINDS,
    SUITS,
    TERMINALS,
    WIND_KINDS,
    Tile,
    in_order,
    tile_of,
)
from scoring.win import Situation
from trainer.teaching.dealer.outlines import Outline

_SIMPLES, _ORPHANS, _TERMINALS = map(in_order, (SIMPLES, ORPHANS, TERMINALS))


class Sketch(NamedTuple):
    """Groups that must be there, by first tile; the others are filled from `pool`.

    `whole` instead gives all fourteen tiles, the winning one last.
    """

    runs: Sequence[Tile] = ()
    triplets: Sequence[Tile] = ()
    pair: Tile | None = None
    pool: Sequence[Tile] = KINDS
    is_outside: bool = False  # a terminal or honour in every group
    is_tangled: bool = False  # the winning tile is in two groups
    whole: Sequence[Tile] = ()


Sketcher = Callable[[Random, Situation, Outline], Sketch]


def anything(rng: Random, table: Situation, outline: Outline) -> Sketch:
    return Sketch()


class Theme(NamedTuple):
    """How to build a yaku. `sketch` uses all tiles; `has_tiles` says if a tile set can make it."""

    fits: Callable[[Outline], object]
    sketch: Sketcher = anything
    has_tiles: Callable[[TileSet], bool] = lambda tile_set: True


def _from(pool: Sequence[Tile], *, is_outside: bool = False) -> Sketcher:
    return lambda rng, table, outline: Sketch(pool=pool, is_outside=is_outside)


def _suit(rng: Random) -> tuple[Tile, ...]:
    return SUIT_KINDS[rng.choice(SUITS)]


def _value_triplet(tile: Callable[[Situation], Tile]) -> Theme:
    return Theme(lambda o: o.orphan_triplets, lambda rng, table, o: Sketch(triplets=[tile(table)]))


def _twin_runs(count: int) -> Sketcher:
    return lambda rng, table, o: Sketch(runs=rng.sample(RUN_STARTS, count) * 2)


def _in_three_suits(rank: int) -> list[Tile]:
    return [tile_of(rank, suit) for suit in SUITS]


def _sanshoku_doukou(rng: Random, table: Situation, outline: Outline) -> Sketch:
    rank = rng.randint(2, 8) if outline.simple_triplets >= 3 else rng.choice((1, 9))
    return Sketch(triplets=_in_three_suits(rank))


def _with_pair(family: Sequence[Tile]) -> Sketcher:
    def sketch(rng: Random, table: Situation, outline: Outline) -> Sketch:
        pair, *triplets = rng.sample(family, len(family))
        return Sketch(triplets=triplets, pair=pair)

    return sketch


def _thirteen_and_one(
    thirteen: Callable[[Random], Sequence[Tile]], *, waits_on_all: bool
) -> Sketcher:
    def sketch(rng: Random, table: Situation, outline: Outline) -> Sketch:
        tiles = list(thirteen(rng))
        tiles.append(rng.choice(tiles))
        if not waits_on_all:
            rng.shuffle(tiles)
        return Sketch(whole=tiles)

    return sketch


def _nine_gates(rng: Random) -> list[Tile]:
    suit = _suit(rng)
    return [suit[0], suit[0], *suit, suit[8], suit[8]]


def _is_all_simples(o: Outline) -> bool:
    return not o.orphan_triplets and o.pair == "plain" and o.wait is not Wait.EDGE


def _is_outside(o: Outline) -> bool:
    return bool(o.runs) and not o.simple_triplets


def _is_one_suit(o: Outline) -> bool:
    return o.pair == "plain" and o.orphan_triplets <= 2 and o.kans <= 2


def _is_unmelded(o: Outline) -> bool:
    return o.is_closed and not o.kans


def _has_rinshan(o: Outline) -> bool:
    return o.tsumo and o.kans > 0


THEMES = {
    "riichi": Theme(lambda o: o.is_closed),
    "double_riichi": Theme(_is_unmelded),
    "ippatsu": Theme(lambda o: o.is_closed),
    "haitei": Theme(lambda o: o.tsumo),
    "houtei": Theme(lambda o: not o.tsumo),
    "rinshan": Theme(_has_rinshan),
    "chankan": Theme(lambda o: not o.tsumo and o.wait not in (Wait.PAIR, Wait.TWO_PAIR)),
    "renhou": Theme(lambda o: _is_unmelded(o) and not o.tsumo),
    "menzen_tsumo": Theme(lambda o: o.is_closed and o.tsumo),
    "pinfu": Theme(lambda o: o.is_pinfu),
    "tanyao": Theme(_is_all_simples, _from(_SIMPLES)),
    "iipeikou": Theme(lambda o: o.is_closed and o.runs >= 2, _twin_runs(1)),
    "haku": _value_triplet(lambda table: HAKU),
    "hatsu": _value_triplet(lambda table: HATSU),
    "chun": _value_triplet(lambda table: CHUN),
    "seat_wind": _value_triplet(lambda table: table.seat_tile),
    "round_wind": _value_triplet(lambda table: table.round_tile),
    "chiitoitsu": Theme(lambda o: not o.sets),
    "chanta": Theme(_is_outside, _from(KINDS, is_outside=True)),
    "ittsu": Theme(lambda o: o.runs >= 3, lambda rng, table, o: Sketch(runs=_suit(rng)[::3])),
    "sanshoku": Theme(
        lambda o: o.runs >= 3,
        lambda rng, table, o: Sketch(runs=_in_three_suits(rng.randint(1, 7))),
        lambda tile_set: len(tile_set.whole_suits) == len(SUITS),
    ),
    "sanshoku_doukou": Theme(
        lambda o: max(o.simple_triplets, o.orphan_triplets) >= 3, _sanshoku_doukou
    ),
    "sankantsu": Theme(lambda o: o.kans == 3),
    "toitoi": Theme(lambda o: o.sets and not o.runs),
    "sanankou": Theme(lambda o: o.concealed_triplets == 3),
    "shousangen": Theme(
        lambda o: o.orphan_triplets >= 2 and o.pair == "value", _with_pair(DRAGON_KINDS)
    ),
    "honroutou": Theme(lambda o: o.orphan_triplets == 4 or not o.sets, _from(_ORPHANS)),
    "ryanpeikou": Theme(lambda o: o.is_closed and o.runs == 4, _twin_runs(2)),
    "junchan": Theme(
        lambda o: _is_outside(o) and o.pair == "plain", _from(NUMBER_KINDS, is_outside=True)
    ),
    "honitsu": Theme(lambda o: True, lambda rng, table, o: Sketch(pool=_suit(rng) + HONOUR_KINDS)),
    "chinitsu": Theme(_is_one_suit, lambda rng, table, o: Sketch(pool=_suit(rng))),
    "kokushi": Theme(_is_unmelded, _thirteen_and_one(lambda rng: _ORPHANS, waits_on_all=False)),
    "kokushi_13": Theme(_is_unmelded, _thirteen_and_one(lambda rng: _ORPHANS, waits_on_all=True)),
    "chuuren": Theme(_is_unmelded, _thirteen_and_one(_nine_gates, waits_on_all=False)),
    "junsei_chuuren": Theme(_is_unmelded, _thirteen_and_one(_nine_gates, waits_on_all=True)),
    "suuankou": Theme(lambda o: o.concealed_triplets == 4 and o.wait is Wait.TWO_PAIR),
    "suuankou_tanki": Theme(lambda o: o.concealed_triplets == 4 and o.wait is Wait.PAIR),
    "daisangen": Theme(
        lambda o: o.orphan_triplets >= 3, lambda rng, table, o: Sketch(triplets=DRAGON_KINDS)
    ),
    "shousuushii": Theme(lambda o: o.orphan_triplets >= 3, _with_pair(WIND_KINDS)),
    "daisuushii": Theme(
        lambda o: o.orphan_triplets == 4, lambda rng, table, o: Sketch(triplets=WIND_KINDS)
    ),
    "tsuuiisou": Theme(lambda o: o.orphan_triplets == 4, _from(HONOUR_KINDS)),
    "ryuuiisou": Theme(
        lambda o: o.sets and o.orphan_triplets <= 1 and o.runs <= 2 and o.wait is not Wait.EDGE,
        _from(parse_tiles("23468s6z")),
    ),
    "chinroutou": Theme(lambda o: o.orphan_triplets == 4 and o.pair == "plain", _from(_TERMINALS)),
    "suukantsu": Theme(lambda o: o.kans == 4),
    "tenhou": Theme(lambda o: _is_unmelded(o) and o.tsumo),
    "chiihou": Theme(lambda o: _is_unmelded(o) and o.tsumo),
}
