"""Every yaku with its worth and a hand that has it."""

from functools import cache
from typing import Any, NamedTuple

from scoring import Score
from scoring.win import FLAGS
from scoring.yaku import ORDINARY_KEYS, YAKUMAN, YAKUMAN_KEYS
from trainer.teaching.examples import RULES
from trainer.teaching.specimens import YAKU_WORTHS, scored
from trainer.words.lessons import YAKU_DEFINITIONS

_PLAIN = "123789m456p1399s 2s"
# South wins by ron in the East round. A yaku that no tile shows has the plain hand.
_HANDS = {
    "haitei": "789m456p1399s(123m)2s",
    "houtei": "789m456p1399s(123m)2s",
    "rinshan": "789m456p1399s(2222m)2s",
    "pinfu": "123456m22345p67s 8s",
    "tanyao": "222345m45688p46s 5s",
    "iipeikou": "223344m789p1399s 2s",
    "haku": "123m22456p35s(555z)4s",
    "hatsu": "789m345p1167s(666z)8s",
    "chun": "456m99p12378s(777z)6s",
    "seat_wind": "234m678p2355s(222z)4s",
    "round_wind": "567m123p4488s(111z)8s",
    "chiitoitsu": "1155m4488p335s77z 5s",
    "chanta": "123m789p12999s33z 3s",
    "ittsu": "12345678p234s44z 9p",
    "sanshoku": "345m345789p1135s 4s",
    "sanshoku_doukou": "123m777p4477s(777m)7s",
    "sankantsu": "34m99p(2222p)(8888s)[7777m]5m",
    "toitoi": "333m77p44z(999s)(222p)7p",
    "sanankou": "222m666p34999s44z 5s",
    "shousangen": "234m67p77z(555z)(666z)8p",
    "honroutou": "111m99p44z(999s)(333z)9p",
    "ryanpeikou": "223344m66778p99s 8p",
    "junchan": "123789m11p12999s 3s",
    "honitsu": "12334578s33344z 9s",
    "chinitsu": "1233455567899p 9p",
    "kokushi": "119m19p19s123456z 7z",
    "kokushi_13": "19m19p19s1234567z 1m",
    "suuankou": "222m555p33888s44z 3s",
    "suuankou_tanki": "222m555p333888s4z 4z",
    "chuuren": "1112245678999m 3m",
    "junsei_chuuren": "1112345678999p 5p",
    "daisangen": "34m88p777z(555z)(666z)5m",
    "shousuushii": "45p33344z(111z)(222z)6p",
    "daisuushii": "55s33344z(111z)(222z)4z",
    "tsuuiisou": "3335577z(111z)(666z)7z",
    "ryuuiisou": "2233446688s(666z)8s",
    "chinroutou": "111m1199s(999m)(111p)9s",
    "suukantsu": "5p(2222m)(8888p)(4444z)[6666s]5p",
}
_BY_TSUMO = ("haitei", "rinshan", "menzen_tsumo", "suuankou", "tenhou", "chiihou")
_OTHERWISE: dict[str, dict[str, Any]] = {
    "ippatsu": {"flags": ["riichi", "ippatsu"]},
    "renhou": {"seat": "W", "discarder": "E"},
    "tenhou": {"seat": "E"},
}


class ListedYaku(NamedTuple):
    """A yaku in the list. `han` is 0 for a yakuman, and `open_han` also if it must be closed."""

    key: str
    han: int
    open_han: int
    can_double: bool
    score: Score

    @property
    def definition(self) -> str:
        return str(YAKU_DEFINITIONS[self.key])


@cache
def entries() -> list[ListedYaku]:
    doubles = {yakuman.key for yakuman in YAKUMAN if yakuman.is_double}
    ordinary = sorted((YAKU_WORTHS[key] for key in ORDINARY_KEYS), key=lambda worth: worth.han)
    return [
        ListedYaku(key, han, open_han, key in doubles, _score_of(key))
        for key, han, open_han in (*ordinary, *((key, 0, 0) for key in YAKUMAN_KEYS))
    ]


def _score_of(key: str) -> Score:
    record = {"tsumo": key in _BY_TSUMO, "flags": [key] if key in FLAGS else []}
    return scored(RULES, _HANDS.get(key, _PLAIN), **record | _OTHERWISE.get(key, {})).score
