from random import Random

import pytest

from scoring import RULE_SETS
from tests.scoring.helpers import PINFU, read, ron, tsumo
from trainer.teaching.questions.told import ToldQuestion
from trainer.teaching.sources.drill import Drill

TANYAO = ("222345m45688p46s", "5s")


def told(record):
    return ToldQuestion(*read(record))


@pytest.mark.parametrize(
    ("record", "states_fu"),
    [
        (tsumo(*PINFU), False),
        (ron("1133m5577p2299s1z", "1z"), False),
        (ron(*TANYAO), True),
        (ron(*TANYAO, dora=["1m"], rules="tenhou"), False),
        (tsumo(*TANYAO, dora=["7p"], rules="tenhou"), True),
        (tsumo(*TANYAO, dora=["7p"]), False),
    ],
)
def test_the_fu_are_stated_where_they_could_change_the_score(record, states_fu):
    assert told(record).states_fu is states_fu


@pytest.mark.parametrize("rules", ["wrc-2025", "jpml"])
def test_the_same_words_always_have_the_same_answer(rules):
    drill, rng = Drill(rules=RULE_SETS[rules], drill="told", honba=False), Random(1)
    answers = {}
    for asked in (drill.question(rng) for _ in range(300)):
        win, best = asked.win, asked.score.best
        way = (win.is_dealer, win.tsumo, win.is_closed)
        words = (*way, *best.yaku.items(), asked.states_fu and best.fu)
        assert answers.setdefault(words, asked.boxes[0].expected) == asked.boxes[0].expected
    assert len(answers) < 280


@pytest.mark.parametrize(
    ("record", "call", "slip"),
    [
        (tsumo(*PINFU), "500/1000", "pinfu_tsumo_30"),
        (ron(*TANYAO, dora=["4s"]), "1300", "dora_missed"),
        (ron(*PINFU, flags="riichi", dora=["1p"], rules="tenhou"), "8000", "kiriage"),
    ],
)
def test_a_mistake_is_named(record, call, slip):
    asked = told(record)
    assert slip in [found.slip for found in asked.diagnose(asked.read({"call": call})).findings]


def test_no_mistake_is_about_tiles_that_were_not_shown():
    asked = told(ron(*TANYAO))
    findings = asked.diagnose(asked.read({"call": "1000"})).findings
    assert [found for found in findings if found.part != "pay"] == []
