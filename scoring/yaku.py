"""The yaku and their worth, and dora."""

from collections.abc import Sequence
from typing import NamedTuple

from scoring import patterns
from scoring.readings import Reading
from scoring.rules import Rules
from scoring.tiles import CHUN, DORA_OF, HAKU, HATSU, Tile
from scoring.win import Win

DORA_KEYS = ("dora", "ura_dora", "aka_dora")


class HanItem(NamedTuple):
    """A yaku or a sort of dora, with its tiles in blocks. For a yakuman `han` is the multiple."""

    key: str
    han: int
    blocks: Sequence[Sequence[Tile]] = ()


class Yaku(NamedTuple):
    """`open_han` is 0 for a yaku that needs a closed hand."""

    key: str
    han: int
    open_han: int
    pattern: patterns.Pattern


class Yakuman(NamedTuple):
    key: str
    pattern: patterns.Pattern
    is_double: bool = False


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
    Yaku("pinfu", 1, 0, patterns.pinfu),
    Yaku("tanyao", 1, 1, patterns.tanyao),
    Yaku("iipeikou", 1, 0, patterns.iipeikou),
    Yaku("haku", 1, 1, patterns.triplet_of(HAKU)),
    Yaku("hatsu", 1, 1, patterns.triplet_of(HATSU)),
    Yaku("chun", 1, 1, patterns.triplet_of(CHUN)),
    Yaku("seat_wind", 1, 1, patterns.seat_wind),
    Yaku("round_wind", 1, 1, patterns.round_wind),
    Yaku("chiitoitsu", 2, 0, patterns.chiitoitsu),
    Yaku("chanta", 2, 1, patterns.chanta),
    Yaku("ittsu", 2, 1, patterns.ittsu),
    Yaku("sanshoku", 2, 1, patterns.sanshoku),
    Yaku("sanshoku_doukou", 2, 2, patterns.sanshoku_doukou),
    Yaku("sankantsu", 2, 2, patterns.sankantsu),
    Yaku("toitoi", 2, 2, patterns.toitoi),
    Yaku("sanankou", 2, 2, patterns.sanankou),
    Yaku("shousangen", 2, 2, patterns.shousangen),
    Yaku("honroutou", 2, 2, patterns.honroutou),
    Yaku("ryanpeikou", 3, 0, patterns.ryanpeikou),
    Yaku("junchan", 3, 2, patterns.junchan),
    Yaku("honitsu", 3, 2, patterns.honitsu),
    Yaku("chinitsu", 6, 5, patterns.chinitsu),
)
YAKUMAN = (
    Yakuman("kokushi", patterns.kokushi),
    Yakuman("kokushi_13", patterns.kokushi_13, is_double=True),
    Yakuman("suuankou", patterns.suuankou),
    Yakuman("suuankou_tanki", patterns.suuankou_tanki, is_double=True),
    Yakuman("chuuren", patterns.chuuren),
    Yakuman("junsei_chuuren", patterns.junsei_chuuren, is_double=True),
    Yakuman("daisangen", patterns.daisangen),
    Yakuman("shousuushii", patterns.shousuushii),
    Yakuman("daisuushii", patterns.daisuushii, is_double=True),
    Yakuman("tsuuiisou", patterns.tsuuiisou),
    Yakuman("ryuuiisou", patterns.ryuuiisou),
    Yakuman("chinroutou", patterns.chinroutou),
    Yakuman("suukantsu", patterns.suukantsu),
)
ORDINARY_KEYS = (*FLAG_HAN, *(yaku.key for yaku in YAKU), RENHOU.key)
YAKUMAN_KEYS = (*(yakuman.key for yakuman in YAKUMAN), *FLAG_YAKUMAN)


def yaku_items(reading: Reading, rules: Rules) -> list[HanItem]:
    flags = reading.win.flags
    if "double_riichi" in flags:
        flags -= {"riichi"}
    items = [HanItem(key, han) for key, han in FLAG_HAN.items() if key in flags] if flags else []
    for key, closed_han, open_han, pattern in YAKU:
        han = closed_han if reading.is_closed else open_han
        if han and (groups := pattern(reading)):
            if key == "tanyao" and not (reading.is_closed or rules.open_tanyao):
                continue
            items.append(HanItem(key, han, [group.tiles for group in groups]))
    return items


def yakuman_items(reading: Reading, rules: Rules) -> list[HanItem]:
    items = [
        HanItem(key, 2 if is_double and rules.double_yakuman else 1, [g.tiles for g in groups])
        for key, pattern, is_double in YAKUMAN
        if (groups := pattern(reading))
    ]
    return items + [HanItem(key, 1) for key in FLAG_YAKUMAN if key in reading.win.flags]


def live_indicators(win: Win, rules: Rules) -> dict[str, tuple[Tile, ...]]:
    """The indicators that count, by sort of dora."""
    shown = None if rules.kan_dora else 1
    ura = win.ura if rules.ura_dora and win.ura and win.has_riichi else ()
    return {"dora": win.dora[:shown], "ura_dora": ura[:shown]}


def dora_items(win: Win, rules: Rules) -> list[HanItem]:
    """Each item has one block of tiles for each indicator that hit."""
    tiles = win.tiles
    items = []
    for key, indicators in live_indicators(win, rules).items():
        blocks = []
        for indicator in indicators:
            dora = DORA_OF[indicator.plain]
            if block := [tile for tile in tiles if tile.plain is dora]:
                blocks.append(block)
        if blocks:
            items.append(HanItem(key, sum(map(len, blocks)), blocks))
    if reds := [tile for tile in tiles if tile.is_red]:
        items.append(HanItem("aka_dora", len(reds), [reds]))
    return items
