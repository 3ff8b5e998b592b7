"""The codes by which people join a class, a live round or a game."""

import re
from datetime import timedelta
from typing import NamedTuple, TypeVar

import segno
from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet
from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext

from scoring.parsing.folding import fold_forms
from trainer.accounts.throttle import Throttle, client_address
from trainer.accounts.visitors import Request
from trainer.classes.models import CODE_LENGTH, CODE_SIGNS, LIVE_CODE_LENGTH, Classroom
from trainer.web.network import public_address

_Coded = TypeVar("_Coded", bound=Model)

# A full class behind one address can each mistype twice. One restless student is stopped long
# before they use up the room's allowance.
BY_ADDRESS = Throttle("codes by address", 1200, timedelta(minutes=10))
BY_BROWSER = Throttle("codes by browser", 20, timedelta(minutes=10))
_STATUSES = {"throttled": 429, "unknown": 404, "malformed": 404}


class Invitation(NamedTuple):
    """The code as it is shown, the link that holds it, and `where` it can be typed.

    The last two are empty while only this computer can open the site.
    """

    code: str
    link: str
    where: str


def join_link(request: Request, classroom: Classroom) -> str:
    return public_address(request, reverse("join", args=[classroom.code]))


def invitation(request: Request, classroom: Classroom) -> Invitation:
    half = CODE_LENGTH // 2
    return Invitation(
        code=f"{classroom.code[:half]}-{classroom.code[half:]}",
        link=join_link(request, classroom),
        where=public_address(request, reverse("join_by_code")),
    )


def qr_response(link: str) -> HttpResponse:
    if not link:
        raise Http404
    response = HttpResponse(content_type="image/svg+xml")
    segno.make_qr(link, error="m").save(response, kind="svg", light="#fff", omitsize=True)  # type: ignore[arg-type]
    return response


def read_code(typed: str) -> str:
    """The code in what was typed, in any case, width and separators, or as the whole link."""
    text = fold_forms(typed[:300]).upper()
    return re.sub(r"[\W_ー]", "", re.split("/JOIN/|/LIVE/", text)[-1].partition("?")[0])


def find_class(request: Request, typed: str) -> Classroom:
    unknown = gettext("No class has that code. Check it, or ask your teacher if it has changed.")
    return find(request, typed, Classroom.objects.all(), unknown)


def find(request: Request, typed: str, among: QuerySet[_Coded], if_unknown: str) -> _Coded:
    """The row with this code, or a `ValidationError` coded malformed, throttled or unknown."""
    code = read_code(typed)
    if len(code) not in (CODE_LENGTH, LIVE_CODE_LENGTH) or not set(code) <= set(CODE_SIGNS):
        message = gettext("A code has 6 or 8 letters and digits, and never 0, 1, I, L, O, U or V.")
        raise ValidationError(message, "malformed")
    counters = [(BY_BROWSER, request.visitor.key), (BY_ADDRESS, client_address(request))]
    # A right code is refused too, or the refusal would tell a guesser which is which.
    if any(throttle.is_spent(who) for throttle, who in counters):
        message = gettext("Too many wrong codes. Wait ten minutes and try again.")
        raise ValidationError(message, "throttled")
    if found := among.filter(code=code).first():
        return found
    for throttle, who in counters:
        throttle.count(who)
    raise ValidationError(if_unknown, "unknown")


def status_of(refusal: ValidationError) -> int:
    """The HTTP status of a page that refuses a code."""
    return _STATUSES.get(refusal.code or "", 403)
