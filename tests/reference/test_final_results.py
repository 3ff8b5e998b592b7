import re

import pytest

from scoring import RULE_SETS
from tests import web


def ask(client, *scores, **more):
    boxes = {f"score_{seat}": score for seat, score in zip("ESWN", scores, strict=False)}
    return client.get("/final-results/", boxes | more)


def results(response):
    return {seat: final.total for seat, _, final in response.context["page"].closing.ranking}


def test_each_result_is_made_up_in_sight(client):
    page = web.text(ask(client, 22900, 31700, 16800, 27600, deposits=1, rules="tenhou"))
    assert "add up to 100,000, as they should" in page
    assert (
        "1 South +42.7 Closing score 31,700 Deposits +1,000 Return score −30,000 Uma +20,000 "
        "Oka +20,000 Final result +42,700"
    ) in page
    assert "4 West −33.2" in page
    assert "could not confirm" not in page


def test_three_players_have_three_results_and_norths_score_is_kept_but_not_counted(client):
    shown = ask(client, 50000, 35000, 20000, 1500, rules="tenhou-3p", below_zero="N")
    assert results(shown) == {"E": 45_000, "S": -5_000, "W": -40_000}
    assert "for North is not counted" in web.text(shown)
    assert 'type="hidden" name="score_N" value="1500"' in shown.text
    assert 'type="hidden" name="below_zero" value="N"' in shown.text


@pytest.mark.parametrize(
    ("north", "words"),
    [(30300, "300 more than the 120,000"), (28000, "2,000 less than the 120,000")],
)
def test_a_wrong_total_says_by_how_much(client, north, words):
    page = web.text(ask(client, 31000, 29000, 30000, north))
    assert words in page
    assert ("riichi sticks on the table" in page) == (north == 28000)


def test_scores_are_read_as_people_type_them(client):
    clean = results(ask(client, 61200, 35000, 25300, -1500))
    assert results(ask(client, "６１，２００点", "3万5千", "25.3", "▲1,5")) == clean
    assert results(ask(client, "61.200", "35k", " 25 300 ", "1500", below_zero="N")) == clean


@pytest.mark.parametrize("typed", ["", "253", "25.35", "lots", "9" * 500], ids=lambda t: t[:6])
def test_a_bad_score_gets_a_message_and_loses_nothing(client, typed):
    page = ask(client, 31200, typed, 30000, 30000).text
    assert 'id="id_score_S_error"' in page
    assert 'value="31200"' in page
    assert 'id="results"' not in page


def test_ties_follow_the_rules(client):
    scores = (30000, 30000, 30000, 10000)
    assert "Final result +16,666⅔" in web.text(ask(client, *scores, rules="kyokai"))
    league = ask(client, *scores, rules="m-league")
    assert list(results(league).values()) == [16_800, 16_600, 16_600, -50_000]
    assert "share in whole hundreds" in web.text(league)
    assert list(results(ask(client, *scores, rules="tenhou")).values())[:2] == [40_000, 10_000]


@pytest.mark.parametrize(
    ("rules", "scores", "deposits", "flagged"),
    [
        ("jpml", (40000, 30000, 29000, 21000), 0, []),
        ("jpml", (30000, 30000, 30000, 30000), 0, []),
        ("saikouisen", (40000, 30000, 30000, 20000), 0, ["Ties"]),
        ("ema-2025", (33000, 33000, 33000, 20000), 1, ["Deposits shared by three players"]),
        ("ema-2025", (34000, 34000, 31000, 20000), 1, []),
        ("kyokai", (40000, 30000, 19000, 10000), 1, ["Deposits left on the table"]),
        ("mahjong-soul-3p", (40000, 35000, 30000), 0, []),
    ],
)
def test_an_unconfirmed_value_is_flagged_when_it_is_used(client, rules, scores, deposits, flagged):
    page = web.text(ask(client, *scores, deposits=deposits, rules=rules))
    assert re.findall("for this rule set: “(.*?)”", page) == flagged


@pytest.mark.parametrize("rules", RULE_SETS)
def test_rules_are_chosen_before_any_score_and_their_example_adds_up(client, rules):
    empty = ask(client, "", "", "", "", rules=rules, redraw=1)
    assert "_error" not in empty.text
    example = client.get(web.link_named(empty, "See an example"))
    assert web.filled_in(example, "rules") == rules
    assert sum(results(example).values()) == 0
