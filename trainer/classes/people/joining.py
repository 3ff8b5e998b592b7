"""Inviting students with a code, and their way in and out."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from trainer.accounts.visitors import Request
from trainer.classes import access
from trainer.classes.models import LIVE_CODE_LENGTH, Classroom, Membership, new_code
from trainer.classes.people import codes, roster
from trainer.classes.people.codes import Invitation
from trainer.classes.people.forms import JoinForm
from trainer.classes.people.roster import ClassPlace
from trainer.web.addresses import on_this_site, url
from trainer.web.forms import posted
from trainer.web.screens import Screen


@dataclass(frozen=True)
class CodeEntry(Screen):
    template = "classes/code.html"

    typed: str = ""
    problem: str = ""
    then: str = ""


@dataclass(frozen=True)
class Joining(Screen):
    template = "classes/join.html"

    classroom: Classroom
    form: JoinForm
    then: str


@dataclass(frozen=True)
class KnownGuest(Screen):
    """A class's link, opened where a guest has `seats` already. `typed` is a name just sent."""

    template = "classes/known_guest.html"

    classroom: Classroom
    seats: Sequence[Membership]
    is_member: bool
    typed: str
    who: str
    then: str

    @property
    def places(self) -> list[ClassPlace]:
        return [ClassPlace(seat.name, seat.classroom.name) for seat in self.seats]

    @property
    def address_if_same(self) -> str:
        if self.is_member:
            return self.then or self.classroom.get_absolute_url()
        name = self.typed or self.seats[0].name
        return url("join", self.classroom.code, same_guest="1", name=name, next=self.then)

    @property
    def address_if_new(self) -> str:
        return url("join", self.classroom.code, name=self.typed, next=self.then)


@dataclass(frozen=True)
class NameTaken(Screen):
    template = "classes/name_taken.html"

    classroom: Classroom
    name: str
    then: str


@dataclass(frozen=True)
class Leaving(Screen):
    template = "classes/leave.html"

    member: Membership


@dataclass(frozen=True)
class BigInvitation(Screen):
    template = "classes/invite.html"
    fragment = "classes/invite_count.html"

    classroom: Classroom
    invitation: Invitation
    students: int
    evening: str  # the address of the evening that it was opened from, if any


def _then(request: Request) -> str:
    """Where to go afterwards, such as the assignment whose link led here."""
    return on_this_site(request.GET.get("next", ""))


def by_code(request: Request) -> HttpResponse:
    typed = request.GET.get("code")
    if typed is None:
        return CodeEntry(then=_then(request)).render(request)
    if len(code := codes.read_code(typed)) == LIVE_CODE_LENGTH:
        return redirect("live", code)
    try:
        return redirect(url("join", codes.find_class(request, typed).code, next=_then(request)))
    except ValidationError as error:
        return refuse_code(request, typed, error)


def join(request: Request, code: str) -> HttpResponse:
    if len(tidy := codes.read_code(code)) == LIVE_CODE_LENGTH:
        return redirect("live", tidy)
    try:
        classroom = codes.find_class(request, code)
    except ValidationError as error:
        return refuse_code(request, code, error)
    learner, then = request.visitor.learner, _then(request)
    if learner and classroom.teachers.contains(learner):
        messages.info(request, gettext("You teach this class. The link works for your students."))
        return redirect("class_students", classroom.id)
    seats = list(learner.memberships.select_related("classroom")) if learner else []
    is_member = any(seat.classroom == classroom for seat in seats)
    if not is_member and (classroom.is_archived or not classroom.is_joinable):
        closed = gettext("This class is not taking new students. Ask your teacher to open it.")
        return refuse_code(request, code, ValidationError(closed))
    form = JoinForm(posted(request), initial={"name": request.GET.get("name", "")})
    name = form.cleaned_data["name"] if form.is_valid() else ""
    if seats and not request.user.is_authenticated:
        is_vouched_for = "same_guest" in request.GET and not is_member
        if not is_vouched_for and not any(roster.goes_by(seat, name) for seat in seats):
            who = request.visitor.identity
            return KnownGuest(classroom, seats, is_member, name, who, then).render(request)
    if is_member:
        return redirect(then or classroom)
    if not name:
        return Joining(classroom, form, then).render(request)
    if "namesake" not in request.POST and roster.is_taken(classroom, name):
        return NameTaken(classroom, name, then).render(request)
    return _take_seat(request, classroom, form)


def _take_seat(request: Request, classroom: Classroom, form: JoinForm) -> HttpResponse:
    name = form.cleaned_data["name"]
    try:
        roster.check_room(classroom, 1)  # before a guest is made for nothing
        seat = roster.admit(classroom, request.visitor.enrolled(), name)
    except ValidationError as error:
        form.add_error(None, error)
        return Joining(classroom, form, _then(request)).render(request)
    if request.POST.get("namesake") == "me":
        message = gettext("You have joined as %(new)s. Ask your teacher to merge it with %(old)s.")
        messages.success(request, message % {"new": seat.name, "old": name})
    else:
        messages.success(request, gettext("You have joined the class."))
    return redirect(_then(request) or classroom)


def refuse_code(request: Request, typed: str, error: ValidationError) -> HttpResponse:
    entry = CodeEntry(typed[:300], str(error.message), _then(request))
    return entry.render(request, codes.status_of(error))


def leave(request: Request, class_id: UUID) -> HttpResponse:
    member = access.own_membership(request, class_id)
    if request.method != "POST":
        return Leaving(member).render(request)
    roster.dismiss(member)
    messages.success(request, gettext("You have left the class. Your answers are still yours."))
    return redirect("classes")


def projector(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    invitation = codes.invitation(request, classroom)
    screen = BigInvitation(classroom, invitation, classroom.members.count(), _then(request))
    return screen.render(request)


def qr_code(request: Request, class_id: UUID) -> HttpResponse:
    return codes.qr_response(codes.join_link(request, access.taught_class(request, class_id)))


@require_POST
def change_code(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    if "replace" in request.POST:
        classroom.code = new_code()
        messages.success(request, gettext("The old code, link and QR code no longer work."))
    elif "open" in request.POST or "close" in request.POST:
        classroom.is_joinable = "open" in request.POST
    classroom.save(update_fields=["code", "is_joinable"])
    return redirect("class_students", class_id)
