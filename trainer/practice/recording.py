"""Writing attempts, and keeping each learner's summary in step with them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models.functions import Coalesce, Greatest
from django.utils import timezone

from trainer.accounts.models import User
from trainer.practice.drill_form import stored_drill
from trainer.practice.inserting import insert
from trainer.practice.models import Attempt, Round, StoredQuestion, Summary
from trainer.teaching.assessment import assess
from trainer.teaching.coach import PLACEMENT
from trainer.teaching.history import History
from trainer.teaching.questions.base import Answer, Typed

_LONGEST_RECORDED = timedelta(days=1)


def history_of(learner: User | None) -> History:
    data = Summary.read(learner.pk) if learner else None
    if learner is None or data is None:
        return History()
    if history := History.from_data(data):
        return history
    with writing_history(learner.pk) as rebuilt:
        return rebuilt


@contextmanager
def writing_history(learner_id: int) -> Iterator[History]:
    """A transaction that holds the learner's summary, so that their writes take turns."""
    with transaction.atomic():
        history = History.from_data(Summary.lock(learner_id)) or _rebuilt(learner_id)
        yield history
        Summary.write(learner_id, history.to_data())


def append(
    history: History, stored: StoredQuestion, typed: Typed, answer: Answer, **fields: Any
) -> Attempt:
    """Marks an answer and stores it. Call it inside `writing_history`."""
    sitting = stored.round
    is_unaided = fields.get("number", 1) == 1 and _is_unaided(sitting)
    marks = assess(stored.question, answer, history.slips, is_unaided=is_unaided)
    if sitting.mode == Round.Mode.PLACEMENT and marks.right:
        skill, implied = PLACEMENT[stored.position or 0]
        marks = replace(marks, skips=[skill, *implied])
    now = timezone.now()
    spent = min(max(now - (stored.shown_at or now), timedelta()), _LONGEST_RECORDED)
    attempt = Attempt(
        learner_id=sitting.learner_id,
        question=stored,
        typed=typed,
        marks_data=marks.to_data(),
        is_right=marks.right,
        **{"millis": spent // timedelta(milliseconds=1), "answered_at": now, **fields},
    )
    insert(attempt)
    attempt.marks = marks
    if sitting.is_revealed:
        history.add(attempt.outcome)
    return attempt


def adopt_history(guest: User, account: User, **kwargs: Any) -> None:
    with writing_history(account.pk) as history:
        guest.rounds.update(learner=account)
        if guest.attempts.update(learner=account):
            vars(history).update(vars(_rebuilt(account.pk)))


def _is_unaided(sitting: Round) -> bool:
    if sitting.mode == Round.Mode.EXAMPLE:
        return False
    drill = stored_drill(sitting.drill)
    return drill.is_mixed and not drill.book


def _rebuilt(learner_id: int) -> History:
    """Attempts count in the order in which their marks were revealed."""
    history = History()
    attempts = Attempt.objects.filter(learner=learner_id, question__round__is_revealed=True)
    revealed = Greatest(Coalesce("question__round__reveal_at", "answered_at"), "answered_at")
    for attempt in attempts.order_by(revealed, "answered_at").iterator():
        history.add(attempt.outcome)
    return history
