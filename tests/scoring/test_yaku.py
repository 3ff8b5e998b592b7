import pytest

from scoring import NoYakuError
from scoring.yaku import ORDINARY_KEYS, YAKUMAN_KEYS
from tests.scoring.helpers import DAISANGEN, PINFU, pays, ron, scored, tsumo, yaku

PLAIN = ("123567m22345p68s", "7s")
CALLED = ("567m22345p68s", "7s", "chi 123m")
KANS = ("open_kan 1111m", "open_kan 3333p", "closed_kan 7777s")

CASES = [
    (ron(*PLAIN, flags="riichi"), {"riichi": 1}),
    (ron(*PLAIN, flags="double_riichi"), {"double_riichi": 2}),
    (ron(*PLAIN, flags="riichi double_riichi"), {"double_riichi": 2}),
    (ron(*PLAIN, flags="riichi ippatsu"), {"riichi": 1, "ippatsu": 1}),
    (tsumo(*PLAIN), {"menzen_tsumo": 1}),
    (ron(*PINFU), {"pinfu": 1}),
    (tsumo(*CALLED, flags="haitei"), {"haitei": 1}),
    (ron(*CALLED, flags="houtei"), {"houtei": 1}),
    (ron(*CALLED, flags="chankan"), {"chankan": 1}),
    (tsumo("567m22345p68s", "7s", "open_kan 1111m", flags="rinshan"), {"rinshan": 1}),
    (ron("112233m22345p68s", "7s"), {"iipeikou": 1}),
    (ron("567m22345p68s", "7s", "chi 234m"), {"tanyao": 1}),
    (ron("567m22345p68s", "7s", "pon 555z"), {"haku": 1}),
    (ron("567m22345p68s", "7s", "pon 666z"), {"hatsu": 1}),
    (ron("567m22345p68s", "7s", "pon 777z"), {"chun": 1}),
    (ron("567m22345p68s", "7s", "pon 222z"), {"seat_wind": 1}),
    (ron("567m22345p68s", "7s", "pon 111z"), {"round_wind": 1}),
    (ron("567m22345p68s", "7s", "pon 222z", round="S"), {"seat_wind": 1, "round_wind": 1}),
    (ron("1144m2277p3388s1z", "1z"), {"chiitoitsu": 2}),
    (ron("123m789p1179s333z", "8s"), {"chanta": 2}),
    (ron("789p1179s333z", "8s", "chi 123m"), {"chanta": 1}),
    (ron("123456789m22p68s", "7s"), {"ittsu": 2}),
    (ron("456789m22p68s", "7s", "chi 123m"), {"ittsu": 1}),
    (ron("123m12399p12368s", "7s"), {"sanshoku": 2}),
    (ron("12399p12368s", "7s", "chi 123m"), {"sanshoku": 1}),
    (ron("22299p22268s", "7s", "pon 222m"), {"sanshoku_doukou": 2}),
    (ron("34m88p", "5m", *KANS), {"sankantsu": 2}),
    (ron("333p4477s", "7s", "pon 111m", "pon 555m"), {"toitoi": 2}),
    (ron("111555m33399p68s", "7s"), {"sanankou": 2}),
    (ron("123m68s55577z", "7s", "pon 666z"), {"shousangen": 2, "haku": 1, "hatsu": 1}),
    (ron("111p99s33z", "3z", "pon 111m", "pon 999m"), {"honroutou": 2, "toitoi": 2}),
    (ron("1199m1199p11s334z", "4z"), {"honroutou": 2, "chiitoitsu": 2}),
    (ron("112233m445566p7s", "7s"), {"ryanpeikou": 3}),
    (ron("123999m789p1179s", "8s"), {"junchan": 3}),
    (ron("999m789p1179s", "8s", "chi 123m"), {"junchan": 2}),
    (ron("12334568m33344z", "7m"), {"honitsu": 3}),
    (ron("12334568m44z", "7m", "pon 333z"), {"honitsu": 2}),
    (ron("1112345667899m", "7m"), {"chinitsu": 6}),
    (ron("2345667899m", "7m", "pon 111m"), {"chinitsu": 5}),
    (ron(*PLAIN, flags="renhou", discarder="E"), {"renhou": 5}),
    (ron("119m19p19s123456z", "7z"), {"kokushi": 1}),
    (ron("19m19p19s1234567z", "7z"), {"kokushi_13": 1}),
    (tsumo("111555m33399p77s", "7s"), {"suuankou": 1}),
    (ron("111555m3339p777s", "9p"), {"suuankou_tanki": 1}),
    (ron("1112245678999m", "3m"), {"chuuren": 1}),
    (ron("1112345678999m", "3m"), {"junsei_chuuren": 1}),
    (ron(*DAISANGEN), {"daisangen": 1}),
    (ron("34m11122233344z", "5m"), {"shousuushii": 1}),
    (ron("5m111222333z", "5m", "pon 444z"), {"daisuushii": 1}),
    (ron("1122334455667z", "7z"), {"tsuuiisou": 1}),
    (ron("2346668s", "8s", "chi 234s", "chi 234s"), {"ryuuiisou": 1}),
    (ron("999m111p1199s", "9s", "pon 111m"), {"chinroutou": 1}),
    (ron("8p", "8p", *KANS, "open_kan 2222s"), {"suukantsu": 1}),
    (tsumo(*PLAIN, flags="tenhou", seat="E"), {"tenhou": 1}),
    (tsumo(*PLAIN, flags="chiihou"), {"chiihou": 1}),
]


@pytest.mark.parametrize(("record", "expected"), CASES, ids=["+".join(keys) for _, keys in CASES])
def test_a_hand_has_exactly_its_yaku(record, expected):
    assert yaku(record) == expected


def test_every_yaku_has_a_case():
    assert {key for _, keys in CASES for key in keys} == {*ORDINARY_KEYS, *YAKUMAN_KEYS}


def test_dora_alone_do_not_win():
    with pytest.raises(NoYakuError):
        scored(ron(*PLAIN, dora=["1p"]))


@pytest.mark.parametrize(
    ("indicator", "pair"), [("9m", "11m"), ("4z", "11z"), ("7z", "55z"), ("0s", "66s")]
)
def test_an_indicator_points_at_the_next_tile(indicator, pair):
    record = tsumo("567m234789p13s" + pair, "2s", dora=[indicator], rules="tenhou")
    assert yaku(record)["dora"] == 2


def test_ura_dora_need_riichi():
    assert yaku(ron(*PINFU, ura=["1p"])) == {"pinfu": 1}
    assert yaku(ron(*PINFU, ura=["1p"], flags="riichi"))["ura_dora"] == 2


def test_a_red_five_is_also_an_ordinary_dora():
    record = ron("123406m22345p67s", "8s", dora=["4m"], rules="tenhou")
    assert yaku(record) == {"pinfu": 1, "dora": 1, "aka_dora": 1}


def test_a_yakuman_drops_all_ordinary_han():
    result = scored(ron(*DAISANGEN, dora=["7z"], flags="houtei"))
    assert (result.han, result.fu, result.yaku) == (None, None, {"daisangen": 1})


def test_renhou_takes_no_dora():
    record = ron(*PINFU, flags="renhou", discarder="E", dora=["1p"])
    assert (yaku(record), pays(record)) == ({"renhou": 5}, {"E": 8000})


@pytest.mark.parametrize("dora", [["1p", "1m"], ["1p", "1p"], ["1p", "1p", "1p"]])
def test_the_ordinary_score_stands_unless_it_pays_less_than_renhou(dora):
    record = ron(*PINFU, discarder="E", dora=dora)
    assert yaku(record | {"flags": ["renhou"]}) == yaku(record)
