"""A win that is entered by its tiles."""

from random import Random
from urllib.parse import urlencode

import pytest
from django.http import QueryDict

from scoring import RULE_SETS
from tests import web
from tests.games.playing import enter, hands, latest, look, scores, start
from trainer.games import keeping
from trainer.hands.models import SavedHand
from trainer.rounds.models import Attempt
from trainer.teaching.dealer import Order
from trainer.teaching.links import permanent_query
from trainer.teaching.skills import skills_under
from trainer.teaching.sources.drill import Drill

PINFU = urlencode({"hand": "123456m22345p67s", "win": "8s", "seat": "N", "round": "E", "tsumo": 1})
RIGHT = {"han": "2", "fu": "20", "pay_E": "800", "pay_W": "500", "pay_N": "500"}


def to_the_calculator(phone, **table):
    sent = {**web.hidden(look(phone)), **table}
    return QueryDict(phone.post(f"{latest().get_absolute_url()}tiles/", sent).url.partition("?")[2])


def with_tiles(phone, tiles, **table):
    return phone.get(f"{to_the_calculator(phone, **table)['then']}&{urlencode({'tiles': tiles})}")


@pytest.fixture
def tiles_page(client):
    start(client)
    enter(client, {"winner": "draw", "ready": [0, 1, 2, 3]})
    return with_tiles(client, PINFU, winner=1, riichi=[3])


def test_the_calculator_is_told_the_winds_and_the_sticks(client):
    start(client)
    enter(client, {"winner": "draw", "riichi": [2]})
    told = to_the_calculator(client, winner=0, riichi=[0], **{"from": 2}).dict()
    facts = {"seat": "N", "round": "E", "discarder": "S", "honba": "1", "deposits": "2"}
    assert told.items() >= {**facts, "flags": "riichi", "rules": "tenhou"}.items()


def test_the_score_goes_to_the_table_with_its_tiles(client, tiles_page):
    assert "20 fu" not in web.text(tiles_page)
    page = enter(client, {"riichi": [3]}, tiles_page)
    assert scores(page) == [24_200, 27_800, 24_500, 23_500]
    assert "2 han 20 fu" in web.text(client.get(web.link_named(page, "See the tiles")))


def test_a_forgotten_dora_indicator_is_pointed_out_and_can_be_added(client, tiles_page):
    assert "You have not entered a dora indicator." in web.text(tiles_page)
    calculator = client.get(web.link_named(tiles_page, "Change the tiles") + "&dora=7s")
    again = client.get(web.link_named(calculator, "Use these tiles"))
    assert "not entered a dora" not in web.text(again)
    said = web.text(enter(client, {"riichi": [3]}, again))
    assert "won by tsumo: 3 han 20 fu." in said
    assert "East 1 · 1 honba" in said


def test_a_win_is_told_with_fu_before_han_in_japanese(client, tiles_page):
    enter(client, {"riichi": [3]}, tiles_page)
    page = client.get(latest().get_absolute_url(), headers={"Accept-Language": "ja"})
    assert "20符2飜" in web.text(page)


@pytest.mark.parametrize("is_right", [True, False])
def test_the_winner_scores_it_first_and_the_right_score_goes_to_the_table(
    client, tiles_page, is_right
):
    asked = client.get(web.link_named(tiles_page, "Let me try first"))
    assert len(hands(look(client))) == 1
    for _tap in range(2):
        verdict = web.reply(client, asked, RIGHT if is_right else RIGHT | {"fu": "30"})
    assert web.verdict(verdict) == ("right" if is_right else "wrong")
    assert ("tsumo" in (web.attribute(verdict, "data-slip") or "")) is not is_right
    table = client.get(web.link(verdict, "data-next"), follow=True)
    assert (scores(table), Attempt.objects.count()) == ([24_200, 27_800, 24_500, 23_500], 1)
    assert SavedHand.objects.count() == (not is_right)


def test_tiles_that_are_no_win_at_this_table_lead_back_with_the_cause(client):
    start(client)
    no_yaku = urlencode(
        {"hand": "123456m22345p68s", "win": "7s", "seat": "S", "round": "E", "tsumo": 1}
    )
    page = with_tiles(client, no_yaku, winner=1, **{"from": 2})
    assert "no yaku" in web.text(client.get(page.url)).lower()


@pytest.mark.parametrize("rules", ["wrc-2025", "mahjong-soul", "tenhou-3p"])
def test_any_hand_pays_at_the_table_what_its_tiles_pay(client, rules):
    start(client, rules)
    rng, seats = Random(1), RULE_SETS[rules].seats
    aims = ["", "", "yakuman", "liability", "counted_limit", "row_110", "seven_pairs_fu"]
    for skill in aims[:2] + [each for each in aims[2:] if each in skills_under(RULE_SETS[rules])]:
        drill = Drill(rules=RULE_SETS[rules], honba=False, deposits=False).aimed_at(skill)
        won = drill.hand(rng, Order(has_yaku=True, needs=lambda score: score.win.round == "E"))
        table = {"winner": seats.index(won.win.seat)}
        table["from"] = seats.index(won.win.discarder) if won.win.discarder else ""
        page = enter(client, {}, with_tiles(client, permanent_query(won), **table))
        start_score = won.rules.game.start
        assert scores(page) == [start_score + won.settlement.change(seat) for seat in seats], skill
        keeping.undo(latest(), latest().hands[0].id)
