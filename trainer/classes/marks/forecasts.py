"""Each student's chance of scoring a real win, going only by their work for the class."""

from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from scoring import Rules
from trainer.teaching.history import History
from trainer.teaching.learner.forecast import as_percent, forecast, is_rough


class StudentForecast(NamedTuple):
    chance: float
    is_rough: bool

    @property
    def percent(self) -> int:
        return as_percent(self.chance)


def student_forecasts(
    histories: Mapping[UUID, History], rules: Rules
) -> dict[UUID, StudentForecast]:
    """The forecast of each member who has answered, from `class_histories`."""
    today = timezone.localdate()
    return {
        member: StudentForecast(forecast(each.knowledge, rules, today), is_rough(each.knowledge))
        for member, each in histories.items()
    }
