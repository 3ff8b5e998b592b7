"""The hands that the steps work, and the teaching of units 0 to 4."""

import pytest

from scoring import RULE_SETS
from scoring.engine import appraise
from tests.path.parts import words
from trainer.teaching import specimens
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.path import STEPS, steps_under
from trainer.teaching.path.scope import Scope
from trainer.teaching.skills.needed import needed

WRC, TENHOU = RULE_SETS["wrc-2025"], RULE_SETS["tenhou"]
RULES = {
    **RULE_SETS,
    "no open tanyao": WRC.changed({"open_tanyao": False}),
    "no ippatsu": WRC.changed({"ippatsu": False}),
    "no ura dora": WRC.changed({"ura_dora": False}),
}
# What each worked hand's sentences say that it has.
YAKU = {
    "first-yaku": {"riichi": 1, "menzen_tsumo": 1, "tanyao": 1},
    "value-tiles": {"chun": 1, "seat_wind": 1},
    "pinfu": {"pinfu": 1},
    "dora": {"pinfu": 1, "dora": 2},
    "no-yaku": {},
    "run-yaku": {"iipeikou": 1, "sanshoku": 2},
    "open-yaku": {"toitoi": 2, "honitsu": 2},
    "after-riichi": {"riichi": 1, "ippatsu": 1, "tanyao": 1, "ura_dora": 2},
    "two-questions": {"tanyao": 1},
    "pinfu-tsumo": {"menzen_tsumo": 1, "pinfu": 1},
    "seven-pairs": {"riichi": 1, "chiitoitsu": 2},
}


@pytest.fixture
def hands_of(monkeypatch):
    scores = []

    def recording(win, rules):
        scores.append(appraise(win, rules))
        return scores[-1]

    def hands(key, rules):
        scores.clear()
        words(key, "worked", rules)
        return list(scores)

    monkeypatch.setattr(specimens, "appraise", recording)
    return hands


@pytest.fixture
def worked_hand(hands_of):
    def hand(key, rules):
        (score,) = hands_of(key, rules)
        return score

    return hand


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_a_worked_hand_is_legal_and_needs_its_step_and_nothing_later(worked_hand, rules):
    for step in (step for step in steps_under(rules) if step.unit <= 4):
        assert words(step.key, "teaching", rules)
        score = worked_hand(step.key, rules)
        assert score.rules == rules
        assert Scope(step.known, step.forms[-1])(score), step.key
        assert not step.teaches or needed(score) & set(step.teaches), step.key


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_a_later_worked_hand_needs_nothing_untaught_in_either_order(hands_of, rules):
    for step in (step for step in steps_under(rules) if 5 <= step.unit <= 8):
        scores = hands_of(step.key, rules)
        assert scores, step.key
        assert all(map(Scope(step.known, step.forms[-1]), scores)), step.key


@pytest.mark.parametrize("key", YAKU)
def test_a_worked_hand_has_the_yaku_that_its_sentences_name(worked_hand, key):
    assert worked_hand(key, WRC).yaku == YAKU[key]


def test_a_step_with_an_example_works_that_example(worked_hand):
    for key in ("two-questions", "pinfu-tsumo"):
        assert worked_hand(key, WRC).win == EXAMPLES[STEPS[key].example].score.win


@pytest.mark.parametrize(
    ("key", "rules", "said"),
    [
        ("mangan-ron", WRC, "the discarder pays 8,000"),
        ("dealer-ron", WRC, "the discarder pays 12,000"),
        ("mangan-tsumo", WRC, "written 2,000/4,000"),
        ("mangan-tsumo", WRC, "“4,000 all”"),
        ("higher-limits", WRC, "8–10 hanBaiman 16,000 4,000/8,000 24,000 8,000 all"),
        ("first-yaku", WRC, "Riichi 1 han, closed only"),
        ("first-yaku", RULES["no open tanyao"], "only in a closed hand"),
        ("dora", TENHOU, "red fives"),
        ("open-yaku", WRC, "Toitoi 2 han 2 han Honitsu 3 han 2 han"),
        ("row-30", WRC, "1 han 1,000 300/500 1,500 500 all"),
        ("row-30", WRC, "4 hanMangan 8,000"),
        ("row-30", TENHOU, "4 han 7,700 2,000/3,900 11,600 3,900 all"),
        ("row-40", WRC, "1,300 → 2,600 → 5,200"),
        ("two-questions", WRC, "Closed ron 30 fu 40 fu Closed tsumo 20 fu 30 fu Open hand – 30 fu"),
        ("pinfu-tsumo", WRC, "2 han – 400/700 – 700 all"),
        ("seven-pairs", WRC, "2 han 1,600 – 2,400 –"),
    ],
)
def test_the_teaching_gives_the_amounts_of_the_learners_rules(key, rules, said):
    assert said in words(key, "teaching", rules)
