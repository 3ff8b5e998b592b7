from dataclasses import replace
from random import Random

import pytest

from scoring import RULE_SETS
from tests.benchmarks.diagnosis import hands, named_first, real_hands, single_slips, steady_slips
from tests.teaching import recording
from tests.teaching.hands import question
from tests.teaching.wrong_scorers import FU_SLIPS, HAN_SLIPS, PAY_SLIPS
from trainer.teaching.cells import Cell
from trainer.teaching.history import History
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.lessons import LESSON_OF
from trainer.teaching.marking.critique import Critique
from trainer.teaching.questions.cell import CellQuestion, ReverseQuestion
from trainer.teaching.questions.hand import MoveQuestion
from trainer.teaching.questions.item import deal_item
from trainer.teaching.questions.settlement import SettlementQuestion
from trainer.teaching.skills import DRILL_SKILLS
from trainer.teaching.slips import SLIPS
from trainer.words.slips import SENTENCES, SLIP_NAMES

TENHOU = RULE_SETS["tenhou"]
PINFU_TSUMO = question("123456m22345p67s", "8s", tsumo=True)
RON_TRIPLET = question("222m456p678s99s55z", "5z")  # 1 han, 20 + 10 + 4 + 4 fu
EDGE = question("12m456p678s555z99s", "3m", tsumo=True, dora=["9m"])  # 3 han, 20 + 2 + 8 + 2 fu


def diagnosed(asked, **typed):
    return asked.diagnose(asked.read({name: str(value) for name, value in typed.items()}))


def slips(asked, **typed):
    return [finding.slip for finding in diagnosed(asked, **typed).findings]


def test_every_slip_has_a_name_a_sentence_and_a_lesson():
    of_hands = {key for key, slip in SLIPS.items() if slip.skill not in DRILL_SKILLS}
    assert of_hands == {*FU_SLIPS, *HAN_SLIPS, *PAY_SLIPS}
    assert set(SLIPS) == set(SLIP_NAMES)
    assert set(SLIPS) == {key.split(".")[0] for key in SENTENCES}
    untaught = {slip.skill for slip in SLIPS.values()} - LESSON_OF.keys()
    assert {DRILL_SKILLS[skill].topic for skill in untaught} == {"exam"}


def test_the_slips_of_simulated_learners_are_named():
    rng = Random(1)
    made = list(single_slips(list(hands(rng, 3)), rng))
    assert len({slip for slip, _ in made}) > 30
    assert [slip for slip, named in made if slip not in named] == []


def test_a_payment_follows_from_the_learners_own_fu():
    findings, follows = diagnosed(RON_TRIPLET, han=1, fu=50, pay_W=1600)
    assert follows
    assert (findings[0].slip, findings[0].right, findings[0].wrong) == (
        "ron_triplet_concealed",
        4,
        8,
    )


def test_the_skill_is_the_one_at_fault_on_this_hand():
    findings, _ = diagnosed(EDGE, han=3, fu=30, pay_E=2000, pay_W=1000, pay_N=1000)
    assert (findings[0].slip, findings[0].skill) == ("wait_missed", "edge_wait")


def test_missing_pinfu_explains_the_fu_too():
    findings, _ = diagnosed(PINFU_TSUMO, han=1, fu=30, pay_E=500, pay_W=300, pay_N=300)
    assert (findings[0].skill, findings[0].explains_fu) == ("pinfu", True)


def test_no_yaku_on_a_hand_with_one_names_it():
    assert [finding.skill for finding in diagnosed(RON_TRIPLET, no_yaku=1).findings] == ["haku"]


def test_a_blank_fu_is_tried_through_to_the_payment():
    asked = question("123456m22345p67s", "8s", dora=["1m", "1p"])
    assert slips(asked, han=4, pay_W=8000) == ["kiriage", "base_rounded", "wait_added"]


def test_nothing_is_claimed_when_nothing_fits():
    assert diagnosed(RON_TRIPLET, han=1, fu=40, pay_W=4700) == ([], False)


def test_a_call_is_traced_back_to_fu():
    assert "pinfu_tsumo_30" in slips(replace(PINFU_TSUMO, asks=("call",)), call="500/1000")


@pytest.mark.parametrize(
    ("ask", "typed", "expected"),
    [
        ("yaku", {"yaku": "haku,pinfu"}, ["yaku_missed", "yaku_added"]),
        ("dora", {"dora": 0}, ["dora_missed", "indicator_as_dora"]),
        (
            "fu_items",
            {"fu_1": 2, "fu_5": 4, "fu_7": 2},
            ["terminal_as_simple", "concealed_as_open"],
        ),
        ("rounded_fu", {"fu": 30}, ["fu_rounded_down"]),
        ("base", {"base": 1300}, ["base_rounded"]),
        ("pay", {"pay_E": 1300, "pay_W": 2600, "pay_N": 2600}, ["shares_swapped"]),
        ("total", {"total": 7800}, ["dealer_confused"]),
    ],
)
def test_a_step_is_diagnosed_by_itself(ask, typed, expected):
    assert slips(MoveQuestion(EDGE.win, TENHOU, (ask,)), **typed) == expected


def test_a_settlement_is_diagnosed_from_the_scores():
    asked = SettlementQuestion(replace(RON_TRIPLET.win, honba=1), TENHOU, scores=(25000,) * 4)
    found = slips(asked, score_E=25000, score_S=26300, score_W=23700, score_N=25000)
    assert found[0] == "honba_missed"


def test_a_cell_is_diagnosed_but_not_its_reverse():
    cell = Cell(4, 30, dealer=False, tsumo=False)
    assert slips(CellQuestion(cell, TENHOU), call=8000) == ["kiriage", "base_rounded"]
    assert slips(ReverseQuestion(cell, TENHOU), han=1, fu=30) == []


def test_a_single_item_is_diagnosed():
    rng = Random(2)
    asked = next(q for q in (deal_item("wait", TENHOU, rng) for _ in range(50)) if q.item.fu)
    assert slips(asked, fu=0) == ["wait_missed"]


def assessed(asked, runs=None, **typed):
    answer = asked.read({name: str(value) for name, value in typed.items()})
    return recording.assessed(asked, answer, Knowledge(runs=runs or {}))


@pytest.mark.parametrize("slip", ["yaku_missed", "dora_missed", "closed_ron_missed"])
def test_a_steady_slip_is_named_first_from_the_fourth_hand(slip):
    rng = Random(3)
    hits = named_first(list(real_hands(rng, 40)), slip, rng)
    later = [hit for place in hits if place >= 4 for hit in hits[place]]
    assert sum(later) >= 0.9 * len(later) > 0


def test_an_earlier_slip_gives_way_by_the_fourth_hand():
    rng = Random(5)
    scores = list(real_hands(rng, 8))
    for _ in range(10):
        rng.shuffle(scores)
        made = list(
            steady_slips(scores, "dora_missed", rng, History(Knowledge(runs={"yaku_missed": 1})))
        )
        assert {marks.slips[0] for marks in made[3:] if marks.slips} == {"dora_missed"}


def test_slips_that_fit_equally_are_tied_until_one_leads():
    for runs, is_tied in (({}, True), ({"pinfu_tsumo_30": 1}, False)):
        marks = assessed(PINFU_TSUMO, runs, han=2, fu=30, pay_E=1000, pay_W=500, pay_N=500)
        assert Critique(marks.findings, marks).is_guess == is_tied
        assert sum(marks.slip_shares.values()) == pytest.approx(1, abs=0.02)


def test_no_slip_is_named_in_a_step_that_was_not_asked():
    step = MoveQuestion(PINFU_TSUMO.win, TENHOU, ("rounded_fu",))
    for asked in (step, replace(PINFU_TSUMO, asks=("fu",))):
        assert {finding.part for finding in diagnosed(asked, fu=30).findings} <= {"fu"}


def test_a_wrong_step_that_no_slip_fits_leads():
    asked = question("222m456p678s99s55z", "5z", honba=1)
    marks = assessed(asked, han=6, fu=40, pay_W=12000)
    assert marks.slips == ["honba_missed"]
    assert Critique(marks.findings, marks).unexplained == (["han"], [])


def test_a_hand_with_no_yaku_gets_no_advice_on_fu():
    asked = question("222m456p678s99s13p", "2p")
    assert {f.part for f in diagnosed(asked, han=1, fu=30, pay_W=1000).findings} == {"han"}


def test_ignoring_liability_is_named():
    melds = [{"kind": "pon", "tiles": tiles} for tiles in ("555z", "666z", "777z")]
    asked = question("34m88p", "5m", melds=melds, honba=1, liable="N")
    assert slips(asked, han=13, pay_W=32300) == ["liability_missed"]


def test_a_lower_reading_with_the_right_han_is_a_slip_in_fu():
    asked = question("444555666m78p11s", "9p", flags=["riichi"])
    first = diagnosed(asked, han=3, fu=30, pay_W=3900).findings[0]
    assert (first.slip, first.part) == ("lower_reading", "fu")
