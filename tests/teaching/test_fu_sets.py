"""Tapping the sets that add fu: what is right, what a miss is put down to, and what it shows."""

from random import Random

import pytest

from scoring import RULE_SETS, Win
from scoring.parsing.notation import write_tiles
from scoring.rules import DEFAULT_RULES
from tests.teaching.recording import assessed
from trainer.teaching.path import STEPS
from trainer.teaching.questions.base import UnreadableAnswerError
from trainer.teaching.questions.fu_sets import FuSetsQuestion
from trainer.teaching.storing import storage


def question_with(pair, has_pair=True):
    melds = [{"kind": "pon", "tiles": "555z"}]
    record = {"hand": f"123m999p67s{pair}", "win": "8s", "melds": melds}
    win = Win.from_dict({**record, "seat": "S", "round": "E", "discarder": "W"})
    return FuSetsQuestion(win, DEFAULT_RULES, has_pair)


def tapped(question, *sets):
    tiles = [write_tiles(group.tiles) for group in question.reading.groups]
    options = [question.boxes[0].options[tiles.index(each)] for each in sets]
    return assessed(question, question.read({"sets": ",".join(options)}))


@pytest.mark.parametrize(
    ("pair", "sets", "is_right", "slips"),
    [
        ("22z", "999p 555z 22z", True, []),
        ("33z", "555z 999p", True, []),
        ("22z", "999p 555z", False, ["value_pair_missed"]),
        ("33z", "999p 555z 33z", False, ["guest_pair_added"]),
        ("33z", "555z", False, ["triplet_missed"]),
        ("33z", "999p 555z 123m", False, []),
    ],
)
def test_triplets_and_a_value_pair_are_right_and_a_miss_is_named(pair, sets, is_right, slips):
    marks = tapped(question_with(pair), *sets.split())
    assert (marks.right, marks.slips) == (is_right, slips)


def test_a_right_answer_is_no_sign_that_the_doubling_is_known():
    assert tapped(question_with("22z", has_pair=False), "999p", "555z").evidence.shown == [
        "open_triplet"
    ]
    assert "value_pair" in tapped(question_with("22z"), "999p", "555z", "22z").evidence.shown


def test_choosing_nothing_is_no_answer():
    with pytest.raises(UnreadableAnswerError):
        question_with("22z").read({})


@pytest.mark.parametrize("rules", ["wrc-2025", "tenhou-3p"])
@pytest.mark.parametrize(("key", "rung"), [("set-fu", 0), ("pair-fu", 1)])
def test_the_steps_deal_it_with_something_to_tap_and_it_opens_again(key, rung, rules):
    step, rules, rng = STEPS[key], RULE_SETS[rules], Random(1)
    for aim in step.aims_under(rules):
        question = step.question_for(aim, step.rungs[rung], rules, rng)
        assert question.boxes[0].expected
        assert question.needs <= step.known
        assert storage.load("fu_sets", storage.dump(question)).boxes == question.boxes
