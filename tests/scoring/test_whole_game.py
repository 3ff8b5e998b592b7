"""When a game ends, and what a club's own rules do to its results."""

import pytest

from scoring import RULE_SETS, Rules
from scoring.game import GameHand, GameWin, Table
from scoring.results import final_results
from scoring.whole_game import GameState

NOBODY_READY, ALL_READY = GameHand(), GameHand(ready=(0, 1, 2, 3))
EVEN = (25_000,) * 4


def ron(winner, loser, han=1):
    return GameHand(wins=(GameWin(winner, loser, han, 30),))


@pytest.mark.parametrize(
    ("rules", "deals", "scores", "hand", "is_over"),
    [
        ("wrc-2025", 6, EVEN, NOBODY_READY, False),
        ("wrc-2025", 7, EVEN, NOBODY_READY, True),
        ("wrc-2025", 7, (0, 0, 0, 100_000), ron(3, 0), False),
        ("tenhou", 0, (1000, 33_000, 33_000, 33_000), ron(1, 0), False),
        ("tenhou", 0, (900, 33_100, 33_000, 33_000), ron(1, 0), True),
        ("tenhou", 7, EVEN, NOBODY_READY, False),
        ("tenhou", 7, (29_000, 21_000, 25_000, 25_000), ron(0, 1), True),
        ("tenhou", 7, (24_000, 24_000, 23_500, 28_500), ron(3, 0), True),
        ("tenhou", 7, (40_000, 15_000, 15_000, 30_000), ron(3, 1), False),
        ("tenhou", 7, (30_000, 20_000, 20_000, 30_000), ALL_READY, False),
        ("tenhou", 7, (20_000, 20_000, 20_000, 40_000), ALL_READY, True),
        ("tenhou", 7, (20_000, 20_000, 20_000, 40_000), GameHand(abort=True), False),
        (
            "tenhou",
            7,
            (30_000, 25_000, 25_000, 20_000),
            GameHand(riichi=(0,), ready=(0, 1, 2)),
            True,
        ),
        ("tenhou", 10, EVEN, NOBODY_READY, False),
        ("tenhou", 11, EVEN, NOBODY_READY, True),
        ("tenhou-3p", 5, (39_000, 33_000, 33_000), NOBODY_READY, False),
        ("tenhou-3p", 5, (40_000, 32_000, 33_000), NOBODY_READY, True),
        (
            {"base": "tenhou", "length": "east"},
            3,
            (31_000, 23_000, 23_000, 23_000),
            NOBODY_READY,
            True,
        ),
    ],
)
def test_the_end_of_a_game(rules, deals, scores, hand, is_over):
    state = GameState(Rules.from_value(rules), Table(scores, deals % len(scores)), deals)
    assert state.after(hand).is_over is is_over


def test_the_round_moves_on_when_the_deal_has_gone_round():
    state, rounds = GameState.start(RULE_SETS["tenhou-3p"]), ""
    for _ in range(7):
        rounds, state = rounds + state.round, state.after(NOBODY_READY)
    assert rounds == "EEESSSW"


@pytest.mark.parametrize(
    ("liable_for", "covers", "changes"),
    [
        (1, "yakuman", [-16_000, 64_000, -40_000, -8000]),
        (2, "yakuman", [0, 64_000, -64_000, 0]),
        (1, "hand", [0, 64_000, -64_000, 0]),
    ],
)
def test_a_liable_player_answers_for_their_part_of_several_yakuman(liable_for, covers, changes):
    start = GameState.start(RULE_SETS["tenhou"].changed({"liability_covers": covers}))
    after = start.after(GameHand(wins=(GameWin(1, yakuman=2, liable=2, liable_for=liable_for),)))
    assert [score - 25_000 for score in after.table.scores] == changes


def test_each_chombo_costs_its_penalty_and_moves_no_place():
    state = GameState.start(RULE_SETS["ema-2025"]).after(ron(1, 0))
    twice = state.after(GameHand(chombo=True, offenders=(1,))).after(
        GameHand(chombo=True, offenders=(1,))
    )
    assert (twice.results[1].place, state.results[1].total - twice.results[1].total) == (1, 40_000)


@pytest.mark.parametrize("rounding", ["nearest", "goshu_rokunyu"])
@pytest.mark.parametrize("scores", [(40_500, 30_500, 29_600, -600), (35_400, 35_400, 29_500, -300)])
def test_rounded_results_add_up_as_before(rounding, scores):
    exact, rounded = (
        final_results(scores, RULE_SETS["m-league"].changed(c))
        for c in ({}, {"rounding": rounding})
    )
    assert sum(each.total for each in rounded) == sum(each.total for each in exact)
    assert [each.total % 1000 for each in rounded[2:]] == [0, 0]


def test_a_clubs_rules_are_written_and_read_back_and_the_usual_ones_are_left_out():
    own = {"uma": (10_000, 5000, -5000, -10_000), "length": "east", "kiriage": True}
    rules = RULE_SETS["jpml"].changed(own | {"start": 30_000})
    assert rules.to_value() == {"base": "jpml", **own}
    assert Rules.from_value(rules.to_value()) == Rules.from_value(rules.spelled_out()) == rules
    assert rules.game.uma_for((50_000, 25_000, 25_000, 20_000)) == own["uma"]
