"""The store of saved hands."""

import json
from functools import cached_property
from typing import Self, cast
from uuid import UUID, uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone

from scoring import Score
from trainer.accounts.models import User
from trainer.rounds.fields import CompactEncoder
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.storing import storage
from trainer.web.once import repeatable_id


def key_of(question: HandQuestion) -> UUID:
    """A key that two questions share if they have the same win under the same rules."""
    return repeatable_id(json.dumps(question.record, sort_keys=True))


class SavedHandQuerySet(models.QuerySet["SavedHand"]):
    def of(self, learner: User | None) -> Self:
        """The learner's hands, the newest first."""
        return self.filter(learner=learner).order_by("-saved_at") if learner else self.none()


class SavedHand(models.Model):
    """A hand that a learner has kept. `data` is the stored question that asks its whole score."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    learner = models.ForeignKey(User, models.CASCADE, related_name="saved_hands", db_index=False)
    key = models.UUIDField()
    data = models.JSONField(encoder=CompactEncoder)
    note = models.TextField(blank=True)
    saved_at = models.DateTimeField(default=timezone.now)
    # When it was saved from a wrong answer. Later answers are read from the attempts.
    missed_at = models.DateTimeField(null=True)

    objects = SavedHandQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["learner", "key"], name="hand_saved_once")]

    def __str__(self) -> str:
        return f"saved hand {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("saved_hand", args=[self.id])

    @cached_property
    def question(self) -> HandQuestion:
        return cast(HandQuestion, storage.load(HandQuestion.kind, self.data))

    @property
    def score(self) -> Score:
        return self.question.score
