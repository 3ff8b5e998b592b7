"""Players, hands and totals are written as players write them."""

import pytest
from django.utils.translation import override

from scoring import RULE_SETS
from scoring.game import GameHand, GameWin, Table
from tests import web
from tests.sources import round_of
from trainer.teaching.questions.run_of_hands import RunOfHandsQuestion
from trainer.words.tools import league_points, written_uma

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
