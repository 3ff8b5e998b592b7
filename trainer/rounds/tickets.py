"""Tickets: unanswered practice questions, signed into an address so that looking stores nothing."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Self
from uuid import UUID, uuid4

from django.core import signing
from django.utils import timezone

from trainer.rounds.models import Round
from trainer.rounds.origins import ORIGINS, Origin
from trainer.teaching.coach import Pick
from trainer.teaching.questions.base import Question
from trainer.teaching.sources import stored
from trainer.teaching.sources.base import Source
from trainer.teaching.storing import storage
from trainer.web.once import repeatable_id

# The parameter of an address that holds a ticket.
NAMING = "q"
_SALT = "ticket 2"  # a new layout takes a new salt, and older tickets then count as expired


@dataclass(frozen=True)
class Ticket:
    """A dealt question that is not yet stored. Only its `holder`, a visitor, can answer it."""

    question: Question
    origin: Origin
    source: Source
    holder: str
    id: UUID = field(default_factory=uuid4)
    shown_at: datetime = field(default_factory=timezone.now)
    pick: Pick | None = None
    onward: str = ""

    @property
    def round(self) -> Round:
        """The round that its answer would begin."""
        return Round.beginning(
            self.origin, self.source, started_at=self.shown_at, onward=self.onward
        )

    def for_holder(self, identity: str) -> Self:
        """The ticket for this visitor. Anyone but its holder gets a copy of their own."""
        if identity == self.holder:
            return self
        return replace(
            self,
            holder=identity,
            id=repeatable_id(identity, within=self.id),
            shown_at=timezone.now(),
            pick=None,
        )

    @cached_property
    def token(self) -> str:
        stamp = [self.id.hex, self.shown_at.isoformat()]
        question = [self.question.kind, storage.dump(self.question)]
        round_ = [self.origin.key, stored.dump(self.source), self.onward]
        fields = [question, round_, self.holder, stamp, self.pick]
        return signing.dumps(fields, salt=_SALT, compress=True)

    @classmethod
    def read(cls, token: str) -> Self | None:
        try:
            question, round_, holder, (key, shown_at), pick = signing.loads(token, salt=_SALT)
        except signing.BadSignature:
            return None
        origin, source, onward = round_
        asked = storage.load(*question), ORIGINS[origin], stored.load(source)
        stamp = UUID(key), datetime.fromisoformat(shown_at)
        ticket = cls(*asked, holder, *stamp, pick and Pick(*pick), onward)
        vars(ticket)["token"] = token  # signed again, it would have another date and so address
        return ticket
