"""One schema for all that is asked: a round of questions, each with a draft and attempts."""

from collections.abc import Iterable, Mapping
from datetime import timedelta
from functools import cached_property
from math import ceil
from typing import Any, Self
from uuid import UUID, uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone

from trainer.accounts.models import User
from trainer.rounds.fields import CompactEncoder, SourceField
from trainer.rounds.origins import ORIGINS, Origin
from trainer.rounds.terms import Help, Terms
from trainer.teaching.history import History, Recorded
from trainer.teaching.learner.evidence import Evidence
from trainer.teaching.marking.assessment import Circumstances, evidence_of
from trainer.teaching.questions.base import Marks, Question, Typed
from trainer.teaching.sources.base import Source
from trainer.teaching.sources.path import StepRound
from trainer.teaching.storing import storage, stored_marks
from trainer.web.once import repeatable_id
from trainer.words.sources import round_title

# How long after a paper's time is up its last answers may still arrive.
GRACE = timedelta(seconds=5)
# A paper that closes later than this has a closing date, and shows no clock.
LONGEST_CLOCK = timedelta(minutes=601)


def has_ended(path: str = "") -> models.Q:
    """A filter for rounds that are finished or closed. `path` leads to them, as in `round__`.

    A paper whose time is up may still take its last answers, until it is handed in.
    """
    closed = {f"{path}closes_at__lte": timezone.now(), f"{path}is_paper": False}
    return models.Q(**{f"{path}finished_at__isnull": False}) | models.Q(**closed)


def _is_expired_paper() -> models.Q:
    return models.Q(is_paper=True, finished_at=None, closes_at__lte=timezone.now() - GRACE)


def _is_due_to_reveal() -> models.Q:
    at_the_end = models.Q(reveal_at=None, finished_at__isnull=False)
    return models.Q(reveal_at__lte=timezone.now()) | at_the_end


class RoundQuerySet(models.QuerySet["Round"]):
    """The states of a round, as of now. `clock.py` makes the changes that time has made due."""

    def of(self, *origins: Origin) -> Self:
        return self.filter(origin_key__in=[origin.key for origin in origins])

    def finished(self) -> Self:
        return self.exclude(finished_at=None)

    def unfinished(self) -> Self:
        """The rounds that are not finished, apart from papers that only wait to be handed in."""
        return self.filter(finished_at=None).exclude(_is_expired_paper())

    def still_open(self) -> Self:
        return self.filter(finished_at=None).exclude(closes_at__lte=timezone.now())

    def expired_papers(self) -> Self:
        return self.filter(_is_expired_paper(), is_revealed=False)

    def due_to_reveal(self) -> Self:
        return self.filter(_is_due_to_reveal(), is_revealed=False)

    def behind(self) -> Self:
        """The rounds that are expired papers, or are due to be revealed."""
        return self.filter(_is_expired_paper() | _is_due_to_reveal(), is_revealed=False)


class Round(models.Model):
    """A sequence of questions from one source, under fixed terms."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    learner = models.ForeignKey(User, models.CASCADE, related_name="rounds")
    source = SourceField()

    origin_key = models.CharField(max_length=20)
    given_title = models.CharField(max_length=100, blank=True)
    # In an endless round, the address that follows an answer.
    onward = models.TextField(blank=True, default="")

    # Its terms, which `Terms` explains.
    length = models.PositiveSmallIntegerField(null=True)
    most_misses = models.PositiveSmallIntegerField(null=True)
    tries = models.PositiveSmallIntegerField(default=1)
    counts_first_try = models.BooleanField(default=False)
    help = models.CharField(max_length=10, default="hints")
    marks_at_once = models.BooleanField(default=True)
    is_paper = models.BooleanField(default=False)
    is_endless = models.BooleanField(default=False)
    adapts = models.BooleanField(default=False)

    started_at = models.DateTimeField(default=timezone.now)
    # No answer is taken from then on: the time limit, or a teacher's closing time.
    closes_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    # While false, the round's marks reach nothing of the learner's. They are revealed at
    # `reveal_at`, or when the round is finished if that is empty.
    is_revealed = models.BooleanField(default=True)
    reveal_at = models.DateTimeField(null=True)

    objects = RoundQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["learner", "origin_key"], name="rounds_by_origin"),
            models.Index(
                fields=["learner"], condition=models.Q(is_revealed=False), name="hidden_rounds"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.origin_key} {self.id}"

    def get_absolute_url(self) -> str:
        """The address that shows the next question, and in the end the result."""
        return reverse("sitting" if self.is_paper else "round", args=[self.id])

    @classmethod
    def beginning(
        cls, origin: Origin, source: Source, terms: Terms | None = None, **fields: Any
    ) -> Self:
        """A round that is not yet stored, by default on its origin's terms."""
        terms = terms or origin.terms
        kept = {name: value for name, value in vars(terms).items() if name != "clock"}
        kept |= {"length": terms.length or source.length, "is_revealed": terms.marks_at_once}
        round_ = cls(origin_key=origin.key, source=source, **kept | fields)
        round_.closes_at = round_.started_at + terms.clock if terms.clock else None
        return round_

    @property
    def origin(self) -> Origin:
        return ORIGINS[self.origin_key]

    @property
    def title(self) -> str:
        return self.given_title or round_title(self.source) or str(self.origin.name)

    @property
    def is_open_to_help(self) -> bool:
        """Whether glossary links and help may be shown. Both can give a held mark away."""
        return self.is_revealed and not self.is_paper

    @property
    def allows_hints(self) -> bool:
        return self.is_open_to_help and self.help == Help.HINTS

    @property
    def allows_giving_up(self) -> bool:
        return self.is_open_to_help and self.help != Help.NONE

    @property
    def is_stored(self) -> bool:
        return not self._state.adding

    @property
    def right_so_far(self) -> int:
        right = Attempt.objects.filter(question__round=self.id, is_right=True)
        return right.count() if self.is_stored else 0

    @property
    def seconds_left(self) -> int | None:
        if self.closes_at is None:
            return None
        return max(0, ceil((self.closes_at - timezone.now()).total_seconds()))

    @property
    def is_over(self) -> bool:
        if self.finished_at or self.closes_at is None:
            return self.finished_at is not None
        grace = GRACE if self.is_paper else timedelta()
        return timezone.now() >= self.closes_at + grace

    @property
    def is_cut_off(self) -> bool:
        """Whether it closed before its learner finished it."""
        return self.is_over and self.finished_at in (None, self.closes_at)


class StoredQuestionQuerySet(models.QuerySet["StoredQuestion"]):
    def unused_id(self, key: UUID) -> UUID:
        """That key, or else the first that follows from it and is free."""
        while self.filter(id=key).exists():
            key = repeatable_id("again", within=key)
        return key


class StoredQuestion(models.Model):
    """One question of a round. `data` is versioned and whole, so no later release changes it."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    round = models.ForeignKey(Round, models.CASCADE, related_name="questions", db_index=False)
    # Empty in endless practice, where questions are stored only as they are answered.
    position = models.PositiveIntegerField(null=True)
    kind = models.CharField(max_length=20)
    data = models.JSONField(encoder=CompactEncoder)
    shown_at = models.DateTimeField(null=True)

    objects = StoredQuestionQuerySet.as_manager()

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

    def circumstances(self, number: int, hints: int, history: History) -> Circumstances:
        """How that try at it was asked, after so many hints."""
        round_, source = self.round, self.round.source
        is_taught = round_.origin.is_taught_first and (self.position, number) == (0, 1)
        return Circumstances(
            is_narrow=source.is_narrow,
            has_book=source.shows_table,
            is_retry=number > 1 or round_.origin.is_second_go,
            is_on_paper=round_.is_paper,
            hints=hints,
            taught=[
                k for step in source.steps if is_taught for k in step.skills_under(source.rules)
            ],
            untaught=source.untaught(self.question, history),
        )

    @property
    def drafted(self) -> Mapping[str, str]:
        return self.draft.typed if hasattr(self, "draft") else {}

    @property
    def versions(self) -> Mapping[str, int]:
        return self.draft.versions if hasattr(self, "draft") else {}

    @property
    def is_flagged(self) -> bool:
        return hasattr(self, "draft") and self.draft.is_flagged


class Draft(models.Model):
    """What is typed so far for a question that is not yet handed in."""

    question = models.OneToOneField(StoredQuestion, models.CASCADE, primary_key=True)
    typed = models.JSONField(default=dict)
    is_flagged = models.BooleanField(default=False)
    # When each box and the flag were last changed, in milliseconds since 1970.
    versions = models.JSONField(default=dict)
    millis = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"draft for {self.pk}"


class HintsTakenQuerySet(models.QuerySet["HintsTaken"]):
    def at(self, key: UUID) -> "HintsTaken | None":
        return self.filter(pk=key).first()


class HintsTaken(models.Model):
    """The hints at a question that is still open, and what was typed when the last was asked for.

    `id` is the question's, which a ticket has before the question is stored.
    """

    id = models.UUIDField(primary_key=True)
    learner = models.ForeignKey(User, models.CASCADE, related_name="hints_taken")
    rungs = models.PositiveSmallIntegerField(default=0)
    typed = models.JSONField(default=dict)

    objects = HintsTakenQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.rungs} hints at {self.id}"


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def seen_by(self, learner: User | None) -> Self:
        """The learner's own attempts whose marks are revealed, the latest first."""
        if learner is None:
            return self.none()
        return self.filter(learner=learner)._revealed().order_by("-answered_at")

    def seen_in(self, round_: Round) -> Self:
        """The round's attempts if their marks are revealed, the earliest first."""
        # Naming the learner too would lead SQLite through all their attempts to find these few.
        return self.filter(question__round=round_)._revealed().order_by("answered_at")

    def written(self) -> Self:
        """The attempts in which something was typed, which leaves out a paper's blanks."""
        return self.exclude(typed={})

    def _revealed(self) -> Self:
        return self.filter(question__round__is_revealed=True).select_related("question__round")


class Attempt(models.Model):
    """One try at one question, as typed and as marked. Never changed once written."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    learner = models.ForeignKey(User, models.CASCADE, related_name="attempts", db_index=False)
    question = models.ForeignKey(
        StoredQuestion, models.CASCADE, related_name="attempts", db_index=False
    )
    number = models.PositiveSmallIntegerField(default=1)
    typed = models.JSONField(encoder=CompactEncoder)
    marks_data = models.JSONField(encoder=CompactEncoder)
    is_right = models.BooleanField()
    was_shown = models.BooleanField(default=False)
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

    @classmethod
    def holding(cls, stored: StoredQuestion, typed: Typed, marks: Marks, **fields: Any) -> Self:
        """An attempt with these marks, which is not yet stored."""
        attempt = cls(
            learner_id=stored.round.learner_id,
            question=stored,
            typed=typed,
            marks_data=stored_marks.dump(marks),
            is_right=marks.right,
            was_shown=marks.was_shown,
            **fields,
        )
        attempt.marks = marks
        return attempt

    @cached_property
    def marks(self) -> Marks:
        return stored_marks.load(self.marks_data)

    @property
    def seconds(self) -> float:
        return self.millis / 1000

    @property
    def is_last_try(self) -> bool:
        return self.is_right or self.was_shown or self.number >= self.question.round.tries

    @property
    def may_retry(self) -> bool:
        """Whether the question is still open, so that its answer must not be shown yet."""
        round_ = self.question.round
        if self.is_last_try or round_.is_over:
            return False
        return not self.question.attempts.filter(
            models.Q(is_right=True) | models.Q(was_shown=True) | models.Q(number=round_.tries)
        ).exists()

    @property
    def is_left_blank(self) -> bool:
        """Whether it is a blank on a paper, which scores nothing but shows nothing either."""
        has_text = any(str(text).strip() for text in self.typed.values())
        return not has_text and self.question.round.is_paper

    @cached_property
    def evidence(self) -> Evidence:
        """The attempt's evidence. It is worked out again for one from before the learner model."""
        if self.marks.evidence is not None:
            return self.marks.evidence
        stored, question = self.question, self.question.question
        how = stored.circumstances(self.number, self.marks.hints, History())
        return evidence_of(question, question.read(self.typed, as_on_paper=True), self.marks, how)

    @property
    def outcome(self) -> Recorded:
        round_ = self.question.round
        return Recorded(
            self.marks,
            self.evidence,
            storage.rules_of(self.question.data),
            self.millis,
            self.answered_at,
            self.day,
            round="" if round_.is_endless else round_.id.hex,
            step=round_.source.step if isinstance(round_.source, StepRound) else "",
            is_left_blank=self.is_left_blank,
        )


class FinishedSteps(models.Model):
    """Steps that an earlier release counted as done, which replaying the attempts might not."""

    learner = models.ForeignKey(User, models.CASCADE, related_name="finished_steps")
    keys = models.JSONField()

    def __str__(self) -> str:
        return f"steps of {self.learner_id}"


class SummaryPartQuerySet(models.QuerySet["SummaryPart"]):
    def read(self, learner_id: int) -> dict[str, str]:
        return dict(self.filter(learner_id=learner_id).values_list("name", "text"))

    def write(self, learner_id: int, parts: Mapping[str, str]) -> None:
        """Adds or replaces these parts, and leaves the learner's others as they are."""
        self.store(
            SummaryPart(learner_id=learner_id, name=name, text=parts[name]) for name in parts
        )

    def store(self, parts: Iterable["SummaryPart"]) -> None:
        self.bulk_create(
            parts, update_conflicts=True, unique_fields=["learner", "name"], update_fields=["text"]
        )


class SummaryPart(models.Model):
    """One part of a learner's `History`, kept so that no page has to read all their attempts."""

    pk = models.CompositePrimaryKey("learner", "name")
    learner = models.ForeignKey(User, models.CASCADE, related_name="summary", db_index=False)
    name = models.CharField(max_length=100)
    text = models.TextField()

    objects = SummaryPartQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.name} of {self.learner_id}"
