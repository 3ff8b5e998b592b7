"""Rounds whose questions are stored: one address shows the next question, then the result.

With `?turn=POSITION.TRY` it names one try, and shows its explanation once it is answered.
"""

import re
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django_htmx.http import HttpResponseClientRedirect

from trainer.accounts.visitors import Request
from trainer.asking.asking import Asking
from trainer.asking.carrying import carried, claimed_showing, is_ahead
from trainer.asking.explaining import Explanation
from trainer.asking.screen import RoundScreen
from trainer.asking.turns import Turn, take_answer
from trainer.practice.results import RoundResult
from trainer.practice.screens import screen_of
from trainer.rounds.models import Attempt, HintsTaken, Round, StoredQuestion
from trainer.rounds.playing import Answered, answer_stored, current_question, note_shown
from trainer.rounds.recording import history_of
from trainer.teaching.coach import Pick
from trainer.teaching.questions.base import Answer, Typed

_TURN = re.compile(r"([0-9]{1,5})\.([0-9]{1,2})")


def play(request: Request, round_id: UUID) -> HttpResponse:
    own = Round.objects.filter(learner=request.visitor.learner, is_endless=False, is_paper=False)
    round_ = get_object_or_404(own, id=round_id)
    if request.method == "POST":
        if not (named := _TURN.fullmatch(request.POST.get("turn", ""))):
            raise Http404
        stored = get_object_or_404(round_.questions, position=named[1])
        return take_answer(StoredTurn(request, stored, int(named[2])))
    if named := _TURN.fullmatch(request.GET.get("turn", "")):
        tries = Attempt.objects.seen_in(round_).filter(question__position=named[1])
        if (attempt := tries.filter(number=named[2]).first()) and not attempt.may_retry:
            answered = Answered.recalled(attempt, history_of(request.visitor.learner))
            return explain(request, answered, request.get_full_path())
    return _next(request, round_)


def explain(
    request: Request, answered: Answered, address: str, pick: Pick | None = None
) -> HttpResponse:
    """What follows any answer: its explanation, or else another try or the next question."""
    attempt, stored = answered.attempt, answered.attempt.question
    if not stored.round.is_revealed or attempt.may_retry:
        return _next(request, stored.round)
    screen = screen_of(stored.round)
    onward = screen.onward(request.visitor, attempt)
    explanation = Explanation(
        attempt,
        onward,
        address,
        is_own=True,
        is_repeat=answered.is_repeat,
        mentions_furiten=answered.is_first_han_count,
        stuck_on=answered.stuck_on,
        pick=pick,
    )
    shown = screen(request.visitor, address, stored.round, stored.position or 0, None, explanation)
    response = shown.render(request)
    if request.htmx and onward.is_swapped_in and not stored.round.is_over:
        response.write(carried(request, onward.address, answered))
    return response


def _next(request: Request, round_: Round) -> HttpResponse:
    if current := current_question(round_):
        return StoredTurn(request, *current).ask()
    if request.htmx:
        return HttpResponseClientRedirect(round_.get_absolute_url())
    if request.get_full_path() != round_.get_absolute_url() or request.method == "POST":
        return redirect(round_)
    return RoundResult(request.visitor, round_).render(request)


@dataclass
class StoredTurn(Turn):
    """The try with this `number` at a stored question."""

    request: Request
    stored: StoredQuestion
    number: int

    def __post_init__(self) -> None:
        self.round, self.question = self.stored.round, self.stored.question
        self.name = f"{self.stored.position}.{self.number}"
        self.address = f"{self.round.get_absolute_url()}?turn={self.name}"

    @property
    def key(self) -> UUID:
        return self.stored.id

    def attempt(self) -> Attempt | None:
        return self.stored.attempts.filter(number=self.number).first()

    def is_open(self) -> bool:
        return current_question(self.round) == (self.stored, self.number)

    def record(self, typed: Typed, answer: Answer | None) -> Answered | None:
        claimed = claimed_showing(self.request, self.address)
        return answer_stored(self.stored, self.number, typed, answer, claimed)

    def ask(self, status: int = 200, **state: Any) -> HttpResponse:
        """Asks the question. A later try keeps the last one's text and names its wrong parts."""
        taken, stored = HintsTaken.objects.at(self.key), self.stored
        if not is_ahead(self.request):
            note_shown(stored, claimed_showing(self.request, self.address))
            state["shown_at"] = stored.shown_at
        if self.number > 1 and (before := stored.attempts.filter(number=self.number - 1).first()):
            wrong = [part for part, right in before.marks.parts.items() if not right]
            state.setdefault("typed", taken.typed if taken else before.typed)
            state["missed"] = wrong if self.round.is_revealed else []
        hidden = {"turn": self.name}
        asking = Asking(self.question, self.address, hidden, try_number=self.number, **state)
        where = self.request.visitor, self.address, self.round, stored.position or 0
        return RoundScreen(*where, asking.resumed(taken)).render(self.request, status)

    def explain(self, answered: Answered) -> HttpResponse:
        return explain(self.request, answered, self.address)

    def too_late(self) -> HttpResponse:
        if self.round.is_over:
            words = gettext("These questions had already ended, so that answer was not counted.")
            messages.info(self.request, words)
        return _next(self.request, self.round)
