"""Stored JSON is written out here as rows hold it, so a change of format cannot go unseen."""

import json
from dataclasses import replace
from itertools import combinations

import pytest

from scoring import Rules, Win, rules
from scoring.rules import DEFAULT_RULES, LIABLE_YAKUMAN, RULE_SETS
from trainer.accounts.preferences import Preferences
from trainer.teaching.history import History
from trainer.teaching.learner.evidence import Demand, Evidence, Observation, Suspect
from trainer.teaching.questions.base import Mark, Marks
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.storing import storage, stored_marks, stored_rules
from trainer.teaching.storing.formats import NewerFormatError, Packing

RULES_1 = """{"base": "wrc-2025", "kiriage": true, "double_wind_fu": 2,
"counted_limit": "yonbaiman", "yakuman_stack": true, "double_yakuman": false, "red_fives": false,
"ippatsu": true, "ura_dora": true, "kan_dora": true, "renhou": true, "open_tanyao": true,
"liability": ["daisangen", "daisuushii", "suukantsu"], "liability_covers": "yakuman",
"liability_honba": "discarder"}"""
QUESTION_1 = json.loads(f"""{{"version": 1, "rules": {RULES_1}, "hand": {{"hand": "34456m33567p",
"win": "2m", "melds": [{{"kind": "chi", "tiles": "567s"}}], "dora": ["1z"], "ura": [], "flags": [],
"tsumo": true, "seat": "S", "round": "E", "honba": 0, "deposits": 0, "discarder": null,
"liable": null}}, "asks": ["han", "fu", "pay"]}}""")
QUESTION_2 = json.loads("""{"v": 2, "rules": "wrc-2025 10110011111200",
"h": ["34456m33567p", "2m", [["chi", "567s"]], ["1z"], [], [], true, "S"],
"asks": ["han", "fu", "pay"]}""")
QUESTION = HandQuestion(Win.from_dict(QUESTION_1["hand"]), DEFAULT_RULES)

MARKS_1 = json.loads("""{"right": false, "items": [
{"name": "han", "part": "han", "given": 5, "expected": 5, "right": true},
{"name": "fu", "part": "fu", "given": null, "expected": 30, "right": null},
{"name": "pay_W", "part": "pay", "given": 8000, "expected": 8300, "right": false}],
"earned": 0, "worth": 1, "follows": false, "slips": ["honba_missed"],
"slip_shares": {"honba_missed": 1.0}, "credit": ["riichi"], "blame": {"honba": 1.0}, "skips": [],
"cell": "mangan", "is_test": true}""")
MARKS_2 = json.loads("""[2, false,
[["han", "han", 5], ["fu", "fu", 30, null, null], ["pay_W", "pay", 8300, 8000, false]],
["riichi"], "mangan", true, 0, false, 1, {"honba": 1.0}, ["honba_missed"],
{"honba_missed": 1.0}]""")
MARKS_3 = json.loads("""[3, false,
[["han", "han", 5], ["fu", "fu", 30, null, null], ["pay_W", "pay", 8300, 8000, false]],
[[["han", true, "riichi"], ["pay", false, "honba mangan", "", "", [["honba_missed", "honba"]]]]],
"mangan", 0, false, 1, {"honba": 1.0}, ["honba_missed"], {"honba_missed": 1.0}]""")
STILL_KEPT = {name: MARKS_1[name] for name in MARKS_1.keys() - {"credit", "skips", "is_test"}}
MARKS = Marks(**{**STILL_KEPT, "items": [Mark(**item) for item in MARKS_1["items"]]})
MISSED = Demand(["honba", "mangan"], [], []), [Suspect("honba_missed", "honba")]
OBSERVED = (
    Observation("han", True, Demand(["riichi"], [], []), []),
    Observation("pay", False, *MISSED),
)
WITH_EVIDENCE = replace(MARKS, evidence=Evidence(list(OBSERVED), taught=[]))


@pytest.mark.parametrize("stored", [QUESTION_1, QUESTION_2])
def test_a_question_of_each_version_opens_and_is_exported_as_released(stored):
    assert storage.load("hand", stored) == QUESTION
    assert json.dumps(storage.spelled_out(stored)) == json.dumps(QUESTION_1)


@pytest.mark.parametrize("stored", [MARKS_1, MARKS_2])
def test_marks_of_each_version_open(stored):
    assert stored_marks.load(stored) == MARKS


def test_the_latest_version_is_written():
    assert (storage.dump(QUESTION), stored_marks.dump(WITH_EVIDENCE)) == (QUESTION_2, MARKS_3)
    assert stored_marks.load(MARKS_3) == WITH_EVIDENCE


def test_another_accepted_answer_is_kept_beside_the_expected_one():
    marks = Marks(True, [Mark("fu", "fu", 25, 30, True)], earned=1, follows=True)
    assert stored_marks.dump(marks) == [3, True, [["fu", "fu", 30, 25, True]]]
    assert stored_marks.load(stored_marks.dump(marks)) == marks


@pytest.mark.parametrize("stored", [QUESTION_1, QUESTION_2])
def test_correcting_a_preset_changes_no_stored_question(stored, monkeypatch):
    corrected = replace(DEFAULT_RULES, kiriage=False, double_wind_fu=4, liability=())
    monkeypatch.setattr(rules, "RULE_SETS", {**RULE_SETS, "wrc-2025": corrected})
    assert Rules.from_value("wrc-2025") == corrected
    assert storage.load("hand", stored).rules == DEFAULT_RULES


def test_every_value_of_every_switch_has_a_code():
    liabilities = [each for size in range(4) for each in combinations(LIABLE_YAKUMAN, size)]
    for preset in RULE_SETS.values():
        for name, values in {**preset.options, "liability": liabilities}.items():
            for house in (preset.changed({name: value}) for value in values):
                assert stored_rules.spell_out(stored_rules.code_of(house)) == house.spelled_out()


def test_a_three_player_question_keeps_its_norths_and_house_rules():
    house = RULE_SETS["tenhou-3p"].changed({"tsumo_loss": False})
    record = {"hand": "12345699p23467s", "win": "8s", "tsumo": True, "seat": "S", "round": "E"}
    question = HandQuestion(Win.from_dict(record | {"nuki": 2}), house)
    stored = json.loads("""{"v": 2, "rules": "tenhou-3p 0121011110111110",
    "h": ["12345699p23467s", "8s", [], [], [], [], true, "S", "E", 0, 0, null, null, 2],
    "asks": ["han", "fu", "pay"]}""")
    assert storage.dump(question) == stored
    assert storage.load("hand", stored) == question


def test_rules_and_preferences_without_a_version_open():
    assert stored_rules.load(json.loads(RULES_1)) == DEFAULT_RULES
    released = {"rules": "tenhou", "theme": "dark", "numerals": "", "unsorted": True}
    assert Preferences.from_data(released) == Preferences(RULE_SETS["tenhou"], "dark", "", True)


@pytest.mark.parametrize(
    "read",
    [
        lambda: storage.load("hand", {**QUESTION_2, "v": 99}),
        lambda: stored_marks.load([99, *MARKS_2[1:]]),
        lambda: stored_rules.load({"version": 99, "base": "tenhou"}),
        lambda: Preferences.from_data({"version": 99}),
        lambda: History.from_parts({"version": "99"}),
    ],
)
def test_a_newer_version_is_refused(read):
    with pytest.raises(NewerFormatError, match=r"version 99.*Upgrade Tenbou"):
        read()


def test_a_layout_loses_no_field_in_silence():
    with pytest.raises(KeyError, match="fu"):
        Packing(han=0).pack({"han": 1, "fu": 30})
