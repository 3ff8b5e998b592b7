"""A step of the path on the projector: its ideas, then its worked hand a move at a time."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe
from markupsafe import Markup

from trainer.accounts.visitors import Request
from trainer.asking.teaching import Teaching
from trainer.classes.access import open_classes
from trainer.classes.showing.slides import LiveOffer, Slides, Venue
from trainer.teaching.path import STEPS, Step
from trainer.web.addresses import url
from trainer.web.screens import Screen
from trainer.words.path import STEP_LEFT_OUT, STEP_TITLES


class StepSlide(NamedTuple):
    """One `idea`, or else the worked `hand` with its `moves` so far."""

    idea: Markup | None = None
    hand: Markup | None = None
    moves: tuple[Markup, ...] = ()


@dataclass(frozen=True)
class StepProjector(Screen):
    """A step's slides. An address names one by its number, which is `wanted`."""

    template = "classes/step_slides.html"

    teaching: Teaching
    wanted: str
    query: str
    back: str
    live: LiveOffer

    @property
    def title(self) -> str:
        return str(STEP_TITLES[self.teaching.step.key])

    @cached_property
    def deck(self) -> list[StepSlide]:
        worked = self.teaching.worked
        first = 0 if worked.hand else 1  # the room sees the hand before any move
        counts = range(first, len(worked.moves) + 1)
        return [
            *(StepSlide(idea=idea) for idea in self.teaching.ideas),
            *(StepSlide(hand=worked.hand, moves=tuple(worked.moves[:count])) for count in counts),
        ]

    @cached_property
    def slides(self) -> Slides:
        return Slides([str(number) for number in range(2, len(self.deck) + 1)], self.wanted)

    @property
    def number(self) -> int:
        return len(self.slides.shown) + 1

    @property
    def slide(self) -> StepSlide:
        return self.deck[self.number - 1]


def slides_address(request: Request, step: Step) -> str:
    """A teacher's link to the slides, with the rules of their only class. Empty for others."""
    taught = open_classes(request)
    if len(taught) == 1 and step.is_under(taught[0].rules):
        return url("step_slides", step.key, **{"class": taught[0].id})
    return url("step_slides", step.key) if taught else ""


@require_safe
def slides(request: Request, step: str) -> HttpResponse:
    if step not in STEPS:
        raise Http404
    found, venue = STEPS[step], Venue.of(request)
    rules = venue.classroom.rules if venue.classroom else request.visitor.preferences.rules
    if not found.is_under(rules):
        messages.info(request, str(STEP_LEFT_OUT))
        return redirect(venue.back or "learn")
    classes = [each for each in venue.taught if found.is_under(each.rules)]
    return StepProjector(
        Teaching(found, rules),
        wanted=request.GET.get("step", ""),
        query=venue.query,
        back=venue.back or reverse("step", args=[step]),
        live=LiveOffer({"source": "step", "step": step}, classes),
    ).render(request)
