"""Reopening one of the learner's own attempts."""

from typing import cast
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request
from trainer.asking.drill_form import practice_address
from trainer.asking.explaining import Explanation
from trainer.asking.screen import TurnScreen
from trainer.practice.tickets import serve
from trainer.rounds.models import Attempt
from trainer.rounds.origins import PRACTICE
from trainer.rounds.tickets import Ticket
from trainer.teaching.sources.drill import Drill


@require_safe
def attempt(request: Request, attempt_id: UUID) -> HttpResponse:
    found = _own_attempt(request, attempt_id)
    if found.may_retry:
        return redirect(found.question.round)
    explanation = Explanation(found, address=request.path, is_own=True, is_review=True)
    where = request.visitor, request.get_full_path(), found.question.round
    return TurnScreen(*where, explanation=explanation).render(request)


def count(request: Request, attempt_id: UUID) -> HttpResponse:
    """Asks an attempt's hand again item by item, to settle which of several slips it was."""
    return serve(request, lambda: _counted(request, attempt_id))


def _counted(request: Request, attempt_id: UUID) -> Ticket:
    found = _own_attempt(request, attempt_id)
    counted = found.question.question.counted(found.marks)
    if found.may_retry or counted is None:
        raise Http404
    round_ = found.question.round
    # Endless practice then goes on as it was. After any other round come whole hands.
    drill = cast(Drill, round_.source) if round_.origin is PRACTICE else Drill(rules=counted.rules)
    onward = round_.onward or practice_address(drill)
    return Ticket(counted, PRACTICE, drill, request.visitor.identity, onward=onward)


def _own_attempt(request: Request, attempt_id: UUID) -> Attempt:
    return get_object_or_404(Attempt.objects.seen_by(request.visitor.learner), id=attempt_id)
