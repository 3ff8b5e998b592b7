from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Self
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.db import IntegrityError, models, transaction
from django.db.models.functions import Coalesce, Least
from django.db.models.lookups import GreaterThan
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from scoring import Rules
from trainer.accounts.models import User
from trainer.classes.people.names import alphabetical
from trainer.rounds.fields import CompactEncoder, QuestionsField, SourceField
from trainer.rounds.models import Round, has_ended
from trainer.teaching.path import Step
from trainer.teaching.questions.base import Question
from trainer.teaching.sources.exam import ExamPaper
from trainer.teaching.storing import stored_rules

MOST_STUDENTS = 500
MOST_QUESTIONS = 100
LONGEST_INSTRUCTIONS = 1000
# No 0 and O, 1, I and L, or U and V to mix up.
CODE_SIGNS = "23456789ABCDEFGHJKMNPQRSTWXYZ"
CODE_LENGTH = 8
# A live round's code is shorter, which tells the two apart.
LIVE_CODE_LENGTH = 6


def new_code() -> str:
    return get_random_string(CODE_LENGTH, CODE_SIGNS)


class Classroom(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    name = models.CharField(_("Name"), max_length=80)
    teachers = models.ManyToManyField(User, related_name="classes_taught")
    rules_data = models.JSONField()
    time_zone = models.CharField(_("Time zone"), max_length=64, default="UTC")
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    is_joinable = models.BooleanField(default=True)
    is_archived = models.BooleanField(default=False)
    # It is on its way out: see `ending.withdraw`.
    is_deleted = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("class", args=[self.id])

    def place_in_list(self) -> tuple[bool, tuple[str, str]]:
        return self.is_archived, alphabetical(self.name)

    @property
    def rules(self) -> Rules:
        return stored_rules.load(self.rules_data)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


class MembershipQuerySet(models.QuerySet["Membership"]):
    def by_name(self) -> list["Membership"]:
        return sorted(self, key=Membership.place_in_list)


class Membership(models.Model):
    """A student in a class. `is_managed`: the class made the account and may reset its password."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="members")
    student = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    name = models.CharField(_("Name"), max_length=80)
    family_name = models.CharField(_("Family name"), max_length=80, blank=True)
    # How the school knows the student, for its gradebook. Nothing is ever sent to the address.
    school_id = models.CharField(_("Student ID"), max_length=80, blank=True, default="")
    email = models.CharField(_("E-mail address"), max_length=254, blank=True, default="")
    is_managed = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    objects = MembershipQuerySet.as_manager()

    class Meta:
        ordering = ["joined_at"]
        constraints = [
            models.UniqueConstraint(fields=["classroom", "student"], name="one_seat_a_student")
        ]

    def __str__(self) -> str:
        return self.name

    def place_in_list(self) -> tuple[tuple[str, str], tuple[str, str]]:
        """The sort key for a class list: the family name if there is one, then the whole name."""
        return alphabetical(self.family_name or self.name), alphabetical(self.name)


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def opened(self) -> Self:
        return self.filter(opens_at__lte=timezone.now())

    def lock(self) -> None:
        """Locks these until the transaction ends, so nobody starts one or changes its terms."""
        list(self.select_for_update(no_key=True).order_by("id").values("id"))

    def with_begun(self) -> Self:
        """Adds `is_begun`: whether any student has started."""
        works = Work.objects.filter(assignment=models.OuterRef("pk"))
        return self.annotate(is_begun=models.Exists(works))

    def with_progress(self) -> Self:
        """Adds the numbers of students who are `done`, and who are `excused`."""
        counts = models.Q(works__member__isnull=False, works__is_excused=False)
        excused = Allowance.objects.filter(
            assignment=models.OuterRef("pk"),
            is_excused=True,
            student__memberships__classroom=models.OuterRef("classroom"),
        )
        number = excused.values("assignment").annotate(number=models.Count("pk")).values("number")
        return self.annotate(
            done=models.Count("works", filter=counts & has_ended("works__round__")),
            excused=Coalesce(models.Subquery(number), 0),
        )

    def by_due_time(self) -> list["Assignment"]:
        return sorted(self, key=lambda each: (each.due_at, alphabetical(each.title)))


class Assignment(models.Model):
    """A source that a class is set, with its terms. `questions` are those that everyone gets."""

    class Counts(models.TextChoices):
        FIRST = "first", _("The first try")
        BEST = "best", _("The best try")

    id = models.UUIDField(primary_key=True, default=uuid4)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    title = models.CharField(_("Title"), max_length=100)
    source = SourceField()
    questions = QuestionsField(default=list)
    length = models.PositiveSmallIntegerField()
    opens_at = models.DateTimeField(default=timezone.now)
    # Where its course has moved the opening to, while it stays open for those who have begun.
    planned_opens_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField()
    minutes = models.PositiveSmallIntegerField(null=True, blank=True)
    tries = models.PositiveSmallIntegerField(default=1)
    counts = models.CharField(max_length=10, choices=Counts, default=Counts.FIRST)
    holds_feedback = models.BooleanField(default=False)
    takes_late_work = models.BooleanField(default=True)
    instructions = models.TextField(blank=True, default="")
    allows_hints = models.BooleanField(default=False)

    done: int  # these two only from `with_progress`
    excused: int
    is_begun: bool  # only from `with_begun`

    objects = AssignmentQuerySet.as_manager()

    class Meta:
        ordering = ["due_at", "title"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("assignment", args=[self.id])

    @property
    def is_paper(self) -> bool:
        return isinstance(self.source, ExamPaper)

    @property
    def steps(self) -> list[Step]:
        """The steps of the path whose teaching comes before the questions."""
        return self.source.steps

    def lock(self) -> None:
        Assignment.objects.filter(id=self.id).lock()

    @property
    def opening_in_course(self) -> datetime:
        return self.planned_opens_at or self.opens_at

    @property
    def is_past_due(self) -> bool:
        return self.due_at <= timezone.now()

    @property
    def is_upcoming(self) -> bool:
        return self.opens_at > timezone.now()

    @property
    def is_holding_feedback(self) -> bool:
        return self.holds_feedback and not self.is_past_due


class Allowance(models.Model):
    """Where one student's terms differ from the class's. It stays while they are out of it."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="allowances")
    student = models.ForeignKey(User, models.CASCADE, related_name="allowances")
    due_at = models.DateTimeField(null=True)
    extra_minutes = models.PositiveSmallIntegerField(default=0)
    is_excused = models.BooleanField(default=False)
    fresh_tries = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "student"], name="one_allowance_each")
        ]

    def __str__(self) -> str:
        return f"{self.student_id} on {self.assignment_id}"


class OwnHands(models.Model):
    """Questions printed for a student who has yet to start, and what they were dealt from."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="own_hands")
    student = models.ForeignKey(User, models.CASCADE, related_name="own_hands")
    source = SourceField()
    questions = QuestionsField(default=list, encoder=CompactEncoder)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "student"], name="one_deal_each")
        ]

    def __str__(self) -> str:
        return f"{self.student_id} on {self.assignment_id}"

    def fit(self, assignment: Assignment) -> bool:
        """Whether they are all that the student needs."""
        is_whole = len(self.questions) >= (1 if assignment.is_paper else assignment.length)
        return is_whole and self._are_for(assignment)

    def kept_for(self, assignment: Assignment) -> list[Question]:
        kept = self.questions if self._are_for(assignment) else []
        return list(kept[: None if assignment.is_paper else assignment.length])

    def completed(self, assignment: Assignment, dealt: list[Question]) -> list[Question]:
        """The kept questions, topped up from `dealt` if the assignment has grown longer."""
        kept = self.kept_for(assignment)
        return kept if self.fit(assignment) else kept + dealt[len(kept) :]

    def _are_for(self, assignment: Assignment) -> bool:
        return self.source == assignment.source and not assignment.questions


class WorkQuerySet(models.QuerySet["Work"]):
    def done_for(self, assignments: Sequence[Assignment]) -> Self:
        return self.that_count().filter(assignment__in=assignments)

    def that_count(self) -> Self:
        """The work of the class's present students, unless they are excused."""
        return self.filter(member__isnull=False, is_excused=False)

    def with_standing(self) -> Self:
        """Adds `status` and `is_late`, as they stand now."""
        now = models.Value(timezone.now())
        ended = Coalesce("round__finished_at", Least(Coalesce("round__closes_at", now), now))
        done = models.When(has_ended("round__"), then=models.Value("done"))
        return self.annotate(
            status=models.Case(done, default=models.Value("under_way")),
            is_late=GreaterThan(ended, models.F("due_at")),
        )


class Work(models.Model):
    """One student's go at an assignment. It has no `member` while they are out of the class.

    Nor has it once a fresh try has replaced it.
    The round is the student's own: it outlives this row, the assignment and the class.
    """

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="works")
    member = models.ForeignKey(Membership, models.SET_NULL, related_name="works", null=True)
    set_aside_at = models.DateTimeField(null=True)
    replaced_at = models.DateTimeField(null=True)
    round = models.OneToOneField(Round, models.CASCADE, related_name="work")
    minutes = models.PositiveSmallIntegerField(null=True)
    # It is late if it ends after `due_at`.
    due_at = models.DateTimeField()
    # It was under way when a fresh try replaced it, or when its class was archived.
    is_stopped = models.BooleanField(default=False)
    is_excused = models.BooleanField(default=False)
    # Its mark sheet, which only `mark_sheet` works out.
    earned = models.PositiveSmallIntegerField(default=0)
    possible = models.PositiveSmallIntegerField(default=0)
    answers = models.PositiveSmallIntegerField(default=0)
    grades = models.JSONField(default=list, encoder=CompactEncoder)
    blame = models.JSONField(default=dict, encoder=CompactEncoder)

    status: str  # these two only from `with_standing`
    is_late: bool

    objects = WorkQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "member"], name="one_work_a_student")
        ]

    def __str__(self) -> str:
        return f"{self.member_id} on {self.assignment_id}"


class SlipCount(models.Model):
    """How often the first tries in one piece of work showed a slip, as rows that can be summed.

    `times` adds up its shares. `leads` counts the answers in which it was the likeliest and
    `skill` was most at fault.
    """

    work = models.ForeignKey(Work, models.CASCADE, related_name="slips")
    slip = models.CharField(max_length=50)
    skill = models.CharField(max_length=50, blank=True)
    times = models.FloatField(default=0)
    leads = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.slip} in {self.work_id}"


class StoredHistory(models.Model):
    """A student's `History` from some of their work. `answers` counts those read, by round."""

    answers = models.JSONField(default=dict, encoder=CompactEncoder)
    until = models.DateTimeField(default=timezone.now)
    parts = models.JSONField(default=dict, encoder=CompactEncoder)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"summary of {self.pk}"

    def store(self) -> None:
        """Inserts or replaces it. If an older one wins a race, a reader catches it up."""
        key, fields = [self._meta.pk.name], ["answers", "until", "parts"]
        with suppress(IntegrityError), transaction.atomic():  # the student has just left
            type(self)._default_manager.bulk_create(
                [self], update_conflicts=True, unique_fields=key, update_fields=fields
            )


class ClassSummary(StoredHistory):
    """What all of a student's work for the class shows."""

    member = models.OneToOneField(Membership, models.CASCADE, primary_key=True)


class WorkSummary(StoredHistory):
    """What one piece of work shows. It is made when a teacher first asks for it."""

    work = models.OneToOneField(Work, models.CASCADE, primary_key=True)
