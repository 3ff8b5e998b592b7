"""The path: one ordered course, in which a question needs only what has been taught."""

from scoring import Rules
from trainer.teaching.path.course import STEP_OF, STEPS, UNITS
from trainer.teaching.path.step import Step, Unit

__all__ = ["STEPS", "STEP_OF", "UNITS", "Step", "Unit", "steps_under"]


def steps_under(rules: Rules) -> list[Step]:
    """The steps in order, without those that have nothing to deal under these rules."""
    return [step for unit in UNITS.values() for step in unit.steps_under(rules)]
