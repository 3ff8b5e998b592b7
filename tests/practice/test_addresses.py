"""An address names what is on the screen."""

import re
from datetime import timedelta
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from tests import web
from trainer.rounds.models import Attempt
from trainer.teaching.sources.drill import Drill

HTMX = {"HX-Request": "true"}


@pytest.fixture
def browser_like(db):
    return Client(enforce_csrf_checks=True)


def address_of(page):
    return page.redirect_chain[-1][0]


@pytest.mark.parametrize("start", ["/practice/", "/practice/?drill=call", "/examples/2/"])
def test_a_question_and_then_its_explanation_open_again_at_one_address(browser_like, start):
    page = browser_like.get(start, follow=True)
    address = address_of(page)
    assert address.startswith(start)
    assert web.text(browser_like.get(address)) == web.text(page)
    explained = web.solve(browser_like, page, right=False)
    assert (web.verdict(explained), address_of(explained)) == ("wrong", address)
    assert web.text(browser_like.get(address)) == web.text(explained)
    assert Attempt.objects.count() == 1


def test_a_program_gets_its_question_at_once_and_htmx_is_told_the_address(client):
    assert client.get("/practice/").status_code == 200
    page = client.get("/practice/", headers=HTMX)
    assert web.record(client.get(page["HX-Push-Url"])) == web.record(page)


def test_someone_else_gets_the_question_but_never_the_answer(client, stranger):
    page = client.get("/practice/")
    address = web.attribute(page, "hx-post")
    web.solve(client, page, right=False)
    shared = stranger.get(address)
    assert (web.record(shared), web.verdict(shared)) == (web.record(page), None)
    assert web.verdict(web.solve(stranger, shared)) == "right"
    assert [web.verdict(each.get(address)) for each in (client, stranger)] == ["wrong", "right"]


def test_a_browser_without_cookies_is_not_sent_in_circles(browser_like):
    address = browser_like.get("/practice/").url
    browser_like.cookies.clear()
    assert browser_like.get(address).status_code == 200


@pytest.mark.parametrize("play", ["streak", "sprint", "placement"])
def test_a_round_goes_on_from_any_of_its_addresses(client, play):
    page, addresses = client.get(f"/practice/?play={play}"), []
    for _ in range(2):
        addresses.append(web.attribute(page, "hx-post"))
        page = client.get(web.attribute(web.solve(client, page), "hx-get"))
    for address in addresses:
        earlier = client.get(address)
        assert web.verdict(earlier) == "right"
        assert web.record(client.get(web.attribute(earlier, "hx-get"))) == web.record(page)


def test_a_sprint_with_no_answer_has_a_result(client, monkeypatch):
    page = client.get("/practice/?play=sprint")
    later = timezone.now() + timedelta(minutes=4)
    monkeypatch.setattr(timezone, "now", lambda: later)
    result = web.text(client.get(web.attribute(page, "data-then")))
    assert "Sprint 0 The time ran out before your first answer." in result


@pytest.mark.django_db(transaction=True)
def test_a_round_deals_outside_any_transaction(client, monkeypatch):
    onward = web.attribute(web.solve(client, client.get("/practice/?play=sprint")), "hx-get")
    question, locked = Drill.question, []

    def watched(drill, rng):
        locked.append(connection.in_atomic_block)
        return question(drill, rng)

    monkeypatch.setattr(Drill, "question", watched)
    client.get(onward)
    assert locked == [False]


def test_next_follows_a_rule_set_that_is_saved_later(client):
    explained = web.solve(client, client.get("/practice/?drill=call"))
    web.submit(client, "/accounts/", {"rules": "tenhou"})
    assert web.record(client.get(web.attribute(explained, "hx-get")))["rules"] == "tenhou"


def test_the_rule_sets_link_comes_back_to_the_drill_under_the_new_rules(client):
    link = web.link_named(client.get("/practice/?drill=call&fu=40&rules=jpml"), "JPML")
    page = web.submit(client, link, {"rules": "tenhou"}, follow=True)
    assert (address_of(page), web.record(page)["rules"]) == (
        "/practice/?drill=call&fu=40",
        "tenhou",
    )


def test_a_house_rule_is_kept_although_the_rule_set_has_that_value(client):
    web.submit(client, "/accounts/", {"rules": "tenhou", "kiriage": "false"})
    assert web.filled_in(client.get("/accounts/"), "kiriage") == "false"
    explained = web.solve(client, client.get("/practice/?kiriage=false"))
    web.submit(client, "/accounts/", {"rules": "m-league"})
    onward = client.get(web.attribute(explained, "hx-get"))
    assert web.record(onward)["rules"] == {"base": "m-league", "kiriage": False}


def test_all_drills_keeps_the_rules_of_the_address(client):
    page = client.get("/practice/?rules=tenhou&kiriage=true")
    drills = client.get(web.link_named(page, "All drills"))
    assert 'href="/practice/?drill=call&amp;rules=tenhou&amp;kiriage=true"' in drills.text
    assert web.filled_in(drills, "kiriage") == "true"


def test_an_expired_question_says_so_at_its_address_and_under_htmx(client):
    page = client.get("/practice/?drill=call&q=stale", follow=True)
    assert "That question has expired" in web.text(page)
    assert parse_qs(urlsplit(address_of(page)).query) == {"drill": ["call"]}
    refusal = web.reply(client, page, {"ticket": "stale"}, headers=HTMX)
    assert web.text(refusal) == "This question has expired. Please start a new one. Deal a hand"
    assert refusal["HX-Reswap"]


def test_a_lesson_opened_on_a_mistake_leads_back_to_that_hand(client):
    explained = web.answer(client, typed=web.EXAMPLE_1 | {"fu": "30"})
    lesson = client.get(unescape(re.search(r'href="(/learn/[^"]+back=[^"]+)"', explained.text)[1]))
    assert "Back to your hand" in web.text(lesson)
    assert web.text(client.get(web.link_named(lesson, "Back to your hand"))) == web.text(explained)
    assert "Back to your hand" not in web.text(client.get("/learn/han/?back=//example.org/"))


def test_a_drill_that_only_the_learners_own_rules_allow_goes_on(client):
    web.submit(client, "/accounts/", {"rules": "tenhou"})
    explained = web.solve(client, client.get("/practice/?skill=aka_dora"))
    assert explained.context["page"].round.source.skill == ("aka_dora",)
    assert web.attribute(explained, "hx-get") == "/practice/?skill=aka_dora"
