"""The forecast as a learner sees it, at the head of Progress and of each recap."""

from datetime import datetime
from typing import NamedTuple

from django.urls import reverse
from django.utils import timezone

from scoring import Rules
from trainer.teaching.history import History
from trainer.teaching.learner import forecast as model
from trainer.teaching.path import STEP_OF
from trainer.web.addresses import Stop
from trainer.words.skills import SKILL_NAMES

_WORTH_TELLING = 3  # points that a skill must add to be named


class Forecast(NamedTuple):
    """The chance of scoring a hand right, in percent. Knowing `best` would make it `with_best`.

    `before` is None if it is not known.
    """

    percent: int
    before: int | None
    is_rough: bool
    best: Stop | None = None
    with_best: int = 0

    @property
    def of_ten(self) -> int:
        return (self.percent + 5) // 10


def forecast_for(history: History, rules: Rules, since: datetime | None) -> Forecast:
    """The present forecast, with how it has moved since the start of the sitting at `since`."""
    knowledge, today = history.knowledge, timezone.localdate()
    before = history.forecast_before(since) if since else None
    chance, (skill, gain) = model.outlook(knowledge, rules, today)
    now = Forecast(
        model.as_percent(chance),
        None if before is None else model.as_percent(before),
        model.is_rough(knowledge),
    )
    if now.is_rough or model.as_percent(gain) < _WORTH_TELLING:
        return now
    address = reverse("practice", query={"skill": skill})
    if not knowledge.has_met(skill):
        address = reverse("step", args=[STEP_OF[skill].key])
    return now._replace(
        best=Stop(str(SKILL_NAMES[skill]), address), with_best=model.as_percent(chance + gain)
    )
