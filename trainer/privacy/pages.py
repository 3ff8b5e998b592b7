"""The privacy page, and the download and loading of a learner's file."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta
from threading import Lock

from django import forms
from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import COOKIE_AGE, Request
from trainer.hosting.purging import EMPTY_GUEST_AGE
from trainer.logins.views import KEPT_LOGIN_SECONDS
from trainer.privacy.checking import MOST_ANSWERS, checked
from trainer.privacy.file import RefusedFileError, packed
from trainer.privacy.gathering import records_of
from trainer.privacy.merging import merge
from trainer.web.faults import upload_megabytes
from trainer.web.forms import posted, say_once
from trainer.web.screens import Screen
from trainer.words.numbers import points

_DAY, _MINUTE = timedelta(days=1), timedelta(minutes=1)
# A worker loads one file at a time, which leaves its other thread for answers.
_LOADING, _SECONDS_TO_WAIT = Lock(), 5


@dataclass(frozen=True)
class PrivacyPage(Screen):
    """What the site stores, with each period as the settings have it now."""

    template = "privacy/page.html"

    has_data: bool
    has_held_marks: bool
    is_secure: bool
    sends_mail: bool
    backups: int
    empty_guest_days: int
    cookie_days: int
    login_days: int
    kept_login_days: int
    lock_minutes: int


class LoadForm(forms.Form):
    file = forms.FileField(
        label=_("Your file"),
        error_messages={"required": _("Choose a file."), "empty": _("This file is empty.")},
    )


@dataclass(frozen=True)
class LoadPage(Screen):
    template = "privacy/load.html"

    form: LoadForm
    megabytes: int
    most_answers: int


@require_safe
def privacy(request: Request) -> HttpResponse:
    learner = request.visitor.learner
    return PrivacyPage(
        has_data=learner is not None,
        has_held_marks=learner is not None and learner.rounds.filter(is_revealed=False).exists(),
        is_secure=request.is_secure(),
        sends_mail=settings.SENDS_MAIL,
        backups=settings.BACKUPS_KEPT,
        empty_guest_days=EMPTY_GUEST_AGE.days,
        cookie_days=timedelta(seconds=COOKIE_AGE) // _DAY,
        login_days=timedelta(seconds=settings.SESSION_COOKIE_AGE) // _DAY,
        kept_login_days=timedelta(seconds=KEPT_LOGIN_SECONDS) // _DAY,
        lock_minutes=settings.AXES_COOLOFF_TIME // _MINUTE,
    ).render(request)


@require_safe
def download(request: Request) -> HttpResponse:
    if (learner := request.visitor.learner) is None:
        return redirect("privacy")
    attached = {
        "Content-Disposition": f'attachment; filename="tenbou-{timezone.localdate()}.jsonl.gz"'
    }
    return HttpResponse(packed(records_of(learner)), "application/gzip", headers=attached)


def load(request: Request) -> HttpResponse:
    _cookie = request.visitor.key  # set before the form is sent, so that a double tap is one guest
    form = LoadForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            added = _loaded(request, form.cleaned_data["file"].read())
        except RefusedFileError as error:
            form.add_error("file", str(error))
        else:
            say_once(request, _outcome(added))
            return redirect("progress")
    return LoadPage(form, upload_megabytes(), MOST_ANSWERS).render(request)


def _loaded(request: Request, content: bytes) -> Counter[str]:
    if not _LOADING.acquire(timeout=_SECONDS_TO_WAIT):
        raise RefusedFileError(gettext("The site is loading a file now. Try again in a minute."))
    try:
        lines = checked(content)
        return merge(request.visitor.enrolled(), lines)
    finally:
        _LOADING.release()


def _outcome(added: Counter[str]) -> str:
    if not added.total():
        return gettext("Everything in this file is already here.")
    words = gettext(
        "Your file is loaded. New answers: %(round)s. Hands: %(hand)s. Games: %(game)s. "
        "Exams: %(paper)s."
    )
    return words % {kind: points(added[kind]) for kind in ("round", "hand", "game", "paper")}
