"""Defining a class is all that the teaching model needs to deal, store and assess a new kind."""

from dataclasses import dataclass
from random import Random

import pytest

from scoring import Rules
from scoring.rules import DEFAULT_RULES
from tests.teaching.recording import assessed
from trainer.teaching.questions import KINDS, entries
from trainer.teaching.questions.base import Box, Question
from trainer.teaching.sources.drill import Drill, drill_keys
from trainer.teaching.storing import storage


@pytest.fixture
def sticks():
    @dataclass(frozen=True)
    class SticksQuestion(Question):
        kind = "sticks"

        count: int
        rules: Rules

        @classmethod
        def deal(cls, drill, rng):
            return cls(rng.randrange(1, 5), drill.rules)

        @property
        def boxes(self):
            return [Box("total", "pay", entries.POINTS, 1000 * self.count, "total")]

        def to_data(self):
            return {"count": self.count}

        @classmethod
        def from_data(cls, data, rules):
            return cls(data["count"], rules)

    yield SticksQuestion
    del KINDS["sticks"]


def test_a_new_kind_is_dealt_stored_and_assessed(sticks):
    assert "sticks" in drill_keys()
    question = Drill(drill="sticks", rules=DEFAULT_RULES).question(Random(1))
    assert isinstance(question, sticks)
    assert storage.load("sticks", storage.dump(question)).count == question.count
    for typed, earned in ((f"{question.count}000", 1), ("300", 0)):
        marks = assessed(question, question.read({"total": typed}))
        assert (marks.right, marks.earned, marks.slips) == (bool(earned), earned, [])


def test_no_two_kinds_claim_one_drill():
    assert sorted(key for kind in KINDS.values() for key in kind.drills) == sorted(drill_keys())
