"""The one flow of an answer: read it, record it and reply, wherever its question is kept."""

from abc import ABC, abstractmethod
from typing import Any
from uuid import UUID

from django.http import HttpResponse

from trainer.accounts.visitors import Request
from trainer.asking.asking import typed_from
from trainer.rounds.hinting import take_hint
from trainer.rounds.models import Attempt, Round
from trainer.rounds.playing import Answered
from trainer.teaching.questions.base import Answer, Question, Typed, UnreadableAnswerError

_RUNGS = {str(rung): rung for rung in range(1, 10)}


class Turn(ABC):
    """One try at one question."""

    request: Request
    round: Round
    question: Question

    @property
    @abstractmethod
    def key(self) -> UUID:
        """The id under which its hints are kept."""

    @abstractmethod
    def attempt(self) -> Attempt | None:
        """The attempt already stored for this turn, if any."""

    @abstractmethod
    def is_open(self) -> bool:
        """Whether it can still be answered."""

    @abstractmethod
    def record(self, typed: Typed, answer: Answer | None) -> Answered | None:
        """Stores its one attempt, unless it is there already. None if it comes too late."""

    @abstractmethod
    def ask(self, status: int = 200, **state: Any) -> HttpResponse:
        """The reply that asks the question, with `state` as the fields of its `Asking`."""

    @abstractmethod
    def explain(self, answered: Answered) -> HttpResponse:
        """The reply to a recorded answer."""

    @abstractmethod
    def too_late(self) -> HttpResponse:
        """The reply to a form that was sent after the turn closed."""


def take_answer(turn: Turn) -> HttpResponse:
    """Replies to a question's form, which holds an answer or asks for help."""
    posted, round_ = turn.request.POST, turn.round
    typed = typed_from(posted, turn.question)
    rung, gives_up = _RUNGS.get(posted.get("hint", ""), 0), "show" in posted
    is_refused = not round_.allows_hints if rung else gives_up and not round_.allows_giving_up
    reasons: dict[str, str] = {}
    if not (rung or is_refused):
        try:
            answer = None if gives_up else turn.question.read(typed)
        except UnreadableAnswerError as error:
            reasons = error.reasons
        else:
            answered = turn.record(typed, answer)
            return turn.explain(answered) if answered else turn.too_late()
    if earlier := turn.attempt():
        return turn.explain(Answered(earlier, is_repeat=True))
    if not turn.is_open():
        return turn.too_late()
    if is_refused:
        return turn.ask(403, typed=typed, is_help_refused=True)
    if reasons:
        return turn.ask(typed=typed, reasons=reasons)
    take_hint(turn.request.visitor.enrolled().pk, turn.key, turn.question, rung, typed)
    return turn.ask()
