"""What makes a step done: passing its round or its unit's check, or knowing its skills."""

from collections.abc import Container, Iterable, Sequence
from datetime import date
from functools import lru_cache
from math import ceil

from scoring import Rules
from trainer.teaching.grading import QuestionGrade
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.path import steps_under
from trainer.teaching.questions.base import Marks
from trainer.teaching.skills import ALL_SKILLS

STEP_PERCENT, CHECK_PERCENT = 60, 80
MISSES_TO_EASE, RIGHT_TO_RESUME = 3, 2


def pass_mark(length: int, percent: int) -> int:
    return ceil(length * percent / 100)


def right_unaided(grades: Iterable[QuestionGrade]) -> int:
    """The questions whose try that counts was wholly right, without help."""
    return sum(grade.outcome in ("right", "retried") for grade in grades)


def is_passed(grades: Sequence[QuestionGrade], percent: int) -> bool:
    """The one rule for a finished round, whether the learner or their teacher looks at it."""
    return right_unaided(grades) >= pass_mark(len(grades), percent)


def steps_known(knowledge: Knowledge, rules: Rules, day: date, but: Container[str]) -> list[str]:
    """Those whose skills are known. The level in a topic is not enough without one answer."""
    return [
        key
        for key, skills in _skills_by_step(rules).items()
        if key not in but
        and any(knowledge.belief(skill).answers for skill in skills)
        and all(knowledge.knows(skill, day) for skill in skills)
    ]


def is_eased(answers: Iterable[Marks]) -> bool:
    """From three misses running until two right answers running."""
    eased, misses, rights = False, 0, 0
    for marks in answers:
        misses, rights = (0, rights + 1) if marks.right else (misses + 1, 0)
        eased = misses >= MISSES_TO_EASE or (eased and rights < RIGHT_TO_RESUME)
    return eased


@lru_cache(maxsize=64)
def _skills_by_step(rules: Rules) -> dict[str, list[str]]:
    """A step does not wait for the one skill of its own that real hands seldom need."""

    def common(skills: list[str]) -> list[str]:
        rare = [k for k in skills if k == "sanbaiman" or ALL_SKILLS[k].topic == "rare_yaku"]
        return [key for key in skills if key not in rare] or rare

    return {step.key: common(step.skills_under(rules)) for step in steps_under(rules)}
