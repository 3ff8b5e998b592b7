"""The log: one line for each fault, with nothing personal in it.

A line is built only from names in the code and from error codes. Messages, addresses and the text
of exceptions are left out, since any of them may quote what somebody typed.
"""

import errno
import logging
import ssl
import time
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from pathlib import Path
from traceback import walk_tb
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # the settings import this module
    from django.http import HttpRequest

logger = logging.getLogger(__name__)

_ROOT = Path(__file__).parents[2]
_OURS = [_ROOT / name for name in ("trainer", "scoring", "templates")]
_MOST_PLACES, _MOST_CAUSES = 3, 5
_SERVER = "_granian"
_request: ContextVar["HttpRequest | None"] = ContextVar("request", default=None)


class LoggedStreamError(Exception):
    """Ends a download whose fault is in the log already."""


class FaultLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        fields = {
            "fault": type(error).__name__ if error else record.name,
            "cause": _cause(error) if error else "",
            "route": _route(getattr(record, "request", None) or _request.get()),
            "chore": getattr(record, "chore", ""),
            "status": getattr(record, "status_code", ""),
            "at": _places(error) or _place(record.pathname, record.lineno),
        }
        if record.name.startswith(_SERVER):  # its own words are first, then any traceback
            fields["says"] = repr(record.getMessage().partition("\n")[0])
        when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        return " ".join([when, *(f"{name}={value}" for name, value in fields.items() if value)])


def is_news(record: logging.LogRecord) -> bool:
    """A filter that drops the server's second report of a download's fault."""
    return not (
        record.name.startswith(_SERVER) and LoggedStreamError.__name__ in record.getMessage()
    )


def fault_log_middleware(
    get_response: Callable[["HttpRequest"], Any],
) -> Callable[["HttpRequest"], Any]:
    """Lets every line name its route, also for a fault in the middle of a download."""

    def middleware(request: "HttpRequest") -> Any:
        before = _request.set(request)
        try:
            response = get_response(request)
        finally:
            _request.reset(before)
        if response.streaming:
            response.streaming_content = _watched(response.streaming_content, request)
        return response

    return middleware


def _watched(content: Iterable[bytes], request: "HttpRequest") -> Iterator[bytes]:
    try:
        yield from content
    except Exception as error:
        logger.exception("A download failed", extra={"request": request})
        raise LoggedStreamError from error


def _route(request: object) -> str:
    match = getattr(request, "resolver_match", None)
    return match.view_name if match else ""


def _cause(error: BaseException) -> str:
    """The code of the error or of one behind it, such as ENOSPC. Else the kind of the first."""
    chain = [error]
    while (behind := chain[-1].__cause__ or chain[-1].__context__) and len(chain) < _MOST_CAUSES:
        chain.append(behind)
    code = next(filter(None, map(_code, chain)), "")
    return code or (type(chain[-1]).__name__ if chain[1:] else "")


def _code(error: BaseException) -> str:
    for name in ("sqlite_errorname", "sqlstate", "smtp_code"):
        if code := getattr(error, name, None):
            return str(code)
    if isinstance(error, ssl.SSLError):
        return getattr(error, "reason", "")
    return errno.errorcode.get(error.errno or 0, "") if isinstance(error, OSError) else ""


def _places(error: BaseException | None) -> str:
    """The innermost lines of Tenbou that led to the error, or else the line that raised it."""
    steps = walk_tb(error.__traceback__ if error else None)
    lines = [(frame.f_code.co_filename, number) for frame, number in steps][::-1]
    ours = [line for line in lines if _is_ours(Path(line[0]))]
    return ",".join(_place(*line) for line in ours[:_MOST_PLACES] or lines[:1])


def _is_ours(file: Path) -> bool:
    return any(map(file.is_relative_to, _OURS))


def _place(filename: str, number: int) -> str:
    """A line of a file, without the folders above the package, which may name a user."""
    file = Path(filename)
    parts = file.relative_to(_ROOT).parts if _is_ours(file) else file.parts[-2:]
    return f"{'/'.join(parts)}:{number}"
