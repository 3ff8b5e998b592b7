import re
from urllib.parse import urlencode

import pytest

from scoring import Rules, Win
from tests import web
from tests.reference.calculating import scored
from tests.scoring.helpers import PAYING_TRAPS
from trainer.teaching.links import hand_query

READY = "123456m22345p67s"


def page(client, **query):
    response = client.get("/calculator/", query)
    assert response.status_code == 200
    return response


def call_of(response):
    (call,) = web.texts(response, r'<a class="scored".*?<b class="value">(.*?)</b>')
    return call


def winning_tile(response):
    (tile,) = re.findall(r'name="tap" value="win-(\w+)"', response.text)
    return tile


def says(client, **query):
    return web.text(page(client, **query))


def test_every_permanent_link_scores_the_same_in_the_calculator(client):
    for trap in PAYING_TRAPS:
        query = hand_query(Win.from_dict(trap), Rules.from_value(trap["rules"]))
        assert scored(page(client, **query)).pays == trap["meta"]["expect"]["pays"], trap


@pytest.mark.parametrize("hand", [READY + "8s", "１２３４５６Ｍ, 22345P 67s + 8s"])
def test_the_last_of_fourteen_tiles_wins(client, hand):
    assert "2 han 20 fu 400/700" in says(client, hand=hand, tsumo=1)


def test_thirteen_tiles_list_each_wait_by_ron_and_tsumo(client):
    assert "4 left No yaku 300/500 1 han 30 fu" in says(client, hand="123456m22345p68s")
    assert "you cannot win on it" in says(client, hand="13m456p789s11z", pon="222m", dora="2m")


def test_a_hand_that_holds_all_four_of_its_only_wait_is_not_ready(client):
    text = says(client, hand="123456789m1111z")
    assert "Not ready: the hand already has all 4" in text
    assert "Waiting on" not in text
    others = page(client, hand="1111234m567p777z").context["page"].found.waits
    assert [row.wait.tile.name for row in others] == ["4m"]


@pytest.mark.parametrize(
    ("rules", "others"),
    [("wrc-2025", "Tenhou · Mahjong Soul · M.League 3,200"), ("tenhou", "Saikouisen 1,600")],
)
def test_a_kan_of_fives_is_compared_with_the_red_one_where_rules_have_it(client, rules, others):
    text = says(client, hand="234m678s99m34s5s", closed_kan="5555p", flags="riichi", rules=rules)
    assert others in text
    assert "The difference comes from “Red fives:" in text


def test_taps_add_and_remove_in_order(client):
    taps = ["1m", "2m", "hand-1m", "chi+3p", "chi+0p", "closed_kan+5s", "dora+1z"]
    address = web.attribute(page(client, tap=taps, rules="tenhou"), "data-query")
    assert address.startswith("hand=2m&chi=340p&closed_kan=0555s&dora=1z&")


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ({"hand": "123x", "tap": "1m"}, "is not a tile"),
        ({"hand": "11111m"}, "There are only four of"),
        ({"hand": READY + "88s"}, "This hand has 15"),
        ({"hand": READY + "8s", "tap": "1z"}, "no room"),
        ({"hand": READY + "1z"}, "not a winning hand"),
        ({"hand": READY, "flags": "ippatsu"}, "Ippatsu needs riichi"),
        ({"hand": READY, "pon": "123m"}, "not a pon"),
        ({"hand": READY, "honba": "x"}, "whole number"),
        ({"hand": READY, "rules": "x"}, "no rule set"),
        ({"hand": READY, "seat": "x", "tap": ["-", "win+1m", "pon-"]}, "valid choice"),
        ({"hand": "1m" * 500}, "at most 200"),
    ],
)
def test_bad_input_gets_its_reason_and_is_kept(client, query, reason):
    response = page(client, **query)
    assert reason in web.text(response)
    assert f'value="{query["hand"]}"' in response.text


def test_other_rule_sets_name_the_rule_that_decides(client):
    text = says(client, hand=READY + "8s", flags="riichi", dora="1p")
    assert "Tenhou · Mahjong Soul · JPML 7,700" in text
    assert "Kiriage mangan: No" in text


def test_a_refusal_says_when_its_rule_is_unconfirmed(client):
    text = says(client, hand=READY + "8s", flags="renhou", rules="saikouisen")
    assert "does not exist under these rules" in text
    assert "could not confirm for this rule set: “Renhou”" in text


def test_house_rules_survive_in_the_address(client):
    first = page(client, hand=READY + "8s", flags="riichi", dora="1p", kiriage="false")
    again = client.get("/calculator/?" + web.attribute(first, "data-query"))
    assert call_of(again) == "7,700"


def test_the_last_tile_tapped_still_wins_when_a_meld_fills_the_hand(client):
    assert winning_tile(page(client, hand="34m22345p678s", tap=["2m", "pon+7z"])) == "2m"


@pytest.mark.parametrize("kan", ["5555p", "0555p"])
@pytest.mark.parametrize(("rules", "call"), [("tenhou", "6,400"), ("wrc-2025", "3,200")])
def test_a_kan_of_fives_holds_the_red_one_if_the_rules_have_it(client, kan, rules, call):
    shown = page(client, hand="234m678s34s88m2s", closed_kan=kan, flags="riichi", rules=rules)
    assert call_of(shown) == call


@pytest.mark.parametrize(
    ("taps", "winner"),
    [
        (["hand-1m", "7m"], "8s"),
        (["hand-1m", "hand-2m", "hand-3m", "pon+7z"], "8s"),
        (["dora+1z", "hand-1m", "hand-2m", "2m", "1m"], "8s"),
        (["win-8s", "5s"], "5s"),
        (["hand-1m", "win-8s", "1m", "5s"], "5s"),
    ],
)
def test_correcting_a_tile_keeps_the_winning_one(client, taps, winner):
    shown = page(client, hand=READY + "8s")
    for tap in taps:
        address = web.attribute(shown, "data-query")
        shown = client.get(f"/calculator/?{address}&{urlencode({'tap': tap})}")
    entry = shown.context["page"].entry
    assert (entry.size, entry.winning.name) == (14, winner)


@pytest.mark.parametrize("tool", ["/calculator/", "/final-results/", "/table/", "/last-hand/"])
def test_the_tabs_keep_a_house_rule(client, tool):
    shown = client.get(tool, {"rules": "tenhou", "kiriage": "true"})
    (link,) = set(re.findall(r'href="(/table/\?[^"]*)"', shown.text))
    assert client.get(link).context["page"].table.rules.to_value() == {
        "base": "tenhou",
        "kiriage": True,
    }


@pytest.mark.parametrize(("rules", "shown"), [("tenhou", "0555p"), ("wrc-2025", "5555p")])
@pytest.mark.parametrize("typed", ["5555p", "0555p"])
def test_a_kan_of_fives_is_removed_as_it_is_shown(client, rules, shown, typed):
    after = page(client, closed_kan=typed, rules=rules, tap=f"closed_kan-{shown}")
    assert not re.search(r'name="tap" value="(chi|pon|\w*kan)-', after.text)


THREE = {"hand": "123456p2234567s 8s", "tsumo": 1, "rules": "tenhou-3p"}


def test_norths_set_aside_count_and_travel_in_every_address(client):
    shown = page(client, **THREE, nuki=3)
    assert scored(shown).pays == {"E": 4000, "W": 2000}
    assert "nuki=3" in web.attribute(shown, "data-query")
    link = re.search(r'href="(/hand/\?[^"]*)"', shown.text)[1].replace("&amp;", "&")
    public = client.get(link)
    assert public.context["page"].score.pays == {"E": 4000, "W": 2000}
    assert "Set aside" in web.text(public)


def test_only_what_three_players_have_is_offered(client):
    shown = page(client, **THREE, mode="chi", nuki=0)
    assert call_of(shown) == "400/700"
    assert not re.search('value="(chi|N|2m|0m)"', shown.text)
    assert 'name="nuki"' not in page(client).text


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        (
            {"hand": READY},
            "impossible under Tenhou (3 players). These rules do not use the tile",
        ),
        ({"hand": "1p", "chi": "234p"}, "Three-player rules have no chi"),
        ({"hand": "1p", "tap": "chi+1z"}, "Three-player rules have no chi"),
        ({"rules": "tenhou", "nuki": 1}, "impossible under Tenhou. A North can be set aside only"),
        ({"hand": "44z", "nuki": 3}, "only four Norths"),
        ({"hand": "4z", "nuki": 3, "tap": "4z"}, "only four Norths"),
        ({"nuki": 5}, "0 to 4 Norths"),
        ({"round": "N"}, "no North round"),
        *(({name: "N"}, "no North seat") for name in ("seat", "discarder", "liable")),
    ],
)
def test_what_the_table_lacks_is_refused_with_its_reason(client, changes, reason):
    assert reason in says(client, **THREE | changes)


def test_a_seat_left_over_from_other_rules_stays_chosen(client):
    assert re.search('name="seat" value="N"[^>]* checked', page(client, **THREE, seat="N").text)
