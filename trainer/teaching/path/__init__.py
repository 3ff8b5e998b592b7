"""The path: one ordered course, in which a question needs only what has been taught."""

from scoring import Rules
from trainer.teaching.path.course import STAGES, STEP_OF, STEPS, UNITS
from trainer.teaching.path.step import Stage, Step, Unit

__all__ = ["STAGES", "STEPS", "STEP_OF", "UNITS", "Stage", "Step", "Unit", "steps_under"]


def steps_under(rules: Rules) -> list[Step]:
    """The steps in order, without those that have nothing to deal under these rules."""
    return [step for step in STEPS.values() if step.is_under(rules)]
