"""Writing attempts, and keeping each learner's summary in step with them."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from trainer.accounts.models import User
from trainer.practice.models import Attempt, Round, StoredQuestion, Summary
from trainer.practice.tickets import Ticket
from trainer.teaching.history import History
from trainer.teaching.questions.base import Answer, Typed

_LONGEST_RECORDED = timedelta(days=1)


def history_of(learner: User | None) -> History:
    summary = learner and Summary.objects.filter(learner=learner).first()
    return _history(summary) if summary else History()


@transaction.atomic
def answer_ticket(
    learner: User, ticket: Ticket, typed: Typed, answer: Answer
) -> tuple[Attempt, bool]:
    """The ticket's one attempt, and whether this call made it."""
    summary = _locked_summary(learner)
    if earlier := Attempt.objects.seen_by(learner).filter(question=ticket.id).first():
        return earlier, False
    sitting = {"learner": learner, "mode": ticket.mode, "drill": ticket.drill}
    stored = StoredQuestion.holding(
        ticket.question,
        id=ticket.id,
        round=Round.objects.filter(**sitting).first() or Round.objects.create(**sitting),
        shown_at=ticket.shown_at,
    )
    stored.save(force_insert=True)
    return _append(summary, stored, typed, answer), True


def adopt_history(guest: User, account: User, **kwargs: Any) -> None:
    summary = _locked_summary(account)
    guest.rounds.update(learner=account)
    if guest.attempts.update(learner=account):
        summary.data = _rebuilt(account.pk).to_data()
        summary.save(force_update=True)


def _append(summary: Summary, stored: StoredQuestion, typed: Typed, answer: Answer) -> Attempt:
    history = _history(summary)
    marks = stored.question.mark(answer)
    now = timezone.now()
    spent = min(max(now - (stored.shown_at or now), timedelta()), _LONGEST_RECORDED)
    attempt = Attempt.objects.create(
        learner_id=summary.pk,
        question=stored,
        typed=typed,
        marks_data=marks.to_data(),
        is_right=marks.right,
        millis=spent // timedelta(milliseconds=1),
        answered_at=now,
    )
    history.add(attempt.outcome)
    summary.data = history.to_data()
    summary.save(force_update=True)
    return attempt


def _locked_summary(learner: User) -> Summary:
    """Holding this row makes a learner's writes take turns."""
    return Summary.objects.select_for_update().get_or_create(learner=learner)[0]


def _history(summary: Summary) -> History:
    return History.from_data(summary.data) or _rebuilt(summary.pk)


def _rebuilt(learner_id: int) -> History:
    history = History()
    attempts = Attempt.objects.filter(learner=learner_id, question__round__is_revealed=True)
    for attempt in attempts.order_by("answered_at").iterator():
        history.add(attempt.outcome)
    return history
