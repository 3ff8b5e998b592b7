"""Where a student is on the path, going only by the work that they did for one class."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile
from typing import NamedTuple

from scoring import Rules
from trainer.teaching.history import History
from trainer.teaching.marking.grading import QuestionGrade
from trainer.teaching.path import STAGES, Step, steps_under
from trainer.teaching.path.standing import done_steps, steps_to_do
from trainer.teaching.sources.base import Source


class PathPlace(NamedTuple):
    """A student's place. `next` is None at the end; `stuck` is the earliest step needed again."""

    done: int
    next: Step | None
    stuck: Step | None


def place_after(
    learnt: History, finished: Sequence[tuple[Source, Sequence[QuestionGrade]]], rules: Rules
) -> PathPlace:
    """A student's place, from their history and each finished round's grades, earliest first."""
    history = replace(learnt, path={})
    for source, grades in finished:
        source.keep_result(history, grades)
    done = done_steps(history, rules)
    stuck = (
        step
        for step in steps_under(rules)
        if (step.key in history.path and step.key not in done)
        or any(map(history.knowledge.is_stuck_on, step.teaches))
    )
    # A class may have begun anywhere, and is not sent back before that.
    begun = {step for source, _grades in finished for step in source.steps}
    ahead = list(dropwhile(lambda step: step not in begun, steps_under(rules)))
    to_do = [
        step
        for step in steps_to_do(history, rules)
        if step in ahead or not STAGES[step.stage].is_optional
    ]
    following = min(to_do, key=lambda step: step not in ahead, default=None)
    return PathPlace(len(done), following, next(stuck, None))
