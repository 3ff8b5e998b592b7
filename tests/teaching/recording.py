"""A simulated learner's record, kept as the site keeps it but without a database."""

from datetime import UTC, datetime

from scoring import RULE_SETS
from trainer.teaching.history import History, Recorded
from trainer.teaching.learner.evidence import Demand, Evidence, Observation
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.marking.assessment import Circumstances, assess
from trainer.teaching.questions.base import Marks

MIXED = Circumstances()
FRIDAY = datetime(2026, 3, 6, 12, tzinfo=UTC)
TENHOU = RULE_SETS["tenhou"]


def assessed(question, answer, knowledge=None, **how):
    return assess(question, answer, Circumstances(**how), knowledge or Knowledge(), FRIDAY.date())


def record(history, question, answer, at=FRIDAY, how=MIXED, millis=20_000, **where):
    marks = assess(question, answer, how, history.knowledge, at.date())
    history.add(Recorded(marks, marks.evidence, question.rules, millis, at, at.date(), **where))
    return marks


def showing(*skills, weight=1, **marks):
    """The marks of a right answer that needed these skills."""
    evidence = Evidence([Observation("pay", True, Demand(skills))], weight)
    return Marks(True, evidence=evidence, **marks)


def missing(*skills, **marks):
    return Marks(False, evidence=Evidence([Observation("pay", False, Demand(skills))]), **marks)


def history_with(*marks, at=FRIDAY, history=None, millis=12_000):
    history = history or History()
    for each in marks:
        history.add(Recorded(each, each.evidence or Evidence(), TENHOU, millis, at, at.date()))
    return history
