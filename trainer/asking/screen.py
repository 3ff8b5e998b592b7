"""The one screen on which questions are asked and explained, whatever their kind and round."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property
from math import ceil
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from trainer.accounts.visitors import Visitor
from trainer.asking.asking import Asking
from trainer.asking.explaining import Explanation, Onward
from trainer.rounds.models import Attempt, Round
from trainer.rounds.playing import answers_in
from trainer.rounds.tickets import NAMING
from trainer.teaching.open_book import OpenBook
from trainer.web.screens import Screen
from trainer.web.tiles import Looks


class Bar(NamedTuple):
    """The line above a question. It has a link to the drills, or else counts."""

    title: str
    drills_address: str = ""
    number: int = 0
    length: int | None = None
    right: int | None = None
    # In a round whose length is not fixed, about how many questions are still unanswered.
    left: int | None = None
    seconds_left: int | None = None
    closes_at: datetime | None = None
    when_time_is_up: str = ""


class ShotClock(NamedTuple):
    """The time for one question. One that `waits` starts when its question is shown."""

    closes_at: datetime
    seconds_left: int
    waits: bool


@dataclass(frozen=True)
class TurnScreen(Screen):
    """A question as it is asked or explained. `address` opens it again."""

    template = "asking/turn.html"
    fragment = "asking/turn_alone.html"

    visitor: Visitor
    address: str
    round: Round
    position: int = 0
    asking: Asking | None = None
    explanation: Explanation | None = None

    @classmethod
    def onward(cls, visitor: Visitor, attempt: Attempt) -> Onward:
        """Where the explanation of that attempt leads."""
        return Onward(attempt.question.round.onward)

    @property
    def bar(self) -> Bar | None:
        return None

    @property
    def shot_clock(self) -> ShotClock | None:
        if not (self.asking and (seconds := self.round.source.seconds_each)):
            return None
        now, shown_at = timezone.now(), self.asking.shown_at
        closes_at = (shown_at or now) + timedelta(seconds=seconds)
        return ShotClock(closes_at, max(0, ceil((closes_at - now).total_seconds())), not shown_at)

    @property
    def looks(self) -> Looks:
        return self.visitor.preferences.looks

    @property
    def book(self) -> OpenBook | None:
        if not (self.asking and self.round.source.shows_table):
            return None
        question = self.asking.question
        situation = question.table_situation
        return OpenBook(situation, question.rules) if situation else None

    def render(self, request: HttpRequest, status: int = 200) -> HttpResponse:
        if status == 200 and self._should_move(request):
            return redirect(self.address)
        response = super().render(request, status)
        response["HX-Reswap"] = "innerHTML show:window:top"
        # A new question is a new page for Back. An explanation takes its question's place.
        response["HX-Push-Url" if request.method == "GET" else "HX-Replace-Url"] = self.address
        return response

    def _should_move(self, request: HttpRequest) -> bool:
        """Whether to send the browser to the address, so that it can reload. htmx goes itself."""
        if getattr(request, "htmx", False):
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


class RoundScreen(TurnScreen):
    """A turn in a round that ends, under a bar that says how far it has come."""

    @classmethod
    def onward(cls, visitor: Visitor, attempt: Attempt) -> Onward:
        return Onward(attempt.question.round.get_absolute_url(), is_swapped_in=True)

    @cached_property
    def bar(self) -> Bar:
        round_, left = self.round, None
        if round_.adapts:
            answers = answers_in(round_)
            left = round_.source.likely_left(answers)
            if left and round_.length:
                left = min(left, round_.length - len(answers))
        return Bar(
            round_.title,
            number=self.position + 1,
            length=round_.length if left is None else None,
            right=None if round_.length or not round_.is_revealed else round_.right_so_far,
            left=left and (0 if round_.finished_at else left),
            seconds_left=None if round_.finished_at else round_.seconds_left,
            closes_at=round_.closes_at,
            when_time_is_up=round_.get_absolute_url() if round_.is_stored else "",
        )

    @property
    def looks(self) -> Looks:
        looks = super().looks
        return replace(looks, dora_itself=False) if self.round.source.shows_indicators else looks
