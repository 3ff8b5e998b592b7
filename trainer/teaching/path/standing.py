"""Where a learner is on the path. It all follows from their `History`."""

from collections.abc import Collection, Sequence

from scoring import Rules
from trainer.teaching.drills import Drill
from trainer.teaching.grading import QuestionGrade
from trainer.teaching.history import History
from trainer.teaching.learner.constants import PROBABLE
from trainer.teaching.path import STEP_OF, STEPS, UNITS, Step, Unit, steps_under
from trainer.teaching.path.passing import CHECK_PERCENT, STEP_PERCENT, is_passed


def check_key(unit: Unit) -> str:
    """A unit's check in `History.path`, where a step goes by its own key."""
    return f"unit {unit.number}"


def note_result(history: History, drill: Drill, grades: Sequence[QuestionGrade]) -> None:
    """Of a finished round, if it was on a step or a unit."""
    if drill.step:
        history.note_walked(drill.step, is_passed(grades, STEP_PERCENT))
    elif drill.unit is not None:
        history.note_walked(check_key(UNITS[drill.unit]), is_passed(grades, CHECK_PERCENT))


def has_passed(history: History, unit: Unit) -> bool:
    return history.path.get(check_key(unit), False)


def done_steps(history: History, rules: Rules) -> set[str]:
    """By the step's round, by its unit's check, or by skills shown elsewhere. None is undone."""
    return {
        step.key
        for step in steps_under(rules)
        if history.path.get(step.key)
        or has_passed(history, UNITS[step.unit])
        or step.key in history.passed_over
    }


def next_step(history: History, rules: Rules, units: Collection[int] = UNITS) -> Step | None:
    return step_after(done_steps(history, rules), history, rules, units)


def step_after(
    done: Collection[str], history: History, rules: Rules, units: Collection[int] = UNITS
) -> Step | None:
    """The first step to do from where the learner last was, and after those any left behind.

    An optional unit counts only for a learner who is in it.
    """
    here = _last_place(history)
    ahead = list(STEPS)[list(STEPS).index(here.key) :] if here else list(STEPS)
    to_do = [
        step
        for step in steps_under(rules)
        if step.key not in done
        and step.unit in units
        and (not UNITS[step.unit].is_optional or (here and here.unit == step.unit))
    ]
    return min(to_do, key=lambda step: step.key not in ahead, default=None)


def due_check(history: History, rules: Rules) -> Unit | None:
    """The unit whose last step the learner has just done, if they never took its check."""
    if (step := STEPS.get(next(reversed(history.path), ""))) is None:
        return None
    unit, done = UNITS[step.unit], done_steps(history, rules)
    is_walked = all(each.key in done for each in steps_under(rules) if each.unit == step.unit)
    return unit if is_walked and check_key(unit) not in history.path else None


def taught_steps(history: History, rules: Rules) -> list[Step]:
    """A step whose questions were answered to the end was taught, even if it was not passed."""
    taught = done_steps(history, rules) | history.path.keys()
    return [step for step in steps_under(rules) if step.key in taught]


def untaught(history: History, rules: Rules) -> set[str]:
    """The skills that a learner has neither been taught nor shown any sign of knowing.

    Of someone who has not begun the path, nobody knows what they were taught elsewhere.
    """
    if not history.path:
        return set()
    knowledge = history.knowledge
    taught = {skill for step in taught_steps(history, rules) for skill in step.teaches}
    unmet = STEP_OF.keys() - taught - knowledge.beliefs.keys()
    return {skill for skill in unmet if knowledge.level(skill) < PROBABLE}


def _last_place(history: History) -> Step | None:
    """Failing a check further on moves nobody there."""
    checks = {check_key(unit): unit for unit in UNITS.values()}
    for key, was_passed in reversed(history.path.items()):
        if key in STEPS:
            return STEPS[key]
        if (unit := checks.get(key)) and (was_passed or unit.is_optional):
            return next(step for step in STEPS.values() if step.unit == unit.number)
    return None
