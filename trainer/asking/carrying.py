"""Carrying the next question with a verdict, so that Next needs no request.

`app.js` shows it, and notes in a cookie when it did. A cookie comes with a hint, a reload and the
answer alike, and leaves the question's address as it is.
"""

import json
import logging
import re
from copy import copy
from datetime import UTC, datetime, timedelta
from zlib import crc32

from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import resolve
from django.utils import timezone

from trainer.rounds.playing import Answered
from trainer.teaching.dealer import ImpossibleOrderError

SHOWN_COOKIE = "shown"
# After this long Next asks the server, as a teacher or another device may have changed things.
_KEEPS = timedelta(hours=1)
_EPOCH = datetime.fromtimestamp(0, UTC)
_MILLISECOND = timedelta(milliseconds=1)

logger = logging.getLogger(__name__)


def carried(request: HttpRequest, onward: str, answered: Answered) -> str:
    """The question that Next would fetch from `onward`, as inert markup. Empty if there is none."""
    try:
        reply = _fetch_ahead(request, onward, answered)
    except ImpossibleOrderError:  # Next will ask again, and say why
        return ""
    except Exception:  # the answer is recorded, so its verdict must arrive
        logger.exception("The next question could not be carried")
        return ""
    if reply.status_code != 200 or not (address := reply.get("HX-Push-Url")):
        return ""
    now, closes_at = timezone.now(), answered.attempt.question.round.closes_at
    until = min(now + _KEEPS, closes_at or now + _KEEPS)
    question = {"address": address, "name": _name(address), "markup": reply.text}
    data = json.dumps({**question, "now": _millis(now), "until": _millis(until)})
    # Only `<` can end a script. `json_script` looks up every character, and is slow on a page.
    inert = data.replace("<", r"\u003C")
    return f'<script id="carried" type="application/json">{inert}</script>'


def answered_before(request: HttpRequest) -> Answered | None:
    """The answer whose verdict will carry the question that this request fetches, if any."""
    return getattr(request, "answered_before", None)


def is_ahead(request: HttpRequest) -> bool:
    """Whether this request fetches a question to be carried, which nobody sees yet."""
    return answered_before(request) is not None


def claimed_showing(request: HttpRequest, address: str) -> datetime | None:
    """When the browser says that it showed the question carried for that address, if it does."""
    found = re.search(rf"{_name(address)}\.([0-9]{{1,14}})", request.COOKIES.get(SHOWN_COOKIE, ""))
    return _EPOCH + int(found[1]) * _MILLISECOND if found else None


def _fetch_ahead(request: HttpRequest, address: str, answered: Answered) -> HttpResponse:
    """The reply of the view that Next leads to, so that both ways give the same question."""
    path, _, query = address.partition("?")
    ahead = copy(request)
    ahead.method, ahead.path, ahead.path_info = "GET", path, path
    ahead.GET, ahead.POST = QueryDict(query), QueryDict()
    ahead.META = {**request.META, "QUERY_STRING": query}
    vars(ahead)["answered_before"] = answered
    route = ahead.resolver_match = resolve(path)
    reply: HttpResponse = route.func(ahead, *route.args, **route.kwargs)
    return reply


def _name(address: str) -> str:
    """A short name for an address, which may hold a whole ticket."""
    return f"{crc32(address.encode()):08x}"


def _millis(moment: datetime) -> int:
    return (moment - _EPOCH) // _MILLISECOND
