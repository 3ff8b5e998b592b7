"""A learner's own round of a step: it asks what is not yet shown, and ends when nothing is left."""

from collections.abc import Sequence
from datetime import date
from random import Random

from scoring import Rules
from trainer.teaching.learner.constants import SHAKY
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.marking.grading import grade_question
from trainer.teaching.path import Step
from trainer.teaching.path.passing import STEP_PERCENT, awaited_skills, is_passed
from trainer.teaching.questions.base import Marks, Question

FEWEST = 3
_REDEALS = 6


def next_question(
    step: Step, answers: Sequence[Marks], knowledge: Knowledge, rules: Rules, day: date, rng: Random
) -> Question:
    """The round's next question. Help fades with each right answer; no one answer fits them all."""
    wanting = _wanting(step, answers, knowledge, rules, day)
    aims = step.aims_under(rules)
    turn = len(answers) % len(aims)
    in_turn = aims[turn:] + aims[:turn]
    # Once there is little time left, it aims at a skill that is still wanting.
    is_pressed = len(answers) + len(wanting) >= FEWEST
    aim = next((aim for aim in in_turn if is_pressed and aim.skill in wanting), in_turn[0])
    form = step.rungs[min(_rung(answers), len(step.rungs) - 1)]
    before = {_amounts([mark.expected for mark in marks.items]) for marks in answers}
    for other in [aim] * _REDEALS + in_turn:
        question = step.question_for(other, form, rules, rng)
        if before != {_amounts([box.expected for box in question.boxes])}:
            break
    return question


def is_over(
    step: Step, answers: Sequence[Marks], knowledge: Knowledge, rules: Rules, day: date
) -> bool:
    """Whether it can end now, as passed: the last was right with the least help."""
    grades = [grade_question([marks], marks.worth, counts_first_try=True) for marks in answers]
    return (
        len(answers) >= FEWEST
        and answers[-1].is_own_success
        and _rung(answers) >= len(step.rungs)
        and is_passed(grades, STEP_PERCENT)
        and not _wanting(step, answers, knowledge, rules, day)
    )


def likely_left(step: Step, answers: Sequence[Marks], rules: Rules) -> int:
    """About how many more questions an unfinished round has, if all are right."""
    unshown = set(awaited_skills(step, rules)) - _shown(answers)
    left = max(FEWEST - len(answers), len(step.rungs) - _rung(answers), len(unshown), 1)
    return min(left, step.length - len(answers))


def _rung(answers: Sequence[Marks]) -> int:
    """How far the help has faded. A second miss in a row brings some back."""
    rung, was_wrong = 0, False
    for marks in answers:
        rung = max(rung + marks.is_own_success - (was_wrong and not marks.right), 0)
        was_wrong = not marks.right
    return rung


def _wanting(
    step: Step, answers: Sequence[Marks], knowledge: Knowledge, rules: Rules, day: date
) -> list[str]:
    """The skills that the round still waits for. It only begins them: whole hands do the rest."""
    shown = _shown(answers)
    return [
        skill
        for skill in awaited_skills(step, rules)
        if not knowledge.knows(skill, day)
        and (skill not in shown or knowledge.chance(skill, day) < SHAKY)
    ]


def _shown(answers: Sequence[Marks]) -> set[str]:
    unaided = (marks.evidence for marks in answers if not marks.was_helped)
    return {skill for evidence in unaided if evidence for skill in evidence.shown}


def _amounts(expected: Sequence[object]) -> frozenset[str]:
    """An answer, whichever box each value goes in."""
    return frozenset(str(value) for value in expected if value)
