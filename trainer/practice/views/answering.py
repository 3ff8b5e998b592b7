"""Asking a ticket's question and taking its answer, at an address that names it."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from trainer.accounts.visitors import Request
from trainer.practice.asking import Asking, typed_from
from trainer.practice.hinting import Plea, carry_hints, take_hint
from trainer.practice.models import Attempt, HintsTaken
from trainer.practice.recording import history_of
from trainer.practice.results import result_of
from trainer.practice.rounds import Answered, answer_ticket
from trainer.practice.stage import Stage
from trainer.practice.tickets import NAMING, Ticket
from trainer.practice.views.refusing import refuse
from trainer.practice.views.rounds import reply
from trainer.teaching.questions.base import Typed, UnreadableAnswerError


def serve(
    request: Request,
    deal: Callable[[], Ticket | HttpResponse],
    stage: Callable[..., Stage] = Stage,
) -> HttpResponse:
    """The view of any page that deals tickets. `deal` gives a new one, or else a refusal."""
    if request.method == "POST":
        return _answer(request, stage)
    if NAMING in request.GET:
        return _reopen(request, stage)
    dealt = deal()
    return _ask(request, dealt, stage, is_new=True) if isinstance(dealt, Ticket) else dealt


def csrf_failure(request: Request, reason: str = "") -> HttpResponse:
    if ticket := Ticket.read(request.POST.get("ticket", "")):
        return _ask_again(request, ticket, Stage)
    return render(request, "403_csrf.html", status=403)


def _reopen(request: Request, stage: Callable[..., Stage]) -> HttpResponse:
    ticket = Ticket.read(request.GET[NAMING])
    if ticket is None:
        messages.info(request, gettext("That question has expired, so here is a new one."))
        return redirect(_address(request))
    own = _own(request, ticket)
    if attempt := _attempt_at(request, ticket, own):
        answered = Answered.recalled(attempt, history_of(request.visitor.learner))
        return reply(request, answered, request.get_full_path(), stage, ticket.pick)
    if own.round.is_over:
        return result_of(own.round, request.visitor).render(request)
    return _ask(request, own, stage)


def _answer(request: Request, stage: Callable[..., Stage]) -> HttpResponse:
    ticket = Ticket.read(request.POST.get("ticket", ""))
    if ticket is None:
        return refuse(request, [gettext("This question has expired. Please start a new one.")])
    if ticket.holder != request.visitor.identity:
        return _ask_again(request, ticket, stage)
    typed = typed_from(request.POST, ticket.question)
    plea = Plea.read(request.POST)
    if plea.is_refused_by(ticket.round.policy):
        return _ask(request, ticket, stage, status=403, typed=typed, is_help_refused=True)
    if plea.rung:
        return _hint(request, ticket, stage, plea.rung, typed)
    try:
        given = None if plea.wants_answer else ticket.question.read(typed)
    except UnreadableAnswerError as error:
        return _ask(request, ticket, stage, typed=typed, reasons=error.reasons)
    answered = answer_ticket(request.visitor.enrolled(), ticket, typed, given)
    return reply(request, answered, _address(request, ticket), stage, ticket.pick)


def _hint(
    request: Request, ticket: Ticket, stage: Callable[..., Stage], rung: int, typed: Typed
) -> HttpResponse:
    if attempt := _attempt_at(request, ticket):
        return reply(request, Answered(attempt, is_repeat=True), _address(request, ticket), stage)
    take_hint(request.visitor.enrolled().pk, ticket.id, ticket.question, rung, typed)
    return _ask(request, ticket, stage)


def _own(request: Request, ticket: Ticket) -> Ticket:
    own = ticket.for_holder(request.visitor.identity)
    if own.id != ticket.id and request.visitor.learner:
        carry_hints(request.visitor.learner.pk, ticket.id, own.id)
    return own


def _ask(
    request: Request,
    ticket: Ticket,
    stage: Callable[..., Stage],
    status: int = 200,
    *,
    is_new: bool = False,
    **state: Any,
) -> HttpResponse:
    address = _address(request, ticket)
    asking = Asking(ticket.question, address, {"ticket": ticket.token}, **state)
    if not is_new and request.visitor.learner:
        asking = asking.resumed(HintsTaken.objects.at(ticket.id))
    return stage(request.visitor, address, ticket.round, asking=asking).render(request, status)


def _ask_again(request: Request, ticket: Ticket, stage: Callable[..., Stage]) -> HttpResponse:
    """The same question with what was typed, for whoever this browser now belongs to."""
    own = _own(request, ticket)
    if attempt := _attempt_at(request, ticket, own):
        return reply(request, Answered(attempt, is_repeat=True), _address(request, ticket), stage)
    typed = typed_from(request.POST, ticket.question)
    return _ask(request, own, stage, status=403, typed=typed, session_changed=True)


def _attempt_at(request: Request, *tickets: Ticket) -> Attempt | None:
    if (learner := request.visitor.learner) is None:
        return None
    # Filtering by the learner would lead SQLite through all their attempts.
    attempts = Attempt.objects.filter(question__in=[ticket.id for ticket in tickets])
    found = attempts.select_related("question__round")
    return next((attempt for attempt in found if attempt.learner_id == learner.pk), None)


def _address(request: Request, ticket: Ticket | None = None) -> str:
    """This page with that ticket, or with none. The drill's settings stay, for the next hand."""
    query = request.GET.copy()
    query.pop(NAMING, None)
    if ticket:
        query[NAMING] = ticket.token
    return f"{request.path}?{query.urlencode(safe=',:')}".removesuffix("?")
