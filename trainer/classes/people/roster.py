"""Who is in a class, and what becomes of that when their account changes."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext

from trainer.accounts.models import User
from trainer.classes import ending
from trainer.classes.assignments.allowances import pass_on
from trainer.classes.assignments.assigning import set_aside
from trainer.classes.models import MOST_STUDENTS, Assignment, Classroom, Membership, Work
from trainer.classes.people import identifiers
from trainer.classes.people.names import Name, new_and_present, told_apart
from trainer.rounds.models import Attempt


class ClassPlace(NamedTuple):
    """The name that someone goes by in a class."""

    name: str
    class_name: str


def lock(classroom: Classroom) -> None:
    """Makes other changes to this class's people wait for the current transaction."""
    Classroom.objects.select_for_update().filter(id=classroom.id).first()


def check_room(classroom: Classroom, newcomers: int) -> None:
    room = max(0, MOST_STUDENTS - classroom.members.count())
    if newcomers <= room:
        return
    if room:
        message = gettext(
            "A class holds at most %(most)s students. "
            "Names in this list: %(names)s. Places left: %(room)s."
        )
    else:
        message = gettext("This class is full: a class holds at most %(most)s students.")
    raise ValidationError(message % {"most": MOST_STUDENTS, "names": newcomers, "room": room})


def seat_names(classroom: Classroom, names: list[str]) -> list[str]:
    return told_apart(names, classroom.members.values_list("name", flat=True))


def sift(classroom: Classroom, names: list[Name]) -> tuple[list[Name], list[Name]]:
    """The new names, and those already here. Raises `ValidationError` if too many are new."""
    seats = list(classroom.members.all())
    new, present = new_and_present(_recognised(names, seats), (seat.name for seat in seats))
    check_room(classroom, len(new))
    return new, present


def _recognised(names: list[Name], seats: list[Membership]) -> list[Name]:
    """The names, first those whose ID or address says which of several namesakes they are."""
    holders = {getattr(seat, field): seat for field in identifiers.FIELDS for seat in seats}
    known: dict[Membership, Name] = {}
    others = []
    for name in names:
        seat = holders.get(name.school_id or None) or holders.get(name.email or None)
        if seat and seat not in known and goes_by(seat, name.whole):
            known[seat] = name._replace(whole=seat.name)
        else:
            others.append(name)
    return [*known.values(), *others]


def is_taken(classroom: Classroom, name: str) -> bool:
    return seat_names(classroom, [name]) != [name]


def goes_by(seat: Membership, name: str) -> bool:
    """Whether the seat has this name. Both "Aki" and "Aki (2)" go by "aki"."""
    unnumbered = re.sub(r" \(\d+\)$", "", seat.name)
    return told_apart([name], [seat.name, unnumbered]) != [name]


def places_of(user: User) -> list[ClassPlace]:
    attended = user.memberships.values_list("name", "classroom__name")
    taught = user.classes_taught.values_list("name", flat=True)
    return [
        *(ClassPlace(*row) for row in attended),
        *(ClassPlace(user.username, name) for name in taught),
    ]


@transaction.atomic
def admit(classroom: Classroom, student: User, name: str) -> Membership:
    """Gives the student a seat, or finds theirs. Raises `ValidationError` if the class is full."""
    lock(classroom)
    if seat := classroom.members.filter(student=student).first():
        return seat
    check_room(classroom, 1)
    [name] = seat_names(classroom, [name])
    is_managed = _takes_back_card(classroom, student)
    return classroom.members.create(student=student, name=name, is_managed=is_managed)


@transaction.atomic
def dismiss(seat: Membership) -> None:
    """Takes a student out of the class, and remembers who looked after their login card."""
    if seat.is_managed:
        seat.student.card_teachers.set(seat.classroom.teachers.all())
    seat.delete()


def _takes_back_card(classroom: Classroom, student: User) -> bool:
    """Whether a class that the student joins may reset their password. No stranger's class may."""
    if student.is_guest or not student.has_card:
        return False
    return student.card_teachers.filter(classes_taught=classroom).exists()


@transaction.atomic
def dismiss_teacher(classroom: Classroom, teacher: User) -> bool:
    """Removes a teacher unless they are the last, and says whether it did."""
    lock(classroom)
    if not classroom.teachers.exclude(pk=teacher.pk).exists():
        return False
    classroom.teachers.remove(teacher)
    return True


def adopt_memberships(guest: User, account: User, **kwargs: Any) -> None:
    for seat in guest.memberships.all():
        if kept := account.memberships.filter(classroom=seat.classroom_id).first():
            pool_work(seat, kept, standing=_has_answers)
            identifiers.inherit(kept, seat)
        else:
            seat.student, seat.is_managed = account, _takes_back_card(seat.classroom, account)
            seat.save(update_fields=["student", "is_managed"])
    pass_on(Assignment.objects.all(), guest.pk, account.pk)


def pool_work(seat: Membership, kept: Membership, standing: Callable[[Work], Any]) -> None:
    """Moves a seat's work to `kept`, whose own go at an assignment yields only to a higher one."""
    for work in seat.works.all():
        rivals = Work.objects.filter(member=kept, assignment=work.assignment_id)
        if all(standing(work) > standing(rival) for rival in rivals):
            set_aside(rivals)
            work.member = kept
            work.save(update_fields=["member"])


def _has_answers(work: Work) -> bool:
    return Attempt.objects.filter(question__round=work.round_id).exists()


def hand_over(account: User) -> None:
    """Makes an account its owner's alone, once they have chosen their own password."""
    account.memberships.update(is_managed=False)


def leave_classes(instance: User, **kwargs: Any) -> None:
    """Takes a user who is being deleted out of all classes. A class goes with its last teacher."""
    instance.memberships.all().delete()
    for classroom in instance.classes_taught.all():
        if not dismiss_teacher(classroom, instance):
            ending.withdraw(classroom)
