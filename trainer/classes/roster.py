"""Who is in a class, and what becomes of that when their account changes."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext

from trainer.accounts.models import User
from trainer.classes.models import MOST_STUDENTS, Classroom, Membership
from trainer.classes.names import told_apart
from trainer.practice.models import Attempt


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


@transaction.atomic
def admit(classroom: Classroom, student: User, name: str) -> None:
    """Raises `ValidationError` if the class is full."""
    lock(classroom)
    if not classroom.members.filter(student=student).exists():
        check_room(classroom, 1)
        classroom.members.create(student=student, name=seat_names(classroom, [name])[0])


@transaction.atomic
def dismiss_teacher(classroom: Classroom, teacher: User) -> bool:
    """Refuses to remove the last one."""
    lock(classroom)
    if not classroom.teachers.exclude(pk=teacher.pk).exists():
        return False
    classroom.teachers.remove(teacher)
    return True


def adopt_memberships(guest: User, account: User, **kwargs: Any) -> None:
    for seat in guest.memberships.all():
        if kept := account.memberships.filter(classroom=seat.classroom_id).first():
            _merge_work(seat, kept)
        else:
            seat.student = account
            seat.save(update_fields=["student"])


def _merge_work(seat: Membership, kept: Membership) -> None:
    """Where both began one assignment, the account's work stands unless it has no answers."""
    for work in seat.works.all():
        if rival := kept.works.filter(assignment=work.assignment_id).first():
            if Attempt.objects.filter(question__round=rival.round_id).exists():
                continue
            rival.delete()
        work.member = kept
        work.save(update_fields=["member"])


def hand_over(account: User, **kwargs: Any) -> None:
    account.memberships.update(is_managed=False)


def delete_classes_taught_alone(instance: User, **kwargs: Any) -> None:
    for classroom in instance.classes_taught.all():
        lock(classroom)
        if not classroom.teachers.exclude(pk=instance.pk).exists():
            classroom.delete()
