"""Copying a course to another class, without giving that class anything twice."""

from collections import Counter
from collections.abc import Hashable, Sequence
from copy import copy
from datetime import date, datetime
from typing import NamedTuple
from uuid import uuid4

from django.db import transaction

from scoring import Rules, ScoringError
from scoring.engine import appraise
from trainer.classes import roster
from trainer.classes.courses import place_on_path
from trainer.classes.models import Assignment, Classroom
from trainer.classes.plans import SET_BUDGET, Plan
from trainer.practice.drill_form import drill_query
from trainer.teaching import storage
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.dealer.budget import budget


class Copy(NamedTuple):
    """What a copy comes to. `unfit` are those that the target's rules do not allow."""

    target: Classroom
    copies: list[Assignment]
    already_there: list[Assignment]
    unfit: list[Assignment]


def drafted(
    originals: Sequence[Assignment], target: Classroom, start: date, *, deals: bool = False
) -> Copy:
    """The first that is copied opens on `start`. Nothing is saved. A preview need not deal."""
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
    """No lock is held while hands are dealt. Of two who copy at once, the first stands."""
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
    """A course may repeat a drill every week, so each of the target's stands for only one."""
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
    """A step or a unit is the same under any title, as teachers' languages differ."""
    plan = Plan.of(assignment).under(rules)
    return place_on_path(plan.drill) if plan.path_length else (assignment.title, plan)


@budget(SET_BUDGET)
def _under(rules: Rules, original: Assignment, deals: bool) -> Assignment:
    """A copy under these rules. As in the copy of one assignment, a shared paper keeps its own."""
    made, plan = copy(original), Plan.of(original)
    if plan.rules == rules or (plan.paper and original.questions):
        return made
    plan = plan.under(rules)
    for win in plan.picked:
        appraise(win, rules)
    plan.drill.check()
    made.drill = drill_query(plan.drill)
    if deals and original.questions:
        made.questions = [[each.kind, storage.dump(each)] for each in plan.deal(made.length, [])]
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
