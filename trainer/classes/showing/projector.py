"""One question on a big screen, with its working shown a slide at a time."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse

from scoring.engine import appraise
from scoring.rules import DEFAULT_RULES
from trainer.accounts.visitors import Request
from trainer.classes import access
from trainer.classes.assignments.hand_ticks import spelled
from trainer.classes.assignments.undealable import refusing_undealable
from trainer.classes.models import Assignment
from trainer.classes.showing.missed import RankedQuestion, most_missed_first
from trainer.classes.showing.slides import LiveOffer, Slides, Venue
from trainer.reference.addresses import reads
from trainer.teaching.links import HAND_PARAMETERS, permanent_query, read_hand, read_rules
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.storing import storage
from trainer.web.screens import Screen
from trainer.web.tiles import Looks


@dataclass(frozen=True)
class RankedPlace:
    """Where a question stands among those of its assignment."""

    assignment: Assignment
    ranking: list[RankedQuestion]
    at: int

    @property
    def current(self) -> RankedQuestion:
        return self.ranking[self.at]

    @property
    def numbers(self) -> list[int]:
        """The question's numbers on the worksheet. A hand that not everyone gets has none."""
        shown = storage.load(self.current.kind, self.current.data)
        return [n for n, each in enumerate(self.assignment.questions, 1) if each == shown]

    @property
    def earlier(self) -> RankedQuestion | None:
        return self.ranking[self.at - 1] if self.at else None

    @property
    def later(self) -> RankedQuestion | None:
        return self.ranking[self.at + 1] if self.at + 1 < len(self.ranking) else None


@dataclass(frozen=True)
class Projector(Screen):
    """The projector's page. `query` names the question; a hand in no assignment has no `place`."""

    template = "classes/projector.html"

    question: Question
    wanted: str
    looks: Looks
    query: str
    back: str
    place: RankedPlace | None = None
    live: LiveOffer | None = None

    @cached_property
    def slides(self) -> Slides:
        return Slides(self.question.slides, self.wanted)


@refusing_undealable
def assignment(request: Request, assignment_id: UUID) -> HttpResponse:
    found = access.taught_assignment(request, assignment_id)
    ranking = most_missed_first(found)
    # Found by key, not by rank, so that answers coming in cannot swap the hand on the screen.
    at = next((at for at, each in enumerate(ranking) if each.key == request.GET.get("q")), 0)
    return Projector(
        storage.load(ranking[at].kind, ranking[at].data),
        looks=request.visitor.preferences.looks,
        query=f"q={ranking[at].key}",
        back=found.get_absolute_url(),
        wanted=request.GET.get("step", ""),
        place=RankedPlace(found, ranking, at),
    ).render(request)


@reads(*HAND_PARAMETERS, "step", "class", "back")
def hand(request: Request) -> HttpResponse:
    venue = Venue.of(request)
    rules = read_rules(request.GET, venue.classroom.rules if venue.classroom else DEFAULT_RULES)
    score = appraise(read_hand(request.GET), rules)
    query = permanent_query(score)
    return Projector(
        HandQuestion.about(score),
        looks=request.visitor.preferences.looks,
        query=f"{query}&{venue.query}".rstrip("&"),
        back=venue.back or f"{reverse('hand')}?{query}",
        wanted=request.GET.get("step", ""),
        live=LiveOffer({"source": "hands", "hands": spelled(score.win)}, venue.taught),
    ).render(request)
