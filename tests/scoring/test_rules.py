import json

import pytest

from scoring import RULE_SETS, Rules
from scoring.differences import deciding_switches, outcome, unconfirmed_switches
from scoring.rules import COMMON_SWITCHES
from tests.scoring.helpers import DAISANGEN, DAISANGEN_TSUUIISOU, PINFU, read, ron, tsumo

THIRTEEN_HAN = ron("1122334577789p", "6p", flags="riichi", dora=["3p"], ura=["8p"])

# A hand, its outcome under WRC 2025, the switch's other value, and the outcome then.
CHANGES = {
    "kiriage": (ron(*PINFU, dora=["1p", "1m"]), {"W": 8000}, False, {"W": 7700}),
    "double_wind_fu": (
        ron("123567m999p67s22z", "8s", flags="riichi", round="S"),
        {"W": 1300},
        4,
        {"W": 1600},
    ),
    "counted_limit": (THIRTEEN_HAN, {"W": 32000}, "sanbaiman", {"W": 24000}),
    "yakuman_stack": (ron(*DAISANGEN_TSUUIISOU), {"W": 64000}, False, {"W": 32000}),
    "double_yakuman": (ron("1112345678999m", "3m"), {"W": 32000}, True, {"W": 64000}),
    "red_fives": (ron("123406m22345p67s", "8s"), "invalid", True, {"W": 2000}),
    "ippatsu": (ron(*PINFU, flags="riichi ippatsu"), {"W": 3900}, False, "invalid"),
    "ura_dora": (ron(*PINFU, flags="riichi", ura=["1m"]), {"W": 3900}, False, {"W": 2000}),
    "kan_dora": (ron(*PINFU, dora=["1m", "2m"]), {"W": 3900}, False, {"W": 2000}),
    "renhou": (ron(*PINFU, flags="renhou", discarder="E"), {"E": 8000}, False, "invalid"),
    "open_tanyao": (ron("567m22345p67s", "8s", "chi 234m"), {"W": 1000}, False, "no_yaku"),
    "liability": (tsumo(*DAISANGEN, liable="N"), {"N": 32000}, [], "invalid"),
    "liability_covers": (
        ron(*DAISANGEN_TSUUIISOU, liable="N"),
        {"W": 48000, "N": 16000},
        "hand",
        {"W": 32000, "N": 32000},
    ),
    "liability_honba": (
        ron(*DAISANGEN, liable="N", honba=1),
        {"W": 16300, "N": 16000},
        "liable",
        {"W": 16000, "N": 16300},
    ),
}


@pytest.mark.parametrize("switch", COMMON_SWITCHES)
def test_a_house_rule_changes_the_outcome(switch):
    record, usual, value, changed = CHANGES[switch]
    assert outcome(*read(record)) == usual
    assert outcome(*read(record | {"rules": {switch: value}})) == changed


@pytest.mark.parametrize("switch", COMMON_SWITCHES)
def test_a_switch_that_changes_the_outcome_is_named_as_deciding(switch):
    assert switch in deciding_switches(*read(CHANGES[switch][0]))


def test_the_three_player_switches_decide_only_with_three_players():
    record = tsumo("123456p99p23467s", "8s", honba=1)
    assert deciding_switches(*read(record | {"rules": "tenhou"})) == []
    assert deciding_switches(*read(record | {"rules": "tenhou-3p"})) == [
        "tsumo_loss",
        "honba_value",
    ]


def test_no_switch_decides_a_plain_hand():
    assert deciding_switches(*read(ron(*PINFU))) == []


def test_an_unconfirmed_value_is_named_only_where_it_decides():
    assert unconfirmed_switches(*read(THIRTEEN_HAN | {"rules": "kyokai"})) == ["counted_limit"]
    assert unconfirmed_switches(*read(THIRTEEN_HAN | {"rules": "m-league"})) == []
    assert unconfirmed_switches(*read(ron(*PINFU, rules="kyokai"))) == []


def test_a_value_that_the_house_changed_is_not_unconfirmed():
    house = {"base": "kyokai", "counted_limit": "yonbaiman", "liability": ["daisangen"]}
    assert Rules.from_value(house).unconfirmed == ("kiriage",)


@pytest.mark.parametrize("preset", RULE_SETS.values(), ids=RULE_SETS)
def test_house_rules_survive_json(preset):
    for switch, values in preset.options.items():
        for rules in (preset.changed({switch: value}) for value in values):
            for written in rules.to_value(), rules.spelled_out():
                assert Rules.from_value(json.loads(json.dumps(written))) == rules
