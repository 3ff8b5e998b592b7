from datetime import datetime
from uuid import uuid4

from django.db import models
from django.urls import reverse

from trainer.classes.models import Assignment, Classroom
from trainer.games.models import Game
from trainer.teaching.path.evenings import COURSES, Programme


class Evening(models.Model):
    """The evening of this `number`, from 1, in a class's course of so many evenings."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="evenings")
    course_length = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    planned_at = models.DateTimeField()
    homework = models.OneToOneField(Assignment, models.SET_NULL, null=True, related_name="+")
    games = models.ManyToManyField(Game, related_name="+")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["classroom", "number"], name="one_evening_a_number")
        ]

    def __str__(self) -> str:
        return f"evening {self.number} of {self.classroom_id}"

    def get_absolute_url(self) -> str:
        return reverse("evening", args=[self.id])

    @property
    def programme(self) -> Programme:
        return COURSES[self.course_length][self.number - 1]

    @property
    def starts_at(self) -> datetime:
        """When it begins. Its homework opens then, so moving the class's dates moves it too."""
        return self.homework.opening_in_course if self.homework else self.planned_at
