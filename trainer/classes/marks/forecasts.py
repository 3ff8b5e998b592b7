"""Each student's chance of scoring a real win, going only by their work for the class."""

from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from scoring import Rules
from trainer.classes.marks.summaries import class_histories
from trainer.classes.models import WorkQuerySet
from trainer.teaching.learner.forecast import as_percent, forecast, is_rough


class StudentForecast(NamedTuple):
    chance: float
    is_rough: bool

    @property
    def percent(self) -> int:
        return as_percent(self.chance)


def student_forecasts(works: WorkQuerySet, rules: Rules) -> dict[UUID, StudentForecast]:
    """The forecast of each member who has answered. `works` is all their work that counts."""
    today = timezone.localdate()
    return {
        member: StudentForecast(forecast(each.knowledge, rules, today), is_rough(each.knowledge))
        for member, each in class_histories(works).items()
    }
