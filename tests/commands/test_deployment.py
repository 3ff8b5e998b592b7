"""The recipes of docs/running.md and docs/deploy.md, each on real servers."""

import time
from http.client import HTTPConnection
from io import StringIO

import ifaddr
import pytest

from tests import web
from tests.commands.browsing import Browser
from tests.commands.server import manage, serving
from tests.web import EXAMPLE_1
from trainer.management.commands import serve

PUBLIC = "https://tenbou.example.org"


@pytest.mark.slow
def test_a_classroom_works_over_plain_http(tmp_path):
    with serving(tmp_path, host="0.0.0.0") as server:
        student = Browser(
            server.url, Host="classroom.test:8000", Origin="http://classroom.test:8000"
        )
        assert web.verdict(web.answer(student)) == "right"


def test_a_classroom_is_told_the_addresses_that_students_can_reach(monkeypatch):
    own = ["127.0.0.1", "169.254.0.9", ("fe80::1", 0, 2), "192.0.2.7"]
    adapter = ifaddr.Adapter("eth0", "eth0", [ifaddr.IP(ip, 24, "eth0") for ip in own])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    printed = StringIO()
    serve.Command(stdout=printed)._announce("0.0.0.0", 8000)
    assert printed.getvalue().splitlines()[1:] == [
        "Students on this network can open http://192.0.2.7:8000/"
    ]


def test_a_public_site_passes_the_deployment_check(tmp_path):
    checked = manage(tmp_path, "check", "--deploy", "--fail-level", "WARNING", TENBOU_URL=PUBLIC)
    assert (checked.returncode, checked.stderr) == (0, "")


@pytest.mark.slow
def test_behind_the_proxy_cookies_are_secure_and_plain_http_is_sent_on(tmp_path):
    with serving(tmp_path, TENBOU_URL="https://tenbou.example.org") as server:
        site = HTTPConnection(server.url.removeprefix("http://"))

        def get(**headers):
            site.request("GET", "/", headers={"Host": "tenbou.example.org", **headers})
            response = site.getresponse()
            response.read()
            return response

        assert get().headers["Location"] == "https://tenbou.example.org/"
        secure = get(**{"X-Forwarded-Proto": "https"})
        assert secure.headers["Strict-Transport-Security"] == "max-age=31536000"
        assert all("Secure" in cookie for cookie in secure.headers.get_all("Set-Cookie"))
        assert get(Host="elsewhere.example.org").status == 400


@pytest.mark.slow
def test_a_round_alternates_between_two_servers(tmp_path, postgres_url):
    shared = {"DATABASE_URL": postgres_url, "TENBOU_SECRET_KEY": "shared " * 10}
    with serving(tmp_path / "a", **shared) as first, serving(tmp_path / "b", **shared) as second:
        learner, address = Browser(first.url), "/practice/?play=streak"
        for number in range(12):
            dealing, marking = (first, second) if number % 2 else (second, first)
            learner.base_url = dealing.url
            page = learner.get(address)
            learner.base_url = marking.url
            address = web.attribute(web.reply(learner, page, web.right_answer(page)), "hx-get")
        assert "Streak 12 best 12" in web.text(learner.get("/progress/"))
    assert not list(tmp_path.glob("*/*.sqlite3"))


@pytest.mark.slow
def test_an_unreachable_database_keeps_what_was_typed_and_service_resumes(
    tmp_path, postgres, postgres_url
):
    with serving(tmp_path, DATABASE_URL=postgres_url) as server:
        learner = Browser(server.url)
        page = learner.get("/examples/1/")
        postgres.stop()
        try:
            refused = web.reply(learner, page, EXAMPLE_1)
            assert learner.get("/healthz").status_code == 503
        finally:
            postgres.start()
        assert (refused.status_code, "cannot save just now" in web.text(refused)) == (503, True)
        for _ in range(20):
            if learner.get("/healthz").status_code == 200:
                break
            time.sleep(0.5)
        assert web.verdict(learner.post("/examples/1/", web.hidden(refused))) == "right"
