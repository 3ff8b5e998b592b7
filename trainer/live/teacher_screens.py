"""The teacher's side of a live round. Only `Lobby` holds a name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from trainer.classes.people.codes import Invitation
from trainer.classes.showing.slides import Slides
from trainer.classes.tabs import ClassTab
from trainer.live.mistakes import Mistake
from trainer.live.models import LiveHand, LiveRound, Phase, Player
from trainer.live.start_form import StartForm, TimerForm
from trainer.live.summary import HandResult, Summary
from trainer.web.screens import Screen
from trainer.web.tiles import Looks

_MISTAKES_SHOWN = 3


@dataclass(frozen=True)
class LiveRounds(ClassTab):
    template = "live/rounds.html"
    tab = "live"

    form: StartForm
    rounds: Sequence[LiveRound]


class WayBack(NamedTuple):
    """The page that a round was started from."""

    to: Literal["slides", "evening"]
    address: str


@dataclass(frozen=True)
class RoundSummary(ClassTab):
    template = "live/summary.html"
    tab = "live"

    summary: Summary
    students: int
    way_back: WayBack | None


@dataclass(frozen=True)
class RoomScreen(Screen):
    live: LiveRound
    invitation: Invitation


@dataclass(frozen=True)
class Lobby(RoomScreen):
    """The way in and who has taken it: before the first hand, and later on request."""

    template = "live/lobby.html"
    fragment = "live/lobby_names.html"

    players: Sequence[Player]
    shows_removed: bool

    @property
    def has_begun(self) -> bool:
        return self.live.phase != Phase.LOBBY

    @property
    def timer_form(self) -> TimerForm:
        """The timer's form. In the lobby it is sent with the first deal, so no choice is lost."""
        form = TimerForm(initial={"timer": self.live.timer_seconds})
        if not self.has_begun:
            form.fields["timer"].widget.attrs["form"] = "step"
        return form


@dataclass(frozen=True)
class RoomQuestion(RoomScreen):
    template = "live/asking.html"
    fragment = "live/asking_count.html"

    hand: LiveHand
    looks: Looks
    answered: int
    students: int


@dataclass(frozen=True)
class Reveal(RoomScreen):
    """The screen of a revealed hand. `wanted_mistake` numbers the one to light on the tiles."""

    template = "live/reveal.html"

    result: HandResult
    plain_looks: Looks
    slides: Slides
    wanted_mistake: str

    @property
    def is_review(self) -> bool:
        return self.live.phase == Phase.ENDED

    @cached_property
    def mistakes(self) -> list[Mistake]:
        return self.result.mistakes[:_MISTAKES_SHOWN]

    @property
    def lit(self) -> Mistake | None:
        numbered = {str(number): each for number, each in enumerate(self.mistakes, 1)}
        return None if self.slides.current else numbered.get(self.wanted_mistake, numbered.get("1"))

    @property
    def looks(self) -> Looks:
        return replace(self.plain_looks, lit=self.lit.tiles if self.lit else (), marks_dora=True)
