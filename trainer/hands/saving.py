"""Saving a hand once, changing its note, and giving a guest's hands to their account."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from scoring import Score
from trainer.accounts.models import User
from trainer.hands.models import SavedHand, key_of
from trainer.rounds.recording import lock_learners
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.storing import storage

MOST_HANDS = 500
LONGEST_NOTE = 500


@transaction.atomic
def save_hand(learner: User, score: Score, note: str = "", *, is_missed: bool = False) -> SavedHand:
    """Saves a hand, or finds it. Raises `ValidationError` for one hand too many or a long note.

    `is_missed` says that the learner has just got it wrong. A repeat replaces neither an earlier
    note nor an earlier miss.
    """
    question, note = HandQuestion.about(score), checked_note(note)
    lock_learners([learner.pk])
    key, own = key_of(question), SavedHand.objects.of(learner)
    hand = own.filter(key=key).first()
    if hand is None:
        if own.count() >= MOST_HANDS:
            words = gettext("You can keep up to %(most)s hands. Delete one to save another.")
            raise ValidationError(words, "too_many_hands", {"most": MOST_HANDS})
        hand = SavedHand(learner=learner, key=key, data=storage.dump(question))
    hand.note = hand.note or note
    hand.missed_at = hand.missed_at or (timezone.now() if is_missed else None)
    hand.save()
    return hand


def as_stored(text: str) -> str:
    """Typed text with one character for each line break, and no NUL, which PostgreSQL refuses."""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "").strip()


def checked_note(text: str) -> str:
    """A note as it is stored. Raises `ValidationError` if it is too long."""
    note = as_stored(text)
    if len(note) > LONGEST_NOTE:
        words = gettext("A note can have up to %(most)s characters. This one has %(count)s.")
        raise ValidationError(words, "long_note", {"most": LONGEST_NOTE, "count": len(note)})
    return note


def absorb(kept: SavedHand, twin: SavedHand) -> None:
    """Gives a hand the note and the miss of another copy of it, without saving."""
    if twin.note not in kept.note:
        kept.note = twin.note if kept.note in twin.note else f"{kept.note}\n{twin.note}"
    kept.missed_at = max(filter(None, (kept.missed_at, twin.missed_at)), default=None)


def adopt_hands(guest: User, account: User, **kwargs: Any) -> None:
    """Gives the account the guest's hands, even past the limit. A shared hand keeps both notes."""
    lock_learners([account.pk])
    of_guest = {hand.key: hand for hand in guest.saved_hands.all()}
    shared = account.saved_hands.filter(key__in=of_guest)
    for kept in shared:
        absorb(kept, of_guest[kept.key])
        kept.save(update_fields=["note", "missed_at"])
    guest.saved_hands.exclude(key__in=[kept.key for kept in shared]).update(learner=account)
