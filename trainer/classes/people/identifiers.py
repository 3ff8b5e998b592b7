"""The IDs and e-mail addresses by which a school knows its students. Only teachers see them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from trainer.classes.models import Membership
from trainer.classes.people.names import Name, folded, unspaced

FIELDS = ("school_id", "email")


class SeatUpdate(NamedTuple):
    """What a pasted list has for one `field` of a seat, where the seat has `old`."""

    seat: Membership
    field: str
    old: str
    new: str


def updates(present: Iterable[Name], seats: Iterable[Membership]) -> list[SeatUpdate]:
    """What the list would change for students who are in the class already."""
    exact = {seat.name: seat for seat in seats}
    alike = {unspaced(name): seat for name, seat in exact.items()}
    return [
        SeatUpdate(seat, field, getattr(seat, field), new)
        for name in present
        if (seat := exact.get(name.whole) or alike.get(unspaced(name.whole)))
        for field in FIELDS
        if (new := getattr(name, field)) and new != getattr(seat, field)
    ]


def undisputed(changes: Sequence[SeatUpdate]) -> list[SeatUpdate]:
    """The changes to seats of which nothing differs. A row that differs may be a namesake's."""
    disputed = {change.seat for change in changes if change.old}
    return [change for change in changes if change.seat not in disputed]


def fill_in(changes: Sequence[SeatUpdate]) -> None:
    for change in changes:
        setattr(change.seat, change.field, change.new)
    Membership.objects.bulk_update({change.seat for change in changes}, FIELDS)


def inherit(kept: Membership, dropped: Membership) -> None:
    """Gives a seat those that it lacks, from the same student's other seat."""
    for field in FIELDS:
        setattr(kept, field, getattr(kept, field) or getattr(dropped, field))
    kept.save(update_fields=FIELDS)


def shared(values: Iterable[str]) -> list[str]:
    """Those of the values that stand more than once in any case, and so identify nobody."""
    given = [value for value in values if value]
    times = Counter(map(folded, given))
    return list(dict.fromkeys(value for value in given if times[folded(value)] > 1))


def shared_after(changes: Sequence[SeatUpdate], students: Sequence[Membership | Name]) -> list[str]:
    """The IDs and the addresses that several of the students would have after these changes."""
    new: dict[tuple[Membership | Name, str], str] = {(c.seat, c.field): c.new for c in changes}
    return [
        value
        for field in FIELDS
        for value in shared(new.get((each, field), getattr(each, field)) for each in students)
    ]
