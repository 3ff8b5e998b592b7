"""Checking a tool's address. It is read whole or refused, so no result leaves out a part of it."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import wraps

from django.http import HttpResponse, QueryDict

from scoring import InvalidError, ScoringError
from scoring.parsing.fields import meant_by
from trainer.accounts.visitors import Request
from trainer.teaching.links import HOUSE_RULES
from trainer.web.screens import Screen
from trainer.web.sentences import with_tile_drawn
from trainer.words.refusals import refusal_message

View = Callable[..., HttpResponse]

# What sites and chat programs add to a link that is shared through them.
_TRACKING = re.compile(
    r"utm_\w+|(fb|g|d|y|ms|tt|tw)clk?id|igsh(id)?|mc_[ce]id|_g[al]|openExternalBrowser"
)


@dataclass(frozen=True)
class BadAddressScreen(Screen):
    """The page that refuses an address. `rest` is the address without the refused part."""

    template = "reference/bad_address.html"

    reason: str
    rest: str


def check_address(query: QueryDict, names: Collection[str], lists: Collection[str] = ()) -> None:
    """Checks a query: any parameter but the rules' and `names` raises `InvalidError`.

    Only those in `lists` may have several values.
    """
    known = [*names, "rules", *HOUSE_RULES]
    for name, values in query.lists():
        if _TRACKING.fullmatch(name):
            continue
        if name not in known and (meant := meant_by(name, known)):
            raise InvalidError("misspelt_field", text=name, field=meant)
        if name not in known:
            raise InvalidError("unknown_parameter", text=name)
        if len(set(values)) > 1 and name not in lists:
            raise InvalidError("field_twice", text=name)


def reads(*names: str, lists: Collection[str] = ()) -> Callable[[View], View]:
    """Declares a view's parameters. Any other, or a `ScoringError`, gets a page that says why."""

    def decorate(view: View) -> View:
        @wraps(view)
        def checked(request: Request, **path: object) -> HttpResponse:
            try:
                check_address(request.GET, names, lists)
                return view(request, **path)
            except ScoringError as error:
                reason = with_tile_drawn(refusal_message(error), error)
                screen = BadAddressScreen(reason, _without(error, request))
                return screen.render(request, status=400)

        return checked

    return decorate


def _without(error: ScoringError, request: Request) -> str:
    """The same page without the parameter that the error names; empty if it names none."""
    rest, name = request.GET.copy(), str(error.details.get("text"))
    return f"{request.path}?{rest.urlencode()}" if rest.pop(name, None) else ""
