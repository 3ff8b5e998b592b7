"""Copying a course to another class, without giving that class anything twice."""

from collections import Counter
from collections.abc import Hashable, Sequence
from copy import copy
from datetime import date, datetime
from typing import NamedTuple
from uuid import uuid4

from django.db import transaction

from scoring import Rules, ScoringError
from trainer.classes.assignments.picker import check_for_class, dealt_for_class
from trainer.classes.models import Assignment, Classroom
from trainer.classes.people import roster
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.sources.path import PartOfPath


class Copy(NamedTuple):
    """What a copy comes to. `unfit` are those that the target's rules do not allow."""

    target: Classroom
    copies: list[Assignment]
    already_there: list[Assignment]
    unfit: list[Assignment]


def drafted(
    originals: Sequence[Assignment], target: Classroom, start: date, *, deals: bool = False
) -> Copy:
    """An unsaved copy of the course, which opens on `start`. A preview need not deal."""
    new, already_there = _new_and_present(originals, target)
    copies, unfit = [], []
    for original in new:
        try:
            copies.append(_under(target.rules, original, deals))
        except (ImpossibleOrderError, ScoringError):
            unfit.append(original)
    _place(copies, target, start)
    return Copy(target, copies, already_there, unfit)


def copy_course(originals: Sequence[Assignment], target: Classroom, start: date) -> Copy:
    """Copies a course, holding no lock while it deals. Of two copies at once, the first stands."""
    while True:
        present = set(target.assignments.values_list("id"))
        draft = drafted(originals, target, start, deals=True)
        with transaction.atomic():
            roster.lock(target)
            # Else someone has assigned work while the hands were dealt, perhaps this very course.
            if present == set(target.assignments.values_list("id")):
                Assignment.objects.bulk_create(draft.copies)
                return draft


def _new_and_present(
    originals: Sequence[Assignment], target: Classroom
) -> tuple[list[Assignment], list[Assignment]]:
    """Splits the originals into new and present. Drills may repeat, so each matches only once."""
    rules = target.rules
    theirs = Counter(_sameness(each, rules) for each in target.assignments.all())
    new: list[Assignment] = []
    present: list[Assignment] = []
    for original in originals:
        key = _sameness(original, rules)
        (present if theirs[key] > 0 else new).append(original)
        theirs[key] -= 1
    return new, present


def _sameness(assignment: Assignment, rules: Rules) -> Hashable:
    """A key for equal assignments. A step's or unit's title is ignored, as languages differ."""
    source = assignment.source.under(rules)
    return source if isinstance(source, PartOfPath) else (assignment.title, source)


def _under(rules: Rules, original: Assignment, deals: bool) -> Assignment:
    """A copy under these rules. As in the copy of one assignment, a shared paper keeps its own."""
    made = copy(original)
    if original.source.rules == rules or (original.is_paper and original.questions):
        return made
    made.source = original.source.under(rules)
    check_for_class(made.source)
    if deals and original.questions:
        made.questions = dealt_for_class(made.source, made.length)
    return made


def _place(copies: list[Assignment], target: Classroom, start: date) -> None:
    """Puts them in the target, from `start` on. Times keep their place on the wall clock."""
    if not copies:
        return
    zone = copies[0].classroom.zone
    distance = start - min(each.opening_in_course for each in copies).astimezone(zone).date()

    def moved(when: datetime) -> datetime:
        return when.astimezone(zone).replace(tzinfo=target.zone) + distance

    for made in copies:
        made.id, made.classroom = uuid4(), target
        made.opens_at, made.due_at = moved(made.opening_in_course), moved(made.due_at)
        made.planned_opens_at = None
