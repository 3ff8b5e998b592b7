"""One line of log for each fault, with nothing personal in it."""

import logging
import re
from io import StringIO

import pytest
from django.db import OperationalError

from tests import web
from trainer.hosting.fault_log import FaultLine, LoggedStreamError

PRIVATE = "aki@example.org\nsecond line"


@pytest.fixture
def lines(monkeypatch):
    """What the site's own handler writes, without the time and the numbers of lines."""
    (handler,) = [each for each in logging.root.handlers if isinstance(each.formatter, FaultLine)]
    monkeypatch.setattr(handler, "stream", StringIO())
    return lambda: re.sub(r"(?m)^\S+Z |:\d+", "", handler.stream.getvalue()).splitlines()


def failing(error):
    def fail(*args, **kwargs):
        raise error

    return fail


@pytest.mark.parametrize(("kind", "status"), [(ValueError, 500), (OperationalError, 503)])
def test_a_fault_in_a_page_names_its_kind_route_and_place(client, lines, monkeypatch, kind, status):
    monkeypatch.setattr("trainer.owner.claiming.is_claimable", failing(kind(PRIVATE)))
    client.raise_request_exception = False
    client.get("/site/claim/secret/?name=aki", REMOTE_ADDR="192.0.2.7")
    assert lines() == [
        f"fault={kind.__name__} route=site_claim status={status} at=trainer/owner/claim_pages.py"
    ]


def test_a_cause_is_given_by_its_code(lines):
    try:
        try:
            raise OSError(28, PRIVATE, "/home/aki")
        except OSError as error:
            raise RuntimeError(PRIVATE) from error
    except RuntimeError:
        logging.getLogger("library").exception("For %s", PRIVATE)
    assert lines() == ["fault=RuntimeError cause=ENOSPC at=tests/test_fault_log.py"]


def test_a_refused_host_is_not_quoted(client, lines):
    client.get("/", headers={"Host": "aki@example.org"})
    (line,) = lines()
    assert line.startswith("fault=DisallowedHost status=400")
    assert "example" not in line


def test_a_fault_in_the_middle_of_a_download_is_one_line(client, lines, monkeypatch):
    web.answer(client)
    response = client.get("/progress/export.csv")
    monkeypatch.setattr("trainer.teaching.storing.stored_marks.load", failing(KeyError(PRIVATE)))
    with pytest.raises(LoggedStreamError):
        web.download(response)
    logging.getLogger("_granian.utils").error("It raised\nTraceback\nLoggedStreamError")
    (line,) = lines()
    assert line.startswith("fault=KeyError route=export at=trainer/rounds/models.py")


def test_the_server_keeps_its_own_words_but_not_the_traceback(lines):
    logging.getLogger("_granian").error(f"It raised\nTraceback\nValueError: {PRIVATE}")
    assert lines() == ["fault=_granian at=tests/test_fault_log.py says='It raised'"]
