"""One question on a big screen, with its working shown a step at a time."""

from dataclasses import dataclass
from functools import cached_property

from trainer.classes.missed import RankedQuestion
from trainer.classes.models import Assignment
from trainer.teaching import storage
from trainer.teaching.questions.base import Question
from trainer.web.screens import Screen
from trainer.web.tiles import Looks


@dataclass(frozen=True)
class Place:
    """Where a question stands among those of its assignment."""

    assignment: Assignment
    ranking: list[RankedQuestion]
    at: int

    @property
    def current(self) -> RankedQuestion:
        return self.ranking[self.at]

    @property
    def numbers(self) -> list[int]:
        """As on the worksheet and in the results. A hand that not everyone gets has none."""
        shown = storage.load(self.current.kind, self.current.data)
        return [n for n, each in enumerate(self.assignment.questions, 1) if each == shown]

    @property
    def earlier(self) -> RankedQuestion | None:
        return self.ranking[self.at - 1] if self.at else None

    @property
    def later(self) -> RankedQuestion | None:
        return self.ranking[self.at + 1] if self.at + 1 < len(self.ranking) else None


@dataclass(frozen=True)
class Slides:
    """How far a question's working is shown. A step that it does not have shows none."""

    question: Question
    wanted_step: str

    @cached_property
    def shown(self) -> list[str]:
        slides = self.question.slides
        return slides[: slides.index(self.wanted_step) + 1] if self.wanted_step in slides else []

    @property
    def step(self) -> str:
        return self.shown[-1] if self.shown else ""

    @property
    def step_before(self) -> str:
        return self.shown[-2] if len(self.shown) > 1 else ""

    @property
    def step_after(self) -> str:
        to_come = self.question.slides[len(self.shown) :]
        return to_come[0] if to_come else ""


@dataclass(frozen=True)
class Projector(Slides, Screen):
    """`query` names the question in an address. A hand outside an assignment has no `place`."""

    template = "classes/projector.html"

    looks: Looks
    query: str
    back: str
    place: Place | None = None
