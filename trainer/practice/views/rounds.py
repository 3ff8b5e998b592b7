"""Rounds whose questions are stored: one address shows the next question, then the result."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django_htmx.http import HttpResponseClientRedirect

from trainer.accounts.visitors import Request
from trainer.practice import rounds, stage
from trainer.practice.drill_form import stored_drill
from trainer.practice.models import Attempt, Round, StoredQuestion
from trainer.teaching.questions.base import UnreadableAnswerError

_ONE_AT_A_TIME = Round.objects.exclude(mode__in=(*rounds.ENDLESS_MODES, Round.Mode.EXAM))


def play(request: Request, round_id: UUID) -> HttpResponse:
    rounds.catch_up(request.visitor.learner)
    sitting = get_object_or_404(_ONE_AT_A_TIME, id=round_id, learner=request.visitor.learner)
    return _answer(request, sitting) if request.method == "POST" else _next(request, sitting)


def _next(request: Request, sitting: Round) -> HttpResponse:
    if current := rounds.current_question(sitting):
        return stage.show(request, _asking(*current))
    if request.htmx:
        return HttpResponseClientRedirect(sitting.get_absolute_url())
    if request.method == "POST":
        return redirect(sitting)
    return render(request, "practice/result.html", _result(sitting))


def _answer(request: Request, sitting: Round) -> HttpResponse:
    position, _, number = request.POST.get("turn", "").partition(".")
    if not (position + number).isdecimal() or not 0 < len(position) < 6 or not 0 < len(number) < 3:
        raise Http404
    stored = get_object_or_404(sitting.questions, position=int(position))
    typed = stage.typed_from(request.POST, stored.question)
    try:
        given = stored.question.read(typed)
    except UnreadableAnswerError as error:
        if stored.shown_at is None:
            return _next(request, sitting)
        return stage.show(request, _asking(stored, int(number), typed, error.reasons))
    answered = rounds.answer_stored(stored, int(number), typed, given)
    if answered is None and sitting.is_over:
        messages.info(request, gettext("The round had ended, so that answer was not counted."))
    if answered is None or not sitting.is_revealed:
        return _next(request, sitting)
    attempt = answered.attempt
    if attempt.may_retry:
        parts = attempt.marks.parts
        return stage.show(request, {**_next_try(sitting, stored, attempt), "missed": parts})
    return stage.show(request, stage.replying(answered, typed) | stage.in_round(sitting, stored))


def _next_try(sitting: Round, stored: StoredQuestion, attempt: Attempt) -> dict[str, Any]:
    rounds.current_question(sitting)
    return _asking(stored, attempt.number + 1, attempt.typed)


def _asking(stored: StoredQuestion, number: int, *typed_and_reasons: Any) -> dict[str, Any]:
    return {
        **stage.asking(stored.question, *typed_and_reasons),
        **stage.in_round(stored.round, stored),
        "action": stored.round.get_absolute_url(),
        "turn": f"{stored.position}.{number}",
        "try": number,
    }


def _result(sitting: Round) -> dict[str, Any]:
    attempts = Attempt.objects.seen_by(sitting.learner).filter(question__round=sitting).reverse()
    last_tries = list({attempt.question_id: attempt for attempt in attempts}.values())
    in_time = [a for a in last_tries if not sitting.closes_at or a.answered_at <= sitting.closes_at]
    context = {"round": sitting, "attempts": last_tries, "right": sum(a.is_right for a in in_time)}
    best = rounds.personal_bests(sitting.learner).get((sitting.mode, sitting.drill))
    if sitting.mode == Round.Mode.PLACEMENT:
        context["skipped"] = sum(len(attempt.marks.skips) for attempt in last_tries)
    if best is not None:
        context |= {"best": best, "drill": stored_drill(sitting.drill)}
    return context
