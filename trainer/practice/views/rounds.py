"""Rounds whose questions are stored: one address shows the next question, then the result.

With `?turn=POSITION.TRY` it names one try, and shows its explanation once it is answered.
"""

import re
from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django_htmx.http import HttpResponseClientRedirect

from trainer.accounts.visitors import Request
from trainer.practice import rounds
from trainer.practice.asking import Asking, typed_from
from trainer.practice.explaining import Explanation
from trainer.practice.hinting import Plea, take_hint
from trainer.practice.models import Attempt, HintsTaken, Round, StoredQuestion
from trainer.practice.recording import history_of
from trainer.practice.results import result_of
from trainer.practice.stage import Stage
from trainer.teaching.coach import Pick
from trainer.teaching.questions.base import Typed, UnreadableAnswerError

_TURN = re.compile(r"([0-9]{1,5})\.([0-9]{1,2})")


def play(request: Request, round_id: UUID) -> HttpResponse:
    rounds.catch_up(request.visitor.learner)
    round_ = get_object_or_404(Round, id=round_id, learner=request.visitor.learner)
    if round_.policy.is_endless or round_.policy.is_paper:
        raise Http404
    if request.method == "POST":
        return _answer(request, round_)
    if turn := _TURN.fullmatch(request.GET.get("turn", "")):
        tries = Attempt.objects.seen_in(round_).filter(question__position=turn[1])
        if (attempt := tries.filter(number=turn[2]).first()) and not attempt.may_retry:
            answered = rounds.Answered.recalled(attempt, history_of(request.visitor.learner))
            return reply(request, answered, request.get_full_path())
    return _next(request, round_)


def reply(
    request: Request,
    answered: rounds.Answered,
    address: str,
    stage: Callable[..., Stage] = Stage,
    pick: Pick | None = None,
) -> HttpResponse:
    """What follows any answer: its explanation, or else another try or the next question."""
    attempt, stored = answered.attempt, answered.attempt.question
    round_ = stored.round
    if not round_.is_revealed or attempt.may_retry:
        return _next(request, round_)
    explanation = Explanation(
        attempt,
        round_.policy.onward(request.visitor, attempt),
        address,
        is_own=True,
        is_repeat=answered.is_repeat,
        mentions_furiten=answered.is_first_han_count,
        stuck_on=answered.stuck_on,
        pick=pick,
    )
    position = stored.position or 0
    return stage(request.visitor, address, round_, position, explanation=explanation).render(
        request
    )


def _next(request: Request, round_: Round) -> HttpResponse:
    if current := rounds.current_question(round_):
        return _ask(request, *current)
    if request.htmx:
        return HttpResponseClientRedirect(round_.get_absolute_url())
    if request.get_full_path() != round_.get_absolute_url() or request.method == "POST":
        return redirect(round_)
    return result_of(round_, request.visitor).render(request)


def _answer(request: Request, round_: Round) -> HttpResponse:
    if not (turn := _TURN.fullmatch(request.POST.get("turn", ""))):
        raise Http404
    stored, number = get_object_or_404(round_.questions, position=turn[1]), int(turn[2])
    typed = typed_from(request.POST, stored.question)
    plea = Plea.read(request.POST)
    if plea.rung or plea.is_refused_by(round_.policy):
        return _help(request, stored, number, plea, typed)
    try:
        given = None if plea.wants_answer else stored.question.read(typed)
    except UnreadableAnswerError as error:
        if stored.shown_at is None:
            return _next(request, round_)
        return _ask(request, stored, number, typed=typed, reasons=error.reasons)
    if answered := rounds.answer_stored(stored, number, typed, given):
        return reply(request, answered, _address(stored, number))
    if round_.is_over:
        messages.info(
            request, gettext("These questions had already ended, so that answer was not counted.")
        )
    return _next(request, round_)


def _help(
    request: Request, stored: StoredQuestion, number: int, plea: Plea, typed: Typed
) -> HttpResponse:
    """Only the try that is open gets a hint, or a refusal."""
    round_ = stored.round
    if earlier := stored.attempts.filter(number=number).first():
        return reply(request, rounds.Answered(earlier, is_repeat=True), _address(stored, number))
    if rounds.current_question(round_) != (stored, number):
        return _next(request, round_)
    if not round_.policy.allows_hints:
        return _ask(request, stored, number, status=403, typed=typed, is_help_refused=True)
    take_hint(round_.learner_id, stored.id, stored.question, plea.rung, typed)
    return _ask(request, stored, number)


def _ask(
    request: Request, stored: StoredQuestion, number: int, status: int = 200, **state: Any
) -> HttpResponse:
    """A later try starts from what the one before it typed, and says which parts were wrong."""
    taken = HintsTaken.objects.at(stored.id)
    if number > 1 and (before := stored.attempts.filter(number=number - 1).first()):
        wrong = [part for part, right in before.marks.parts.items() if not right]
        state = {
            "typed": taken.typed if taken else before.typed,
            "missed": wrong if stored.round.is_revealed else [],
            **state,
        }
    address, turn = _address(stored, number), {"turn": f"{stored.position}.{number}"}
    asking = Asking(stored.question, address, turn, try_number=number, **state).resumed(taken)
    return Stage(request.visitor, address, stored.round, stored.position or 0, asking).render(
        request, status
    )


def _address(stored: StoredQuestion, number: int) -> str:
    return f"{stored.round.get_absolute_url()}?turn={stored.position}.{number}"
