"""Hints are stored as they are taken, so that no reload, Back or second tab can undo one."""

from typing import NamedTuple, Self
from uuid import UUID

from django.db import transaction
from django.http import QueryDict

from trainer.practice.models import HintsTaken
from trainer.practice.policy import Mode
from trainer.practice.recording import wait_for_turns
from trainer.teaching.questions.base import Question, Typed


class Plea(NamedTuple):
    """The button for help that sent the form, if any. `rung` is the hint that it asks for."""

    rung: int = 0
    wants_answer: bool = False

    @classmethod
    def read(cls, posted: QueryDict) -> Self:
        rungs = {str(rung): rung for rung in range(1, 10)}
        return cls(rungs.get(posted.get("hint", ""), 0), "show" in posted)

    def is_refused_by(self, mode: Mode) -> bool:
        return (
            not mode.allows_hints if self.rung else self.wants_answer and not mode.allows_giving_up
        )


@transaction.atomic
def take_hint(learner_id: int, key: UUID, question: Question, rung: int, typed: Typed) -> None:
    """Climbs one rung. A double tap, or a tab that is behind, climbs none and empties no box."""
    wait_for_turns([learner_id])
    taken = HintsTaken.objects.at(key) or HintsTaken(id=key, learner_id=learner_id)
    if rung > taken.rungs:
        taken.rungs, taken.typed = min(taken.rungs + 1, len(question.hints)), typed
    else:
        taken.typed |= {name: text for name, text in typed.items() if text}
    taken.save()


def carry_hints(learner_id: int, old_key: UUID, new_key: UUID) -> None:
    """Logging in gives a ticket a new key, and the hints that the guest took follow it."""
    taken = HintsTaken.objects.at(old_key)
    if taken and taken.learner_id == learner_id:
        kept = {"learner_id": learner_id, "rungs": taken.rungs, "typed": taken.typed}
        HintsTaken.objects.get_or_create(id=new_key, defaults=kept)
