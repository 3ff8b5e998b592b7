"""Which saved hands are missed, and which of those return in a day's review.

A hand is missed while its latest answer is wrong. The answers that count are the one that it was
saved from, and those given since in My hands and in reviews.
"""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple, cast
from uuid import UUID

from django.utils import timezone

from trainer.accounts.models import User
from trainer.hands.models import SavedHand, key_of
from trainer.rounds.models import Attempt, Round
from trainer.rounds.origins import REVIEW, SAVED
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.storing import storage

MOST_RETURNING = 3


class LatestAnswer(NamedTuple):
    at: datetime
    day: date
    is_right: bool


def latest_answers(hands: Sequence[SavedHand]) -> dict[UUID, LatestAnswer]:
    """The latest answer to each of one learner's hands that has any, by the hand's id."""
    if not hands:
        return {}
    by_key = {hand.key: hand for hand in hands}
    latest = {
        hand.id: LatestAnswer(hand.missed_at, timezone.localdate(hand.missed_at), False)
        for hand in hands
        if hand.missed_at
    }
    # Naming the attempts' learner would lead SQLite through all their attempts to find these few.
    rounds = Round.objects.filter(learner=hands[0].learner_id).of(SAVED, REVIEW)
    attempts = Attempt.objects.filter(
        question__round__in=rounds,
        question__kind=HandQuestion.kind,
        # A stored win is a list that begins with the concealed tiles.
        question__data__h__0__in={hand.data["h"][0] for hand in hands},
    )
    rows = attempts.values_list("question__data", "answered_at", "day", "is_right")
    for data, answered_at, day, is_right in rows:
        answer = LatestAnswer(answered_at, day, is_right)
        hand = by_key.get(key_of(cast(HandQuestion, storage.load(HandQuestion.kind, data))))
        if hand and answer.at >= hand.saved_at:
            latest[hand.id] = max(answer, latest.get(hand.id, answer))
    return latest


def returning_hands(learner: User | None, day: date) -> list[Question]:
    """The hands for that day's review: a few of those missed on earlier days, the oldest first."""
    hands = {hand.id: hand for hand in SavedHand.objects.of(learner).defer("note")}
    latest = latest_answers(list(hands.values()))
    missed = [key for key, answer in latest.items() if not answer.is_right and answer.day < day]
    return [hands[key].question for key in sorted(missed, key=latest.__getitem__)[:MOST_RETURNING]]
