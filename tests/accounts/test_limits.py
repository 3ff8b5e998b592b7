from datetime import timedelta
from uuid import uuid4

import pytest
from axes.models import AccessAttempt
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from tests.web import EXAMPLE_1, PASSWORD, answer, hidden, log_in, sign_up, submit, text, verdict
from trainer.accounts import rates
from trainer.accounts.models import RateCount, User
from trainer.accounts.throttle import client_address
from trainer.hosting.purging import purge


def use_up(throttle):
    throttle.count("127.0.0.1")
    RateCount.objects.update(count=throttle.limit)


def test_a_refused_first_answer_is_kept_and_can_be_sent_later(client):
    use_up(rates.GUESTS)
    page = answer(client, typed=EXAMPLE_1)
    assert (page.status_code, User.objects.count()) == (429, 0)
    assert "Try again in 60 minutes" in text(page)
    RateCount.objects.update(expires_at=timezone.now())
    assert verdict(client.post("/examples/1/", hidden(page), follow=True)) == "right"


def test_a_known_learner_is_never_counted(client):
    answer(client)
    with CaptureQueriesContext(connection) as queries:
        assert verdict(answer(client, "/examples/2/"))
    assert not [query for query in queries if "tally" in query["sql"]]


def test_a_refused_sign_up_hashes_and_echoes_no_password(client, settings):
    use_up(rates.ACCOUNTS)
    settings.PASSWORD_HASHERS = []
    page = sign_up(client)
    assert (page.status_code, User.objects.count()) == (429, 0)
    assert PASSWORD not in page.text


def test_papers_classes_and_cards_are_throttled(client, account):
    client.force_login(account, "django.contrib.auth.backends.ModelBackend")
    for throttle, address, data in [
        (rates.PAPERS, "/exam/", {"format": "mock"}),
        (rates.CLASSES, reverse("class_new"), {"name": "A"}),
        (rates.PASTES, reverse("students_add", args=[uuid4()]), {"confirm": "1"}),
    ]:
        assert submit(client, address, data).status_code != 429
        use_up(throttle)
        assert submit(client, address, data).status_code == 429


@pytest.mark.parametrize(
    "address", ["/admin/login/", "/accounts/password/", "/accounts/delete/", "/accounts/email/"]
)
def test_wrong_passwords_lock_one_student_and_not_the_room(client, stranger, account, address):
    User.objects.create_user("ben", password=PASSWORD)
    log_in(client)

    def guess(password):
        data = {"username": "aki", "password": password, "old_password": password}
        return submit(client, address, {**data, "new_password1": "new secret"}).status_code

    assert [guess("a guess") for _ in range(8)] == [200] * 7 + [429]
    assert guess(PASSWORD) == 429
    assert log_in(stranger, "ben").status_code == 302


@pytest.mark.parametrize("address", ["/accounts/login/", "/admin/login/"])
def test_tries_during_a_lock_do_not_lengthen_it(client, account, address):
    for _ in range(8):
        log_in(client, password="wrong")
    for password in ("wrong", PASSWORD, "wrong"):
        AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=3))
        assert submit(client, address, {"username": "aki", "password": password}).status_code == 429
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=1))
    assert log_in(client, password="wrong").status_code == 200
    assert log_in(client).status_code == 302


@pytest.mark.parametrize(("is_proxied", "seen"), [(True, "203.0.113.9"), (False, "127.0.0.1")])
def test_only_our_proxy_names_the_client(client, settings, is_proxied, seen):
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if is_proxied else None
    client.defaults["HTTP_X_FORWARDED_FOR"] = "198.51.100.1, 203.0.113.9"
    log_in(client)
    assert AccessAttempt.objects.get().ip_address == seen


def test_an_ipv6_network_is_one_address(rf):
    assert client_address(rf.get("/", REMOTE_ADDR="2001:db8::7")) == "2001:db8::"


def test_an_overlong_password_is_refused_by_name(client):
    assert "at most 256 characters" in text(log_in(client, password="x" * 257))


def test_sessions_and_counts_go_only_when_expired(client, account, monkeypatch):
    log_in(client)
    log_in(client, "nobody")
    use_up(rates.GUESTS)
    assert not any(purge().values())
    later = timezone.now() + timedelta(days=366)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert purge() == {"sessions": 1, "rate counts": 1, "failed logins": 1, "guests": 0}
