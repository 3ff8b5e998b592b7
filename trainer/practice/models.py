"""One schema for every mode: a round of questions, each with a draft and its attempts."""

import json
from functools import cached_property
from math import ceil
from typing import Any, Self
from uuid import uuid4

from django.db import connection, models
from django.urls import reverse
from django.utils import timezone

from trainer.accounts.models import User
from trainer.teaching import storage
from trainer.teaching.history import Outcome
from trainer.teaching.questions.base import Marks, Question


class Round(models.Model):
    """A sequence of questions under one policy. `drill` holds the settings that deal them."""

    class Mode(models.TextChoices):
        PRACTICE = "practice"
        EXAMPLE = "example"
        SPRINT = "sprint"
        STREAK = "streak"
        PLACEMENT = "placement"
        ASSIGNMENT = "assignment"
        EXAM = "exam"

    id = models.UUIDField(primary_key=True, default=uuid4)
    learner = models.ForeignKey(User, models.CASCADE, related_name="rounds")
    mode = models.CharField(max_length=20, choices=Mode)
    title = models.CharField(max_length=100, blank=True)
    drill = models.TextField(blank=True)
    length = models.PositiveSmallIntegerField(null=True)
    tries = models.PositiveSmallIntegerField(default=1)
    started_at = models.DateTimeField(default=timezone.now)
    # No answer is taken from then on: the time limit, or a teacher's closing time.
    closes_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    # While false, the round's marks reach nothing of the learner's. They are revealed at
    # `reveal_at`, or when the round is finished if that is empty.
    is_revealed = models.BooleanField(default=True)
    reveal_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["learner", "mode"]),
            models.Index(
                fields=["learner"], condition=models.Q(is_revealed=False), name="hidden_rounds"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.mode} {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("sitting" if self.mode == Round.Mode.EXAM else "round", args=[self.id])

    @property
    def seconds_left(self) -> int | None:
        if self.closes_at is None:
            return None
        return max(0, ceil((self.closes_at - timezone.now()).total_seconds()))

    @property
    def is_over(self) -> bool:
        return self.finished_at is not None or self.seconds_left == 0


class StoredQuestion(models.Model):
    """`data` is versioned and self-contained, so no later dealer or preset can change it."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    round = models.ForeignKey(Round, models.CASCADE, related_name="questions")
    # Empty in endless practice, where questions are stored only as they are answered.
    position = models.PositiveIntegerField(null=True)
    kind = models.CharField(max_length=20)
    data = models.JSONField()
    shown_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "position"], name="one_question_a_position")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"

    @classmethod
    def holding(cls, question: Question, **fields: Any) -> Self:
        stored = cls(kind=question.kind, data=storage.dump(question), **fields)
        stored.question = question
        return stored

    @cached_property
    def question(self) -> Question:
        return storage.load(self.kind, self.data)

    @property
    def is_drafted(self) -> bool:
        return hasattr(self, "draft") and any(text.strip() for text in self.draft.typed.values())


class Draft(models.Model):
    """What is typed so far for a question that is not yet handed in."""

    question = models.OneToOneField(StoredQuestion, models.CASCADE, primary_key=True)
    typed = models.JSONField(default=dict)
    is_flagged = models.BooleanField(default=False)
    millis = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"draft for {self.pk}"


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def seen_by(self, learner: User | None) -> Self:
        """The learner's own attempts whose marks are revealed, the latest first."""
        if learner is None:
            return self.none()
        own = self.filter(learner=learner, question__round__is_revealed=True)
        return own.select_related("question__round").order_by("-answered_at")


class Attempt(models.Model):
    """One try at one question, as typed and as marked. Never changed once written."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    learner = models.ForeignKey(User, models.CASCADE, related_name="attempts", db_index=False)
    question = models.ForeignKey(
        StoredQuestion, models.CASCADE, related_name="attempts", db_index=False
    )
    number = models.PositiveSmallIntegerField(default=1)
    typed = models.JSONField()
    marks_data = models.JSONField()
    is_right = models.BooleanField()
    millis = models.PositiveIntegerField()
    answered_at = models.DateTimeField(default=timezone.now)
    day = models.DateField(default=timezone.localdate)  # in the learner's time zone

    objects = AttemptQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["question", "number"], name="one_attempt_a_try")
        ]
        indexes = [models.Index(fields=["learner", "-answered_at"])]

    def __str__(self) -> str:
        return f"try {self.number} at {self.question_id}"

    @cached_property
    def marks(self) -> Marks:
        return Marks.from_data(self.marks_data)

    @property
    def seconds(self) -> float:
        return self.millis / 1000

    @property
    def may_retry(self) -> bool:
        """Whether the question is still open, so that its answer must not be shown yet."""
        sitting = self.question.round
        if self.is_right or self.number >= sitting.tries or sitting.is_over:
            return False
        return not self.question.attempts.filter(
            models.Q(is_right=True) | models.Q(number=sitting.tries)
        ).exists()

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.marks, self.millis, self.answered_at, self.day)


class Summary(models.Model):
    """A learner's `History`, kept so that no page has to read all their attempts."""

    learner = models.OneToOneField(User, models.CASCADE, primary_key=True)
    data = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"summary of {self.pk}"

    # Every hand runs these. Through the ORM they took a sixth of an answer's time.

    @classmethod
    def read(cls, learner_id: int, *, locking: bool = False) -> dict[str, Any] | None:
        holding = " FOR UPDATE" if locking and connection.features.has_select_for_update else ""
        with connection.cursor() as cursor:
            select = f"SELECT data FROM practice_summary WHERE learner_id = %s{holding}"
            row = cursor.execute(select, [learner_id]).fetchone()
        return dict(json.loads(row[0])) if row else None

    @classmethod
    def lock(cls, learner_id: int) -> dict[str, Any]:
        """The row's data, held until the transaction ends. The row is made if need be."""
        if (data := cls.read(learner_id, locking=True)) is not None:
            return data
        return dict(cls.objects.select_for_update().get_or_create(learner_id=learner_id)[0].data)

    @classmethod
    def write(cls, learner_id: int, data: dict[str, Any]) -> None:
        with connection.cursor() as cursor:
            update = "UPDATE practice_summary SET data = %s WHERE learner_id = %s"
            cursor.execute(update, [json.dumps(data, separators=(",", ":")), learner_id])
