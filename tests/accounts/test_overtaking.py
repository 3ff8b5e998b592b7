"""A guest answers in one tab while they log in in another."""

from copy import deepcopy
from datetime import timedelta

import pytest
from django.utils import timezone

from tests import web
from tests.classes.cast import class_of, person
from tests.classes.working import RIGHT, assign_pinfu
from tests.exams.sitting import start
from tests.live.room import arrive, look, move, pinfu_round
from tests.web import Tab
from trainer.accounts.models import Adoption, User, UserManager
from trainer.rounds.models import Draft

# Foreign keys are checked only at a real commit.
pytestmark = pytest.mark.django_db(transaction=True)


def other_tab(client):
    tab = Tab()
    tab.cookies = deepcopy(client.cookies)
    return tab


def log_in(tab):
    reply = web.log_in(tab)
    if "is-this-you" in reply.url:
        web.submit(tab, reply.url, {"mine": ""})


@pytest.fixture(params=["on its way", "being served"])
def overtake(request, client, account, monkeypatch):
    """Has a login overtake the next request, and gives the tab that logs in."""

    def overtake():
        tab, find = other_tab(client), UserManager.guest

        def find_then_log_in(users, key):
            monkeypatch.setattr(UserManager, "guest", find)
            guest = find(users, key)
            log_in(tab)
            return guest

        if request.param == "on its way":
            log_in(tab)
        else:
            monkeypatch.setattr(UserManager, "guest", find_then_log_in)
        return tab

    return overtake


@pytest.mark.parametrize("earlier", [0, 1])
def test_a_practice_answer_is_marked_and_reaches_the_account(client, account, overtake, earlier):
    for _ in range(earlier):
        web.answer(client)
    page = client.get("/practice/", follow=True)
    tab = overtake()
    assert web.verdict(web.reply(client, page, web.right_answer(page), **web.HTMX)) == "right"
    assert f"Answered {earlier + 1}" in web.text(tab.get("/progress/"))
    assert User.objects.get() == account


def test_a_hint_reaches_the_account(client, account, overtake):
    web.answer(client)
    page = client.get("/practice/", follow=True)
    overtake()
    assert web.reply(client, page, {"hint": "1"}).status_code == 200
    assert account.hints_taken.get().rungs == 1


def test_an_answer_to_homework_counts(client, account, overtake):
    homework = assign_pinfu(class_of(person("teacher")))
    web.submit(client, f"/join/{homework.classroom.code}/", {"name": "Aki"})
    page = web.submit(client, f"/classes/assignments/{homework.id}/start/", follow=True)
    overtake()
    assert web.verdict(web.reply(client, page, RIGHT, **web.HTMX)) == "right"
    assert homework.works.get(member__student=account).earned > 0


def test_an_answer_on_a_paper_is_kept(client, account, overtake):
    page = client.get(start(client, "cell"))
    overtake()
    assert web.reply(client, page, {"1-call": "3900"}).status_code < 400
    assert Draft.objects.get(question__round__learner=account).typed == {"call": "3900"}


def test_an_answer_in_a_live_round_counts(client, account, overtake):
    live = pinfu_round(class_of(person("teacher")))
    arrive(live, "Aki", client)
    move(live)
    page = look(client, live)
    overtake()
    web.reply(client, page, RIGHT)
    assert live.players.get(learner=account).answers.get().attempt == account.attempts.get()


def test_a_guests_old_cookie_opens_nothing_of_the_account(client, account):
    address = start(client, "cell")
    log_in(other_tab(client))
    assert client.get(address).status_code == 404
    web.submit(client, "/accounts/delete/")
    assert account.rounds.count() == 1


@pytest.mark.parametrize("is_logged_out", [True, False])
def test_after_a_logout_or_a_minute_an_answer_is_a_new_guests(client, account, is_logged_out):
    web.answer(client)
    log_in(tab := other_tab(client))
    if is_logged_out:
        web.submit(tab, "/accounts/logout/")
    else:
        assert Adoption.objects.get().expires_at < timezone.now() + timedelta(minutes=1)
        Adoption.objects.update(expires_at=timezone.now())
    web.answer(client)
    assert [user.attempts.count() for user in User.objects.all()] == [1, 1]
