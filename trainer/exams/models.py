from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone

from scoring import Rules
from trainer.accounts.models import User
from trainer.rounds.fields import QuestionsField
from trainer.rounds.models import Round
from trainer.teaching.sources.exam import ExamPaper


class Paper(models.Model):
    """A set of questions that its owner can sit as often as they like."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    owner = models.ForeignKey(User, models.CASCADE, related_name="papers")
    format = models.CharField(max_length=20)
    minutes = models.PositiveSmallIntegerField()
    questions = QuestionsField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.format} {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("paper", args=[self.id])

    @property
    def rules(self) -> Rules:
        return self.questions[0].rules

    @property
    def source(self) -> ExamPaper:
        return ExamPaper(rules=self.rules, format=self.format)

    @property
    def marks(self) -> int:
        return sum(question.worth for question in self.questions)


class Sitting(models.Model):
    """Ties a round to the paper that it is a sitting of. An assigned paper's round has none."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="sitting")
    paper = models.ForeignKey(Paper, models.CASCADE, related_name="sittings")

    def __str__(self) -> str:
        return f"sitting of {self.paper_id}"
