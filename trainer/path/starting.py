"""Starting a round from a link. Nothing is stored until its first question is answered."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from uuid import UUID, uuid5

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect

from trainer.accounts.visitors import Visitor
from trainer.practice.models import Attempt, Round, StoredQuestion
from trainer.practice.policy import Mode
from trainer.practice.recording import history_of
from trainer.practice.tickets import Ticket

_FIRST_QUESTIONS = UUID(int=1)


@dataclass(frozen=True)
class Start:
    """This visitor's way into a round of one mode and drill."""

    visitor: Visitor
    mode: type[Mode]
    drill: str

    @cached_property
    def under_way(self) -> Round | None:
        """Under whatever rules it was begun."""
        wanted = _without_rules(self.drill)
        return next((r for r in self._unfinished if _without_rules(r.drill) == wanted), None)

    @cached_property
    def _unfinished(self) -> list[Round]:
        if (learner := self.visitor.learner) is None:
            return []
        rounds = learner.rounds.filter(mode=self.mode.key, finished_at=None)
        return list(rounds.order_by("-started_at"))

    @property
    def answered(self) -> int:
        return Attempt.objects.seen_in(self.under_way).count() if self.under_way else 0

    @property
    def length(self) -> int:
        return self.mode.length_of(self.drill) or 0

    def enter(self) -> Ticket | HttpResponse:
        if self.under_way:
            if self.under_way.drill != self.drill:  # the rest of it follows the new rules
                Round.objects.filter(pk=self.under_way.pk).update(drill=self.drill)
            return redirect(self.under_way)
        key, policy = self._first_question_id(), Round(mode=self.mode.key, drill=self.drill).policy
        dealt = policy.deal(0, Random(key.int), lambda: history_of(self.visitor.learner))
        return Ticket(dealt.question, self.mode.key, self.drill, self.visitor.identity, key)

    def _first_question_id(self) -> UUID:
        """It follows from the go before, so two tabs get one question and begin one round."""
        key = uuid5(_FIRST_QUESTIONS, f"{self.visitor.identity} {self.mode.key} {self.drill}")
        return StoredQuestion.objects.unused_id(key)


def _without_rules(drill: str) -> list[str | None]:
    return [QueryDict(drill).get(name) for name in ("step", "unit", "lesson")]
