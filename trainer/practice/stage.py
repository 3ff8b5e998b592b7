"""The one screen on which questions are asked and explained, whatever the kind and the mode."""

from dataclasses import dataclass
from functools import cached_property

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from trainer.accounts.visitors import Visitor
from trainer.practice.asking import Asking
from trainer.practice.explaining import Explanation
from trainer.practice.models import Round
from trainer.practice.policy import Bar
from trainer.practice.reminders import Reminder, reminder_for
from trainer.practice.tickets import NAMING
from trainer.teaching.open_book import OpenBook
from trainer.web.screens import Screen
from trainer.web.tiles import Looks


@dataclass(frozen=True)
class Stage(Screen):
    """It holds an `asking` or an `explanation`, and `address` opens it again.

    An attempt that is reopened from a list has no `round`.
    """

    template = "practice/stage.html"
    fragment = "practice/on_stage.html"

    visitor: Visitor
    address: str
    round: Round | None = None
    position: int = 0
    asking: Asking | None = None
    explanation: Explanation | None = None

    @cached_property
    def bar(self) -> Bar | None:
        return self.round.policy.bar(self.position) if self.round else None

    @property
    def looks(self) -> Looks:
        looks = self.visitor.preferences.looks
        return self.round.policy.looks(looks) if self.round else looks

    @property
    def book(self) -> OpenBook | None:
        if not (self.round and self.asking and self.round.policy.drill.book):
            return None
        question = self.asking.question
        situation = question.table_situation
        return OpenBook(situation, question.rules) if situation else None

    @property
    def allows_hints(self) -> bool:
        return bool(self.round and self.round.policy.allows_hints)

    @property
    def allows_giving_up(self) -> bool:
        return bool(self.round and self.round.policy.allows_giving_up)

    @property
    def links_terms(self) -> bool:
        return not self.round or self.round.policy.is_open_to_help

    @property
    def reminder(self) -> Reminder | None:
        is_wanted = self.round and self.round.policy.allows_reminders
        return reminder_for(self.visitor.learner) if is_wanted else None

    def render(self, request: HttpRequest, status: int = 200) -> HttpResponse:
        if status == 200 and self._should_move(request):
            return redirect(self.address)
        response = super().render(request, status)
        response["HX-Reswap"] = "innerHTML show:window:top"
        # A new question is a new page for Back. An explanation takes its question's place.
        response["HX-Push-Url" if request.method == "GET" else "HX-Replace-Url"] = self.address
        return response

    def _should_move(self, request: HttpRequest) -> bool:
        """A browser is sent to the address, so that it can reload. A program is not."""
        if "text/html" not in request.headers.get("Accept", ""):
            return False
        if request.method == "POST":
            return not self.is_only_a_reply
        # With cookies off every ticket is someone else's, and moving would never end.
        return request.get_full_path() != self.address and NAMING not in request.GET

    @property
    def is_only_a_reply(self) -> bool:
        """Whether it says something of the request just sent, which its address would not."""
        if self.asking:
            return bool(self.asking.reasons) or self.asking.is_help_refused
        return bool(self.explanation and self.explanation.is_repeat)
