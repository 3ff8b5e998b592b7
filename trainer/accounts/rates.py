"""How fast one address may make things: far above what a class of 500 behind it needs."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from math import ceil
from typing import Any

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from trainer.accounts.throttle import Throttle, ThrottledError, client_address
from trainer.web.faults import KeptForm, kept_form
from trainer.web.screens import Screen

_HOUR = timedelta(hours=1)
GUESTS = Throttle("guests", 5000, _HOUR)
ACCOUNTS = Throttle("accounts", 2000, _HOUR)
PAPERS = Throttle("papers", 3000, _HOUR)
CLASSES = Throttle("classes", 1000, _HOUR)
PASTES = Throttle("pastes of login cards", 100, _HOUR)
LOADS = Throttle("loaded files", 600, _HOUR)
RESETS = Throttle("resets", 1000, _HOUR)
RESETS_A_MAILBOX = Throttle("resets by mailbox", 5, _HOUR)

# By route: the throttle, and which of the posts to it make something.
_ROUTES: dict[str, tuple[Throttle, Callable[[HttpRequest], bool]]] = {
    "exam": (PAPERS, lambda request: "format" in request.POST),
    "exam_build": (PAPERS, lambda request: True),
    "privacy_load": (LOADS, lambda request: bool(request.FILES)),
    "class_new": (CLASSES, lambda request: request.user.is_authenticated),
    "students_add": (
        PASTES,
        lambda request: "confirm" in request.POST and request.user.is_authenticated,
    ),
}


@dataclass(frozen=True)
class ThrottledScreen(Screen):
    template = "429.html"

    kept: KeptForm
    minutes: int


class RateMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: Any) -> HttpResponse | None:
        route = request.resolver_match.view_name if request.resolver_match else ""
        if request.method != "POST" or route not in _ROUTES:
            return None
        throttle, is_making = _ROUTES[route]
        # A failing database is left for the view to meet, where the fault page answers for it.
        with suppress(OperationalError, InterfaceError):
            try:
                if is_making(request):
                    throttle.spend(client_address(request))
            except ThrottledError as error:
                return self.process_exception(request, error)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, ThrottledError):
            return None
        screen = ThrottledScreen(kept_form(request), minutes=ceil(error.seconds / 60))
        response = screen.render(request, status=429)
        response["Retry-After"] = str(error.seconds)
        return response
