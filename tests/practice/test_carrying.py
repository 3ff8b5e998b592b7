"""A verdict carries the next question, whose time starts when it is shown."""

from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from tests import web
from tests.sources import dealt, round_of
from trainer.asking.carrying import SHOWN_COOKIE
from trainer.rounds.models import Attempt, Round, StoredQuestion
from trainer.teaching.dealer.budget import budget

ENDLESS, SPRINT = "/practice/?drill=hand", "/practice/?play=sprint&drill=hand"
WRONG = {"han": "99"}


def answer(client, page, typed=WRONG):
    return web.reply(client, page, typed, **web.HTMX)


def show(client, question, seconds_later):
    """Does what Next does in a browser, that long after the verdict came."""
    client.cookies[SHOWN_COOKIE] = f"other.1-{question.name}.{question.now + 1000 * seconds_later}"


def last_time():
    return Attempt.objects.latest("answered_at").seconds


def about(seconds):
    return pytest.approx(seconds, abs=20)


@pytest.fixture
def homework(client, account):
    client.force_login(account)
    return lambda **terms: round_of(dealt("", 3), account, **terms).get_absolute_url()


@pytest.fixture(params=["a ticket", "a stored round"])
def question(request, client, homework):
    """A question that came with a verdict, and is not shown yet."""
    start = ENDLESS if request.param == "a ticket" else homework()
    return web.carried(answer(client, client.get(start)))


@pytest.mark.parametrize(
    "start",
    [
        *("/practice/", "/practice/?drill=call&rules=tenhou", SPRINT, "/practice/?play=streak"),
        *("/practice/?play=placement", "/learn/steps/mangan-ron/round/", "/exam/sections/cell/"),
        "/examples/1/work/",
    ],
)
def test_the_carried_question_is_the_one_at_its_address_and_takes_its_answer(client, start):
    page = client.get(start)
    question = web.carried(answer(client, page, web.typed_for(web.asked(page))))
    opened = client.get(question.address, **web.HTMX)
    assert web.text(opened) == web.text(question)
    assert (web.verdict(question), web.attribute(question, "hx-post")) == (None, question.address)
    verdict = answer(client, question, web.typed_for(web.asked(opened)))
    assert (web.verdict(verdict), verdict["HX-Replace-Url"]) == ("right", question.address)
    assert Attempt.objects.count() == 2


def test_it_is_chosen_after_the_answer(client, monkeypatch):
    page, known = client.get("/practice/"), []

    def deal(drill, history, day, rng):
        known.append(history.answered)
        return drill.question(rng), None

    monkeypatch.setattr("trainer.teaching.coach.deal", deal)
    answer(client, page)
    assert known == [1]


def test_a_whole_page_carries_nothing_and_next_is_a_link(client):
    verdict = web.answer(client, ENDLESS)
    assert web.carried(verdict) is None
    assert web.verdict(client.get(web.link(verdict, "data-next"))) is None


@pytest.mark.parametrize("start", ["/practice/?play=streak&drill=hand", "/examples/1/"])
def test_nothing_is_carried_where_no_question_follows(client, start):
    verdict = answer(client, client.get(start))
    assert (web.verdict(verdict), web.carried(verdict)) == ("wrong", None)


@pytest.mark.parametrize("terms", [{"is_revealed": False}, {"tries": 2}])
def test_nothing_is_carried_without_a_verdict(client, homework, terms):
    reply = answer(client, client.get(homework(**terms)))
    assert (web.verdict(reply), web.carried(reply)) == (None, None)


def test_it_keeps_only_until_the_round_closes_and_is_not_carried_after(client, wait):
    page = client.get(SPRINT)
    wait(seconds=60)
    question = web.carried(answer(client, page))
    assert question.until == int(Round.objects.get().closes_at.timestamp() * 1000)
    wait(minutes=3)
    again = answer(client, page)
    assert (web.verdict(again), web.carried(again)) == ("wrong", None)


def test_the_verdict_comes_though_no_question_can_be_dealt(client, monkeypatch):
    page = client.get(SPRINT)
    monkeypatch.setattr("trainer.asking.refusing.budget", lambda: budget(1))
    verdict = answer(client, page)
    assert (verdict.status_code, web.verdict(verdict), web.carried(verdict)) == (200, "wrong", None)


def test_the_verdict_comes_though_dealing_breaks(client, monkeypatch, caplog):
    def deal(*args):
        raise OperationalError("database is locked")

    page = client.get(SPRINT)
    monkeypatch.setattr("trainer.rounds.playing.next_question", deal)
    verdict = answer(client, page)
    assert (web.verdict(verdict), web.carried(verdict)) == ("wrong", None)
    assert "database is locked" in caplog.text


@pytest.mark.parametrize("between", ["nothing", "a hint", "a refused box", "a reload"])
def test_its_time_runs_from_when_it_was_shown(client, question, wait, between):
    wait(seconds=600)
    show(client, question, 600)
    wait(seconds=100)
    if between == "a reload":
        question = client.get(question.address)
    elif between != "nothing":
        question = answer(client, question, {"hint": "1"} if between == "a hint" else {"han": "?"})
    wait(seconds=100)
    answer(client, question)
    assert last_time() == about(200)


def test_time_away_from_a_verdict_is_not_counted(client, homework, wait):
    address = homework()
    answer(client, client.get(address))
    assert StoredQuestion.objects.get(position=1).shown_at is None
    wait(hours=5)
    page = client.get(address)
    wait(seconds=100)
    answer(client, page)
    assert last_time() == about(100)


@pytest.mark.parametrize(("claimed", "recorded"), [(-5000, 300), (5000, 0), (None, 300)])
def test_a_claim_is_kept_between_the_verdict_and_now(client, question, wait, claimed, recorded):
    wait(seconds=300)
    if claimed:
        show(client, question, claimed)
    answer(client, question)
    assert last_time() == about(recorded)


@pytest.mark.parametrize("junk", ["", "x", "-1", "9" * 400])
def test_a_broken_claim_loses_no_answer(client, question, junk):
    client.cookies[SHOWN_COOKIE] = f"{question.name}.{junk}"
    assert web.verdict(answer(client, question)) == "wrong"


def test_a_second_try_starts_its_own_time(client, homework, wait):
    page = client.get(homework(tries=2))
    question = web.carried(answer(client, page, web.right_answer(page)))
    show(client, question, 0)
    wait(seconds=300)
    again = answer(client, question)
    wait(seconds=100)
    answer(client, again)
    assert last_time() == about(100)


def test_no_claim_gives_a_sprint_more_time(client, wait, monkeypatch):
    page, began = client.get(SPRINT), timezone.now()
    wait(seconds=100)
    monkeypatch.setattr("trainer.practice.tickets.claimed_showing", lambda *_: timezone.now())
    answer(client, page)
    assert Round.objects.get().closes_at <= began + timedelta(minutes=3)
