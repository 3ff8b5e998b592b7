import re

import pytest

from scoring import RULE_SETS
from tests import web

WHERE = "/accounts/where/"


def test_every_rule_set_is_offered_by_name(client):
    assert set(re.findall(r'name="place" value="(.*?)"', client.get(WHERE).text)) == set(RULE_SETS)


@pytest.mark.parametrize("rules", ["mahjong-soul", "tenhou-3p", "wrc-2025", "ema-2025", "jpml"])
def test_one_tap_sets_a_newcomers_rules_and_is_not_asked_again(client, rules):
    web.submit(client, "/start/", {"start": "new"})
    assert "Where do you play?" in web.text(client.get("/"))
    page = web.submit(client, WHERE, {"place": rules}, follow=True)
    assert "Where do you play?" not in web.text(page)
    assert web.record(client.get("/practice/"))["rules"] == rules


def test_an_unknown_place_is_asked_again_and_the_rules_stay(client):
    web.submit(client, WHERE, {"place": "tenhou"})
    assert "Choose one of these answers" in web.text(web.submit(client, WHERE, {"place": "club"}))
    assert web.record(client.get("/practice/"))["rules"] == "tenhou"
