"""Inviting students with a code, and their way in and out."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse

from trainer.classes.codes import Invitation
from trainer.classes.models import Classroom, Membership
from trainer.classes.people_forms import JoinForm
from trainer.classes.roster import Place
from trainer.web.screens import Screen


@dataclass(frozen=True)
class CodeEntry(Screen):
    template = "classes/code.html"

    typed: str = ""
    problem: str = ""


@dataclass(frozen=True)
class Joining(Screen):
    template = "classes/join.html"

    classroom: Classroom
    form: JoinForm


@dataclass(frozen=True)
class KnownGuest(Screen):
    """A class's link, opened where a guest has `seats` already. `typed` is a name just sent."""

    template = "classes/known_guest.html"

    classroom: Classroom
    seats: Sequence[Membership]
    is_member: bool
    typed: str
    who: str

    @property
    def places(self) -> list[Place]:
        return [Place(seat.name, seat.classroom.name) for seat in self.seats]

    @property
    def address_if_same(self) -> str:
        if self.is_member:
            return self.classroom.get_absolute_url()
        query = {"same_guest": "1", "name": self.typed or self.seats[0].name}
        return reverse("join", args=[self.classroom.code], query=query)

    @property
    def address_if_new(self) -> str:
        query = {"name": self.typed} if self.typed else None
        return reverse("join", args=[self.classroom.code], query=query)


@dataclass(frozen=True)
class NameTaken(Screen):
    template = "classes/name_taken.html"

    classroom: Classroom
    name: str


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
