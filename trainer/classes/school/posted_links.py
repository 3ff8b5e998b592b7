"""The link to an assignment that a teacher posts, and where it leads whoever opens it.

The link admits nobody, and tells an outsider nothing of the class. Each way in comes back to it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request
from trainer.classes import access
from trainer.classes.assignments.due import Task, tasks_of
from trainer.classes.models import Assignment, Membership
from trainer.classes.school.certificates import Certificate, certificates_among
from trainer.classes.tabs import ClassTab
from trainer.web.network import public_address
from trainer.web.screens import Screen


@dataclass(frozen=True)
class LinksToPost(ClassTab):
    template = "classes/school/links.html"
    tab = "assignments"

    links: Sequence[tuple[Assignment, str]]


@dataclass(frozen=True)
class LinkedAssignment(Screen):
    """One assignment, for a student of its class. There is no `task` until it opens."""

    template = "classes/school/assignment.html"

    member: Membership
    assignment: Assignment
    task: Task | None

    @property
    def certificates(self) -> list[Certificate]:
        return certificates_among([self.task] if self.task else [])


@dataclass(frozen=True)
class WaysIn(Screen):
    """The page for someone who is not known to be in the assignment's class."""

    template = "classes/school/ways_in.html"

    link: str


class GoneAssignment(Screen):
    template = "classes/school/gone.html"


def link_to(request: Request, assignment: Assignment) -> str:
    return public_address(request, reverse("assignment_link", args=[assignment.id]))


@require_safe
def listing(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    assignments = classroom.assignments.defer("questions").by_due_time()
    return LinksToPost(classroom, [(a, link_to(request, a)) for a in assignments]).render(request)


@require_safe
def follow(request: Request, assignment_id: UUID) -> HttpResponse:
    found = Assignment.objects.filter(id=assignment_id, classroom__is_deleted=False)
    if (assignment := found.select_related("classroom").defer("questions").first()) is None:
        return GoneAssignment().render(request, HTTPStatus.NOT_FOUND)
    classroom, learner = assignment.classroom, request.visitor.learner
    if learner and classroom.teachers.contains(learner):
        messages.info(request, gettext("You teach this class. The link works for your students."))
        return redirect(assignment)
    if (member := classroom.members.filter(student=learner).first()) is None:
        return WaysIn(request.path).render(request)
    tasks = (task for task in tasks_of(learner, classroom) if task.assignment == assignment)
    return LinkedAssignment(member, assignment, next(tasks, None)).render(request)
