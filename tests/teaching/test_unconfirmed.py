"""No dealt question has another answer if a value that is unconfirmed turns out wrong."""

from dataclasses import replace
from random import Random

import pytest

from scoring import RULE_SETS
from scoring.game_rules import GAME_RULES
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.exam.sections import SECTIONS
from trainer.teaching.path import steps_under
from trainer.teaching.sources.drill import Drill, drill_keys

OTHERWISE = {
    "chombo_penalty": 1000,
    "ties": "by_seat",
    "leftover_deposits": "to_first",
    "thirds": "exact",
    "ends_at_a_bust": True,
    "score_to_end": 30_000,
}
DOUBTED = [key for key, rules in RULE_SETS.items() if rules.unconfirmed or rules.game.unconfirmed]
# Those that come near a doubted value most often are dealt most often.
COUNTS = {"table": 150, "pair": 100, "final_result": 40, "run_of_hands": 20}


def dealt(rules):
    rng = Random(1)
    for key in drill_keys():
        yield from (Drill(rules=rules, drill=key).question(rng) for _ in range(COUNTS.get(key, 3)))
    yield from (Drill(rules=rules, han=4).question(rng) for _ in range(20))
    yield from (step.last_question(rules, rng) for step in steps_under(rules))
    yield from SECTIONS["cell"].deal(40, rules, rng)


def answers(question, rules):
    return [box.expected for box in type(question).from_data(question.to_data(), rules).boxes]


@pytest.mark.parametrize("key", DOUBTED)
def test_no_answer_rests_on_an_unconfirmed_value(monkeypatch, key):
    rules = RULE_SETS[key]
    asked = [(question, answers(question, rules)) for question in dealt(rules)]
    for other in rules.alternatives(rules.unconfirmed):
        assert [each for each, right in asked if answers(each, other) != right] == []
    game = replace(rules.game, **{name: OTHERWISE[name] for name in rules.game.unconfirmed})
    monkeypatch.setattr("scoring.rules.GAME_RULES", {**GAME_RULES, key: game})
    assert [each for each, right in asked if answers(each, rules) != right] == []


@pytest.mark.parametrize(
    ("key", "settings"),
    [
        ("kyokai", {"han": 4, "fu": 30}),
        ("kyokai", {"drill": "table", "han": 3, "fu": 60}),
        ("kyokai", {"skill": ("kiriage",)}),
        ("saikouisen", {"skill": ("double_wind",)}),
    ],
)
def test_a_drill_on_an_unconfirmed_value_is_refused_as_such(key, settings):
    with pytest.raises(ImpossibleOrderError, match="unconfirmed"):
        Drill(rules=RULE_SETS[key], **settings).check()
