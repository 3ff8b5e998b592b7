"""The recap of endless practice, which ends when the learner says so."""

from dataclasses import dataclass

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from trainer.accounts.models import User
from trainer.accounts.visitors import Request
from trainer.practice.forecasting import Forecast
from trainer.practice.onward import next_stop
from trainer.practice.results import forecast_after, recap_of
from trainer.rounds.models import Attempt
from trainer.rounds.recording import history_of
from trainer.teaching.history import BREAK
from trainer.teaching.marking.recap import Recap
from trainer.web.addresses import Stop
from trainer.web.screens import Screen

_MOST_ANSWERS = 50


@dataclass(frozen=True)
class SittingResult(Screen):
    template = "practice/sitting.html"

    tried: list[Attempt]
    recap: Recap
    stop: Stop
    forecast: Forecast | None


@require_safe
def recap(request: Request) -> HttpResponse:
    if not (tried := _latest_sitting(request.visitor.learner)):
        return redirect("practice")
    visitor, history = request.visitor, history_of(request.visitor.learner)
    stop = next_stop(visitor, history)
    forecast = forecast_after(tried, history, visitor.preferences.rules)
    return SittingResult(tried, recap_of(tried), stop, forecast).render(request)


def _latest_sitting(learner: User | None) -> list[Attempt]:
    """The latest answers in endless practice, back to a break or to a round of another sort."""
    sitting: list[Attempt] = []
    for attempt in Attempt.objects.seen_by(learner)[:_MOST_ANSWERS]:
        is_endless = attempt.question.round.is_endless
        if sitting and (not is_endless or sitting[-1].answered_at - attempt.answered_at > BREAK):
            break
        if is_endless:
            sitting.append(attempt)
    return sitting[::-1]
