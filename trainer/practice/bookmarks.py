"""How far a learner has got in each stage of each example."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.urls import reverse

from trainer.accounts.visitors import Visitor
from trainer.teaching.examples import VARIATIONS
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.hand import STEPS, StepQuestion

STAGE_LENGTHS = {"study": len(STEPS), "work": len(STEPS), "test": 1, "vary": len(VARIATIONS)}
# A test is always the same hand, so help at one try still helps at the next for a while.
HELP_LASTS = timedelta(minutes=10)


class Bookmark(NamedTuple):
    """`done` holds the places, from 1, that the learner has seen or has answered rightly."""

    number: int
    name: str
    done: frozenset[int]

    @property
    def is_done(self) -> bool:
        return len(self.done) >= STAGE_LENGTHS[self.name]

    @property
    def first_undone(self) -> int:
        """Or the first place again, when all are done."""
        places = range(1, STAGE_LENGTHS[self.name] + 1)
        return next((place for place in places if place not in self.done), 1)

    @property
    def address(self) -> str:
        return reverse(f"example_{self.name}", args=[self.number])


def stages(visitor: Visitor, number: int) -> dict[str, Bookmark]:
    return {name: Bookmark(number, name, _done(visitor, number, name)) for name in STAGE_LENGTHS}


def _done(visitor: Visitor, number: int, stage: str) -> frozenset[int]:
    """Version 1 kept only the furthest place, and all up to it stay done."""
    furthest = visitor.notes.get(f"example_{number}_{stage}", 0)
    places = visitor.notes.get(f"example_{number}_{stage}_done", ())
    return frozenset((*range(1, furthest + 1), *places))


def note_done(visitor: Visitor, number: int, stage: str, *places: int) -> None:
    done = _done(visitor, number, stage).union(places)
    visitor.note(**{f"example_{number}_{stage}_done": sorted(done)})


def note_help(visitor: Visitor, number: int, question: Question, when: datetime) -> None:
    if not isinstance(question, StepQuestion):
        name = f"example_{number}_test_helped_until"
        until = int((when + HELP_LASTS).timestamp())
        visitor.note(**{name: max(until, visitor.notes.get(name, 0))})


def help_left(visitor: Visitor, number: int, question: Question, when: datetime) -> timedelta:
    """How much longer an answer to this question counts as helped."""
    until = visitor.notes.get(f"example_{number}_test_helped_until", 0)
    is_test = not isinstance(question, StepQuestion)
    return timedelta(seconds=max(until - when.timestamp(), 0) if is_test else 0)


def note_answer(visitor: Visitor, number: int, question: Question, is_right: bool) -> None:
    if is_right and isinstance(question, StepQuestion):
        note_done(visitor, number, "work", question.step + 1)
    elif is_right:
        note_done(visitor, number, "test", 1)


def again_and_onward(number: int, question: Question) -> tuple[str, str]:
    """The addresses of this question of an example, and of what follows it."""
    work, test, vary = (reverse(f"example_{s}", args=[number]) for s in ("work", "test", "vary"))
    if not isinstance(question, StepQuestion):
        return test, vary
    step = question.step + 1
    return f"{work}?step={step}", f"{work}?step={step + 1}" if step < len(STEPS) else test
