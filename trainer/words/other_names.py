"""The English names that Mahjong Soul and the WRC and EMA rulebooks give to terms and yaku."""

from typing import NamedTuple


class OtherNames(NamedTuple):
    """A term's other names. An empty one is ours, or unconfirmed. `older` are from before 2025."""

    soul: str = ""
    wrc: str = ""
    ema: str = ""
    older: tuple[str, ...] = ()

    @property
    def every(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (self.soul, self.wrc, self.ema, *self.older))))


def _row(soul: str, wrc: str, ema: str, *older: str) -> OtherNames:
    return OtherNames(soul, wrc, ema, older)


def _agreed(name: str, *older: str) -> OtherNames:
    return _row(name, name, name, *older)


# By the key of the glossary's entry.
OTHER_NAMES = {
    "simples": _row("", "Inside Tiles", ""),
    "honours": _row("Honors", "", ""),
    "seat_wind": _row("Seat Wind", "", "Seat Wind Triplet"),
    "round_wind": _row("Prevalent Wind", "", "Round Wind Triplet", "Prevailing Wind"),
    "dragons": _row("", "", "Dragon Triplet", "Dragon Pung"),
    "yakuhai": _row("", "Value Honour", "", "Fanpai"),
    "set": _row("", "Group", ""),
    "run": _agreed("Sequence", "Chow"),
    "triplet": _row("", "", "", "Pung"),
    "kan": _row("", "Quad", "Quad", "Kong"),
    "chi": _row("", "Chii", "Chii", "Melded Chow"),
    "open_triplet": _row("", "Melded Triplet", "", "Melded Pung"),
    "concealed_triplet": _row("", "", "", "Concealed Pung"),
    "open_kan": _row("", "Called Quad", "Claimed Quad", "Melded Kong"),
    "closed_kan": _row("", "Concealed Quad", "Concealed Quad", "Concealed Kong"),
    "closed_hand": _row("", "", "Concealed Hand"),
    "middle_wait": _row("", "Closed Wait", ""),
    "aka_dora": _row("Red Five", "", ""),
    "nuki_dora": _row("Kita", "", ""),
    "honba": _row("", "Continuance Counter", "Counter"),
    "deposit": _row("", "Riichi Deposit", "Riichi Bet"),
    "liability": _row("", "Liability Payment", ""),
    "nagashi_mangan": _row("Mangan at Draw", "", ""),
    "kiriage": _row("", "Mangan Rounding Up", ""),
    "ippatsu": _row("", "Unbroken", ""),
    "haitei": _row("Under the Sea", "Last Tile Draw", "Under the Sea"),
    "houtei": _row("Under the River", "Last Tile Claim", "Under the River"),
    "rinshan": _row("After a Kan", "After a Quad", "After a Quad", "After a Kong"),
    "chankan": _row("Robbing a Kan", "Robbing a Quad", "Robbing a Quad", "Robbing a Kong"),
    "renhou": _row("Hand of Man", "Blessing of Man", "Blessing of Man"),
    "menzen_tsumo": _agreed("Fully Concealed Hand"),
    "tanyao": _row("All Simples", "All Inside", "All Simples"),
    "iipeikou": _row(
        "Pure Double Sequence", "Twin Sequences", "Pure Double Sequence", "Pure Double Chow"
    ),
    "haku": _row("White Dragon", "", ""),
    "hatsu": _row("Green Dragon", "", ""),
    "chun": _row("Red Dragon", "", ""),
    "chiitoitsu": _agreed("Seven Pairs"),
    "chanta": _row("Half Outside Hand", "Common Ends", "Half Outside Hand", "Outside Hand"),
    "ittsu": _row("Pure Straight", "Full Straight", "Pure Straight"),
    "sanshoku": _row(
        "Mixed Triple Sequence", "Mixed Sequences", "Mixed Triple Sequence", "Mixed Triple Chow"
    ),
    "sanshoku_doukou": _row("Triple Triplets", "Mixed Triplets", "Triple Triplet", "Triple Pung"),
    "sankantsu": _agreed("Three Quads", "Three Kongs"),
    "toitoi": _agreed("All Triplets", "All Pungs"),
    "sanankou": _agreed("Three Concealed Triplets", "Three Concealed Pungs"),
    "shousangen": _row("Little Three Dragons", "Little Dragons", "Little Three Dragons"),
    "honroutou": _row("All Terminals and Honors", "Common Terminals", "All Terminals and Honours"),
    "ryanpeikou": _row(
        "Twice Pure Double Sequence",
        "Double Twin Sequences",
        "Twice Pure Double Sequence",
        "Twice Pure Double Chows",
    ),
    "junchan": _row(
        "Fully Outside Hand", "Perfect Ends", "Full Outside Hand", "Terminals in All Sets"
    ),
    "honitsu": _row("Half Flush", "Common Flush", "Half Flush"),
    "chinitsu": _row("Full Flush", "Perfect Flush", "Full Flush"),
    "kokushi": _agreed("Thirteen Orphans"),
    "kokushi_13": _row("Thirteen-wait Thirteen Orphans", "", ""),
    "suuankou": _agreed("Four Concealed Triplets", "Four Concealed Pungs"),
    "suuankou_tanki": _row("Single-wait Four Concealed Triplets", "", ""),
    "chuuren": _agreed("Nine Gates"),
    "junsei_chuuren": _row("True Nine Gates", "", ""),
    "daisangen": _row("Big Three Dragons", "Big Dragons", "Big Three Dragons"),
    "shousuushii": _row("Four Little Winds", "Little Winds", "Little Four Winds"),
    "daisuushii": _row("Four Big Winds", "Big Winds", "Big Four Winds"),
    "tsuuiisou": _row("All Honors", "All Honours", "All Honours"),
    "ryuuiisou": _agreed("All Green"),
    "chinroutou": _row("All Terminals", "Perfect Terminals", "All Terminals"),
    "suukantsu": _agreed("Four Quads", "Four Kongs"),
    "tenhou": _agreed("Blessing of Heaven"),
    "chiihou": _agreed("Blessing of Earth"),
}
