"""Where a learner is on the path. It all follows from their `History`."""

from collections.abc import Collection
from datetime import date

from scoring import Rules
from trainer.teaching.history import History
from trainer.teaching.learner.constants import PROBABLE
from trainer.teaching.path import STAGES, STEP_OF, STEPS, UNITS, Step, Unit, steps_under
from trainer.teaching.path.passing import steps_known


def check_key(unit: Unit) -> str:
    """A unit's check in `History.path`, where a step goes by its own key."""
    return f"unit {unit.number}"


def has_passed(history: History, unit: Unit) -> bool:
    return history.path.get(check_key(unit), False)


def done_steps(history: History, rules: Rules) -> set[str]:
    """The keys of the steps done by their round, their unit's check, or knowing their skills.

    Only a step that is known without one answer on it can come back, if later answers say so.
    """
    passed = {
        step.key
        for step in steps_under(rules)
        if history.path.get(step.key)
        or has_passed(history, UNITS[step.unit])
        or step.key in history.passed_over
    }
    day = date.fromisoformat(history.last_day) if history.last_day else date.min
    return passed.union(steps_known(history.knowledge, rules, day, but={*passed, *history.path}))


def taught_steps(history: History, rules: Rules) -> list[Step]:
    """The steps that are done, or whose questions were answered to the end without a pass."""
    taught = done_steps(history, rules) | history.path.keys()
    return [step for step in steps_under(rules) if step.key in taught]


def steps_to_do(history: History, rules: Rules, stages: Collection[str] = STAGES) -> list[Step]:
    """The steps left, in order. The basics are for anyone new, or who may be and has not said."""
    done = done_steps(history, rules)
    latest = STEPS.get(next(reversed(history.path), ""))
    was_right = any(each.answers and not each.misses for each in history.knowledge.beliefs.values())
    is_unknown = not (history.knowledge.start or history.path or was_right)
    is_new = history.knowledge.start == "new" and not history.passed_over
    has_begun = not history.knowledge.start and latest and STAGES[latest.stage].is_optional
    wants_basics = is_new or is_unknown or has_begun
    return [
        step
        for step in steps_under(rules)
        if step.key not in done
        and step.stage in stages
        and (wants_basics or not STAGES[step.stage].is_optional)
    ]


def next_step(history: History, rules: Rules, stages: Collection[str] = STAGES) -> Step | None:
    return next(iter(steps_to_do(history, rules, stages)), None)


def not_on_path_yet(history: History, rules: Rules) -> set[str]:
    """The skills of the steps that the learner has still to be taught."""
    return STEP_OF.keys() - {key for step in taught_steps(history, rules) for key in step.teaches}


def untaught(history: History, rules: Rules) -> set[str]:
    """The skills that a learner has neither been taught nor shown any sign of knowing.

    Of someone who has not begun the path, nobody knows what they were taught elsewhere.
    """
    if not history.path:
        return set()
    knowledge = history.knowledge
    unmet = not_on_path_yet(history, rules) - knowledge.beliefs.keys()
    return {skill for skill in unmet if knowledge.level(skill) < PROBABLE}
