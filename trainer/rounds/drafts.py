"""Rounds that are written first and marked when they are handed in, as an exam paper is."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from trainer.rounds.models import Attempt, Draft, Round, StoredQuestion
from trainer.rounds.recording import answers_recorded, history_of, marked, writing_history
from trainer.teaching.history import History
from trainer.teaching.questions.base import Marks, Typed

FLAG, ARRIVED = "flag", "arrived"
# A longer silence on one question is someone who walked away.
_LONGEST_SPELL = timedelta(minutes=10)
_EPOCH, _MILLISECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(milliseconds=1)


class Change(NamedTuple):
    """New text for one box or the flag. Without a `name`, the question was only looked at.

    `version` is when it was made, in milliseconds on the server's clock. A look whose text is
    `ARRIVED` follows an absence, so the time before it counts towards no question.
    """

    version: int
    number: int
    name: str = ""
    text: str = ""

    @property
    def is_arrival(self) -> bool:
        return not self.name and self.text == ARRIVED


def version_now() -> int:
    return (timezone.now() - _EPOCH) // _MILLISECOND


@transaction.atomic
def save(round_: Round, changes: Iterable[Change]) -> bool:
    """Keeps each box's latest change, in whatever order they come. False if the round is over."""
    round_.refresh_from_db(from_queryset=Round.objects.select_for_update())
    if round_.is_over:
        return False
    listed = list(round_.questions.select_related("draft").defer("data").order_by("position"))
    touched, now = set(), version_now()
    for change in sorted(changes, key=lambda change: change.version):
        stored, version = listed[change.number - 1], min(change.version, now)
        at = _EPOCH + version * _MILLISECOND
        touched |= _turn_to(stored, last_seen(listed), at, was_away=change.is_arrival)
        if change.name and version >= stored.versions.get(change.name, 0):
            draft = _draft_of(stored)
            draft.versions[change.name] = version
            if change.name == FLAG:
                draft.is_flagged = bool(change.text)
            else:
                draft.typed[change.name] = change.text
            touched.add(stored)
    for stored in touched:
        stored.save(update_fields=["shown_at"])
        if hasattr(stored, "draft"):
            stored.draft.save()
    return True


def last_seen(listed: list[StoredQuestion]) -> StoredQuestion:
    return max(listed, key=lambda stored: stored.shown_at or _EPOCH)


def _turn_to(
    stored: StoredQuestion, last: StoredQuestion, at: datetime, *, was_away: bool
) -> set[StoredQuestion]:
    """Counts the time until `at` towards the last question. Returns those that it changed."""
    if last.shown_at:
        if at < last.shown_at:
            return set()
        if not was_away:
            _draft_of(last).millis += min(at - last.shown_at, _LONGEST_SPELL) // _MILLISECOND
        if at == last.shown_at:  # the later of two looks in one millisecond is the last seen
            last.shown_at -= _MILLISECOND
    stored.shown_at = at
    return {last, stored}


def _draft_of(stored: StoredQuestion) -> Draft:
    if not hasattr(stored, "draft"):
        stored.draft = Draft(question=stored)
    return stored.draft


def hand_in(round_: Round) -> None:
    """Turns each draft into an attempt, as of now or of the closing time. Harmless to repeat."""
    # Marking a long paper is slow, so only what changes meanwhile is marked under the lock.
    questions = round_.questions.select_related("draft").order_by("position")
    before = history_of(round_.learner)
    early = {stored: _marks(stored, stored.drafted, before) for stored in questions}
    with writing_history(round_.learner_id) as history:
        round_.refresh_from_db(from_queryset=Round.objects.select_for_update())
        if round_.finished_at:
            return
        now = timezone.now()
        round_.finished_at = ended = min(now, round_.closes_at or now)
        round_.save(update_fields=["finished_at"])
        drafts = Draft.objects.filter(question__round=round_)
        latest, attempts = drafts.in_bulk(), []
        for stored, marks in early.items():
            draft = latest.get(stored.id) or Draft()
            if draft.typed != stored.drafted:
                marks = _marks(stored, draft.typed, history)
            in_order = ended + timedelta(microseconds=stored.position or 0)
            when = {"millis": draft.millis, "answered_at": in_order}
            attempts.append(Attempt.holding(stored, draft.typed, marks, **when))
        Attempt.objects.bulk_create(attempts)
        if round_.is_revealed:
            for attempt in attempts:
                history.add(attempt.outcome)
        drafts.delete()
        answers_recorded.send(Round, round_=round_)


def _marks(stored: StoredQuestion, typed: Typed, history: History) -> Marks:
    return marked(history, stored, stored.question.read(typed, as_on_paper=True))
