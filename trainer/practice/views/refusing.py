"""Saying why nothing can be dealt."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext

from trainer.practice.leading import Stop
from trainer.practice.tickets import NAMING
from trainer.web.screens import Screen


@dataclass(frozen=True)
class Refusal(Screen):
    """`ways` lead on from it, the best first."""

    template = "practice/refused.html"
    fragment = "practice/refused_on_stage.html"

    reasons: Sequence[str]
    ways: Sequence[Stop]


def refuse(request: HttpRequest, reasons: Sequence[str], *ways: Stop) -> HttpResponse:
    ways = ways or (Stop(gettext("Deal a hand"), reverse("practice")),)
    response = Refusal(reasons, ways).render(request, status=400)
    response["HX-Reswap"] = "innerHTML show:window:top"  # htmx then shows it, despite the status
    return response


def refuse_drill(request: HttpRequest, reasons: Sequence[str], *ways: Stop) -> HttpResponse:
    """Its last way leads to the form, filled in with the settings of this address."""
    query = request.GET.copy()
    query.pop(NAMING, None)
    form = f"{reverse('drills')}?{query.urlencode(safe=',')}#own"
    return refuse(request, reasons, *ways, Stop(gettext("Change the settings"), form))
