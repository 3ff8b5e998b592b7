"""The yaku and their worth, and dora."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from scoring.rules import Rules
from scoring.shapes import patterns
from scoring.shapes.readings import Reading
from scoring.tiles import CHUN, HAKU, HATSU, Tile
from scoring.win import Win

DORA_KEYS = ("dora", "ura_dora", "aka_dora", "nuki_dora")


@dataclass(slots=True)
class HanItem:
    """A yaku or a sort of dora, with its tiles in blocks. For a yakuman `han` is the multiple."""

    key: str
    han: int
    blocks: Sequence[Sequence[Tile]] = ()


class Yaku(NamedTuple):
    """A yaku and its worth. `open_han` is 0 if it needs a closed hand.

    `runs`, `triplets` and `honours`, which counts kinds, are the fewest that it needs.
    `flush` and `outside` say that it needs such a reading. One that falls short is not tested.
    """

    key: str
    han: int
    open_han: int
    pattern: patterns.Pattern
    runs: int = 0
    triplets: int = 0
    honours: int = 0
    flush: bool = False
    outside: bool = False


class Yakuman(NamedTuple):
    key: str
    pattern: patterns.Pattern
    is_double: bool = False
    triplets: int = 0
    honours: int = 0
    flush: bool = False


# Yaku that come from how the hand was won. Each has the key of its flag.
FLAG_HAN = {
    "riichi": 1,
    "double_riichi": 2,
    "ippatsu": 1,
    "haitei": 1,
    "houtei": 1,
    "rinshan": 1,
    "chankan": 1,
}
FLAG_YAKUMAN = ("tenhou", "chiihou")
RENHOU = HanItem("renhou", 5)

YAKU = (
    Yaku("menzen_tsumo", 1, 0, patterns.menzen_tsumo),
    Yaku("pinfu", 1, 0, patterns.pinfu, runs=4),
    Yaku("tanyao", 1, 1, patterns.tanyao),
    Yaku("iipeikou", 1, 0, patterns.iipeikou, runs=2),
    Yaku("haku", 1, 1, patterns.triplet_of(HAKU), triplets=1, honours=1),
    Yaku("hatsu", 1, 1, patterns.triplet_of(HATSU), triplets=1, honours=1),
    Yaku("chun", 1, 1, patterns.triplet_of(CHUN), triplets=1, honours=1),
    Yaku("seat_wind", 1, 1, patterns.seat_wind, triplets=1, honours=1),
    Yaku("round_wind", 1, 1, patterns.round_wind, triplets=1, honours=1),
    Yaku("chiitoitsu", 2, 0, patterns.chiitoitsu),
    Yaku("chanta", 2, 1, patterns.chanta, runs=1, honours=1, outside=True),
    Yaku("ittsu", 2, 1, patterns.ittsu, runs=3),
    Yaku("sanshoku", 2, 1, patterns.sanshoku, runs=3),
    Yaku("sanshoku_doukou", 2, 2, patterns.sanshoku_doukou, triplets=3),
    Yaku("sankantsu", 2, 2, patterns.sankantsu, triplets=3),
    Yaku("toitoi", 2, 2, patterns.toitoi, triplets=4),
    Yaku("sanankou", 2, 2, patterns.sanankou, triplets=3),
    Yaku("shousangen", 2, 2, patterns.shousangen, triplets=2, honours=3),
    Yaku("honroutou", 2, 2, patterns.honroutou, outside=True),
    Yaku("ryanpeikou", 3, 0, patterns.ryanpeikou, runs=4),
    Yaku("junchan", 3, 2, patterns.junchan, runs=1, outside=True),
    Yaku("honitsu", 3, 2, patterns.honitsu, honours=1, flush=True),
    Yaku("chinitsu", 6, 5, patterns.chinitsu, flush=True),
)
YAKUMAN = (
    Yakuman("kokushi", patterns.kokushi, honours=7),
    Yakuman("kokushi_13", patterns.kokushi_13, is_double=True, honours=7),
    Yakuman("suuankou", patterns.suuankou, triplets=4),
    Yakuman("suuankou_tanki", patterns.suuankou_tanki, is_double=True, triplets=4),
    Yakuman("chuuren", patterns.chuuren, triplets=1, flush=True),
    Yakuman("junsei_chuuren", patterns.junsei_chuuren, is_double=True, triplets=1, flush=True),
    Yakuman("daisangen", patterns.daisangen, triplets=3, honours=3),
    Yakuman("shousuushii", patterns.shousuushii, triplets=3, honours=4),
    Yakuman("daisuushii", patterns.daisuushii, is_double=True, triplets=4, honours=4),
    Yakuman("tsuuiisou", patterns.tsuuiisou, honours=5),
    Yakuman("ryuuiisou", patterns.ryuuiisou, flush=True),
    Yakuman("chinroutou", patterns.chinroutou, triplets=4),
    Yakuman("suukantsu", patterns.suukantsu, triplets=4),
)
ORDINARY_KEYS = (*FLAG_HAN, *(yaku.key for yaku in YAKU), RENHOU.key)
YAKUMAN_KEYS = (*(yakuman.key for yakuman in YAKUMAN), *FLAG_YAKUMAN)


def yaku_items(reading: Reading, rules: Rules) -> list[HanItem]:
    items = list(_flag_items(reading.win.flags))
    for key, han, pattern in _possible_yaku(
        len(reading.runs),
        len(reading.triplets),
        reading.honours,
        reading.is_closed,
        reading.is_flush,
        reading.is_outside,
    ):
        if groups := pattern(reading):
            if key == "tanyao" and not (reading.is_closed or rules.open_tanyao):
                continue
            items.append(HanItem(key, han, [group.tiles for group in groups]))
    return items


def yakuman_items(reading: Reading, rules: Rules) -> list[HanItem]:
    items = []
    for yakuman in _possible_yakuman(len(reading.triplets), reading.honours, reading.is_flush):
        if groups := yakuman.pattern(reading):
            multiple = 2 if yakuman.is_double and rules.double_yakuman else 1
            items.append(HanItem(yakuman.key, multiple, [group.tiles for group in groups]))
    for key in FLAG_YAKUMAN:
        if key in reading.win.flags:
            items.append(HanItem(key, 1))
    return items


@cache
def _flag_items(flags: frozenset[str]) -> tuple[HanItem, ...]:
    if "double_riichi" in flags:
        flags -= {"riichi"}
    return tuple(HanItem(key, han) for key, han in FLAG_HAN.items() if key in flags)


@cache
def _possible_yaku(
    runs: int, triplets: int, honours: int, is_closed: bool, is_flush: bool, is_outside: bool
) -> list[tuple[str, int, patterns.Pattern]]:
    return [
        (yaku.key, han, yaku.pattern)
        for yaku in YAKU
        if (han := yaku.han if is_closed else yaku.open_han)
        and runs >= yaku.runs
        and triplets >= yaku.triplets
        and honours >= yaku.honours
        and (is_flush or not yaku.flush)
        and (is_outside or not yaku.outside)
    ]


@cache
def _possible_yakuman(triplets: int, honours: int, is_flush: bool) -> list[Yakuman]:
    return [
        each
        for each in YAKUMAN
        if triplets >= each.triplets and honours >= each.honours and (is_flush or not each.flush)
    ]


def live_indicators(win: Win, rules: Rules) -> dict[str, tuple[Tile, ...]]:
    """The indicators that count, by sort of dora."""
    shown = None if rules.kan_dora else 1
    ura = win.ura if rules.ura_dora and win.ura and win.has_riichi else ()
    return {"dora": win.dora[:shown], "ura_dora": ura[:shown]}


def dora_items(win: Win, rules: Rules) -> list[HanItem]:
    """The han from each sort of dora, with one block of tiles for each indicator that hit."""
    tiles = win.tiles + win.set_aside if win.nuki else win.tiles
    items = []
    for key, indicators in live_indicators(win, rules).items():
        if indicators and (blocks := _dora_blocks(indicators, tiles, rules)):
            items.append(HanItem(key, sum(map(len, blocks)), blocks))
    if reds := [tile for tile in tiles if tile.is_red]:
        items.append(HanItem("aka_dora", len(reds), [reds]))
    if win.nuki:
        items.append(HanItem("nuki_dora", win.nuki, [win.set_aside]))
    return items


def _dora_blocks(indicators: Sequence[Tile], tiles: list[Tile], rules: Rules) -> list[list[Tile]]:
    blocks = []
    for indicator in indicators:
        dora, block = rules.tile_set.dora_of[indicator], []
        for tile in tiles:
            if tile.plain is dora:
                block.append(tile)
        if block:
            blocks.append(block)
    return blocks
