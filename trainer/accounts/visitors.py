"""Who is asking. A visitor is only a cookie until they answer something; then they are a guest."""

import hashlib
import secrets
from collections.abc import Callable
from datetime import timedelta
from typing import Any
from zoneinfo import available_timezones

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.core import signing
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.functional import cached_property
from django_htmx.middleware import HtmxDetails

from trainer.accounts import rates
from trainer.accounts.models import Adoption, User
from trainer.accounts.preferences import Preferences
from trainer.accounts.signals import guest_joined
from trainer.accounts.throttle import client_address
from trainer.teaching.path.aims import Aim
from trainer.words.renaming import names_of

KEY_COOKIE, NOTES_COOKIE, ZONE_COOKIE = "visitor", "notes", "zone"
COOKIE_AGE = 400 * 24 * 3600  # the longest that browsers allow
TIME_ZONES = frozenset(available_timezones())
_LONGEST_ON_THE_WAY = timedelta(minutes=1)
_IDENTITY_LENGTH = 24


def identity_of(user: User) -> str:
    """The identity of a visitor who is this guest, or is logged in to this account."""
    return user.guest_key[:_IDENTITY_LENGTH] if user.guest_key else f"account {user.pk}"


def merged_notes(kept: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
    """Two sets of notes as one. Where both have a note `kept` wins, but places done add up."""
    lists = {name: value for name, value in other.items() if isinstance(value, list)}
    return other | kept | {name: sorted({*kept.get(name, ()), *lists[name]}) for name in lists}


class Visitor:
    def __init__(self, request: HttpRequest, keeps_a_copy: bool = False) -> None:
        self._request = request
        self._sent_secret = request.COOKIES.get(KEY_COOKIE, "")
        self.keeps_a_copy = keeps_a_copy
        self.new_cookies: dict[str, str] = {}
        # Called with the learner as soon as the request looks for one and finds them.
        self.when_known: Callable[[User], None] = lambda learner: None

    @cached_property
    def key(self) -> str:
        """The digest of this browser's secret. The secret itself is never stored."""
        secret = self._sent_secret
        if not secret:
            secret = self.new_cookies[KEY_COOKIE] = secrets.token_urlsafe(32)
        return hashlib.sha256(secret.encode()).hexdigest()

    @property
    def identity(self) -> str:
        """A token for who this is. A login or logout changes it, but becoming a guest does not."""
        user = self._request.user
        return identity_of(user) if user.is_authenticated else self.key[:_IDENTITY_LENGTH]

    @cached_property
    def learner(self) -> User | None:
        user = self._request.user
        if learner := user if user.is_authenticated else self.guest:
            self.when_known(learner)
        return learner

    @property
    def is_known(self) -> bool:
        """Whether this request has looked at a learner, so that its reply may be personal."""
        return vars(self).get("learner") is not None

    @cached_property
    def guest(self) -> User | None:
        return User.objects.guest(self.key) if self._sent_secret else None

    def enrolled(self) -> User:
        """The learner, made a guest if need be. Two requests at once make one guest.

        A request that a login in this browser has overtaken gets that account.
        """
        if self.learner is None:
            rates.GUESTS.spend(client_address(self._request))
            with transaction.atomic():  # so that no login comes between the two
                self.learner = self._adopter() or self._new_guest()
        if self.learner.is_guest and self._sent_secret:
            self.new_cookies[KEY_COOKIE] = self._sent_secret  # for another while
        return self.learner

    def _new_guest(self) -> User:
        # The colon keeps guests' names apart from any that an account can take.
        new = {"username": f"guest:{self.key}", "password": make_password(None)}
        self.new_cookies[NOTES_COOKIE] = ""
        defaults = {**new, "notes": self.notes}
        return User.objects.get_or_create(guest_key=self.key, defaults=defaults)[0]

    def follow_login(self) -> bool:
        """Makes the account the learner, if a login in this browser has overtaken this request."""
        account = self._adopter()
        if account is None or account == self.learner:
            return False
        self.learner, self.new_cookies = account, {}
        for cached in ("notes", "preferences"):
            vars(self).pop(cached, None)
        return True

    def _adopter(self) -> User | None:
        if self._request.user.is_authenticated or not self._sent_secret:
            return None
        recent = {"adoptions__guest_key": self.key, "adoptions__expires_at__gt": timezone.now()}
        return User.objects.filter(**recent).first()

    @cached_property
    def notes(self) -> dict[str, Any]:
        """Preferences and pages seen: in the learner's row, or in a cookie until there is one."""
        return self.learner.notes if self.learner else self._cookie_notes()

    def note(self, **changes: Any) -> None:
        if all(self.notes.get(name) == value for name, value in changes.items()):
            return
        self.notes.update(changes)
        if self.learner:
            self.learner.notes = self.notes
            self.learner.save(update_fields=["notes"])
        else:
            self.new_cookies[NOTES_COOKIE] = signing.dumps(self.notes, salt=NOTES_COOKIE)

    @cached_property
    def preferences(self) -> Preferences:
        return Preferences.from_data(self.notes.get("preferences", {}))

    @property
    def aim(self) -> Aim:
        return Aim.from_data(self.notes.get("aim", {}))

    @transaction.atomic
    def join(self, account: User) -> None:
        """Gives the account all that was done in this browser without one."""
        guest = User.objects.select_for_update().filter(guest_key=self.key).first()
        notes = guest.notes if guest else self._cookie_notes()
        account.notes.update(merged_notes(account.notes, notes))
        account.save(update_fields=["notes"])
        if guest:
            guest_joined.send(User, guest=guest, account=account)
            guest.delete()
        if self._sent_secret:
            now = timezone.now()
            Adoption.objects.filter(Q(expires_at__lte=now) | Q(guest_key=self.key)).delete()
            account.adoptions.create(guest_key=self.key, expires_at=now + _LONGEST_ON_THE_WAY)
        self.forget()

    def forget(self) -> None:
        self.new_cookies |= {KEY_COOKIE: "", NOTES_COOKIE: ""}

    def _cookie_notes(self) -> dict[str, Any]:
        try:
            cookie = self._request.COOKIES.get(NOTES_COOKIE, "")
            return dict(signing.loads(cookie, salt=NOTES_COOKIE))
        except signing.BadSignature:
            return {}


class Request(HttpRequest):
    """A request as views get it, after the middleware."""

    visitor: Visitor
    htmx: HtmxDetails


def visitor_middleware(
    get_response: Callable[[Request], HttpResponse],
) -> Callable[[Request], HttpResponse]:
    def middleware(request: Request) -> HttpResponse:
        request.visitor = Visitor(request)
        zone = request.COOKIES.get(ZONE_COOKIE)
        with (
            timezone.override(zone if zone in TIME_ZONES else None),
            names_of(lambda: request.visitor.preferences.rules),
        ):
            response = get_response(request)
        for name, value in request.visitor.new_cookies.items():
            response.set_cookie(
                name,
                value,
                max_age=COOKIE_AGE if value else 0,
                httponly=True,
                samesite="Lax",
                secure=settings.SESSION_COOKIE_SECURE,
            )
        patch_cache_control(response, private=True, no_cache=True)
        if request.visitor.is_known:  # or Back would show it to whoever comes after them
            patch_cache_control(response, no_store=True)
        patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware
