"""Starting a round from a link. Nothing is stored until its first question is answered."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from django.http import HttpResponse
from django.shortcuts import redirect

from trainer.accounts.visitors import Visitor
from trainer.rounds.models import Attempt, Round, StoredQuestion
from trainer.rounds.origins import Origin
from trainer.rounds.playing import next_question
from trainer.rounds.recording import history_of
from trainer.rounds.tickets import Ticket
from trainer.teaching.sources import stored
from trainer.teaching.sources.base import Source
from trainer.web.once import repeatable_id


def first_ticket(visitor: Visitor, origin: Origin, source: Source, rng: Random) -> Ticket:
    round_ = Round.beginning(origin, source)
    question = next_question(round_, lambda: history_of(visitor.learner), 0, rng)
    return Ticket(question, origin, source, visitor.identity)


@dataclass(frozen=True)
class Start:
    """This visitor's way into a round, of which they have only one under way."""

    visitor: Visitor
    origin: Origin
    source: Source

    @cached_property
    def under_way(self) -> Round | None:
        """The visitor's unfinished round of this source, under whatever rules it was begun."""
        if (learner := self.visitor.learner) is None:
            return None
        own = Round.objects.filter(learner=learner).of(self.origin).unfinished()
        latest_first, rules = own.order_by("-started_at"), self.source.rules
        return next(
            (each for each in latest_first if each.source.under(rules) == self.source), None
        )

    @property
    def answered(self) -> int:
        return Attempt.objects.seen_in(self.under_way).count() if self.under_way else 0

    @property
    def length(self) -> int:
        return self.source.length or 0

    def enter(self) -> Ticket | HttpResponse:
        if self.under_way:
            if self.under_way.source != self.source:  # the rest of it follows the new rules
                Round.objects.filter(pk=self.under_way.pk).update(source=self.source)
            return redirect(self.under_way)
        # The id follows from the go before, so two tabs get one question and begin one round.
        wanted = repeatable_id(self.visitor.identity, self.origin.key, stored.dump(self.source))
        key = StoredQuestion.objects.unused_id(wanted)
        return replace(
            first_ticket(self.visitor, self.origin, self.source, Random(key.int)), id=key
        )
