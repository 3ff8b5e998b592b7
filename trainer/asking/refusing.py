"""Saying why nothing can be dealt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext

from trainer.rounds.tickets import NAMING
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.dealer.budget import budget
from trainer.web.addresses import Stop
from trainer.web.screens import Screen
from trainer.words.orders import IMPOSSIBLE_ORDERS


@dataclass(frozen=True)
class Refusal(Screen):
    """The page that says why nothing can be dealt. `ways` lead on from it, the best first."""

    template = "asking/refused.html"
    fragment = "asking/refused_alone.html"

    reasons: Sequence[str]
    ways: Sequence[Stop]


def refuse(request: HttpRequest, reasons: Sequence[str], *ways: Stop) -> HttpResponse:
    ways = ways or (Stop(gettext("Deal a hand"), reverse("practice")),)
    response = Refusal(reasons, ways).render(request, status=400)
    response["HX-Reswap"] = "innerHTML show:window:top"  # htmx then shows it, despite the status
    return response


def refuse_drill(request: HttpRequest, reasons: Sequence[str], *ways: Stop) -> HttpResponse:
    """Refuses a drill, adding a last link to the form with this address's settings filled in."""
    query = request.GET.copy()
    query.pop(NAMING, None)
    form = f"{reverse('drills')}?{query.urlencode(safe=',')}#own"
    return refuse(request, reasons, *ways, Stop(gettext("Change the settings"), form))


class BudgetMiddleware:
    """Gives each request one budget for dealing, so that none can hold up the others.

    It also gives the reason when a page cannot deal and has no better way to say so.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with budget():
            return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, ImpossibleOrderError):
            return None
        return refuse(request, [str(IMPOSSIBLE_ORDERS[error.reason])])
