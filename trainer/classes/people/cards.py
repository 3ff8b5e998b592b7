"""Accounts that a class makes for its students, and their login cards.

A `batch` is a random id that lives only in the teacher's form. Memberships' ids and passwords
are derived from it, so a form sent twice gives the same cards, and no password is stored.
"""

import re
import secrets
from typing import NamedTuple
from uuid import UUID

from axes.models import AccessAttempt
from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.text import slugify

from trainer.accounts import card_passwords
from trainer.accounts.models import User
from trainer.classes.models import CODE_SIGNS, Classroom, Membership, MembershipQuerySet
from trainer.classes.people import roster
from trainer.classes.people.names import Name, numbered
from trainer.web.once import repeatable_id

_STEMS = ("east", "west", "south", "north", "dragon", "bamboo", "sparrow", "dora")


class Card(NamedTuple):
    name: str
    username: str
    password: str


@transaction.atomic
def enrol(classroom: Classroom, names: list[Name], batch: UUID) -> list[Card]:
    """Makes accounts and cards for the new names. Raises `ValidationError` unless all fit."""
    roster.lock(classroom)

    def seat_id(name: Name) -> UUID:
        return repeatable_id(classroom.id, name.whole, within=batch)

    ids = [seat_id(name) for name in numbered(names)]
    if made := Membership.objects.filter(id__in=ids).select_related("student").by_name():
        return [_card(s, batch) for s in made if s.student.password == _hashed(s.id, batch)]
    new, _ = roster.sift(classroom, names)
    students = User.objects.bulk_create(
        User(username=username, password=_hashed(seat_id(name), batch))
        for name, username in zip(new, _free_usernames([name.whole for name in new]), strict=True)
    )
    seats = Membership.objects.bulk_create(
        Membership(
            id=seat_id(name),
            classroom=classroom,
            student=student,
            name=name.whole,
            family_name=name.family,
            school_id=name.school_id,
            email=name.email,
            is_managed=True,
        )
        for name, student in zip(new, students, strict=True)
    )
    return [_card(seat, batch) for seat in sorted(seats, key=Membership.place_in_list)]


@transaction.atomic
def reissue(members: MembershipQuerySet, batch: UUID) -> list[Card]:
    """New passwords for those of these members whose accounts the class still manages."""
    seats = members.filter(is_managed=True).select_related("student").select_for_update().by_name()
    for seat in seats:
        seat.student.password = _hashed(seat.id, batch)
    User.objects.bulk_update([seat.student for seat in seats], ["password"])
    usernames = [seat.student.username for seat in seats]
    AccessAttempt.objects.filter(username__in=usernames).delete()  # lifts their locks
    return [_card(seat, batch) for seat in seats]


def guests_elsewhere(members: MembershipQuerySet, teacher: User) -> list[Membership]:
    """The guests who are in someone else's class too, whose work a card would open."""
    others = Classroom.objects.exclude(teachers=teacher)
    guests = members.filter(student__guest_key__isnull=False)
    return guests.filter(student__memberships__classroom__in=others).distinct().by_name()


@transaction.atomic
def issue_to_guests(members: MembershipQuerySet, batch: UUID) -> list[Card]:
    """Cards for these members. Each guest becomes an account, and so keeps all that they have."""
    seats = members.select_related("student").select_for_update()
    guests = [seat for seat in seats if seat.student.is_guest]
    for seat, username in zip(guests, _free_usernames([s.name for s in guests]), strict=True):
        seat.student.username, seat.student.guest_key = username, None
        seat.student.save()
    members.filter(id__in=[seat.id for seat in guests]).update(is_managed=True)
    # An old form, sent again, must not replace a card that is in use.
    return reissue(members.filter(student__last_login=None), batch)


def _card(seat: Membership, batch: UUID) -> Card:
    return Card(seat.name, seat.student.username, _password(seat.id, batch))


def _password(seat_id: UUID, batch: UUID) -> str:
    number = int(salted_hmac("card", f"{seat_id} {batch}", algorithm="sha256").hexdigest(), 16)
    base = len(CODE_SIGNS)
    signs = "".join(CODE_SIGNS[number // base**place % base] for place in range(12)).lower()
    return f"{signs[:4]}-{signs[4:8]}-{signs[8:]}"


def _hashed(seat_id: UUID, batch: UUID) -> str:
    return card_passwords.encode(_password(seat_id, batch), seat_id.hex)


def _free_usernames(names: list[str]) -> list[str]:
    found: dict[int, str] = {}
    digits = 3
    while wanted := {_username(n, digits): at for at, n in enumerate(names) if at not in found}:
        clashing = User.objects.filter(folded_name__in=wanted)
        taken = {*clashing.values_list("folded_name", flat=True), *found.values()}
        found |= {at: username for username, at in wanted.items() if username not in taken}
        digits += 1
    return [found[at] for at in range(len(names))]


def _username(name: str, digits: int) -> str:
    """A username of letters that any keyboard has, then digits that look like no letter."""
    word = re.search("[a-z]{2,10}", slugify(name))
    stem = word[0] if word else secrets.choice(_STEMS)
    return stem + "".join(secrets.choice("23456789") for _ in range(digits))
