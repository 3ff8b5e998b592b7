"""Laying out, moving, copying and deleting a course, and the teaching in its assignments."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request
from trainer.asking.teaching import Teaching
from trainer.classes import access
from trainer.classes.assignments.due import Task, tasks_of
from trainer.classes.course import copying, weeks
from trainer.classes.course.copying import Copy, drafted
from trainer.classes.course.forms import CopyForm, CourseForm, DeleteForm, MoveForm
from trainer.classes.course.weeks import CourseWeek, moved
from trainer.classes.models import Assignment
from trainer.classes.tabs import ClassTab
from trainer.web.forms import posted, say_once
from trainer.web.long_writes import giving_way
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
    def weeks(self) -> list[CourseWeek]:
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
class TeachingScreen(Screen):
    """The teaching that comes before an assignment's questions. A teacher's view has no `task`."""

    template = "classes/course/reading.html"

    assignment: Assignment
    task: Task | None

    @property
    def teachings(self) -> list[tuple[str, Teaching]]:
        rules = self.assignment.source.rules
        return [
            (str(STEP_TITLES[step.key]), Teaching(step, rules)) for step in self.assignment.steps
        ]


def new(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    form = CourseForm(posted(request), classroom)
    if not form.is_valid() or "preview" in request.POST:
        return CourseEditor(classroom, form).render(request)
    if form.save():
        say_once(request, gettext("The course is assigned."))
    else:
        say_once(request, gettext("The class has this course now. Nothing was assigned twice."))
    return redirect(classroom)


def move(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    form = MoveForm(posted(request), classroom)
    if not form.is_valid() or "preview" in request.POST:
        return CourseMove(classroom, form).render(request)
    weeks.move_dates(classroom, form.cleaned_data["first"], form.cleaned_data["due_on"])
    say_once(request, gettext("The dates are moved."))
    return redirect(classroom)


def copy(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    form = CopyForm(posted(request), classroom, access.teacher(request))
    if not form.is_valid() or "preview" in request.POST:
        return CourseCopy(classroom, form).render(request)
    data = form.cleaned_data
    made = copying.copy_course(data["assignments"], data["target"], data["start"])
    if made.already_there and not made.copies:
        say_once(request, gettext("The class has this course now. Nothing was assigned twice."))
    else:
        say_once(request, gettext("Assignments copied: %(count)s.") % {"count": len(made.copies)})
    if made.unfit:
        words = gettext("These do not fit this class’s rules, so they were left out: %(titles)s")
        messages.warning(request, words % {"titles": " · ".join(map(str, made.unfit))})
    return redirect(made.target)


def delete(request: Request, class_id: UUID) -> HttpResponse:
    """Deletes the chosen assignments, asking again before it deletes any results."""
    classroom = access.taught_class(request, class_id)
    form = DeleteForm(posted(request), classroom, request.GET.get("tick", ""))
    if not form.listed:  # perhaps after a double click
        return redirect(classroom)
    if not form.is_valid():
        return CourseDeletion(classroom, form).render(request)
    chosen = form.cleaned_data["assignments"]
    if any(each.is_begun for each in chosen) and "confirm" not in request.POST:
        return ResultsDeletion(classroom, chosen).render(request)
    for assignment in giving_way(chosen):
        assignment.delete()
    say_once(request, gettext("The assignments are deleted. Students keep their answers."))
    return redirect(classroom)


@require_safe
def reading(request: Request, assignment_id: UUID) -> HttpResponse:
    for task in tasks_of(request.visitor.learner):
        if task.assignment.id == assignment_id:
            return TeachingScreen(task.assignment, task).render(request)
    return TeachingScreen(access.taught_assignment(request, assignment_id), None).render(request)
