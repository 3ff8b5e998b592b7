"""Asking a ticket's question and taking its answer."""

from dataclasses import replace
from math import ceil
from typing import Any
from uuid import uuid4

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from trainer.accounts.visitors import Request
from trainer.practice import bookmarks, stage
from trainer.practice.drill_form import stored_drill
from trainer.practice.models import Attempt, Round
from trainer.practice.rounds import SPRINT, answer_ticket
from trainer.practice.tickets import Ticket
from trainer.teaching.coach import PLACEMENT
from trainer.teaching.questions.base import UnreadableAnswerError


def answer(request: Request) -> HttpResponse:
    """Every page that deals a ticket takes the answer at its own address, through this."""
    ticket = Ticket.read(request.POST.get("ticket", ""))
    if ticket is None:
        return refuse(request, [gettext("This question has expired. Please take a new one.")])
    visitor = request.visitor
    if ticket.holder != visitor.identity:
        return _ask_again(request, ticket)
    typed = stage.typed_from(request.POST, ticket.question)
    try:
        given = ticket.question.read(typed)
    except UnreadableAnswerError as error:
        return stage.show(request, asking(request, ticket, typed, error.reasons))
    answered = answer_ticket(visitor.enrolled(), ticket, typed, given)
    if ticket.mode == Round.Mode.EXAMPLE:
        bookmarks.note_attempt(visitor, answered.attempt)
    return _explain(request, {**stage.replying(answered, typed), "pick": ticket.pick})


def csrf_failure(request: Request, reason: str = "") -> HttpResponse:
    if ticket := Ticket.read(request.POST.get("ticket", "")):
        return _ask_again(request, ticket)
    return render(request, "403_csrf.html", status=403)


def asking(request: Request, ticket: Ticket, *typed_and_reasons: Any) -> dict[str, Any]:
    context = stage.asking(ticket.question, *typed_and_reasons)
    return {**context, "ticket": ticket.sign(), "action": request.path} | _bar(ticket)


def _bar(ticket: Ticket) -> dict[str, Any]:
    if ticket.mode == Round.Mode.EXAMPLE:
        return {}
    bar = {"mode": ticket.mode, "drill": stored_drill(ticket.drill), "query": ticket.drill}
    if ticket.mode == Round.Mode.SPRINT:
        bar["seconds_left"] = max(
            1, ceil((ticket.shown_at + SPRINT - timezone.now()).total_seconds())
        )
    if ticket.mode == Round.Mode.PLACEMENT:
        bar |= {"number": 1, "length": len(PLACEMENT)}
    return bar | {"right": 0}


def refuse(request: Request, reasons: list[str]) -> HttpResponse:
    return render(request, "practice/refused.html", {"reasons": reasons}, status=400)


def _ask_again(request: Request, ticket: Ticket) -> HttpResponse:
    """The same question with what was typed, for whoever this browser now belongs to."""
    if earlier := Attempt.objects.seen_by(request.visitor.learner).filter(question=ticket.id):
        return _explain(request, {**stage.explaining(earlier[0]), "is_repeat": True})
    if ticket.holder != request.visitor.identity:
        ticket = replace(ticket, holder=request.visitor.identity, id=uuid4())
    typed = stage.typed_from(request.POST, ticket.question)
    context = {**asking(request, ticket, typed), "session_changed": True}
    return stage.show(request, context, status=403)


def _explain(request: Request, context: dict[str, Any]) -> HttpResponse:
    attempt = context["attempt"]
    sitting = attempt.question.round
    if sitting.mode == Round.Mode.EXAMPLE:
        links: dict[str, Any] = bookmarks.example_links(attempt)
    elif sitting.mode == Round.Mode.PRACTICE:
        links = {"mode": sitting.mode, "drill": stored_drill(sitting.drill), "query": sitting.drill}
        links["next_question"] = f"{reverse('practice')}?{sitting.drill}"
    else:
        links = stage.in_round(sitting, attempt.question)
    context |= links
    return stage.show(request, context)
