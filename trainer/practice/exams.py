"""The rounds of exams: a paper's marks with each answer explained, and practice of a section."""

from dataclasses import dataclass
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from scoring import Rules
from trainer.accounts.visitors import Request, Visitor
from trainer.asking.explaining import Explanation, Onward
from trainer.classes.assignments.footnotes import Footnotes, footnotes_on
from trainer.exams.desk import desk, own_sitting
from trainer.exams.missed import round_of_missed
from trainer.exams.planning import format_of
from trainer.exams.report import Report, marked_papers
from trainer.practice.forecasting import Forecast
from trainer.practice.onward import stop_after
from trainer.practice.results import RoundResult, forecast_after
from trainer.practice.starting import Start
from trainer.practice.tickets import serve
from trainer.rounds.clock import catch_up
from trainer.rounds.models import Attempt, Round
from trainer.rounds.origins import DIAGNOSTIC, SECTION
from trainer.rounds.recording import history_of
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.exam.papers import rules_of
from trainer.teaching.exam.sections import SECTIONS
from trainer.teaching.sources.exam import Diagnostic, ExamSection
from trainer.web.addresses import Stop
from trainer.web.screens import Screen
from trainer.web.tiles import Looks
from trainer.words.orders import IMPOSSIBLE_ORDERS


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


@never_cache
def sitting(request: Request, round_id: UUID) -> HttpResponse:
    """A paper's desk while it runs, and then its result."""
    round_ = own_sitting(request, round_id)
    if request.method == "POST" or not round_.is_over:
        return desk(request, round_)
    if not round_.is_revealed:  # it may have ended since this request began
        catch_up(round_.learner)
        round_.refresh_from_db()
    return _result(request, round_)


def _result(request: Request, round_: Round) -> HttpResponse:
    if not round_.is_revealed:
        return RoundResult(request.visitor, round_).render(request)
    report = _report(round_)
    numbers = {str(number): number for number in range(1, len(report.attempts) + 1)}
    if number := numbers.get(request.GET.get("review", "")):
        return Review(report, number, request.visitor.preferences.looks).render(request)
    visitor, history = request.visitor, history_of(request.visitor.learner)
    stop = stop_after(round_, visitor, history)
    forecast = forecast_after(report.attempts, history, visitor.preferences.rules)
    return PaperResult(report, stop, footnotes_on(round_), forecast).render(request)


@require_POST
def drill_missed(request: Request, round_id: UUID) -> HttpResponse:
    report = _report(get_object_or_404(marked_papers(request.visitor.learner), id=round_id))
    return redirect(round_of_missed(report) if report.wrong else report.round)


def section(request: Request, kind: str) -> HttpResponse:
    if kind not in SECTIONS:
        raise Http404
    visitor = request.visitor
    source = ExamSection(rules=_exam_rules(visitor), section=kind)
    try:
        source.check()
    except ImpossibleOrderError as error:
        messages.info(request, IMPOSSIBLE_ORDERS[error.reason])
        return redirect("exam")
    return serve(request, Start(visitor, SECTION, source).enter)


def diagnostic(request: Request) -> HttpResponse:
    source = Diagnostic(rules=_exam_rules(request.visitor), format=format_of(request.visitor))
    return serve(request, Start(request.visitor, DIAGNOSTIC, source).enter)


def _exam_rules(visitor: Visitor) -> Rules:
    return rules_of(visitor.aim.league, visitor.preferences.rules)


def _report(round_: Round) -> Report:
    return Report(round_, list(Attempt.objects.seen_in(round_).order_by("question__position")))
