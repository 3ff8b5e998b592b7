"""Fetching a class's things for this user. Whoever may not see one gets a 404.

Whoever is not logged in is sent to log in instead, whether or not the thing exists.
Nothing in an archived class can be changed, except on the pages that are named here.
"""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext
from django_htmx.http import HttpResponseClientRedirect

from trainer.accounts.models import User
from trainer.accounts.visitors import Request
from trainer.classes.models import Assignment, Classroom, Membership
from trainer.rounds.clock import hand_in_expired
from trainer.rounds.models import Round

# These change no work and no mark.
_OPEN_WHILE_ARCHIVED = {
    *("class_archive", "class_settings", "teacher_add", "teacher_remove", "course_copy"),
    *("member_manage", "member_reset", "class_cards"),
}
# These are only a form, so they are not even shown.
_SHUT_WHILE_ARCHIVED = {
    *("assignment_new", "assignment_edit", "course_new", "course_move", "course_delete"),
    *("students_add", "member_merge", "class_leave"),
}


class ArchivedError(Exception):
    def __init__(self, classroom: Classroom) -> None:
        self.classroom = classroom


class LoggedOutError(Http404):
    """A 404 for someone who is not logged in, and is sent to log in instead."""


class AccessMiddleware(MiddlewareMixin):
    def process_exception(self, request: Request, error: Exception) -> HttpResponse | None:
        if isinstance(error, ArchivedError):  # the class's page says that it is archived
            if request.method == "POST":
                messages.error(request, gettext("This class is archived, so nothing was changed."))
            address = error.classroom.get_absolute_url()
            return HttpResponseClientRedirect(address) if request.htmx else redirect(address)
        # A login can lead back only to a whole page, not to a sent form or a fragment.
        is_page = request.method in ("GET", "HEAD") and not request.htmx
        if is_page and isinstance(error, LoggedOutError):
            return redirect_to_login(request.get_full_path())
        return None


def teacher(request: Request) -> User:
    if not isinstance(request.user, User):
        raise LoggedOutError
    return request.user


def open_classes(request: Request) -> list[Classroom]:
    """The classes that the visitor teaches, by name, without the archived ones."""
    if not isinstance(request.user, User):
        return []
    taught = request.user.classes_taught.filter(is_archived=False)
    return sorted(taught, key=Classroom.place_in_list)


def taught_class(request: Request, class_id: UUID) -> Classroom:
    """A class that this user teaches. Like `taught_assignment`, it activates its time zone."""
    classroom = get_object_or_404(Classroom, id=class_id, teachers=teacher(request))
    _enter(request, classroom)
    return classroom


def taught_assignment(request: Request, assignment_id: UUID) -> Assignment:
    assignment = assignment_to_copy(request, assignment_id)
    _enter(request, assignment.classroom)
    return assignment


def assignment_to_copy(request: Request, assignment_id: UUID) -> Assignment:
    """An assignment from any class of this teacher's, even an archived one."""
    taught = Assignment.objects.filter(classroom__teachers=teacher(request))
    return get_object_or_404(taught.select_related("classroom"), id=assignment_id)


def guard_archive(request: Request, classroom: Classroom) -> None:
    """Raises `ArchivedError` if the request is for changing an archived class."""
    page = request.resolver_match and request.resolver_match.url_name
    is_change = request.method == "POST" or page in _SHUT_WHILE_ARCHIVED
    if classroom.is_archived and is_change and page not in _OPEN_WHILE_ARCHIVED:
        raise ArchivedError(classroom)


def _enter(request: Request, classroom: Classroom) -> None:
    """Guards an archived class, activates its time zone and hands in papers whose time is up."""
    guard_archive(request, classroom)
    timezone.activate(classroom.zone)
    hand_in_expired(Round.objects.filter(work__assignment__classroom=classroom))


def own_membership(request: Request, class_id: UUID) -> Membership:
    own = Membership.objects.filter(student=request.visitor.learner).select_related("classroom")
    member = own.filter(classroom=class_id).first()
    if member is None:
        raise Http404 if request.user.is_authenticated else LoggedOutError
    guard_archive(request, member.classroom)
    return member
