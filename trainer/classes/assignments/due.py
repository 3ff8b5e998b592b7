"""A student's assignments, with how far they have got."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from django.urls import reverse
from django.utils import timezone

from trainer.accounts.models import User
from trainer.classes.assignments.terms import StudentTerms
from trainer.classes.models import Assignment, AssignmentQuerySet, Classroom, Work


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


def _set_for(student: User, classroom: Classroom | None) -> AssignmentQuerySet:
    within = {"classroom": classroom} if classroom else {"classroom__is_archived": False}
    theirs = Assignment.objects.filter(classroom__members__student=student, **within)
    return theirs.select_related("classroom").defer("questions")


def tasks_of(student: User | None, classroom: Classroom | None = None) -> list[Task]:
    """The opened assignments of one class, or of all their current classes, by due time."""
    if student is None:
        return []
    assignments = _set_for(student, classroom).opened().by_due_time()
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


class TaskGroup(NamedTuple):
    """The tasks of one class that open together and are due together, such as a week's."""

    tasks: list[Task]

    @property
    def current(self) -> Task | None:
        """The task to carry on with: one that is begun, or else the first that is left."""
        to_do = [task for task in self.tasks if task.is_to_do]
        return min(to_do, key=lambda task: task.work is None, default=None)

    @property
    def done(self) -> int:
        return sum(bool(task.work and task.work.status == "done") for task in self._counted)

    @property
    def size(self) -> int:
        return len(self._counted)

    @property
    def _counted(self) -> list[Task]:
        return [task for task in self.tasks if not task.terms.is_excused]


def _grouped(tasks: Iterable[Task]) -> list[TaskGroup]:
    groups: dict[object, list[Task]] = defaultdict(list)
    for task in tasks:
        assignment = task.assignment
        groups[assignment.classroom_id, assignment.opening_in_course, task.terms.due_at].append(
            task
        )
    return list(map(TaskGroup, groups.values()))


def _next_to_open(student: User | None, classroom: Classroom | None = None) -> Assignment | None:
    if student is None:
        return None
    excused = student.allowances.filter(is_excused=True).values("assignment")
    coming = _set_for(student, classroom).filter(
        opens_at__gt=timezone.now(), classroom__is_archived=False
    )
    return coming.exclude(id__in=excused).order_by("opens_at").first()


class Agenda(NamedTuple):
    """A student's groups of tasks, those to do first, and the assignment that opens next."""

    groups: Sequence[TaskGroup] = ()
    coming: Assignment | None = None

    @property
    def to_do(self) -> list[TaskGroup]:
        return [group for group in self.groups if group.current]


def agenda_of(student: User | None, classroom: Classroom | None = None) -> Agenda:
    groups = sorted(_grouped(tasks_of(student, classroom)), key=lambda each: not each.current)
    return Agenda(groups, _next_to_open(student, classroom))


class Reminder(NamedTuple):
    """The most urgent task, and how many `others` there are, counting a group as one.

    One with `opens_at` is of work that is still to open.
    """

    title: str
    address: str
    others: int = 0
    opens_at: datetime | None = None


def reminder_for(learner: User | None) -> Reminder | None:
    currents = (group.current for group in _grouped(tasks_of(learner)))
    titles = [task.assignment.title for task in currents if task]
    return Reminder(titles[0], reverse("classes"), len(titles) - 1) if titles else None


def reminder_of_next(learner: User | None) -> Reminder | None:
    if not (coming := _next_to_open(learner)):
        return None
    return Reminder(coming.title, reverse("classes"), opens_at=coming.opens_at)
