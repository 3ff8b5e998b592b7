"""Laying out, moving, copying and deleting a course, and the teaching in its assignments."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request
from trainer.classes import access, copying, courses
from trainer.classes.course_forms import CopyForm, CourseForm, DeleteForm, MoveForm
from trainer.classes.due import tasks_of
from trainer.classes.screens.courses import (
    CourseCopy,
    CourseDeletion,
    CourseEditor,
    CourseMove,
    Reading,
    ResultsDeletion,
)
from trainer.web.forms import posted
from trainer.web.long_writes import giving_way


def new(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    form = CourseForm(posted(request), classroom)
    if not form.is_valid() or "preview" in request.POST:
        return CourseEditor(classroom, form).render(request)
    if form.save():
        _say_once(request, gettext("The course is assigned."))
    else:
        _say_once(request, gettext("The class has this course now. Nothing was assigned twice."))
    return redirect(classroom)


def move(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    form = MoveForm(posted(request), classroom)
    if not form.is_valid() or "preview" in request.POST:
        return CourseMove(classroom, form).render(request)
    courses.move_dates(classroom, form.cleaned_data["first"], form.cleaned_data["due_on"])
    _say_once(request, gettext("The dates are moved."))
    return redirect(classroom)


def copy(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    form = CopyForm(posted(request), classroom, access.teacher(request))
    if not form.is_valid() or "preview" in request.POST:
        return CourseCopy(classroom, form).render(request)
    data = form.cleaned_data
    made = copying.copy_course(data["assignments"], data["target"], data["start"])
    if made.already_there and not made.copies:
        _say_once(request, gettext("The class has this course now. Nothing was assigned twice."))
    else:
        _say_once(request, gettext("Assignments copied: %(count)s.") % {"count": len(made.copies)})
    if made.unfit:
        words = gettext("These do not fit this class’s rules, so they were left out: %(titles)s")
        messages.warning(request, words % {"titles": " · ".join(map(str, made.unfit))})
    return redirect(made.target)


def delete(request: Request, class_id: UUID) -> HttpResponse:
    """Asks again before it deletes any results."""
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
    _say_once(request, gettext("The assignments are deleted. Students keep their answers."))
    return redirect(classroom)


def _say_once(request: Request, words: str) -> None:
    """A double click replaces what the first one said."""
    list(messages.get_messages(request))
    messages.success(request, words)


@require_safe
def reading(request: Request, assignment_id: UUID) -> HttpResponse:
    for task in tasks_of(request.visitor.learner):
        if task.assignment.id == assignment_id:
            return Reading(task.assignment, task).render(request)
    return Reading(access.taught_assignment(request, assignment_id), None).render(request)
