"""A round's policy at work: which question is next, what an answer does, and how it ends."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple
from uuid import UUID, uuid5

from django.db import IntegrityError
from django.db.models import (
    Case,
    Count,
    Exists,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
    Value,
    When,
)
from django.shortcuts import get_object_or_404
from django.utils import timezone

from trainer.accounts.models import User
from trainer.practice.drafts import hand_in_expired
from trainer.practice.models import Attempt, Round, StoredQuestion
from trainer.practice.policy import modes_that
from trainer.practice.recording import (
    answers_recorded,
    append,
    history_of,
    keep_result,
    outdate_histories,
    writing_history,
)
from trainer.practice.tickets import Ticket
from trainer.teaching.coach import stuck_on
from trainer.teaching.history import History
from trainer.teaching.questions.base import Answer, Question, Typed

_ENDLESS_IDS = UUID(int=0)


class Answered(NamedTuple):
    """`is_repeat`: another answer was there first. `stuck_on` is a skill missed once too often."""

    attempt: Attempt
    is_repeat: bool = False
    stuck_on: str = ""
    is_first_han_count: bool = False

    @classmethod
    def recalled(cls, attempt: Attempt, history: History) -> "Answered":
        marks = attempt.marks
        is_first = "han" in marks.parts and history.tally("han").asked == 1
        return cls(attempt, False, stuck_on(history.knowledge, marks), is_first)

    @classmethod
    def already(cls, attempt: Attempt, typed: Typed) -> "Answered":
        return cls(attempt, is_repeat=attempt.typed != typed)


def answer_ticket(learner: User, ticket: Ticket, typed: Typed, answer: Answer | None) -> Answered:
    """Records the ticket's one attempt, unless it is there already."""
    try:
        with writing_history(learner.pk) as history:
            round_ = _round_of(learner, ticket)
            stored = StoredQuestion.holding(
                ticket.question,
                id=ticket.id,
                round=round_,
                position=None if round_.policy.is_endless else 0,
                shown_at=ticket.shown_at,
            )
            stored.save(force_insert=True)
            attempt = append(history, stored, typed, answer)
            _finish_if_done(round_, attempt, history)
            return Answered.recalled(attempt, history)
    except IntegrityError:  # the ticket's id is already a question's key
        return Answered.already(get_object_or_404(learner.attempts, question=ticket.id), typed)


def _round_of(learner: User, ticket: Ticket) -> Round:
    """Endless practice has one round a drill. Any other round begins with its first answer."""
    round_ = ticket.round
    round_.learner = learner
    if round_.policy.is_endless:
        # An id that follows from the drill finds the round among any number of others.
        round_.id = uuid5(_ENDLESS_IDS, f"{learner.pk} {ticket.mode} {ticket.drill}")
        if Round.objects.filter(pk=round_.id).exists():
            return round_
    round_.save(force_insert=True)
    return round_


def create_round(questions: Sequence[Question], **policy: Any) -> Round:
    """A round whose questions are all dealt beforehand."""
    round_ = Round.objects.create(length=len(questions), **policy)
    StoredQuestion.objects.bulk_create(
        StoredQuestion.holding(question, round=round_, position=position)
        for position, question in enumerate(questions)
    )
    return round_


def current_question(round_: Round) -> tuple[StoredQuestion, int] | None:
    """The question to show and the number of the try, dealing one if the round needs it."""
    position = round_.questions.count()
    round_.refresh_from_db()
    if round_.is_over:
        return None
    if not (current := _unanswered(round_)):
        _deal(round_, position)
        if not (current := _unanswered(round_)):
            return None
    stored = current[0]
    if stored.shown_at is None:
        stored.shown_at = timezone.now()
        stored.save(update_fields=["shown_at"])
    return current


def answer_stored(
    stored: StoredQuestion, number: int, typed: Typed, answer: Answer | None
) -> Answered | None:
    """Records that try's one attempt, unless it is there already. None if the try is not open."""
    round_ = stored.round
    with writing_history(round_.learner_id) as history:
        if earlier := stored.attempts.filter(number=number).first():
            return Answered.already(earlier, typed)
        round_.refresh_from_db()
        if round_.is_over or _unanswered(round_) != (stored, number):
            return None
        attempt = append(history, stored, typed, answer, number=number)
        stored.shown_at = None  # another try starts its own clock
        stored.save(update_fields=["shown_at"])
        _finish_if_done(round_, attempt, history)
        answers_recorded.send(Round, round_=round_)
        return Answered.recalled(attempt, history)


def hold_marks(rounds: QuerySet[Round], until: Subquery) -> None:
    """Hides the marks until then, even those that were shown. Call it in the learners' turns."""
    attempts = Attempt.objects.filter(question__round=OuterRef("pk"))
    shown = rounds.filter(Exists(attempts), is_revealed=True)
    outdate_histories(shown.values_list("learner", flat=True).distinct())
    rounds.update(is_revealed=False, reveal_at=until)
    untried = StoredQuestion.objects.filter(round=OuterRef("pk"), attempts=None)
    still_open = rounds.filter(finished_at=None).exclude(closes_at__lte=timezone.now())
    with_only_retries_left = still_open.filter(~Exists(untried), tries__gt=1)
    latest = attempts.order_by("-answered_at").values("answered_at")[:1]
    with_only_retries_left.update(finished_at=Subquery(latest))


def lift_hold(rounds: QuerySet[Round]) -> None:
    """The marks then show when the mode would show them. Call it in the learners' turns."""
    now, at_once = timezone.now(), modes_that(lambda mode: mode.marks_at_once)
    held = rounds.filter(is_revealed=False, reveal_at__gt=now)
    held.update(reveal_at=Case(When(mode__in=at_once, then=Value(now))))


def catch_up(learner: User | None) -> None:
    """Hands in the learner's papers whose time is up, and reveals the marks that are due."""
    if learner is None:
        return
    hand_in_expired(learner.rounds.all())
    at_the_end = Q(reveal_at=None, finished_at__isnull=False)
    due = learner.rounds.filter(Q(reveal_at__lte=timezone.now()) | at_the_end, is_revealed=False)
    if due.exists():
        with writing_history(learner.pk) as history:
            for round_ in due.order_by("started_at"):
                round_.is_revealed, round_.reveal_at = True, timezone.now()
                round_.save(update_fields=["is_revealed", "reveal_at"])
                for attempt in Attempt.objects.filter(question__round=round_).order_by(
                    "answered_at"
                ):
                    history.add(attempt.outcome)
                keep_result(history, round_)


def _unanswered(round_: Round) -> tuple[StoredQuestion, int] | None:
    is_solved = Q(attempts__is_right=True) | Q(attempts__was_shown=True)
    tried = round_.questions.annotate(
        tried=Count("attempts"), solved=Count("attempts", filter=is_solved)
    )
    tries = round_.tries if round_.is_revealed else 1  # another try would give a held mark away
    stored = tried.filter(tried__lt=tries, solved=0).order_by("position").first()
    return (stored, stored.tried + 1) if stored else None


def _deal(round_: Round, position: int) -> None:
    """No lock is held while dealing. Of two tabs that deal one position, the first stands."""
    if position == round_.length:  # another tab has just answered the last one
        return
    dealt = round_.policy.deal(position, Random(), lambda: history_of(round_.learner))
    stored = StoredQuestion.holding(dealt.question, round=round_, position=position)
    StoredQuestion.objects.bulk_create([stored], ignore_conflicts=True)


def _finish_if_done(round_: Round, attempt: Attempt, history: History) -> None:
    is_last = round_.length and attempt.question.position == round_.length - 1
    if (is_last and not _unanswered(round_)) or round_.policy.is_ended_by(attempt, history):
        round_.finished_at = attempt.answered_at
        round_.length = round_.length and (attempt.question.position or 0) + 1
        round_.save(update_fields=["finished_at", "length"])
        keep_result(history, round_)
