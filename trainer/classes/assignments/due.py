"""A student's assignments, with how far they have got."""

from typing import NamedTuple

from django.urls import reverse

from trainer.accounts.models import User
from trainer.classes.assignments.terms import StudentTerms
from trainer.classes.models import Assignment, Classroom, Work


class Task(NamedTuple):
    assignment: Assignment
    work: Work | None
    terms: StudentTerms

    @property
    def is_to_do(self) -> bool:
        if self.work is None:
            return self.terms.is_open
        return self.work.status != "done" and not self.terms.is_excused

    @property
    def is_late(self) -> bool:
        if self.work is None:
            return self.terms.is_past_due and self.terms.is_open
        return self.work.is_late and not self.terms.is_excused


def tasks_of(student: User | None, classroom: Classroom | None = None) -> list[Task]:
    """The opened assignments of one class, or of all their current classes, by due time."""
    if student is None:
        return []
    within = {"classroom": classroom} if classroom else {"classroom__is_archived": False}
    opened = Assignment.objects.opened().filter(classroom__members__student=student, **within)
    assignments = opened.select_related("classroom").defer("questions").by_due_time()
    if not assignments:
        return []
    begun = Work.objects.filter(member__student=student).select_related("round")
    listed = begun.defer("grades", "blame").with_standing()
    works = {work.assignment_id: work for work in listed}
    allowances = {own.assignment_id: own for own in student.allowances.all()}

    def task(assignment: Assignment) -> Task:
        work = works.get(assignment.id)
        return Task(
            assignment, work, StudentTerms.on(assignment, allowances.get(assignment.id), work)
        )

    return sorted(map(task, assignments), key=lambda each: each.terms.due_at)


class Reminder(NamedTuple):
    """The most urgent piece of work, and how many `others` there are."""

    title: str
    address: str
    others: int


def reminder_for(learner: User | None) -> Reminder | None:
    titles = [task.assignment.title for task in tasks_of(learner) if task.is_to_do]
    return Reminder(titles[0], reverse("classes"), len(titles) - 1) if titles else None
