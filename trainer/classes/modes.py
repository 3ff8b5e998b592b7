"""Homework on the path. It passes a step or a unit as the student's own round of it would."""

from collections.abc import Sequence

from trainer.classes.models import Assignment
from trainer.path.modes import OnStep, UnitCheck
from trainer.practice.drill_form import stored_drill
from trainer.practice.modes import Exam, Homework
from trainer.practice.policy import Mode


class OnThePath(Homework):
    key = "assigned_path"
    counts_questions = False  # the teacher sees marks

    @property
    def title(self) -> str:
        return self.round.title

    @property
    def teaches(self) -> Sequence[str]:
        """An assignment shows the teaching of its steps first."""
        return [key for step in self.drill.steps for key in step.skills_under(self.drill.rules)]


class AssignedStep(OnThePath, OnStep):
    key = "assigned_step"


class AssignedUnit(OnThePath, UnitCheck):
    key = "assigned_unit"


def mode_of(assignment: Assignment) -> type[Mode]:
    if assignment.paper:
        return Exam
    drill = stored_drill(assignment.drill)
    if drill.step:
        return AssignedStep
    return Homework if drill.unit is None else AssignedUnit
