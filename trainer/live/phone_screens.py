"""What a student's phone shows of a live round."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple, Self
from uuid import UUID

from django.http import QueryDict
from django.urls import reverse
from django.utils import timezone

from trainer.accounts.visitors import Visitor
from trainer.asking.asking import Asking
from trainer.asking.explaining import Explanation
from trainer.asking.screen import TurnScreen
from trainer.classes.people.forms import JoinForm
from trainer.live.models import LiveHand, LiveRound, Phase, Player
from trainer.rounds.models import Attempt, Round
from trainer.rounds.origins import LIVE
from trainer.web.screens import Screen


class Sight(NamedTuple):
    """What a phone has on its screen. A new `clock` alone must leave the question as it is."""

    scene: str
    clock: str

    @classmethod
    def of(cls, is_removed: bool, position: int, phase: str, closes_at: datetime | None) -> Self:
        scene = "removed" if is_removed and phase != Phase.ENDED else f"{phase}-{position}"
        return cls(scene, str(round(closes_at.timestamp())) if closes_at else "")

    @classmethod
    def claimed(cls, query: QueryDict) -> Self:
        return cls(query.get("scene", ""), query.get("clock", ""))

    @classmethod
    def stored(cls, player_id: UUID) -> Self | None:
        """What the phone should show, or None if a move is due. It is polled, so one query."""
        columns = ("is_removed", "live__position", "live__phase", "live__closes_at")
        rows = Player.objects.filter(pk=player_id).order_by()
        for removed, position, phase, closes, lapses in rows.values_list(
            *columns, "live__lapses_at"
        ):
            if timezone.now() < (closes or lapses):
                return cls.of(removed, position, phase, closes)
        return None


@dataclass(frozen=True)
class Door(Screen):
    template = "live/door.html"

    live: LiveRound
    form: JoinForm


@dataclass(frozen=True)
class TakenName(Screen):
    """The door's question about a `name` that someone has. `free` is the one offered instead."""

    template = "live/taken_name.html"

    live: LiveRound
    name: str
    free: str


@dataclass(frozen=True)
class Phone(Screen):
    """A student's page. `state` is for its `Asking`. The flags are about an answer just sent."""

    template = "live/phone.html"
    fragment = "live/phone_scene.html"

    visitor: Visitor
    player: Player
    state: Mapping[str, Any] = field(default_factory=dict)
    is_late: bool = False
    is_repeat: bool = False

    @property
    def live(self) -> LiveRound:
        return self.player.live

    @cached_property
    def hand(self) -> LiveHand | None:
        return self.live.hand

    @property
    def sight(self) -> Sight:
        live = self.live
        return Sight.of(self.player.is_removed, live.position, live.phase, live.closes_at)

    @property
    def is_over(self) -> bool:
        return self.player.is_removed or self.live.phase == Phase.ENDED

    @property
    def is_in_class(self) -> bool:
        """Whether they are a student of the class, whose page leads to its next live round."""
        return self.live.classroom.members.filter(student=self.visitor.learner).exists()

    @property
    def is_waiting(self) -> bool:
        """Whether the phone has nothing to type or read, which a refresh would disturb."""
        return self.live.phase != Phase.ENDED and self.turn is None

    @property
    def poll_address(self) -> str:
        return reverse("live_poll", args=[self.player.id], query=self.sight._asdict())

    @cached_property
    def turn(self) -> TurnScreen | None:
        """The question until it is answered, and the explanation once it is revealed."""
        if self.is_over or (hand := self.hand) is None:
            return None
        address, own = self.live.get_absolute_url(), self.player.answers.filter(hand=hand)
        if self.live.phase == Phase.REVEALED:
            if (answer := own.select_related("attempt__question__round").first()) is None:
                return None
            explained = Explanation(
                answer.attempt, address=address, is_own=True, is_repeat=self.is_repeat
            )
            return TurnScreen(
                self.visitor, address, answer.attempt.question.round, explanation=explained
            )
        if own.exists():
            return None
        hidden = {"position": hand.position}
        asking = Asking(hand.question, address, hidden, **self.state)
        return TurnScreen(self.visitor, address, Round.beginning(LIVE, hand.source), asking=asking)

    @cached_property
    def attempts(self) -> list[Attempt]:
        return list(self.player.answers.all().attempts())

    @property
    def right(self) -> int:
        return sum(attempt.is_right for attempt in self.attempts)


class PhoneBar(Phone):
    fragment = "live/phone_bar.html"
