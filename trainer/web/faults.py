"""Refusing what is too large, and answering well when the database cannot."""

from dataclasses import dataclass
from math import inf
from typing import Any

from django.conf import settings
from django.core.exceptions import TooManyFilesSent
from django.core.files.uploadhandler import MemoryFileUploadHandler
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.backends.utils import csrf_input
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.log import log_response
from django.utils.text import Truncator

from trainer.web.frame import Frame
from trainer.web.screens import Screen

LONGEST_QUERY = 8192
_NOT_TYPED = ("csrfmiddlewaretoken", "ticket", "turn", "number", "key", "batch")
_LONGEST_SHOWN = 40


@dataclass(frozen=True)
class KeptForm:
    """What a refusal needs to offer the form again."""

    address: str
    sent: list[tuple[str, str]]

    @property
    def typed(self) -> list[str]:
        texts = [value for name, value in self.sent if value and name not in _NOT_TYPED]
        return [Truncator(text).chars(_LONGEST_SHOWN) for text in texts]


@dataclass(frozen=True)
class OutageScreen(Screen):
    template = "503.html"

    kept: KeptForm


@dataclass(frozen=True)
class FileTooLarge(Screen):
    template = "413.html"

    megabytes: int
    back: str


class OneRouteUploads(MemoryFileUploadHandler):
    """Keeps an uploaded file in memory, and refuses one that is sent to any other route."""

    def new_file(self, *args: Any, **kwargs: Any) -> None:
        if not (self.request and _takes_a_file(self.request)):
            raise TooManyFilesSent("This address takes no file.")
        super().new_file(*args, **kwargs)


def upload_megabytes() -> int:
    return settings.FILE_UPLOAD_MAX_MEMORY_SIZE // 2**20


def _takes_a_file(request: HttpRequest) -> bool:
    return request.path == reverse(settings.UPLOAD_ROUTE)


def kept_form(request: HttpRequest) -> KeptForm:
    """The form that was sent, to offer again. The fields of one with a password are not kept."""
    sent = [(name, value) for name, values in request.POST.lists() for value in values]
    has_password = any("password" in name for name, _ in sent)
    return KeptForm(request.get_full_path(), [] if has_password else sent)


class FaultMiddleware(MiddlewareMixin):
    """Refuses huge requests and reports outages, in pages that need no request and no database."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        length = request.META.get("CONTENT_LENGTH") or "0"
        size = inf if len(length) > 12 else int(length) if length.isdecimal() else 0
        # Django's own limit passes over uploaded files.
        if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not _takes_a_file(request):
            return HttpResponse(render_to_string("400.html"), status=413)
        if size > settings.FILE_UPLOAD_MAX_MEMORY_SIZE:
            screen = FileTooLarge(upload_megabytes(), request.path)
            return HttpResponse(render_to_string(screen.template, {"page": screen}), status=413)
        if len(request.META.get("QUERY_STRING", "")) > LONGEST_QUERY:
            return HttpResponse(render_to_string("400.html"), status=414)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        screen, frame = OutageScreen(kept_form(request)), Frame(csrf_input=csrf_input(request))
        page = render_to_string(screen.template, {"page": screen, "frame": frame})
        response = HttpResponse(page, status=503, headers={"Retry-After": "10"})
        log_response("The database failed", response=response, request=request, exception=error)
        return response
