from uuid import uuid4

from django.db import models
from django.utils import timezone

from trainer.accounts.models import User


class Pack(models.Model):
    """One device's pack. The device keeps the questions, and this says whose the answers are."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    learner = models.ForeignKey(User, models.CASCADE, related_name="packs")
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"pack {self.id}"
