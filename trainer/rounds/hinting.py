"""Storing hints as they are taken, so that no reload, Back or second tab can undo one."""

from uuid import UUID

from django.db import transaction

from trainer.rounds.models import HintsTaken
from trainer.rounds.recording import lock_learners
from trainer.teaching.questions.base import Question, Typed


@transaction.atomic
def take_hint(learner_id: int, key: UUID, question: Question, rung: int, typed: Typed) -> None:
    """Stores one more hint taken. A double tap, or a stale tab, takes none and empties no box."""
    lock_learners([learner_id])
    taken = HintsTaken.objects.at(key) or HintsTaken(id=key, learner_id=learner_id)
    if rung > taken.rungs:
        taken.rungs, taken.typed = min(taken.rungs + 1, len(question.hints)), typed
    else:
        taken.typed |= {name: text for name, text in typed.items() if text}
    taken.save()


def carry_hints(learner_id: int, old_key: UUID, new_key: UUID) -> None:
    """Copies a guest's hints to the new key that a ticket gets when they log in."""
    taken = HintsTaken.objects.at(old_key)
    if taken and taken.learner_id == learner_id:
        kept = {"learner_id": learner_id, "rungs": taken.rungs, "typed": taken.typed}
        HintsTaken.objects.get_or_create(id=new_key, defaults=kept)
