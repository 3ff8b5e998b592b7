from scoring.engine import appraise
from scoring.near_misses import near_misses
from tests.scoring.helpers import PINFU, read, ron, tsumo

NO_OPEN_TANYAO = {"open_tanyao": False}


def missed(record):
    """The han that each near miss would have added, by yaku and reason."""
    win, rules = read(record)
    found = near_misses(appraise(win, rules).best.reading, rules)
    return {(miss.key, miss.reason): miss.han for miss in found}


def test_a_call_loses_the_yaku_that_need_a_closed_hand():
    assert missed(tsumo("234m22345p67s", "8s", "chi 234m")) == {
        (key, "needs_closed_hand"): 1 for key in ("menzen_tsumo", "pinfu", "iipeikou")
    }


def test_a_call_loses_tanyao_where_the_house_says_so():
    record = ron("567m22345p68s", "7s", "chi 234m", rules=NO_OPEN_TANYAO)
    assert missed(record) == {("tanyao", "no_open_tanyao"): 1}


def test_a_value_pair_spoils_pinfu():
    assert missed(ron("123456m345p67s77z", "8s")) == {("pinfu", "value_pair"): 1}


def test_a_closed_wait_spoils_pinfu():
    assert missed(ron("234567m22345p68s", "7s")) == {("pinfu", "wait_not_two_sided"): 1}


def test_a_ron_on_the_third_triplet_spoils_sanankou():
    assert missed(ron("222555m34588p77s", "7s")) == {("sanankou", "ron_opens_triplet"): 2}


def test_a_ron_on_the_fourth_triplet_spoils_suuankou():
    assert list(missed(ron("222555m33388p77s", "7s"))) == [("suuankou", "ron_opens_triplet")]


def test_a_guest_wind_is_no_yaku():
    assert missed(ron("567m22345p68s", "7s", "pon 333z")) == {("seat_wind", "guest_wind"): 1}


def test_one_terminal_spoils_tanyao():
    assert missed(ron(*PINFU)) == {("tanyao", "one_terminal"): 1}


def test_one_terminal_spoils_tanyao_in_an_open_hand_with_a_triplet():
    assert missed(ron("123m22345p68s", "7s", "pon 666m")) == {("tanyao", "one_terminal"): 1}


def test_a_terminal_is_not_blamed_where_open_tanyao_would_not_count():
    assert missed(ron("567m22345p68s", "7s", "chi 123m", rules=NO_OPEN_TANYAO)) == {}


def test_the_indicator_itself_is_not_dora():
    assert missed(ron(*PINFU, dora=["2p"]))["dora", "indicator_itself"] == 2


def test_an_indicator_that_is_also_dora_is_no_near_miss():
    assert ("dora", "indicator_itself") not in missed(ron(*PINFU, dora=["2p", "1p"]))


def test_ura_dora_are_missed_without_riichi():
    assert missed(ron(*PINFU, ura=["1p"]))["ura_dora", "ura_without_riichi"] == 2


def test_an_indicator_that_the_rules_ignore_is_missed_even_if_it_repeats_the_first():
    record = ron(*PINFU, dora=["1p", "1p"], rules="jpml")
    assert missed(record)["dora", "indicator_not_in_rules"] == 2


def test_riichi_is_not_blamed_for_an_ura_indicator_that_the_rules_ignore():
    found = missed(ron(*PINFU, ura=["1z", "1p"], rules={"kan_dora": False}))
    assert found["ura_dora", "indicator_not_in_rules"] == 2
