"""Writing attempts, and keeping each learner's summary in step with them."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from typing import Any
from uuid import UUID, uuid4

from django.db import connection, transaction
from django.db.models import Count, F, Q, QuerySet
from django.db.models.functions import Coalesce, Greatest
from django.dispatch import Signal
from django.utils import timezone

from trainer.accounts.models import User
from trainer.accounts.visitors import Visitor
from trainer.rounds.grades import grades_in
from trainer.rounds.models import (
    Attempt,
    FinishedSteps,
    HintsTaken,
    Round,
    StoredQuestion,
    SummaryPart,
)
from trainer.rounds.origins import contests
from trainer.rounds.replaying import revealed_attempts
from trainer.teaching.history import History
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.marking.assessment import assess
from trainer.teaching.questions.base import Answer, Marks, Typed
from trainer.teaching.sources import stored as stored_sources

START = "start"  # among a learner's notes, what they said of themselves
_LONGEST_RECORDED = timedelta(days=1)

# Sent with `round_` in the transaction that records answers to questions stored beforehand.
answers_recorded = Signal()


def history_of(learner: User | None) -> History:
    if learner is None or not (parts := SummaryPart.objects.read(learner.pk)):
        return History()
    if history := History.from_parts(parts):
        return history
    with writing_history(learner.pk) as rebuilt:
        return rebuilt


@contextmanager
def writing_history(learner_id: int) -> Iterator[History]:
    """The learner's history, in a transaction that locks them and stores what changes.

    An outdated summary is rebuilt outside it, as a long history would keep everyone waiting.
    """
    outdated: dict[str, str] = {}
    rebuilt = None
    while True:
        with transaction.atomic():
            lock_learners([learner_id])
            stored = SummaryPart.objects.read(learner_id)
            history = History.from_parts(stored)
            if history is None and stored == outdated:
                SummaryPart.objects.filter(learner=learner_id).delete()
                history, stored = rebuilt or _rebuilt(learner_id), {}
            if history:
                yield history
                parts = history.to_parts()
                changed = {name: text for name, text in parts.items() if text != stored.get(name)}
                SummaryPart.objects.write(learner_id, changed)
                return
        outdated, rebuilt = stored, _rebuilt(learner_id)


def marked(
    history: History,
    stored: StoredQuestion,
    answer: Answer | None,
    number: int = 1,
    hints: int = 0,
    day: date | None = None,
) -> Marks:
    how = stored.circumstances(number, hints, history)
    return assess(stored.question, answer, how, history.knowledge, day or timezone.localdate())


def append(
    history: History, stored: StoredQuestion, typed: Typed, answer: Answer | None, **fields: Any
) -> Attempt:
    """Marks an answer and stores it. None is "Show me". Call it inside `writing_history`."""
    taken, number = HintsTaken.objects.at(stored.id), fields.get("number", 1)
    marks = marked(history, stored, answer, number, taken.rungs if taken else 0)
    attempt = append_marked(history, stored, typed, marks, **fields)
    if taken and attempt.is_last_try:
        taken.delete()
    elif taken:  # the next try has seen them too
        taken.typed = typed
        taken.save()
    return attempt


def append_marked(
    history: History, stored: StoredQuestion, typed: Typed, marks: Marks, **fields: Any
) -> Attempt:
    """Stores an answer that is marked already. Call it inside `writing_history`."""
    round_ = stored.round
    now = timezone.now()
    spent = min(max(now - (stored.shown_at or now), timedelta()), _LONGEST_RECORDED)
    when = {"millis": spent // timedelta(milliseconds=1), "answered_at": now}
    attempt = Attempt.holding(stored, typed, marks, **when | fields)
    attempt.save(force_insert=True)
    if round_.is_revealed:
        history.add(attempt.outcome)
    if round_.origin.is_contest:
        _note_bests(history, Round.objects.filter(pk=round_.pk))
    return attempt


def note_start(visitor: Visitor, start: str) -> None:
    """Keeps what they say of themselves, a key of `STARTS`. Their answers are replayed from it."""
    learner = visitor.enrolled()
    with transaction.atomic():
        lock_learners([learner.pk])
        visitor.note(**{START: start})
        outdate_histories([learner.pk])


def keep_result(history: History, round_: Round) -> None:
    """Notes a round that is both finished and revealed. Call it inside `writing_history`."""
    if round_.source.keeps_result and round_.finished_at and round_.is_revealed:
        round_.source.keep_result(history, grades_in(round_))


@transaction.atomic
def adopt_history(guest: User, account: User, **kwargs: Any) -> None:
    lock_learners([account.pk])
    guest.rounds.update(learner=account)
    guest.finished_steps.update(learner=account)
    guest.hints_taken.update(learner=account)
    if guest.attempts.update(learner=account) or START in guest.notes:
        outdate_histories([account.pk])


@transaction.atomic
def move_rounds(round_ids: Collection[UUID], giver_id: int, taker_id: int) -> None:
    """Gives these rounds and their attempts to another learner, and outdates both summaries."""
    lock_learners([giver_id, taker_id])
    Round.objects.filter(id__in=round_ids).update(learner=taker_id)
    Attempt.objects.filter(question__round__in=round_ids).update(learner=taker_id)
    questions = StoredQuestion.objects.filter(round__in=round_ids)
    HintsTaken.objects.filter(id__in=questions).update(learner=taker_id)
    outdate_histories([giver_id, taker_id])


def outdate_histories(learner_ids: Iterable[int]) -> None:
    """Has each summary rebuilt when it is next read. The learners must be locked."""
    # An old version, and each time another, so that a rebuilding under way starts again.
    version = str(-uuid4().int)
    SummaryPart.objects.store(
        SummaryPart(learner_id=each, name="version", text=version) for each in learner_ids
    )


def lock_learners(learner_ids: Iterable[int]) -> None:
    """Locks these learners, so that only this transaction writes for them until it ends."""
    # SQLite locks no rows, and need not: each transaction locks the whole database.
    if connection.features.has_select_for_update:
        learners = User.objects.select_for_update(no_key=True).filter(pk__in=learner_ids)
        list(learners.order_by("pk").values_list("pk"))


def _rebuilt(learner_id: int) -> History:
    finished = FinishedSteps.objects.filter(learner=learner_id).values_list("keys", flat=True)
    notes = User.objects.filter(pk=learner_id).values_list("notes", flat=True).first() or {}
    history = History(Knowledge(start=notes.get(START, "")))
    history.passed_over = sorted(set().union(*finished))
    for attempt in revealed_attempts(learner_id):
        history.add(attempt.outcome)
    rounds = Round.objects.filter(learner=learner_id)
    _note_bests(history, rounds.of(*contests().values()))
    known = Greatest(Coalesce("reveal_at", "finished_at"), "finished_at")
    for round_ in rounds.finished().order_by(known):
        keep_result(history, round_)
    return history


def _note_bests(history: History, rounds: QuerySet[Round]) -> None:
    in_time = Q(closes_at=None) | Q(questions__attempts__answered_at__lte=F("closes_at"))
    right = Count("questions__attempts", filter=Q(questions__attempts__is_right=True) & in_time)
    counted = rounds.annotate(score=right).order_by("started_at")
    for origin, source, score in counted.values_list("origin_key", "source", "score"):
        history.note_round(origin, stored_sources.dump(source), score)
