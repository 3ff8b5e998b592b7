"""Players, hands and totals are written as players write them."""

from urllib.parse import urlencode

import pytest
from django.utils.translation import override

from scoring import RULE_SETS
from scoring.game import GameHand, GameWin, Table
from tests import web
from tests.sources import round_of
from trainer.teaching.questions.run_of_hands import RunOfHandsQuestion
from trainer.words.tools import league_gap, league_points, written_uma

JAPANESE = {"Accept-Language": "ja"}


def test_keeping_score_is_told_in_whole_sentences_with_names(client, account):
    hands = (
        GameHand(riichi=(0, 2), ready=(0, 2, 3)),
        GameHand(riichi=(1,), wins=(GameWin(1, 3, 2, 30),)),
    )
    question = RunOfHandsQuestion(Table((25000,) * 4, 0, 0, 0), hands, RULE_SETS["tenhou"])
    web.log_in(client)
    address = round_of([question], account, help="none").get_absolute_url()
    page = client.get(address, follow=True)
    said = web.text(page)
    assert "Aki and Cho declare riichi. The hand is a draw. Aki, Cho and Dan are ready." in said
    assert "Ben declares riichi. Ben wins by ron from Dan with 2 han 30 fu." in said
    assert 'aria-label="Dan after hand 2"' in page.text


@pytest.mark.django_db
@pytest.mark.parametrize("drill", ["last_hand", "tournament"])
@pytest.mark.parametrize(("rules", "hand"), [("m-league", "南4局"), ("tenhou-3p", "南3局")])
def test_the_last_hand_is_named(client, drill, rules, hand):
    page = client.get(f"/practice/?drill={drill}&rules={rules}", headers=JAPANESE, follow=True)
    assert hand in web.text(page)


@pytest.mark.parametrize(
    ("language", "totals", "even", "uneven"),
    [
        ("en", "+40,600 −61,800", "+30,000/+10,000/−10,000/−30,000", "+8,000/+3,000/−11,000"),
        ("ja", "+40.6 ▲61.8", "10-30", "+8.0/+3.0/▲11.0"),
    ],
)
def test_totals_and_uma_are_written_as_leagues_write_them(language, totals, even, uneven):
    with override(language):
        assert " ".join(map(league_points, (40600, -61800))) == totals
        assert written_uma((30000, 10000, -10000, -30000), "/") == even
        assert written_uma((8000, 3000, -11000), "/") == uneven


@pytest.mark.parametrize(("language", "gap"), [("en", "42,700"), ("ja", "42.7")])
def test_a_gap_between_totals_is_in_their_unit(language, gap):
    with override(language):
        assert league_gap(42700) == league_gap(-42700) == gap


@pytest.mark.django_db
def test_the_japanese_tools_write_results_and_gaps_in_thousands(client):
    scores = "rules=saikouisen&score_E=37200&score_S=25900&score_W=34700&score_N=22200"
    assert "▲37.8" in web.text(client.get(f"/final-results/?{scores}", headers=JAPANESE))
    totals = {"carried_E": "▲61.9", "carried_S": "+7.8", "carried_W": "+30.0", "carried_N": "+24.1"}
    address = f"/last-hand/?{scores}&seat=S&uma=on&{urlencode(totals)}"
    said = web.text(client.get(address, headers=JAPANESE))
    assert "トータルで西家を0.6ポイント上回ります" in said
