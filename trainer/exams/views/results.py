"""A paper that is handed in: its marks, and each answer explained."""

from dataclasses import dataclass
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from trainer.accounts.visitors import Request
from trainer.exams.missed import round_of_missed
from trainer.exams.report import Report, marked_papers
from trainer.practice.explaining import Explanation
from trainer.practice.footnotes import Footnotes, footnotes_on
from trainer.practice.forecasting import Forecast
from trainer.practice.leading import Stop
from trainer.practice.models import Attempt, Round
from trainer.practice.policy import Onward
from trainer.practice.results import forecast_after, result_of, stop_after
from trainer.web.screens import Screen
from trainer.web.tiles import Looks


@dataclass(frozen=True)
class PaperResult(Screen):
    template = "exams/result.html"

    report: Report
    stop: Stop
    footnotes: Footnotes
    forecast: Forecast | None


@dataclass(frozen=True)
class Review(Screen):
    """One answer explained. It leads on to the next, and the last leads back to the result."""

    template = "exams/review.html"

    report: Report
    number: int
    looks: Looks

    @property
    def explanation(self) -> Explanation:
        attempts, onward = self.report.attempts, self.report.round.get_absolute_url()
        address = f"{onward}?review={self.number}"
        if self.number < len(attempts):
            onward += f"?review={self.number + 1}"
        return Explanation(attempts[self.number - 1], Onward(onward), address, is_own=True)

    @property
    def unplaced(self) -> list[str]:
        """Unreadable text that has no mark to stand in, as a wait that is no tile has none."""
        attempt = self.report.attempts[self.number - 1]
        placed = {mark.name for mark in attempt.marks.items}
        unread = attempt.question.question.unread(attempt.typed)
        return [text for name, text in unread.items() if name not in placed]


def result(request: Request, round_: Round) -> HttpResponse:
    if not round_.is_revealed:
        return result_of(round_, request.visitor).render(request)
    report = _report(round_)
    numbers = {str(number): number for number in range(1, len(report.attempts) + 1)}
    if number := numbers.get(request.GET.get("review", "")):
        return Review(report, number, request.visitor.preferences.looks).render(request)
    stop, forecast = (
        stop_after(round_, request.visitor),
        forecast_after(report.attempts, request.visitor),
    )
    return PaperResult(report, stop, footnotes_on(round_), forecast).render(request)


@require_POST
def drill_missed(request: Request, round_id: UUID) -> HttpResponse:
    report = _report(get_object_or_404(marked_papers(request.visitor.learner), id=round_id))
    return redirect(round_of_missed(report) if report.wrong else report.round)


def _report(round_: Round) -> Report:
    return Report(round_, list(Attempt.objects.seen_in(round_).order_by("question__position")))
