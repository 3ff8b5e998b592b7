"""How long a login lasts."""

from uuid import uuid4

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from tests.web import PASSWORD, log_in, submit
from trainer.classes.models import Classroom
from trainer.classes.people import cards
from trainer.classes.people.names import Name

LOG_IN = {"username": "aki", "password": PASSWORD}
SIGN_UP = {"username": "ben", "password1": PASSWORD, "password2": PASSWORD}
YEAR = 365 * 24 * 3600


def cookie_age(reply):
    """None for a cookie that ends with the browser."""
    cookie = reply.cookies["sessionid"]
    return cookie["max-age"] if cookie["expires"] else None


@pytest.mark.parametrize(("tick", "age"), [({}, None), ({"stay": "on"}, YEAR)])
@pytest.mark.parametrize(("page", "form"), [("login", LOG_IN), ("signup", SIGN_UP)])
def test_a_login_ends_with_the_browser_unless_it_is_kept(client, account, page, form, tick, age):
    assert 'name="stay"' in client.get(f"/accounts/{page}/").text
    assert cookie_age(submit(client, f"/accounts/{page}/", {**form, **tick})) == age
    assert (Session.objects.get().expire_date - timezone.now()).days == (364 if age else 29)


def test_a_cards_login_is_never_kept_until_its_password_is_changed(client):
    classroom = Classroom.objects.create(name="A", rules_data="tenhou")
    [card] = cards.enrol(classroom, [Name("Ben")], uuid4())
    form = {"username": card.username, "password": card.password, "stay": "on"}
    assert cookie_age(submit(client, "/accounts/login/", form)) is None
    new = {"old_password": card.password, "new_password1": PASSWORD, "new_password2": PASSWORD}
    assert cookie_age(submit(client, "/accounts/password/", new)) is None
    assert cookie_age(submit(client, "/accounts/login/", {**form, "password": PASSWORD})) == YEAR


def test_each_login_makes_its_own_choice(client, account):
    submit(client, "/accounts/login/", {**LOG_IN, "stay": "on"})
    assert cookie_age(log_in(client)) is None


def test_the_admins_login_ends_with_the_browser(client, account):
    account.is_staff = True
    account.save()
    assert cookie_age(submit(client, "/admin/login/", LOG_IN)) is None
