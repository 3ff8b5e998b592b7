"""Playing a round: which question is next, what an answer does, and how it ends."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import NamedTuple
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Max
from django.shortcuts import get_object_or_404
from django.utils import timezone

from trainer.accounts.models import User
from trainer.rounds.models import Attempt, Round, StoredQuestion
from trainer.rounds.recording import (
    answers_recorded,
    append,
    history_of,
    keep_result,
    writing_history,
)
from trainer.rounds.tickets import Ticket
from trainer.teaching.coach import stuck_on
from trainer.teaching.history import History
from trainer.teaching.questions.base import Answer, Marks, Question, Typed
from trainer.teaching.sources import stored as stored_sources
from trainer.teaching.sources.base import SoFar
from trainer.web.once import repeatable_id


class Answered(NamedTuple):
    """A recorded answer. `is_repeat`: another came first. `stuck_on`: a skill missed too often.

    `history` is the learner's after it, if this request has read that.
    """

    attempt: Attempt
    is_repeat: bool = False
    stuck_on: str = ""
    is_first_han_count: bool = False
    history: History | None = None

    @classmethod
    def recalled(cls, attempt: Attempt, history: History) -> "Answered":
        marks = attempt.marks
        is_first = "han" in marks.parts and history.tally("han").asked == 1
        return cls(attempt, False, stuck_on(history.knowledge, marks), is_first, history)

    @classmethod
    def already(cls, attempt: Attempt, typed: Typed) -> "Answered":
        return cls(attempt, is_repeat=attempt.typed != typed)


def answer_ticket(
    learner: User,
    ticket: Ticket,
    typed: Typed,
    answer: Answer | None,
    claimed: datetime | None = None,
) -> Answered:
    """Records the ticket's one attempt, unless it is there already.

    `claimed` is when the browser says that it showed the question.
    """
    ticket = replace(ticket, shown_at=when_shown(ticket, claimed))
    try:
        with writing_history(learner.pk) as history:
            round_ = round_of(learner, ticket)
            attempt = answer_first(history, round_, ticket.question, typed, answer, id=ticket.id)
            return Answered.recalled(attempt, history)
    except IntegrityError:  # the ticket's id is already a question's key
        return Answered.already(get_object_or_404(learner.attempts, question=ticket.id), typed)


def when_shown(ticket: Ticket, claimed: datetime | None) -> datetime:
    """When the ticket's time began. In a round that ends, that is always when it was dealt."""
    is_believed = claimed and ticket.origin.terms.is_endless
    return _believed(claimed, ticket.shown_at) if is_believed else ticket.shown_at


def answer_first(
    history: History,
    round_: Round,
    question: Question,
    typed: Typed,
    answer: Answer | None,
    **key: UUID,
) -> Attempt:
    """Stores a question that was shown as the round began, and its answer."""
    position = None if round_.is_endless else 0
    stored = StoredQuestion.holding(
        question, round=round_, position=position, shown_at=round_.started_at, **key
    )
    stored.save(force_insert=True)
    attempt = append(history, stored, typed, answer)
    _finish_if_done(round_, attempt, history)
    return attempt


def round_of(learner: User, ticket: Ticket) -> Round:
    """Stores the ticket's round, or finds it: endless practice has only one round for a drill."""
    round_ = ticket.round
    round_.learner = learner
    if round_.is_endless:
        # An id that follows from the drill finds the round among any number of others.
        source = stored_sources.dump(round_.source)
        round_.id = repeatable_id(learner.pk, round_.origin_key, source, round_.onward)
        if Round.objects.filter(pk=round_.id).exists():
            return round_
    round_.save(force_insert=True)
    return round_


def store_round(round_: Round, questions: Sequence[Question]) -> Round:
    """Stores a new round whose questions are dealt beforehand: all, or the first if it adapts."""
    if not round_.adapts:
        round_.length = len(questions)
    round_.save(force_insert=True)
    StoredQuestion.objects.bulk_create(
        StoredQuestion.holding(question, round=round_, position=position)
        for position, question in enumerate(questions)
    )
    return round_


def next_question(
    round_: Round, history: Callable[[], History], position: int, rng: Random
) -> Question:
    """Deals a question. `history` is called only if the round adapts to its learner."""
    if not round_.adapts:
        return round_.source.question_at(position, rng)
    so_far = SoFar(history(), answers_in(round_), timezone.localdate())
    return round_.source.question_after(so_far, rng)


def answers_in(round_: Round) -> list[Marks]:
    """The marks of the round's attempts if they are revealed, the earliest first."""
    if not round_.is_stored:
        return []
    # Nothing else is needed if the marks hold their evidence.
    attempts = Attempt.objects.seen_in(round_).select_related(None).only("marks_data")
    return [replace(attempt.marks, evidence=attempt.evidence) for attempt in attempts]


def current_question(
    round_: Round, history: Callable[[], History] | None = None
) -> tuple[StoredQuestion, int] | None:
    """The question to show and the number of the try, dealing one if the round needs it."""
    tries = _tries_in(round_)
    round_.refresh_from_db()
    if round_.is_over:
        return None
    if open_try := _open_try(round_, tries):
        return round_.questions.get(position=open_try[0]), open_try[1]
    if (position := len(tries)) == round_.length:  # another tab has just answered the last one
        return None
    history = history or (lambda: history_of(round_.learner))
    question = next_question(round_, history, position, Random())
    stored = StoredQuestion.holding(question, round=round_, position=position)
    try:
        with transaction.atomic():
            stored.save(force_insert=True)
    except IntegrityError:  # dealing holds no lock, and another tab was first
        return current_question(round_, history)
    return stored, 1


def note_shown(stored: StoredQuestion, claimed: datetime | None = None) -> None:
    """Starts a try's time, unless it has started: now, or when the browser claims that it did."""
    if stored.shown_at is None:
        stored.shown_at = _believed(claimed, _open_since(stored)) if claimed else timezone.now()
        stored.save(update_fields=["shown_at"])


def answer_stored(
    stored: StoredQuestion,
    number: int,
    typed: Typed,
    answer: Answer | None,
    claimed: datetime | None = None,
) -> Answered | None:
    """Records that try's one attempt, unless it is there already. None if the try is not open.

    `claimed` is when the browser says that it showed the question.
    """
    round_ = stored.round
    with writing_history(round_.learner_id) as history:
        round_.refresh_from_db()
        if round_.is_over or _open_try(round_, _tries_in(round_)) != (stored.position, number):
            earlier = stored.attempts.filter(number=number).first()
            return Answered.already(earlier, typed) if earlier else None
        stored.shown_at = stored.shown_at or _believed(claimed, _open_since(stored))
        attempt = append(history, stored, typed, answer, number=number)
        stored.shown_at = None  # another try starts its own clock
        stored.save(update_fields=["shown_at"])
        _finish_if_done(round_, attempt, history)
        answers_recorded.send(Round, round_=round_)
        return Answered.recalled(attempt, history)


def _believed(claimed: datetime | None, earliest: datetime) -> datetime:
    """When a question was shown: as claimed, but not before it could be, nor after now."""
    return min(max(claimed or earliest, earliest), timezone.now())


def _open_since(stored: StoredQuestion) -> datetime:
    """The earliest that a round's present question can have been shown: at the answer before."""
    answers = Attempt.objects.filter(question__round=stored.round_id)
    return answers.aggregate(last=Max("answered_at"))["last"] or stored.round.started_at


def _tries_in(round_: Round) -> dict[int, list[bool]]:
    """Each stored question's tries by its position: whether the try was right or was shown."""
    tries: dict[int, list[bool]] = {}
    fields = "position", "attempts__is_right", "attempts__was_shown"
    for position, is_right, was_shown in round_.questions.values_list(*fields):
        made = tries.setdefault(position or 0, [])
        if is_right is not None:
            made.append(is_right or bool(was_shown))
    return tries


def _open_try(round_: Round, tries: dict[int, list[bool]]) -> tuple[int, int] | None:
    """The position of the first stored question that is still open, and the number of its try."""
    most = round_.tries if round_.is_revealed else 1  # another try would give a held mark away
    left = ((at, len(made) + 1) for at, made in tries.items() if len(made) < most and not any(made))
    return min(left, default=None)


def _finish_if_done(round_: Round, attempt: Attempt, history: History) -> None:
    is_last = round_.length and attempt.question.position == round_.length - 1
    is_done = is_last and not _open_try(round_, _tries_in(round_))
    if is_done or _ends_early(round_, attempt, history):
        finish(round_, attempt, history)


def finish(round_: Round, last: Attempt, history: History) -> None:
    """Ends the round with that attempt. Call it inside `writing_history`."""
    round_.finished_at = last.answered_at
    round_.length = round_.length and (last.question.position or 0) + 1
    round_.save(update_fields=["finished_at", "length"])
    keep_result(history, round_)


def _ends_early(round_: Round, attempt: Attempt, history: History) -> bool:
    if round_.most_misses and not attempt.is_right:
        misses = Attempt.objects.filter(question__round=round_, is_right=False).count()
        if misses >= round_.most_misses:
            return True
    return round_.adapts and round_.source.is_satisfied(
        SoFar(history, answers_in(round_), attempt.day)
    )
