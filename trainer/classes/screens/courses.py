"""A class's course, and what a student reads before an assignment on the path."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils import timezone

from trainer.asking.teaching import Teaching
from trainer.classes.copying import Copy, drafted
from trainer.classes.course_forms import CopyForm, CourseForm, DeleteForm, MoveForm
from trainer.classes.courses import Week, moved
from trainer.classes.due import Task
from trainer.classes.models import Assignment
from trainer.classes.screens.tabs import ClassTab
from trainer.web.screens import Screen
from trainer.words.numbers import day, moment
from trainer.words.path import STEP_TITLES


class Span(NamedTuple):
    """Assignments that open on one day and are due together, in words on their class's clock."""

    opens_on: str
    due_at: str
    titles: list[str]


def _spans(assignments: Sequence[Assignment]) -> list[Span]:
    titles: dict[tuple[str, str], list[str]] = defaultdict(list)
    for each in assignments:
        with timezone.override(each.classroom.zone):
            titles[day(each.opens_at), moment(each.due_at)].append(each.title)
    return [Span(*dates, titles[dates]) for dates in titles]


@dataclass(frozen=True)
class CourseEditor(ClassTab):
    template = "classes/course/new.html"
    tab = "assignments"

    form: CourseForm

    @property
    def weeks(self) -> list[Week]:
        return [] if self.form.errors else self.form.course().weeks


@dataclass(frozen=True)
class CourseMove(ClassTab):
    template = "classes/course/move.html"
    tab = "assignments"

    form: MoveForm

    @property
    def spans(self) -> list[Span]:
        values = self.form.values
        if self.form.errors or not values["first"]:
            return []
        return _spans(moved(self.classroom, values["first"], values["due_on"]))


@dataclass(frozen=True)
class CourseCopy(ClassTab):
    template = "classes/course/copy.html"
    tab = "assignments"

    form: CopyForm

    @cached_property
    def draft(self) -> Copy | None:
        if self.form.errors:
            return None
        values = self.form.values
        return drafted(values["assignments"], values["target"], values["start"])

    @property
    def spans(self) -> list[Span]:
        return _spans(self.draft.copies if self.draft else [])


@dataclass(frozen=True)
class CourseDeletion(ClassTab):
    template = "classes/course/delete.html"
    tab = "assignments"

    form: DeleteForm

    def is_ticked(self, assignment: Assignment) -> bool:
        return str(assignment.id) in self.form["assignments"].value()


@dataclass(frozen=True)
class ResultsDeletion(ClassTab):
    template = "classes/course/delete_results.html"
    tab = "assignments"

    chosen: Sequence[Assignment]


@dataclass(frozen=True)
class Reading(Screen):
    """A teacher, who may look at it too, has no `task`."""

    template = "classes/course/reading.html"

    assignment: Assignment
    task: Task | None

    @property
    def teachings(self) -> list[tuple[str, Teaching]]:
        rules = self.assignment.source.rules
        return [
            (str(STEP_TITLES[step.key]), Teaching(step, rules)) for step in self.assignment.steps
        ]
