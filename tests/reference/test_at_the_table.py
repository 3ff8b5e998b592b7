"""The calculator at a real table: who pays, trying first, han and fu, and handing tiles on."""

import html
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from django.http import QueryDict

from scoring.rules import DEFAULT_RULES
from tests import web
from trainer.rounds.models import Attempt
from trainer.teaching.links import read_hand, read_rules

pytestmark = pytest.mark.django_db

PINFU = {"hand": "123456m22345p67s 8s", "tsumo": "1", "honba": "1"}
NO_YAKU = {"hand": "123456m22345p68s 7s"}


def onward(response):
    link = re.search(r'class="onward-link" href="(.*?)"', response.text)
    return link and html.unescape(link[1])


def test_who_pays_stands_beside_the_score(client):
    (line,) = web.texts(client.get("/calculator/", PINFU), r'<a class="scored".*?<small>(.*?)</a>')
    assert line.split() == ["East", "pays", "800", "West", "pays", "500", "North", "pays", "500"]


@pytest.mark.parametrize("hider", [{"try_first": "1"}, {"then": "/games/a/?b=1"}])
@pytest.mark.parametrize("hand", ["123456m22345p67s 8s", "123456m22345p67s"])
def test_a_hidden_score_is_nowhere_on_the_page(client, hider, hand):
    page = client.get("/calculator/", PINFU | hider | {"hand": hand}).text
    assert not re.search("500/800|20 fu|Pinfu|Under other rules", page)


@pytest.mark.parametrize("hand", [PINFU, NO_YAKU])
def test_a_hand_is_tried_first_and_leads_back_to_its_score(client, hand):
    verdict = web.answer(client, onward(client.get("/calculator/", hand | {"try_first": "on"})))
    attempt = Attempt.objects.get()
    assert (attempt.is_right, attempt.question.round.origin_key) == (True, "calculator")
    back = html.unescape(re.search(r'href="([^"]*)"[^>]*data-next', verdict.text)[1])
    assert client.get(back).context["page"].found.result.score.win == attempt.question.question.win
    for address in ("/", "/progress/", f"/attempts/{attempt.pk}/"):
        assert client.get(address).status_code == 200


def test_only_a_win_can_be_tried(client):
    assert client.get("/calculator/try/?hand=123m").status_code == 400


def test_a_win_goes_on_to_the_page_that_asked_for_it(client):
    given = PINFU | {"then": "/games/a/?b=1", "seat": "W", "rules": "tenhou", "uma": "5-10"}
    address = urlsplit(onward(client.get("/calculator/", given)))
    query = parse_qs(address.query)
    assert (address.path, query["b"]) == ("/games/a/", ["1"])
    tiles = QueryDict(query["tiles"][0])
    win = read_hand(tiles)
    assert (win.tile.name, win.seat, win.honba, win.tsumo) == ("8s", "W", 1, True)
    assert read_rules(tiles, DEFAULT_RULES).game.uma[0] == 10_000


def test_a_hand_without_a_yaku_does_not_go_on(client):
    page = client.get("/calculator/", NO_YAKU | {"then": "/games/a/?b=1"})
    assert not onward(page)
    assert "no yaku" in page.context["page"].found.problem


def test_clearing_keeps_the_table_that_another_page_gave(client):
    form = client.get("/calculator/", PINFU | {"then": "/games/a/?b=1"}).context["page"].form
    kept = QueryDict(form.address_when_cleared)
    assert (kept["then"], kept["honba"], kept.get("hand")) == ("/games/a/?b=1", "1", None)


@pytest.mark.parametrize("then", ["https://example.com/?a=1", "//example.com/", "javascript:x"])
def test_tiles_go_only_to_this_site(client, then):
    assert client.get("/calculator/", PINFU | {"then": then}).status_code == 400


def test_undo_without_scripts_is_the_address_before_the_tap(client):
    form = client.get("/calculator/?hand=12m&mode=pon&tap=5p").context["page"].form
    before = client.get(f"/calculator/?{form.address_before_tap}").context["page"].entry
    assert (len(form.entry.melds), before.size) == (1, 2)


@pytest.mark.parametrize(
    ("query", "pays", "receives"),
    [
        ("han=3&fu=30", {"discarder": 3900}, 3900),
        ("han=2&fu=40&tsumo=1&honba=2&deposits=1", {"dealer": 1500, "non_dealer": 900}, 4300),
        ("han=4&fu=30&dealer=1&rules=tenhou", {"discarder": 11_600}, 11_600),
        ("han=7&fu=20&dealer=1&tsumo=1", {"non_dealer": 6000}, 18_000),
        ("han=yakuman&tsumo=1&rules=tenhou-3p", {"dealer": 16_000, "non_dealer": 8000}, 24_000),
    ],
)
def test_han_and_fu_give_the_payments(client, query, pays, receives):
    score = client.get(f"/calculator/quick/?{query}").context["page"].score
    assert (score.refusal, score.by_role, score.settlement.receives) == ("", pays, receives)


def test_han_and_fu_that_no_hand_has_are_refused(client):
    page = client.get("/calculator/quick/?han=2&fu=20").text.partition("<template")[0]
    assert "Only pinfu won by tsumo has 20 fu" in page
    assert "1,300" not in page


def test_the_tools_are_one_tap_from_either_home_page(client):
    newcomer = client.get("/").text
    web.answer(client)
    for page in (newcomer, client.get("/").text, client.get("/more/").text):
        for tool in ("/games/", "/calculator/", "/table/", "/learn/card/"):
            assert f'href="{tool}"' in page
