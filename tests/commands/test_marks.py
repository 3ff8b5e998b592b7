import json

import pytest

from trainer.management.batch import HANDS

HAND = {"hand": "123456m22345p67s", "win": "8s", "tsumo": True, "seat": "S", "round": "E"}
NO_YAKU = {"hand": "123456m22345p79s", "tsumo": False, "discarder": "W", "dora": ["1m"]}
RIGHT = {"right": True, "follows": True, "slips": []}


def result(answer, **fields):
    return HANDS.result_of(json.dumps({**HAND, **fields, "answer": answer}))


def test_a_right_answer_follows_however_it_is_typed():
    answer = {"han": "２ han", "fu": 20.0, "pays": {"e": "700点", "W": 400, "N": "400", "S": 0}}
    assert result(answer)["marks"] == RIGHT


def test_a_wrong_answer_gets_its_slips_likeliest_first():
    marks = result({"han": 2, "fu": 30, "pays": {"E": 1000, "W": 500, "N": 500}})["marks"]
    assert (marks["right"], marks["follows"], marks["slips"][0]) == (False, True, "pinfu_tsumo_30")


def test_a_hand_without_a_yaku_is_marked_too():
    scored = result({"han": 1, "fu": 40, "pays": {"W": 1300}}, **NO_YAKU)
    assert scored["error"] == "no_yaku"
    assert scored["marks"]["slips"] == ["dora_without_yaku"]
    assert result({"no_yaku": True}, **NO_YAKU)["marks"] == RIGHT


def test_a_yakuman_is_13_han_and_needs_no_fu():
    orphans = {"hand": "119m19p19s123456z", "win": "7z", "tsumo": False, "discarder": "W"}
    assert result({"han": 13, "fu": None, "pays": {"W": 32000}}, **orphans)["marks"] == RIGHT
    marks = result({"han": 13, "pays": {"W": 48000}}, **orphans)["marks"]
    assert marks["slips"] == ["dealer_confused"]


@pytest.mark.parametrize("han", [0, 4, 39, 9_999_999])
def test_absurd_numbers_are_merely_wrong(han):
    assert not result({"han": han, "fu": 9_999_999, "pays": {"E": 1}})["marks"]["right"]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ([2, 20], "“answer” must be a JSON object"),
        ({}, "“answer.han” is missing"),
        ({"han": 2, "pay": {}}, "no field “pay”"),
        ({"han": True}, "“answer.han” must be a whole number"),
        ({"han": 2, "fu": 1.234}, "“answer.fu” must be a whole number"),
        ({"han": 2, "pays": 700}, "“answer.pays” must be a JSON object"),
        ({"han": 2, "pays": {"X": 700}}, "cannot be “X”"),
        ({"han": 2, "pays": {"E": "lots"}}, "“answer.pays.E” must be a whole number"),
        ({"han": 2, "pays": {"E": 1, "e": 2}}, "twice"),
        ({"han": 2, "pays": {"S": 700}}, "names the winner"),
        ({"no_yaku": "perhaps"}, "answer.no_yaku"),
    ],
)
def test_a_malformed_answer_is_refused_with_its_cause(answer, cause):
    refused = result(answer)
    assert refused["error"] == "invalid"
    assert cause in refused["message"]
