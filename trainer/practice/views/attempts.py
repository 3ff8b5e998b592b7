"""Reopening one of the learner's own attempts."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request
from trainer.practice import stage
from trainer.practice.drill_form import drill_query
from trainer.practice.models import Attempt, Round
from trainer.practice.rounds import catch_up
from trainer.practice.tickets import Ticket
from trainer.practice.views.answering import answer, asking
from trainer.teaching.drills import Drill
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.slips import SLIPS


@require_safe
def attempt(request: Request, attempt_id: UUID) -> HttpResponse:
    found = _own_attempt(request, attempt_id)
    if found.may_retry:
        return redirect(found.question.round)
    return stage.show(request, {**stage.explaining(found), "is_review": True})


def count(request: Request, attempt_id: UUID) -> HttpResponse:
    """The same hand item by item, which settles which of several slips it was."""
    if request.method == "POST":
        return answer(request)
    found = _own_attempt(request, attempt_id)
    question, sitting = found.question.question, found.question.round
    if found.may_retry or not isinstance(question, HandQuestion):
        raise Http404
    parts = [SLIPS[slip].part for slip in found.marks.slips if slip in SLIPS]
    counts_fu = question.score.han and parts.count("fu") >= parts.count("han")
    asks = ("fu_items", "rounded_fu") if counts_fu else ("yaku", "dora", "han")
    is_practice = sitting.mode == Round.Mode.PRACTICE
    onward = sitting.drill if is_practice else drill_query(Drill(rules=question.rules))
    counted = HandQuestion(question.win, question.rules, asks)
    ticket = Ticket(counted, Round.Mode.PRACTICE, onward, request.visitor.identity)
    return stage.show(request, asking(request, ticket))


def _own_attempt(request: Request, attempt_id: UUID) -> Attempt:
    catch_up(request.visitor.learner)
    return get_object_or_404(Attempt.objects.seen_by(request.visitor.learner), id=attempt_id)
