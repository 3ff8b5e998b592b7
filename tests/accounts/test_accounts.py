import pytest
from axes.models import AccessAttempt

from tests import web
from tests.web import PASSWORD
from trainer.accounts.models import User
from trainer.rounds.models import Attempt, Round, StoredQuestion, SummaryPart


def test_signing_up_keeps_the_guests_history(client):
    web.answer(client)
    assert web.sign_up(client).status_code == 302
    assert User.objects.get().attempts.count() == 1
    assert "Answered 1" in web.text(client.get("/progress/"))


def test_logging_in_merges_the_guests_history(client, stranger):
    web.sign_up(client)
    web.answer(client)
    web.answer(stranger)
    web.log_in(stranger, " AKI ")
    assert "Answered 2" in web.text(client.get("/progress/"))
    assert User.objects.count() == 1


def test_after_logging_out_the_browser_shows_nothing_of_the_account(client):
    web.answer(client)
    web.sign_up(client)
    web.submit(client, "/accounts/logout/")
    assert "starts with one hand" in web.text(client.get("/progress/"))


def test_a_name_is_taken_in_any_letter_case(client, account):
    assert "already exists" in web.text(web.sign_up(client, "Aki"))


def test_changing_the_password(client, stranger, account):
    web.log_in(client)
    new = {"old_password": PASSWORD, "new_password1": "nine gates!", "new_password2": "nine gates!"}
    web.submit(client, "/accounts/password/", new)
    assert web.log_in(stranger).status_code == 200
    assert web.log_in(stranger, password="nine gates!").status_code == 302


def test_deleting_needs_the_password_and_leaves_nothing(client, account):
    web.log_in(client)
    web.answer(client)
    web.submit(client, "/accounts/delete/", {"password": "wrong"})
    assert Attempt.objects.exists()
    web.submit(client, "/accounts/delete/", {"password": PASSWORD})
    assert not any(m.objects.exists() for m in (User, Round, StoredQuestion, Attempt, SummaryPart))


def test_a_guest_can_delete_their_answers(client):
    web.answer(client)
    web.submit(client, "/accounts/delete/")
    assert not User.objects.exists()


def test_wrong_passwords_lock_one_name_and_not_the_classroom(client, stranger, account):
    User.objects.create_user("bo", password=PASSWORD)
    for name in ("aki", "AKI", "ａｋｉ", "Aki") * 2:
        web.log_in(client, name, "wrong")
    assert web.log_in(client).status_code == 429
    assert web.log_in(stranger, "bo").status_code == 302


def test_next_never_leaves_the_site(client):
    response = web.submit(client, "/accounts/?next=//example.org/", {"rules": "tenhou"})
    assert response.url == "/accounts/"


def test_the_second_tap_on_sign_up_logs_into_the_same_account(client, stranger, django_user_model):
    web.sign_up(client)
    assert web.sign_up(stranger).url == "/progress/"
    assert django_user_model.objects.count() == 1


def test_two_sign_ups_that_race_make_one_account(client, monkeypatch, django_user_model):
    def the_other_wins(address):
        django_user_model.objects.create_user("aki", password="another password")

    monkeypatch.setattr("trainer.logins.views.client_address", lambda r: the_other_wins(r) or "")
    assert "already exists" in web.text(web.sign_up(client))
    assert "_auth_user_id" not in client.session


def test_deleting_an_account_deletes_its_failed_logins(client, stranger, account):
    web.log_in(client)
    web.log_in(stranger, "AKI", "a wrong guess")
    assert AccessAttempt.objects.exists()
    web.submit(client, "/accounts/delete/", {"password": web.PASSWORD})
    assert not AccessAttempt.objects.exists()


@pytest.mark.parametrize("has_answered", [False, True])
def test_a_new_account_is_said_to_hold_answers_only_if_it_does(client, has_answered):
    if has_answered:
        web.answer(client)
    web.sign_up(client)
    assert ("with all your answers" in web.text(client.get("/progress/"))) == has_answered
