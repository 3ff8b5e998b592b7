"""Whose pack a browser may open.

With no network nobody can ask the server who is there. So a cookie names the present learner's
pack, and lasts only as long as their login.
"""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from trainer.accounts.models import User
from trainer.accounts.visitors import COOKIE_AGE, Request
from trainer.offline.models import Pack

COOKIE = "pack"
_MOST_ON_A_DEVICE = 100


def own_pack(request: Request) -> Pack | None:
    """The visitor's pack, among those that the device says it has."""
    named = request.POST.get("packs", "").split()[:_MOST_ON_A_DEVICE]
    ids = [key for key in map(as_id, named) if key]
    learner = request.visitor.learner
    return learner.packs.filter(id__in=ids).order_by("made_at").first() if learner else None


def as_id(text: object) -> UUID | None:
    try:
        return UUID(str(text))
    except ValueError:
        return None


def ends_with_browser(request: Request) -> bool:
    return request.user.is_authenticated and request.session.get_expire_at_browser_close()


def unlock(request: Request, response: HttpResponse, pack: Pack) -> None:
    """Lets the browser open the pack for as long as its learner is there."""
    age = request.session.get_expiry_age() if request.user.is_authenticated else COOKIE_AGE
    response.set_cookie(
        COOKIE,
        pack.id.hex,
        max_age=None if ends_with_browser(request) else age,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )


def lock_pack(request: HttpRequest | None, **kwargs: Any) -> None:
    """Closes the pack when someone else may be at the browser."""
    if request and COOKIE in request.COOKIES and (visitor := getattr(request, "visitor", None)):
        visitor.new_cookies[COOKIE] = ""


def adopt_packs(guest: User, account: User, **kwargs: Any) -> None:
    guest.packs.update(learner=account)
