import json

import pytest

from tests.teaching.hands import marks, question
from trainer.teaching.questions.base import UnreadableAnswerError
from trainer.teaching.storing import storage, stored_marks

TANYAO = question("222345m45688p46s", "5s")
NO_YAKU = question("234789m345p67s11z", "8s")


def test_han_fu_and_payment_are_marked_separately():
    assert marks(TANYAO, han=1, fu=30, pay_W=1300).parts == {"han": True, "fu": False, "pay": True}


def test_a_blank_payment_is_nothing():
    assert marks(TANYAO, han=1, fu=40, pay_W=1300, pay_E=0).right
    assert not marks(TANYAO, han=1, fu=40).right


def test_the_right_amount_from_the_wrong_seat_is_wrong():
    assert not marks(TANYAO, han=1, fu=40, pay_N=1300).right


@pytest.mark.parametrize("fu", ["", 30, 70])
def test_fu_does_not_decide_at_mangan(fu):
    kiriage = question("234567m34588p67s", "5s", "wrc-2025", flags=["riichi"], dora=["1m"])
    result = marks(kiriage, han=4, fu=fu, pay_W=8000)
    assert result.right
    assert "fu" not in result.parts


def test_blank_fu_is_wrong_below_mangan():
    assert not marks(TANYAO, han=1, pay_W=1300).right


@pytest.mark.parametrize(("han", "right"), [(5, True), (4, True), (3, False)])
def test_any_reading_that_reaches_the_top_payment_is_accepted(han, right):
    assert marks(question("112233s789m7899p", "9p"), han=han, pay_W=8000).right is right


def test_a_reading_that_pays_less_is_not():
    hand = question("12345m456p67899s", "3m", flags=["riichi"])
    assert marks(hand, han=1, fu=40, pay_W=1300).parts == dict.fromkeys(("han", "fu", "pay"), False)


@pytest.mark.parametrize(
    ("rules", "han", "pays"), [("tenhou", "役満", 32000), ("mahjong-soul", 26, 64000)]
)
def test_a_yakuman_is_thirteen_han(rules, han, pays):
    assert marks(question("222m666p444999s3z", "3z", rules), han=han, pay_W=pays).right


def test_no_yaku_is_right_only_without_a_yaku():
    assert marks(NO_YAKU, no_yaku=1).right
    assert not marks(NO_YAKU, han=0).right
    assert marks(TANYAO, no_yaku=1, han=1, fu=40, pay_W=1300).parts == {"han": False}


def test_each_unreadable_box_is_named():
    with pytest.raises(UnreadableAnswerError) as refusal:
        marks(TANYAO, fu="x", pay_W=1300)
    assert refusal.value.reasons == {"han": "han_missing", "fu": "not_a_number"}


def test_questions_and_marks_survive_storage():
    stored = json.loads(json.dumps(storage.dump(TANYAO)))
    assert storage.load("hand", stored) == TANYAO
    assert storage.spelled_out(stored)["rules"]["double_wind_fu"] == 4
    result = marks(TANYAO, han=1, fu=30)
    assert stored_marks.load(json.loads(json.dumps(stored_marks.dump(result)))) == result
