"""A room that answers one hand at a time. All of its state is here, so a restart loses nothing."""

from datetime import datetime, timedelta
from functools import cached_property
from math import ceil
from typing import Self
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from trainer.accounts.models import User
from trainer.classes.models import CODE_SIGNS, LIVE_CODE_LENGTH, Classroom
from trainer.classes.people.names import LONGEST_NAME
from trainer.rounds.fields import CompactEncoder, SourceField
from trainer.rounds.models import Attempt
from trainer.teaching.questions.base import Question
from trainer.teaching.storing import storage

# A round that nobody moves on for this long ends, so that its last answers count too.
LONGEST_PAUSE = timedelta(hours=12)


def new_code() -> str:
    return get_random_string(LIVE_CODE_LENGTH, CODE_SIGNS)


def next_lapse() -> datetime:
    return timezone.now() + LONGEST_PAUSE


class Phase(models.TextChoices):
    LOBBY = "lobby"
    ASKING = "asking"
    REVEALED = "revealed"
    ENDED = "ended"


class LiveRound(models.Model):
    """A room that is asked from one source. `dealt` leaves out the extra hands that were asked."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="live_rounds")
    code = models.CharField(max_length=LIVE_CODE_LENGTH, unique=True, default=new_code)
    source = SourceField()
    dealt = models.PositiveSmallIntegerField(default=0)
    # That of the present hand. The first is 1.
    position = models.PositiveIntegerField(default=0)
    phase = models.CharField(max_length=10, choices=Phase, default=Phase.LOBBY)
    timer_seconds = models.PositiveSmallIntegerField(null=True)
    # When the timer reveals the hand that is being asked.
    closes_at = models.DateTimeField(null=True)
    is_open = models.BooleanField(default=True)
    # Every change raises `version`, even a join or an answer. `phase_version` began this phase.
    version = models.PositiveIntegerField(default=0)
    phase_version = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField(default=timezone.now)
    lapses_at = models.DateTimeField(default=next_lapse)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        """The students' address."""
        return reverse("live", args=[self.code])

    @property
    def hand(self) -> "LiveHand | None":
        return self.hands.filter(position=self.position).first()

    @property
    def is_under_way(self) -> bool:
        return self.phase != Phase.ENDED and timezone.now() < self.lapses_at

    @property
    def has_next_hand(self) -> bool:
        return self.source.length is None or self.dealt < self.source.length

    @property
    def seconds_left(self) -> int | None:
        if self.closes_at is None:
            return None
        return max(0, ceil((self.closes_at - timezone.now()).total_seconds()))


class LiveHand(models.Model):
    """One question of a room. Its `source` may be narrower than its round's."""

    live = models.ForeignKey(LiveRound, models.CASCADE, related_name="hands", db_index=False)
    position = models.PositiveIntegerField()
    source = SourceField()
    kind = models.CharField(max_length=20)
    data = models.JSONField(encoder=CompactEncoder)
    asked_at = models.DateTimeField(default=timezone.now)
    revealed_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["live", "position"], name="one_live_hand_a_position")
        ]

    def __str__(self) -> str:
        return f"hand {self.position} of {self.live_id}"

    @cached_property
    def question(self) -> Question:
        return storage.load(self.kind, self.data)


class PlayerQuerySet(models.QuerySet["Player"]):
    def present(self) -> Self:
        return self.filter(is_removed=False)


class Player(models.Model):
    """A learner in a live round. A removed one's row stays, to keep them and their name out."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    live = models.ForeignKey(LiveRound, models.CASCADE, related_name="players", db_index=False)
    learner = models.ForeignKey(User, models.CASCADE, related_name="players")
    name = models.CharField(max_length=LONGEST_NAME)
    is_removed = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    objects = PlayerQuerySet.as_manager()

    class Meta:
        ordering = ["joined_at"]
        constraints = [
            models.UniqueConstraint(fields=["live", "learner"], name="one_player_a_learner")
        ]

    def __str__(self) -> str:
        return self.name


class LiveAnswerQuerySet(models.QuerySet["LiveAnswer"]):
    def counted(self) -> Self:
        """The answers of the players who are still in the round."""
        return self.filter(player__is_removed=False)

    def revealed(self) -> Self:
        return self.filter(hand__revealed_at__isnull=False)

    def attempts(self) -> models.QuerySet[Attempt]:
        """The attempts behind these answers, for revealed hands only, the earliest first."""
        attempts = Attempt.objects.filter(pk__in=self.revealed().values("attempt"))
        return attempts.select_related("question__round").order_by("answered_at")


class LiveAnswer(models.Model):
    """Ties an attempt to a hand. The attempt outlives this row, the round and the class.

    It has no `player` if a guest and an account both answered the hand and then became one.
    """

    attempt = models.OneToOneField(
        Attempt, models.CASCADE, primary_key=True, related_name="live_answer"
    )
    hand = models.ForeignKey(LiveHand, models.CASCADE, related_name="answers", db_index=False)
    player = models.ForeignKey(Player, models.SET_NULL, related_name="answers", null=True)

    objects = LiveAnswerQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["hand", "player"], name="one_answer_a_player")
        ]

    def __str__(self) -> str:
        return f"{self.player_id} at {self.hand_id}"
