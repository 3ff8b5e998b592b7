"""The terms of one student's work: when it is due, when it closes and when its marks show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self

from django.utils import timezone

from trainer.classes.models import Allowance, Assignment, Work
from trainer.words.results import exception_notes


@dataclass(frozen=True)
class StudentTerms:
    """An assignment's present terms, with the student's allowance on top."""

    assignment: Assignment
    usual_minutes: int | None
    later_due_at: datetime | None = None
    extra_minutes: int = 0
    is_excused: bool = False
    fresh_tries: int = 0

    @classmethod
    def on(
        cls, assignment: Assignment, own: Allowance | None = None, work: Work | None = None
    ) -> Self:
        """The terms of an assignment and an allowance. Begun work keeps its time limit."""
        minutes = work.minutes if work else assignment.minutes
        if own is None:
            return cls(assignment, minutes)
        later = own.due_at if own.due_at and own.due_at > assignment.due_at else None
        extra = own.extra_minutes if minutes else 0
        return cls(assignment, minutes, later, extra, own.is_excused, own.fresh_tries)

    @classmethod
    def for_student(cls, assignment: Assignment, student_id: int, work: Work | None = None) -> Self:
        return cls.on(assignment, assignment.allowances.filter(student=student_id).first(), work)

    @classmethod
    def of(cls, work: Work) -> Self:
        return cls.for_student(work.assignment, work.round.learner_id, work)

    @property
    def due_at(self) -> datetime:
        return self.later_due_at or self.assignment.due_at

    @property
    def minutes(self) -> int | None:
        return self.usual_minutes and self.usual_minutes + self.extra_minutes

    @property
    def is_past_due(self) -> bool:
        return self.due_at <= timezone.now()

    @property
    def is_open(self) -> bool:
        """Whether the student may start."""
        assignment = self.assignment
        is_too_late = self.is_past_due and not assignment.takes_late_work
        is_closed = assignment.classroom.is_archived or is_too_late or self.is_excused
        return not assignment.is_upcoming and not is_closed

    @property
    def start_by(self) -> datetime | None:
        """The last time to start and still have the whole time limit before the due time."""
        if self.minutes and not self.assignment.takes_late_work:
            return self.due_at - timedelta(minutes=self.minutes)
        return None

    @property
    def is_time_short(self) -> bool:
        return self.start_by is not None and self.start_by < timezone.now()

    @property
    def exceptions(self) -> list[str]:
        """How these terms differ from the class's, in words. An excusal is a status instead."""
        due = self.later_due_at
        return exception_notes(due, self.extra_minutes, is_fresh_try=self.fresh_tries > 0)


def own_terms(assignments: Sequence[Assignment]) -> Iterator[tuple[int, StudentTerms]]:
    """Each student who has an allowance on one of these, with their terms on it."""
    by_id = {assignment.id: assignment for assignment in assignments}
    allowances = Allowance.objects.filter(assignment__in=by_id)
    begun = Work.objects.filter(
        assignment__in=allowances.values("assignment"),
        member__student__in=allowances.values("student"),
    )
    limits = begun.select_related("member").only("assignment", "minutes", "member__student")
    works = {(work.assignment_id, work.member.student_id): work for work in limits if work.member}
    for own in allowances:
        work = works.get((own.assignment_id, own.student_id))
        yield own.student_id, StudentTerms.on(by_id[own.assignment_id], own, work)
