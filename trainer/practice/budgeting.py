"""Each request has one budget for dealing, so that no request can hold up the others."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from trainer.practice.views.refusing import refuse
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.dealer.budget import budget
from trainer.words.orders import IMPOSSIBLE_ORDERS


class BudgetMiddleware:
    """It also gives the reason when a page cannot deal and has no better way to say so."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with budget():
            return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, ImpossibleOrderError):
            return None
        return refuse(request, [str(IMPOSSIBLE_ORDERS[error.reason])])
