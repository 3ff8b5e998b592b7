"""Asking a ticket's question and taking its answer, at an address that names it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django_htmx.http import HttpResponseClientRedirect

from trainer.accounts.visitors import Request
from trainer.asking.asking import Asking, typed_from
from trainer.asking.carrying import claimed_showing, is_ahead
from trainer.asking.refusing import refuse
from trainer.asking.turns import Turn, take_answer
from trainer.practice.results import RoundResult
from trainer.practice.rounds import explain
from trainer.practice.screens import screen_of
from trainer.rounds.hinting import carry_hints
from trainer.rounds.models import Attempt, HintsTaken
from trainer.rounds.playing import Answered, answer_ticket, when_shown
from trainer.rounds.recording import history_of
from trainer.rounds.tickets import NAMING, Ticket
from trainer.teaching.questions.base import Answer, Typed


def serve(request: Request, deal: Callable[[], Ticket | HttpResponse]) -> HttpResponse:
    """The view of any page that deals tickets. `deal` gives a new one, or else another reply."""
    if request.method == "POST":
        if (ticket := Ticket.read(request.POST.get("ticket", ""))) is None:
            return refuse(request, [gettext("This question has expired. Please start a new one.")])
        turn = TicketTurn(request, ticket)
        return take_answer(turn) if turn.ticket is ticket else turn.ask_again()
    if NAMING in request.GET:
        if ticket := Ticket.read(request.GET[NAMING]):
            return TicketTurn(request, ticket).reopen()
        messages.info(request, gettext("That question has expired, so here is a new one."))
        return redirect(_address(request))
    dealt = deal()
    return TicketTurn(request, dealt, is_new=True).ask() if isinstance(dealt, Ticket) else dealt


def csrf_failure(request: Request, reason: str = "") -> HttpResponse:
    if ticket := Ticket.read(request.POST.get("ticket", "")):
        return TicketTurn(request, ticket).ask_again()
    return render(request, "403_csrf.html", status=403)


@dataclass
class TicketTurn(Turn):
    """The one try at a ticket's question. `ticket` is the visitor's own copy of the one `sent`."""

    request: Request
    sent: Ticket
    is_new: bool = False

    def __post_init__(self) -> None:
        visitor = self.request.visitor
        self.ticket = ticket = self.sent.for_holder(visitor.identity)
        self.round, self.question = ticket.round, ticket.question
        if ticket is not self.sent and visitor.learner:
            carry_hints(visitor.learner.pk, self.sent.id, self.key)

    @property
    def key(self) -> UUID:
        return self.ticket.id

    def attempt(self) -> Attempt | None:
        if (learner := self.request.visitor.learner) is None:
            return None
        # Filtering by the learner would lead SQLite through all their attempts.
        attempts = Attempt.objects.filter(question__in={self.sent.id, self.key})
        found = attempts.select_related("question__round")
        return next((attempt for attempt in found if attempt.learner_id == learner.pk), None)

    def is_open(self) -> bool:
        return not self.round.is_over

    def record(self, typed: Typed, answer: Answer | None) -> Answered:
        claimed = claimed_showing(self.request, _address(self.request, self.ticket))
        return answer_ticket(self.request.visitor.enrolled(), self.ticket, typed, answer, claimed)

    def ask(self, status: int = 200, **state: Any) -> HttpResponse:
        visitor, address = self.request.visitor, _address(self.request, self.ticket)
        if not is_ahead(self.request):
            state["shown_at"] = when_shown(self.ticket, claimed_showing(self.request, address))
        asking = Asking(self.question, address, {"ticket": self.ticket.token}, **state)
        if not self.is_new and visitor.learner:
            asking = asking.resumed(HintsTaken.objects.at(self.key))
        screen = screen_of(self.round)(visitor, address, self.round, asking=asking)
        return screen.render(self.request, status)

    def explain(self, answered: Answered) -> HttpResponse:
        return explain(self.request, answered, _address(self.request, self.sent), self.sent.pick)

    def too_late(self) -> HttpResponse:
        """The result of a round that ran out of time with no answer, and so was never stored."""
        if self.request.htmx:
            return HttpResponseClientRedirect(_address(self.request, self.sent))
        return RoundResult(self.request.visitor, self.round).render(self.request)

    def reopen(self) -> HttpResponse:
        if attempt := self.attempt():
            history = history_of(self.request.visitor.learner)
            return self.explain(Answered.recalled(attempt, history))
        return self.ask() if self.is_open() else self.too_late()

    def ask_again(self) -> HttpResponse:
        """The same question with what was typed, for whoever this browser now belongs to."""
        if attempt := self.attempt():
            return self.explain(Answered(attempt, is_repeat=True))
        typed = typed_from(self.request.POST, self.question)
        return self.ask(403, typed=typed, session_changed=True)


def _address(request: Request, ticket: Ticket | None = None) -> str:
    """This page with that ticket, or with none. The drill's settings stay, for the next hand."""
    query = request.GET.copy()
    query.pop(NAMING, None)
    if ticket:
        query[NAMING] = ticket.token
    return f"{request.path}?{query.urlencode(safe=',:')}".removesuffix("?")
