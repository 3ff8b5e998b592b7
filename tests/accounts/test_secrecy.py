"""No password that is typed reaches the database or a log."""

import logging

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.tokens import default_token_generator
from django.db import connection
from django.utils.http import urlsafe_base64_encode

from tests.web import PASSWORD, log_in, sign_up, submit

TYPED = "ninegatesofheaven"
BOXES = ("password", "password1", "password2", "old_password", "new_password1", "new_password2")


@pytest.fixture
def written(db, caplog):
    """Gives all that was logged, at any level, and the values of every statement that writes."""
    for name in (None, "django", "axes"):
        caplog.set_level(logging.DEBUG, name)
    values = []

    def watch(execute, sql, params, many, context):
        if not sql.startswith("SELECT"):
            values.append(params)
        return execute(sql, params, many, context)

    with connection.execute_wrapper(watch):
        yield lambda: f"{values} {caplog.text}".casefold()


def reset_link(account):
    account.refresh_from_db()
    user = urlsafe_base64_encode(str(account.pk).encode())
    return f"/accounts/reset/{user}/{default_token_generator.make_token(account)}/"


@pytest.mark.parametrize("username", ["aki", "ben", TYPED])
@pytest.mark.parametrize("address", ["/accounts/login/", "/admin/login/"])
def test_a_failed_login_leaves_nothing_that_was_typed(client, account, written, address, username):
    form = {"username": username, "password": TYPED, "renamed_box": TYPED}
    replies = [submit(client, f"{address}?typed={TYPED}", form) for _ in range(9)]
    assert [reply.status_code for reply in replies] == [200] * 7 + [429] * 2
    assert AccessAttempt.objects.values_list("get_data", "post_data").get() == ("", "")
    assert "127.0.0.1" in written()
    assert TYPED not in written()


def test_the_second_to_sign_up_under_one_name_leaves_no_password(client, stranger, written):
    sign_up(stranger)
    submit(client, "/accounts/signup/", {"username": "aki", **dict.fromkeys(BOXES, TYPED)})
    assert AccessAttempt.objects.get().username == "aki"
    assert TYPED not in written()
    assert PASSWORD not in written()


@pytest.mark.parametrize("present", [PASSWORD, TYPED], ids=["right", "wrong"])
@pytest.mark.parametrize(
    "address",
    [
        "/accounts/password/",
        "/accounts/email/",
        "/accounts/delete/",
        "{reset}",
        "/admin/password_change/",
        "/admin/accounts/user/add/",
        "/admin/accounts/user/{pk}/password/",
    ],
)
def test_no_other_form_leaves_a_password(client, account, written, settings, address, present):
    settings.SENDS_MAIL = account.is_staff = account.is_superuser = True
    account.save()
    log_in(client)
    page = client.get(address.format(pk=account.pk, reset=reset_link(account)), follow=True)
    assert 'type="password"' in page.text
    form = {**dict.fromkeys(BOXES, TYPED), "password": present, "old_password": present}
    reply = submit(client, page.wsgi_request.path, {**form, "username": "ben"})
    assert reply.status_code == 302 or present == TYPED
    assert TYPED not in written()
    assert PASSWORD not in written()
