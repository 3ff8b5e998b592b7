"""The first question, and where each answer leads."""

import re
from datetime import timedelta

import pytest
from django.contrib.auth import get_user_model
from django.utils import timezone

from tests import web
from tests.path.walking import walk
from trainer.teaching.learner.constants import STARTS

QUESTION, LEVEL_TEST = "What do you know already?", "/practice/?play=placement"
TILES, PAYMENTS = "/learn/steps/tiles/", "/learn/steps/mangan-ron/"


def say(client, start):
    return web.submit(client, "/start/", {"start": start})


def test_a_newcomer_is_offered_every_start_and_looking_stores_nothing(client):
    for address in ("/", "/start/"):
        offered = re.findall(r'name="start" value="(\w+)"', client.get(address).text)
        assert offered == list(STARTS)
    client.get("/start/?start=online")
    assert web.link(client.get("/")) == TILES
    assert not get_user_model().objects.exists()


def test_someone_new_goes_to_the_tiles_in_one_tap(client):
    assert say(client, "new").url == TILES


def test_someone_new_who_tries_a_hand_first_still_gets_the_basics(client):
    web.solve(client, client.get("/practice/"), right=False)
    assert say(client, "new").url == TILES


@pytest.mark.parametrize(("start", "first"), [("online", PAYMENTS), ("scorer", LEVEL_TEST)])
def test_someone_who_plays_is_asked_where_once(client, start, first):
    where = say(client, start).url
    assert "Where do you play?" in web.text(client.get(where))
    assert web.submit(client, where, {"place": "ema-2025"}).url == first
    assert say(client, start).url == first


@pytest.mark.parametrize("chosen", [None, "tenhou"])
def test_a_candidate_gives_a_date_and_takes_the_diagnostic(client, chosen):
    if chosen:
        web.submit(client, "/accounts/", {"rules": chosen})
    aim, sent = say(client, "exam").url, {"goal": "exam", "league": "jpml"}
    assert "Choose the date" in web.text(web.submit(client, aim, sent))
    day = timezone.localdate() + timedelta(30)
    assert web.submit(client, aim, sent | {"exam_day": day}).url == "/today/"
    assert client.get("/today/").url == "/exam/diagnostic/"
    assert web.record(client.get("/practice/"))["rules"] == "jpml"


@pytest.mark.parametrize("start", STARTS)
def test_it_is_not_asked_again_even_after_signing_up(client, start):
    say(client, start)
    assert QUESTION not in web.text(client.get("/"))
    web.sign_up(client)
    assert QUESTION not in web.text(client.get("/"))


def test_an_online_player_has_nothing_to_review_before_they_have_learnt_anything(client):
    web.submit(client, say(client, "online").url, {"place": "mahjong-soul"})
    assert client.get("/today/").url == PAYMENTS
    walk(client, "mangan-ron")
    assert client.get("/today/").url == "/learn/steps/dealer-ron/"


def test_the_level_test_is_offered_to_a_scorer_who_has_left_it(client):
    say(client, "scorer")
    web.solve(client, client.get(LEVEL_TEST))
    assert "Level test" in web.text(client.get("/"))


def test_the_answer_can_be_changed_and_passed_steps_stay(client):
    say(client, "new")
    walk(client, "tiles")
    assert 'href="/start/"' in client.get("/").text
    say(client, "online")
    assert client.get("/today/").url == PAYMENTS
    assert "tiles" in web.steps_done(client.get("/learn/"))


def test_an_unknown_answer_is_asked_again_and_stores_nothing(client):
    assert "Choose one of these answers" in web.text(say(client, "expert"))
    assert not get_user_model().objects.exists()
