import pytest
from django.db import OperationalError

from tests import web
from tests.web import EXAMPLE_1


def test_a_database_fault_keeps_an_answer_but_never_echoes_a_password(client, monkeypatch):
    def fail(*args, **kwargs):
        raise OperationalError("database or disk is full")

    page = client.get("/examples/1/")
    with monkeypatch.context() as broken:
        broken.setattr("django.db.backends.utils.CursorWrapper.execute", fail)
        refused, login = web.reply(client, page, EXAMPLE_1), web.log_in(client)
        assert client.get("/healthz").status_code == 503
    assert (refused.status_code, login.status_code) == (503, 503)
    assert web.PASSWORD not in login.text
    assert web.verdict(client.post("/examples/1/", web.hidden(refused))) == "right"


@pytest.mark.parametrize(("query", "body", "status"), [(0, 1_100_000, 413), (9000, 0, 414)])
def test_what_is_too_large_is_refused(client, query, body, status):
    assert client.post(f"/practice/?{'x' * query}", {"han": "1" * body}).status_code == status
