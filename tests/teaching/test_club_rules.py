"""A club's own start, return, uma and the rest, wherever a game's rules go."""

from random import Random

import pytest
from django.urls import reverse

from scoring import RULE_SETS, InvalidError
from scoring.rules import DEFAULT_RULES
from scoring.tiles import Wind
from tests.web import submit
from trainer.accounts.preferences import Preferences
from trainer.classes.people.forms import ClassForm
from trainer.reference.rule_choice import chosen_rules
from trainer.teaching.game.closing import Closing
from trainer.teaching.links import menu_value, read_rules, rules_query
from trainer.teaching.questions.true_false import deal_statements
from trainer.teaching.sources.drill import Drill
from trainer.teaching.storing import storage, stored_rules
from trainer.words.rules import rules_name

TYPED = {
    **{"rules": "tenhou", "start": "27,000", "return": "３２０００", "uma": "5-10"},
    **{"chombo_penalty": "8000", "rounding": "nearest", "length": "east"},
}
CLUB = RULE_SETS["tenhou"].changed(
    {
        **{"start": 27_000, "return": 32_000, "uma": [10_000, 5000, -5000, -10_000]},
        **{"chombo_penalty": 8000, "rounding": "nearest", "length": "east"},
    }
)
SCORES = "score_E=40500&score_S=30400&score_W=22500&score_N=14600"


@pytest.mark.parametrize(
    "typed",
    [
        *("10-20", "20-10", "１０－２０", "10/20", "10,000-20,000", "20,10,-10,-20"),
        *("+20 +10 ▲10 ▲20", "20/10/−10/−20", "20,000, 10,000, -10,000, -20,000"),
        *("20000,10000,-10000,-20000", "20.0、10.0、-10.0、-20.0"),
    ],
)
def test_an_uma_is_read_as_people_write_it(typed):
    assert read_rules({"uma": typed}, DEFAULT_RULES).game.uma == (20_000, 10_000, -10_000, -20_000)


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ({"uma": "20,10,10,20"}, "bad_uma"),
        ({"uma": "20,0,-20"}, "bad_uma"),
        ({"uma": "10-20", "rules": "tenhou-3p"}, "bad_uma"),
        ({"uma": "20000/10/-10/-20000"}, "bad_uma"),
        ({"uma": "-20,-10,10,20"}, "uma_out_of_order"),
        ({"uma": "500/0/0/-500"}, "unreadable_uma"),
        ({"uma": "big"}, "unreadable_uma"),
        ({"start": "25"}, "bad_points"),
        ({"start": "25.0"}, "unreadable_points"),
        ({"start": "35000"}, "return_below_start"),
        ({"rounding": "up"}, "bad_choice"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(query, reason):
    with pytest.raises(InvalidError) as refusal:
        read_rules(query, DEFAULT_RULES)
    assert refusal.value.reason == reason


@pytest.mark.parametrize("first", [0, 500, 7500, 99_900, 100_000, 1_000_000])
def test_any_uma_comes_back_from_its_address(first):
    rules = CLUB.changed({"uma": [first, 0, 0, -first]})
    assert read_rules(rules_query(rules), DEFAULT_RULES) == rules
    assert chosen_rules({"rules": menu_value(rules)}, DEFAULT_RULES) == rules


def test_club_rules_are_stored_and_others_are_stored_as_before():
    assert read_rules(TYPED, DEFAULT_RULES) == CLUB
    assert stored_rules.load(stored_rules.dump(CLUB)) == CLUB
    assert Preferences.from_data(Preferences(CLUB).to_data()).rules == CLUB
    assert stored_rules.code_of(DEFAULT_RULES) == "wrc-2025 10110011111200"
    assert rules_name(CLUB) == "Tenhou, house rules"


@pytest.mark.parametrize("drill", ["final_result", "last_hand", "tournament", "run_of_hands"])
def test_a_question_keeps_its_club_rules(drill):
    question = Drill(rules=CLUB, drill=drill).question(Random(1))
    assert storage.load(question.kind, storage.dump(question)).rules == CLUB


def test_the_last_hand_of_an_east_game_is_in_the_east_round():
    assert Drill(rules=CLUB, drill="last_hand").question(Random(1)).standings.round is Wind.EAST


def test_a_true_statement_can_give_the_clubs_own_start():
    asked = deal_statements(400, CLUB, Random(1))
    starts = {q.statement.claim for q in asked if q.statement.topic == "start" and q.is_true}
    assert starts == {27_000}


def test_the_lines_of_a_result_add_up_under_rounding():
    lines = Closing((40_500, 30_400, 22_500, 14_600), 0, CLUB).lines
    assert [line.rounding for line in lines] == [-500, -400, 500, 400]
    assert [line.total for line in lines] == [38_000, 3000, -14_000, -27_000]


@pytest.mark.django_db
def test_settings_keep_club_rules_for_the_tools_and_the_drills(client):
    assert submit(client, reverse("settings"), TYPED).status_code == 302
    assert 'value="10/5/-5/-10"' in client.get(reverse("settings")).text
    results = client.get(f"/final-results/?{SCORES}").text
    assert "+38,000" in results
    assert "500 goes up" in results
    assert "500 goes up" in client.get("/practice/?drill=final_result").text
    assert "500 goes up" in client.get("/practice/?drill=tournament").text
    league = client.get(f"/last-hand/?{SCORES}&seat=S&uma=1").context["page"].league_needs
    assert (league.rules, league.standings.round) == (CLUB, Wind.EAST)
    assert client.get("/learn/steps/final-results/").status_code == 200


@pytest.mark.django_db
def test_a_form_gives_the_cause_beside_the_field(client):
    form = (
        submit(client, reverse("settings"), {"rules": "tenhou", "start": "25"}).context["page"].form
    )
    assert form.errors["start"][0].startswith("“Starting score” must be in whole hundreds")


def test_a_class_keeps_club_rules_or_says_why_not():
    def form(**typed):
        return ClassForm({"name": "Club", "time_zone": "UTC", **typed}, "", DEFAULT_RULES, "UTC")

    kept = form(**TYPED)
    assert kept.is_valid()
    assert stored_rules.load(kept.values()["rules_data"]) == CLUB
    assert ClassForm(None, "Club", CLUB, "UTC")["uma"].value() == "10/5/-5/-10"
    assert list(form(rules="tenhou", start="35000").errors) == ["return"]
    assert list(form(rules="tenhou", uma="10").errors) == ["uma"]
