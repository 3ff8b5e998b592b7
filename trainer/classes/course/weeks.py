"""A class's assignments as one course: laying it out along the path, and moving it.

Dates move on the class's wall clock, so that 23:59 stays 23:59 when the clocks change.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import accumulate, chain, count, pairwise
from math import ceil
from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from trainer.classes.assignments.applying import apply_terms
from trainer.classes.models import Assignment, Classroom
from trainer.classes.people import roster
from trainer.teaching.path import STAGES, UNITS, Stage, Step
from trainer.teaching.sources.path import PartOfPath, StepRound, UnitCheck
from trainer.words.sources import round_title

END_OF_DAY = time(23, 59)
# What a player needs at a table, which at this pace takes six weeks.
USUAL_STAGES = ("most_hands", "more_yaku", "counting_fu")
USUAL_STEPS_A_WEEK = 5


class CourseWeek(NamedTuple):
    opens_at: datetime
    due_at: datetime
    parts: dict[str, PartOfPath]  # by title
    already_set: list[str]

    @property
    def length(self) -> int:
        return sum(part.length for part in self.parts.values())


def even_slices(lengths: Sequence[int], number: int) -> list[slice]:
    """Cuts a sequence into so many runs, whose sums are as even as they can be."""
    sums = [0, *accumulate(lengths)]

    @cache
    def best(end: int, runs: int) -> tuple[int, tuple[int, ...]]:
        """The least sum of squares for the items before `end`, and where its runs begin."""
        if runs == 1:
            return sums[end] ** 2, (0,)
        before = ((start, *best(start, runs - 1)) for start in range(runs - 1, end))
        return min((cost + (sums[end] - sums[at]) ** 2, (*cuts, at)) for at, cost, cuts in before)

    _cost, starts = best(len(lengths), number)
    return [slice(*ends) for ends in pairwise((*starts, len(lengths)))]


@dataclass(frozen=True)
class Course:
    """The steps of some stages of the path, in order and in weeks of even length."""

    classroom: Classroom
    start: date
    stages: Sequence[str] = USUAL_STAGES
    steps_a_week: int = USUAL_STEPS_A_WEEK
    due_time: time = END_OF_DAY

    @property
    def weeks(self) -> list[CourseWeek]:
        """The course by week. What the class already has, due today or later, is not set again."""
        zone, weeks = self.classroom.zone, []
        today = datetime.combine(timezone.localdate(timezone=zone), time(), zone)
        current = self.classroom.assignments.filter(due_at__gte=today)
        sources = current.values_list("source", flat=True)
        assigned = {each.key for each in sources if isinstance(each, PartOfPath)}
        steps = [parts for key in self.stages for parts in self._parts_by_step(STAGES[key])]
        titled = list(chain(*steps))
        lengths = [part.length for _title, part in titled]
        for number, week in enumerate(even_slices(lengths, ceil(len(steps) / self.steps_a_week))):
            first_day = self.start + timedelta(weeks=number)
            opens_at = datetime.combine(first_day, time(), zone)
            due_at = datetime.combine(first_day + timedelta(days=6), self.due_time, zone)
            parts = dict(titled[week])
            new = {title: part for title, part in parts.items() if part.key not in assigned}
            weeks.append(
                CourseWeek(opens_at, due_at, new, [each for each in parts if each not in new])
            )
        return weeks

    @transaction.atomic
    def assign(self, **terms: Any) -> list[Assignment]:
        """Creates the course's assignments. Of two calls at once, the second finds them all set."""
        roster.lock(self.classroom)
        assignments = [
            Assignment(
                classroom=self.classroom,
                title=title,
                source=part,
                length=part.length,
                opens_at=week.opens_at,
                due_at=week.due_at,
                **terms,
            )
            for week in self.weeks
            for title, part in week.parts.items()
        ]
        return Assignment.objects.bulk_create(assignments)

    def _parts_by_step(self, stage: Stage) -> Iterator[list[tuple[str, PartOfPath]]]:
        """Each step's work with its titles, whose numbers keep a week's work in order."""
        chapter, numbers = list(STAGES).index(stage.key), count(1)
        for step in stage.steps_under(self.classroom.rules):
            yield [
                (f"{chapter}.{next(numbers)} {round_title(part)}", part)
                for part in self._parts(step)
            ]

    def _parts(self, step: Step) -> Iterator[PartOfPath]:
        """The step, and then its unit's check if the path has now taught all of that unit."""
        rules = self.classroom.rules
        yield StepRound(rules=rules, step=step.key)
        if step is UNITS[step.unit].steps_under(rules)[-1]:
            yield UnitCheck(rules=rules, unit=step.unit)


def moved(classroom: Classroom, first_id: UUID, due_on: date) -> list[Assignment]:
    """Moves an assignment to this due day, and all that were due with it or later as far.

    Nothing is saved. It names a day and not a distance, so a double click moves nothing twice.
    """
    zone = classroom.zone
    assignments = classroom.assignments.with_begun().defer("questions").by_due_time()
    days = {each.id: each.due_at.astimezone(zone).date() for each in assignments}
    if first_id not in days or not (distance := due_on - days[first_id]):
        return []
    later = [each for each in assignments if days[each.id] >= days[first_id]]
    for assignment in later:
        planned = assignment.opening_in_course.astimezone(zone) + distance
        if assignment.is_begun and assignment.opens_at < planned:
            assignment.planned_opens_at = planned  # it must not vanish from under those doing it
        else:
            assignment.opens_at, assignment.planned_opens_at = planned, None
        assignment.due_at = assignment.due_at.astimezone(zone) + distance
    return later


@transaction.atomic
def move_dates(classroom: Classroom, first_id: UUID, due_on: date) -> None:
    classroom.assignments.all().lock()
    assignments = moved(classroom, first_id, due_on)
    Assignment.objects.bulk_update(assignments, ["opens_at", "planned_opens_at", "due_at"])
    apply_terms(Assignment.objects.filter(id__in=[each.id for each in assignments]))
