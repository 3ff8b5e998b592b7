"""The level test: it asks about the first step that is in doubt, until none is."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from random import Random

from scoring import Rules
from trainer.teaching.learner.constants import PROBABLE
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.path import STAGES, Step
from trainer.teaching.path.passing import awaited_skills
from trainer.teaching.path.step import StepAim
from trainer.teaching.questions.base import Marks, Question
from trainer.teaching.skills import SKILLS

FEWEST, MOST = 3, 15
_TESTED = ("most_hands", "more_yaku", "counting_fu")
_MISSED_STEPS = 2  # in han, fu or payment, after which the later steps of that part are not asked
_GENTLE = 2  # questions that come with help


def next_question(
    answers: Sequence[Marks], knowledge: Knowledge, rules: Rules, day: date, rng: Random
) -> Question:
    """The test's next question. It has help after a miss too, so no weak part hides another."""
    doubts = _in_doubt(answers, knowledge, rules, day)
    step, skill = doubts[0] if doubts else (rng.choice(_steps(rules)), None)
    aims = step.aims_under(rules)
    aim = rng.choice([aim for aim in aims if aim.skill == skill] or aims or [StepAim()])
    is_gentle = len(answers) < _GENTLE or not all(marks.right for marks in answers[-2:])
    forms = [form for form in step.rungs if form.shows_skills]
    return step.question_for(aim, forms[0 if is_gentle else -1], rules, rng)


def is_over(answers: Sequence[Marks], knowledge: Knowledge, rules: Rules, day: date) -> bool:
    return len(answers) >= FEWEST and not _in_doubt(answers, knowledge, rules, day)


def _in_doubt(
    answers: Sequence[Marks], knowledge: Knowledge, rules: Rules, day: date
) -> list[tuple[Step, str]]:
    """Each step neither known nor missed, with its least sure skill. Unasked parts come first."""
    missed = {skill for marks in answers for skill, n in marks.blame.items() if n > PROBABLE}
    asked = Counter(part for marks in answers for part in marks.parts)
    failed: Counter[str] = Counter()
    doubts = []
    for step in _steps(rules):
        skills = awaited_skills(step, rules)
        weakest = min(skills, key=lambda skill: knowledge.chance(skill, day))
        part = SKILLS[weakest].part
        if knowledge.knows(weakest, day):
            continue
        if not missed.isdisjoint(skills):
            failed[part] += 1
        elif failed[part] < _MISSED_STEPS and (part != "fu" or failed["pay"] < _MISSED_STEPS):
            doubts.append((step, weakest))
    return sorted(doubts, key=lambda each: asked[SKILLS[each[1]].part] > 0)


def _steps(rules: Rules) -> list[Step]:
    return [step for key in _TESTED for step in STAGES[key].steps_under(rules) if step.teaches]
