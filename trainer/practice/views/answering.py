"""Dealing practice questions and taking their answers."""

from dataclasses import replace
from math import ceil
from random import Random
from typing import Any
from uuid import UUID, uuid4

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request
from trainer.practice import bookmarks, stage
from trainer.practice.drill_form import DrillForm, drill_query, stored_drill
from trainer.practice.models import Attempt, Round
from trainer.practice.rounds import SPRINT, answer_ticket
from trainer.practice.tickets import Ticket
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.drills import Drill
from trainer.teaching.questions.base import UnreadableAnswerError
from trainer.teaching.questions.hand import HandQuestion
from trainer.words.orders import IMPOSSIBLE_ORDERS


def home(request: Request) -> HttpResponse:
    if request.method == "POST":
        return answer(request)
    return _deal(request, Drill(rules=request.visitor.preferences.rules), "practice/home.html")


def practice(request: Request) -> HttpResponse:
    if request.method == "POST":
        return answer(request)
    form = DrillForm(request.GET, request.visitor.preferences.rules)
    if not form.is_valid():
        return refuse(request, form.reasons())
    drill, play = form.settings(), request.GET.get("play", "")
    mode = play if play in (Round.Mode.SPRINT, Round.Mode.STREAK) else Round.Mode.PRACTICE
    if "" in request.GET.values():  # as a form sends it: tidy the address for sharing
        return redirect(f"{request.path}?{drill_query(drill)}{f'&play={play}' * (mode == play)}")
    return _deal(request, drill, "practice/stage.html", mode)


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
    attempt, is_new = answer_ticket(visitor.enrolled(), ticket, typed, given)
    if ticket.mode == Round.Mode.EXAMPLE:
        bookmarks.note_attempt(visitor, attempt)
    return _explain(request, attempt, is_repeat=not is_new and attempt.typed != typed)


@require_safe
def attempt(request: Request, attempt_id: UUID) -> HttpResponse:
    found = get_object_or_404(Attempt.objects.seen_by(request.visitor.learner), id=attempt_id)
    if found.may_retry:
        return redirect(found.question.round)
    return stage.show(request, {**stage.explaining(found), "is_review": True})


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
    return bar | {"right": 0}


def refuse(request: Request, reasons: list[str]) -> HttpResponse:
    return render(request, "practice/refused.html", {"reasons": reasons}, status=400)


def _deal(
    request: Request, drill: Drill, page: str, mode: str = Round.Mode.PRACTICE
) -> HttpResponse:
    try:
        question = drill.question(Random())
    except ImpossibleOrderError as error:
        return refuse(request, [str(IMPOSSIBLE_ORDERS[error.reason])])
    ticket = Ticket(question, mode, drill_query(drill), request.visitor.identity)
    return stage.show(request, asking(request, ticket), page)


def _ask_again(request: Request, ticket: Ticket) -> HttpResponse:
    """The same question with what was typed, for whoever this browser now belongs to."""
    if earlier := Attempt.objects.seen_by(request.visitor.learner).filter(question=ticket.id):
        return _explain(request, earlier[0], is_repeat=True)
    if ticket.holder != request.visitor.identity:
        ticket = replace(ticket, holder=request.visitor.identity, id=uuid4())
    typed = stage.typed_from(request.POST, ticket.question)
    context = {**asking(request, ticket, typed), "session_changed": True}
    return stage.show(request, context, status=403)


def _explain(request: Request, attempt: Attempt, *, is_repeat: bool) -> HttpResponse:
    sitting = attempt.question.round
    if sitting.mode == Round.Mode.EXAMPLE:
        links: dict[str, Any] = bookmarks.example_links(attempt)
    elif sitting.mode == Round.Mode.PRACTICE:
        links = {"mode": sitting.mode, "drill": stored_drill(sitting.drill), "query": sitting.drill}
        links["next_question"] = f"{reverse('practice')}?{sitting.drill}"
    else:
        links = stage.in_round(sitting, attempt.question)
    context = {**stage.explaining(attempt), **links, "is_repeat": is_repeat}
    question = attempt.question.question
    is_ron = type(question) is HandQuestion and not question.win.tsumo
    if is_ron and not request.visitor.notes.get("knows_furiten"):
        context["mentions_furiten"] = True
        request.visitor.note(knows_furiten=True)
    return stage.show(request, context)
