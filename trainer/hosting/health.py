"""The health check, by which a starting Tenbou also knows one that is running."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException

from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.log import log_response

from trainer.accounts.models import User

_HEADER = "Tenbou-Site"


def healthz(request: HttpRequest) -> HttpResponse:
    headers = {"Content-Type": "text/plain", _HEADER: site_mark()}
    try:
        User.objects.exists()
    except Error as error:
        response = HttpResponse("database unavailable\n", status=503, headers=headers)
        log_response("The database failed", response=response, request=request, exception=error)
        return response
    return HttpResponse("ok\n", headers=headers)


def site_mark() -> str:
    """What tells this site from a Tenbou with another data folder."""
    return salted_hmac("site mark", "", algorithm="sha256").hexdigest()[:16]


def mark_at(host: str, port: int) -> str | None:
    """The mark of the Tenbou that answers there, if one does."""
    try:
        with closing(HTTPConnection(host, port, timeout=5)) as server:
            server.request("GET", "/healthz")
            return server.getresponse().getheader(_HEADER)
    except (OSError, HTTPException):
        return None
