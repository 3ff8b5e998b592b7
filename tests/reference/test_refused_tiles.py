"""A refusal shows the tile that it is about."""

import re
from html import unescape

import pytest

from tests import web


def problem(page):
    return re.search(r'<p class="problem">(.*?)</p>', page.text, re.DOTALL)[1]


@pytest.mark.parametrize(
    ("query", "tile"),
    [
        ("hand=123456p2234067s+8s", "0s"),
        ("hand=0s", "0s"),
        ("hand=11111p", "1p"),
        ("hand=00p&rules=tenhou", "0p"),
        ("hand=5m&rules=tenhou-3p", "5m"),
    ],
)
def test_the_calculator_draws_the_tile_that_it_refuses(client, query, tile):
    said = problem(client.get(f"/calculator/?{query}"))
    assert f"#t{tile}" in said
    assert tile not in re.sub(r"<[^>]*>", "", said)


def test_one_tap_allows_red_fives_and_keeps_the_hand_and_the_other_rules(client):
    page = client.get("/calculator/?hand=123456p2234067s+8s&tsumo=1&rules=jpml,kiriage:true")
    allowing = unescape(re.search(r'href="([^"]*)">Allow red fives', page.text)[1])
    scored = client.get(allowing)
    assert "Aka dora" in web.text(scored)
    assert "Menzen tsumo" in web.text(scored)
    assert '<option value="jpml,kiriage:true,red_fives:true" selected>' in scored.text
    assert "Allow red fives" not in scored.text
