"""What makes a step done: passing its round or its unit's check, or knowing its skills."""

from collections.abc import Container, Iterable, Sequence
from datetime import date
from functools import lru_cache
from math import ceil

from scoring import Rules
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.learner.real_wins import real_wins
from trainer.teaching.marking.grading import QuestionGrade
from trainer.teaching.path import Step, steps_under

STEP_PERCENT, CHECK_PERCENT = 60, 80
_COMMON, _LEAST_RARE = 0.012, 3


def pass_mark(length: int, percent: int) -> int:
    return ceil(length * percent / 100)


def right_unaided(grades: Iterable[QuestionGrade]) -> int:
    """The questions whose try that counts was wholly right, without help."""
    return sum(grade.outcome in ("right", "retried") for grade in grades)


def is_passed(grades: Sequence[QuestionGrade], percent: int) -> bool:
    """Whether a finished round is passed. Learner and teacher both go by this one rule."""
    return right_unaided(grades) >= pass_mark(len(grades), percent)


def steps_known(knowledge: Knowledge, rules: Rules, day: date, but: Container[str]) -> list[str]:
    """The keys of the steps whose awaited skills are all known."""
    return [
        key
        for key, skills in _awaited(rules).items()
        if skills and key not in but and all(knowledge.knows(skill, day) for skill in skills)
    ]


def awaited_skills(step: Step, rules: Rules) -> list[str]:
    return _awaited(rules).get(step.key, [])


@lru_cache(maxsize=64)
def _awaited(rules: Rules) -> dict[str, list[str]]:
    """The skills that each step waits for: those that real wins need, or else its least rare."""
    shares = real_wins(rules).shares

    def awaited(skills: list[str]) -> list[str]:
        common = [skill for skill in skills if shares.get(skill, 0) >= _COMMON]
        return common or sorted(skills, key=lambda skill: -shares.get(skill, 0))[:_LEAST_RARE]

    return {step.key: awaited(step.skills_under(rules)) for step in steps_under(rules)}
