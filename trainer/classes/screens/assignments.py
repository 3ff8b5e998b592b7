"""Setting assignments, and a student's list of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from django.urls import reverse

from trainer.classes.assignment_form import AssignmentForm
from trainer.classes.due import Task
from trainer.classes.models import Assignment, Classroom, Membership
from trainer.classes.screens.tabs import ClassTab
from trainer.classes.watching import Watch
from trainer.live.owners import round_under_way
from trainer.teaching.questions.base import Question
from trainer.web.screens import Screen
from trainer.web.tiles import Looks

_PREVIEWED = 3


@dataclass(frozen=True)
class TaskList(Screen):
    template = "classes/student.html"

    member: Membership
    tasks: Sequence[Task]

    @property
    def live_address(self) -> str:
        return round_under_way(self.member.classroom, is_teacher=False)


@dataclass(frozen=True)
class AssignmentList(ClassTab):
    template = "classes/assignments.html"
    tab = "assignments"

    assignments: Sequence[Assignment]
    students: int
    watch: Watch
    # The same when the form that starts a live round is sent twice.
    batch: UUID = field(default_factory=uuid4, kw_only=True)

    @property
    def live_address(self) -> str:
        return round_under_way(self.classroom, is_teacher=True)

    @property
    def opened(self) -> list[Assignment]:
        """The latest due first, but those that are due together in their own order."""
        opened = [each for each in self.assignments if not each.is_upcoming]
        return sorted(opened, key=lambda each: each.due_at, reverse=True)

    @property
    def upcoming(self) -> list[Assignment]:
        return [each for each in self.assignments if each.is_upcoming]


@dataclass(frozen=True)
class ClassChoice(Screen):
    """`query` says what is to be assigned."""

    template = "classes/choose_class.html"

    classes: Sequence[Classroom]
    query: str

    def address_in(self, classroom: Classroom) -> str:
        address = reverse("assignment_new", args=[classroom.id])
        return f"{address}?{self.query}" if self.query else address


@dataclass(frozen=True)
class AssignmentEditor(ClassTab):
    template = "classes/assignment_form.html"
    tab = "assignments"

    form: AssignmentForm
    looks: Looks

    @property
    def has_older_rules(self) -> bool:
        before = self.form.before
        return not self.form.is_new and before is not None and before.rules != self.form.rules

    @property
    def questions(self) -> list[Question]:
        return self.form.dealt[:_PREVIEWED]


@dataclass(frozen=True)
class AssignmentPreview(ClassTab):
    template = "classes/preview.html"
    tab = "assignments"

    assignment: Assignment
    questions: Sequence[Question]
    looks: Looks
