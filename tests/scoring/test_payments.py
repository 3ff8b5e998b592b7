import pytest

from scoring import RULE_SETS
from scoring.points import base_points
from scoring.tiles import Wind
from tests.scoring.helpers import DAISANGEN, DAISANGEN_TSUUIISOU, PINFU, pays, ron, scored, tsumo

FOUR_KANS = ("8p", "8p", "open_kan 1111m", "open_kan 3333p", "closed_kan 7777s", "open_kan 2222s")
DAISUUSHII = ("5m", "5m", "pon 111z", "pon 222z", "closed_kan 3333z", "pon 444z")


@pytest.mark.parametrize(
    ("hans", "limit", "base"),
    [
        ([5], "mangan", 2000),
        ([6, 7], "haneman", 3000),
        ([8, 9, 10], "baiman", 4000),
        ([11, 12], "sanbaiman", 6000),
        ([13, 26], "yonbaiman", 8000),
    ],
)
def test_from_five_han_a_limit_sets_the_base(hans, limit, base):
    for han in hans:
        assert base_points(han, 30, RULE_SETS["wrc-2025"])[:2] == (base, limit)


@pytest.mark.parametrize(
    ("han", "fu", "base"), [(4, 30, 2000), (3, 60, 2000), (3, 40, 1280), (2, 110, 1760)]
)
def test_kiriage_lifts_only_a_base_of_1920(han, fu, base):
    assert base_points(han, fu, RULE_SETS["wrc-2025"]).base == base


def test_each_payer_is_rounded_up_separately():
    assert pays(tsumo(*PINFU)) == {"E": 700, "W": 400, "N": 400}


def test_a_honba_is_300_on_ron_and_100_each_on_tsumo():
    assert pays(ron(*PINFU, honba=2)) == {"W": 1600}
    assert pays(tsumo(*PINFU, honba=2)) == {"E": 900, "W": 600, "N": 600}


def test_deposits_come_off_the_table_and_nobody_pays_them_again():
    ledger = scored(ron(*PINFU, deposits=2)).settlement
    assert [ledger.change(seat) for seat in Wind] == [0, 3000, -1000, 0]


@pytest.mark.parametrize(
    ("flags", "deposits", "receives", "net_gain"),
    [("", 2, 3000, 3000), ("riichi", 2, 4000, 3000), ("riichi", 0, 2000, 2000)],
)
def test_the_net_gain_leaves_out_the_winners_own_stick(flags, deposits, receives, net_gain):
    result = scored(ron(*PINFU, flags=flags, deposits=deposits))
    assert (result.settlement.receives, result.net_gain) == (receives, net_gain)


def test_on_tsumo_the_liable_seat_pays_as_if_by_ron_with_all_the_honba():
    assert pays(tsumo(*DAISANGEN, liable="N", honba=1)) == {"N": 32300}
    assert pays(tsumo(*DAISANGEN, liable="N", honba=1, seat="E")) == {"N": 48300}


@pytest.mark.parametrize("rules", ["tenhou", "mahjong-soul", "m-league"])
def test_a_liability_ron_is_halved_and_the_liable_seat_pays_the_honba(rules):
    assert pays(ron(*DAISANGEN, liable="N", honba=1, rules=rules)) == {"W": 16000, "N": 16300}


@pytest.mark.parametrize("rules", ["wrc-2025", "ema-2025", "jpml"])
def test_a_liability_ron_is_halved_and_the_discarder_pays_the_honba(rules):
    assert pays(ron(*DAISANGEN, liable="N", honba=1, rules=rules)) == {"W": 16300, "N": 16000}


def test_a_liable_discarder_pays_everything():
    assert pays(ron(*DAISANGEN_TSUUIISOU, liable="W", honba=1)) == {"W": 64300}


@pytest.mark.parametrize(
    ("rules", "on_tsumo", "on_ron"),
    [
        ("tenhou", {"N": 64300}, {"W": 32000, "N": 32300}),
        ("mahjong-soul", {"E": 16000, "W": 8000, "N": 40300}, {"W": 48000, "N": 16300}),
        ("ema-2025", {"N": 32300}, {"W": 16300, "N": 16000}),
    ],
)
def test_what_liability_does_not_cover_is_paid_as_usual(rules, on_tsumo, on_ron):
    assert pays(tsumo(*DAISANGEN_TSUUIISOU, liable="N", honba=1, rules=rules)) == on_tsumo
    assert pays(ron(*DAISANGEN_TSUUIISOU, liable="N", honba=1, rules=rules)) == on_ron


def test_liability_covers_both_halves_of_a_double_yakuman():
    assert pays(tsumo(*DAISUUSHII, liable="N", rules="mahjong-soul")) == {"N": 64000}


@pytest.mark.parametrize("rules", ["wrc-2025", "jpml", "m-league"])
def test_four_kans_carry_liability_in_some_rule_sets(rules):
    assert pays(tsumo(*FOUR_KANS, liable="N", rules=rules)) == {"N": 32000}
