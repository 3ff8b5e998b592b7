import html
import re

import pytest

from tests import web

HAND = "hand=123456p2234567s&win=8s&seat=S&round=E&discarder=W"
SCORES = "score_E=31000&score_S=24000&score_W=29000&score_N=36000"
TOOLS = [
    f"/calculator/?{HAND}",
    f"/hand/?{HAND}",
    f"/final-results/?{SCORES}",
    f"/last-hand/?{SCORES}&seat=S",
    "/table/?rules=tenhou",
    "/table/example/?han=2&fu=30",
    "/learn/card/?rules=tenhou",
    "/rules/?rules=tenhou",
]


@pytest.mark.parametrize("address", TOOLS)
def test_an_unknown_parameter_is_named_and_the_rest_is_kept(client, address):
    refused = client.get(f"{address}&wareme=S")
    assert refused.status_code == 400
    assert "“wareme”" in web.text(refused)
    onward = re.search(r'href="([^"]*)">Open it without', refused.text)[1]
    assert html.unescape(onward) == address


@pytest.mark.parametrize("address", TOOLS)
def test_a_link_shared_through_another_site_opens(client, address):
    assert client.get(f"{address}&utm_source=line&fbclid=x").status_code == 200


@pytest.mark.parametrize(
    ("address", "words"),
    [
        (f"/calculator/?{HAND}&rules=tenhou-3p&kita=2", "Did you mean “nuki”?"),
        (f"/calculator/?{HAND}&dora=1p&dora=2p", "“dora” is given twice"),
        (f"/calculator/?{HAND}&rules=tenhou,wareme:true", "no rule “wareme”"),
        ("/calculator/?tap=kita%2B4z", "“tap” cannot be “kita+4z”"),
        ("/calculator/?" + "tap=hand-1m&" * 61, "first 60 taps"),
        (f"/hand/?{HAND}&flags=riichi&flags=houtei", "“flags” is given twice"),
        (f"/hand/?{HAND}&tsumo=yes", "“tsumo” cannot be “yes”"),
        ("/table/example/?han=2&fu=30&dealer=E", "“dealer” cannot be “E”"),
        ("/table/example/?han=2&fu=30&skill=pinfu", "no such cell"),
        ("/table/?rules=tenhou,kiriage", "“kiriage” cannot be"),
        (f"/last-hand/?{SCORES}&seat=S&uma=10-20", "“uma” cannot be “10-20”"),
        (f"/final-results/?{SCORES}&carried_E=45.0", "“carried_E”"),
    ],
)
def test_no_part_of_an_address_is_dropped(client, address, words):
    assert words in web.text(client.get(address))


def test_uma_0_leaves_the_uma_out(client):
    said = web.text(client.get(f"/last-hand/?{SCORES}&seat=S&uma=0"))
    assert "To reach" in said
    assert "Totals now" not in said
