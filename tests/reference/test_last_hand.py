import pytest

from tests import web

TABLE = {"score_E": "31200", "score_S": "24800", "score_W": "27500", "score_N": "15500"}
TABLE |= {"seat": "S", "honba": "1", "deposits": "1"}


def ask(client, **changes):
    return client.get("/last-hand/", TABLE | changes)


def least_wins(page):
    """The smallest call for each way to win, on a page with one place to reach."""
    assert page.text.count('<section class="goal">') == 1
    return web.texts(page, r"<b>([^<]*)</b><svg(?:(?!<summary).)*?</summary>")


def test_every_better_place_is_solved_unless_one_is_chosen(client):
    page = web.text(ask(client))
    assert "Ron from East 2 han 40 fu · 1 han 80 fu 2,600" in page
    assert "The next smaller win, 2,300, leaves you 200 behind East." in page
    assert "To reach second place" in page
    assert "add up to" not in page
    assert "To reach second place" not in web.text(ask(client, place="1"))
    assert "You are already in that place" in web.text(ask(client, place="3"))


def test_scores_are_read_as_people_type_them(client):
    typed = ask(client, score_E="３１，２００", score_S=" 24,800点", honba="１")
    assert typed.context["page"].needs.standings == ask(client).context["page"].needs.standings
    for below in (ask(client, score_N="▲1500"), ask(client, score_N="1500", below_zero="N")):
        assert below.context["page"].needs.standings.scores["N"] == -1500
        assert "add up to 83,000" in web.text(below)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *(("score_W", text) for text in ("", "lots", "275", "9" * 500)),
        *(("honba", text) for text in ("-1", "1000")),
        *((name, "?") for name in ("seat", "place", "rules", "ties", "round", "below_zero")),
    ],
    ids=lambda text: text[:10],
)
def test_bad_input_gets_a_message_beside_it_and_loses_nothing(client, name, typed):
    page = ask(client, **{name: typed}).content.decode()
    assert f'id="id_{name}_error"' in page
    assert 'value="31200"' in page
    assert 'id="conditions"' not in page


def test_the_tie_rule_decides_a_tie(client):
    assert "You tie with East" in web.text(ask(client, score_E="31600", ties="S"))
    assert "only ties with East" in web.text(ask(client, score_E="31600", ties="none"))


def test_a_place_out_of_reach_says_so(client):
    page = web.text(ask(client, score_E="90000", rules="ema-2025"))
    assert "Even the largest win, 32,000, leaves you 31,900 behind East." in page


def test_the_empty_tool_takes_its_rules_from_the_address(client):
    page = client.get("/last-hand/?rules=tenhou").content.decode()
    assert 'value="tenhou" selected' in page
    assert "_error" not in page


@pytest.mark.parametrize(
    ("rules", "ties", "calls"),
    [("wrc-2025", "", [1300, 2300]), ("tenhou", "", [1000, 2000]), ("wrc-2025", "S", [1000, 2000])],
)
def test_ties_follow_the_rule_set_unless_chosen(client, rules, ties, calls):
    scores = {"score_E": 32000, "score_S": 30000, "score_W": 29000, "score_N": 29000}
    page = ask(client, **scores, honba=0, deposits=0, rules=rules, ties=ties)
    assert least_wins(page)[:2] == [f"{call:,}" for call in calls]
    assert ("play goes on if nobody has 30,000" in web.text(page)) == (rules == "tenhou")


LEAGUE = {"score_E": 28000, "score_S": 50000, "score_W": 25000, "score_N": 17000, "uma": 1}
LEAGUE |= {"honba": 0, "deposits": 0}


@pytest.mark.parametrize("carried", ["42000", "+42.0", "４２．０pt", "42,0", "4万2千"])
def test_a_league_names_the_larger_wins_that_lose_the_place(client, carried):
    page = web.text(ask(client, **LEAGUE, carried_W=carried))
    assert "You 50,000 +35,000 0 +35,000 West 25,000 −10,000 +42,000 +32,000" in page
    assert "some wins would lose it" in page
    assert "But not 3,200 to 6,400" in page


def test_a_gap_counts_without_uma_too(client):
    page = web.text(ask(client, **LEAGUE | {"uma": ""}, carried_W="33.0"))
    assert "The next smaller win, 8,000, only ties with West" in page


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"carried_W": "100"}, "100 could be points or thousands"),
        ({"carried_W": "lots"}, "such as 45300"),
        ({"uma": 1, "ties": "S"}, "With uma, ties follow the rule set"),
        ({"rules": "tenhou-3p", "seat": "N"}, "no North seat"),
        ({"rules": "tenhou-3p", "round": "N"}, "no North round"),
        ({"rules": "tenhou-3p", "place": "3"}, "above last place"),
    ],
)
def test_what_cannot_be_solved_is_refused_with_its_reason(client, changes, words):
    shown = ask(client, **changes)
    assert words in web.text(shown)
    assert 'id="conditions"' not in shown.text


def test_three_players_have_two_rons_and_a_tsumo_of_two_payments(client):
    scores = {"score_E": 38200, "score_S": 31800, "score_W": 34000, "score_N": ""}
    shown = ask(client, **scores, rules="tenhou-3p", place=1)
    assert least_wins(shown) == ["2,600", "5,200", "1,200/2,300"]
    assert "from the first dealer: South, West, East." in web.text(shown)
    assert "add up to" not in web.text(shown)


@pytest.mark.parametrize(("gap", "is_flagged"), [(7500, True), (900, False)])
def test_an_unconfirmed_rule_is_flagged_when_it_decides_an_amount(client, gap, is_flagged):
    scores = {
        "score_E": 35_000 + gap,
        "score_S": 35_000,
        "score_W": 15_000,
        "score_N": 15_000 - gap,
    }
    page = client.get("/last-hand/", {**scores, "seat": "S", "rules": "kyokai"})
    assert ("could not confirm for this rule set: “Kiriage mangan”" in page.text) == is_flagged
