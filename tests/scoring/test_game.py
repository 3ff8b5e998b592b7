from fractions import Fraction
from random import Random

import pytest

from scoring import RULE_SETS
from scoring.game import (
    FOR_DEPOSITS,
    FOR_HONBA,
    FOR_RIICHI,
    FOR_THE_HAND,
    GameHand,
    GameWin,
    Table,
    Transfer,
    play,
)
from scoring.results import final_results


def played(key, honba=0, deposits=0, dealer=0, **hand):
    """The table after one hand, from scores of 0."""
    rules = RULE_SETS[key]
    return play(Table((0,) * len(rules.seats), dealer, honba, deposits), GameHand(**hand), rules)


@pytest.mark.parametrize(
    ("key", "ready", "scores", "dealer"),
    [
        ("wrc-2025", (), (0, 0, 0, 0), 1),
        ("wrc-2025", (0,), (3000, -1000, -1000, -1000), 0),
        ("wrc-2025", (3, 1), (-1500, 1500, -1500, 1500), 1),
        ("wrc-2025", (0, 1, 2), (1000, 1000, 1000, -3000), 0),
        ("wrc-2025", (0, 1, 2, 3), (0, 0, 0, 0), 0),
        ("tenhou-3p", (2,), (-1000, -1000, 2000), 1),
        ("tenhou-3p", (0, 2), (1000, -2000, 1000), 0),
    ],
)
def test_a_draw_pays_the_ready_adds_a_honba_and_leaves_the_deposits(key, ready, scores, dealer):
    assert played(key, honba=1, deposits=2, ready=ready).table == (scores, dealer, 2, 2)


def test_a_win_lists_its_transfers_and_passes_the_deal():
    outcome = played("tenhou", 1, 1, dealer=3, riichi=(1,), wins=(GameWin(1, 2, 3, 30),))
    assert outcome.transfers == [
        Transfer(1, None, 1000, "riichi"),
        Transfer(2, 1, 3900, "ron"),
        Transfer(2, 1, 300, "honba"),
        Transfer(None, 1, 2000, "deposits"),
    ]
    assert outcome.table == ((0, 5200, -4200, 0), 0, 0, 0)


@pytest.mark.parametrize(
    ("key", "table"),
    [
        ("tenhou", ((500, 0, -3800, 4300), 0, 2, 0)),
        ("ema-2025", ((1800, 0, -4100, 3300), 0, 2, 0)),
        ("wrc-2025", ((-1000, 0, -2300, 4300), 1, 0, 0)),
    ],
)
def test_two_rons_on_one_tile(key, table):
    wins = (GameWin(0, 2, 1, 30), GameWin(3, 2, 2, 30))
    assert played(key, honba=1, deposits=1, riichi=(0,), wins=wins).table == table


def test_nagashi_is_a_mangan_tsumo_without_honba_and_otherwise_a_draw():
    table = played("tenhou", honba=2, deposits=1, ready=(0,), nagashi=(2,)).table
    assert table == ((-4000, -2000, 8000, -2000), 0, 3, 1)


def test_a_chombo_returns_the_deposits_of_its_hand_and_changes_nothing():
    assert played("tenhou", 2, 1, riichi=(1,), chombo=True) == (((0, 0, 0, 0), 0, 2, 1), [])


@pytest.mark.parametrize(
    ("key", "scores", "deposits", "places", "totals"),
    [
        ("wrc-2025", (35, 35, 29, 20), 1, [1, 1, 3, 4], [15, 15, -6, -25]),
        ("ema-2025", (35, 35, 29, 20), 1, [1, 1, 3, 4], [15.5, 15.5, -6, -25]),
        ("tenhou", (20, 30, 30, 19), 1, [3, 1, 2, 4], [-20, 41, 10, -31]),
        ("m-league", (30, 30, 20, 20), 0, [1, 1, 3, 3], [30, 30, -30, -30]),
        ("jpml", (45, 29, 26, 20), 0, [1, 2, 3, 4], [27, -2, -7, -18]),
        ("jpml", (45, 30, 25, 20), 0, [1, 2, 3, 4], [23, 4, -9, -18]),
        ("jpml", (45, 31, 30, 14), 0, [1, 2, 3, 4], [23, 4, 1, -28]),
        ("jpml", (29, 29, 29, 28), 5, [1, 1, 1, 4], [-1, -1, -1, -2]),
        ("tenhou-3p", (20, 50, 35), 0, [3, 1, 2], [-40, 45, -5]),
    ],
)
def test_final_results_in_thousands(key, scores, deposits, places, totals):
    finals = final_results([1000 * score for score in scores], RULE_SETS[key], deposits)
    assert [final.place for final in finals] == places
    assert [final.total / 1000 for final in finals] == totals


@pytest.mark.parametrize(
    ("key", "deposits", "totals"),
    [
        ("kyokai", 0, [-38_000, *[Fraction(38_000, 3)] * 3]),
        ("m-league", 0, [-38_000, 12_800, 12_600, 12_600]),
        ("m-league", 1, [-38_000, 13_200, 12_900, 12_900]),
        ("m-league", 3, [-38_000, 13_800, 13_600, 13_600]),
        ("ema-2025", 1, [-23_000, 1333, 1333, 1333]),
    ],
)
def test_three_in_first_place_share_as_their_rule_set_says(key, deposits, totals):
    finals = final_results((22_000, 26_000, 26_000, 26_000), RULE_SETS[key], deposits)
    assert [final.total for final in finals] == totals


def random_hand(rules, rng):
    players = range(len(rules.seats))

    def some():
        return tuple(player for player in players if rng.random() < 0.35)

    if rng.random() < 0.5:
        nagashi = some() if rules.game.nagashi and rng.random() < 0.2 else ()
        return GameHand(some(), ready=some(), nagashi=nagashi, chombo=rng.random() < 0.05)
    loser, *winners = rng.sample(players, 1 + rng.randint(1, max(2, rules.game.most_rons)))
    if len(winners) == 1 and rng.random() < 0.5:
        loser = None
    fu = rng.choice((30, 40, 70))
    wins = [GameWin(each, loser, rng.randint(1, 13), fu, rng.random() < 0.05) for each in winners]
    return GameHand(some(), tuple(wins))


@pytest.mark.parametrize(
    "rules",
    [*RULE_SETS.values(), RULE_SETS["tenhou-3p"].changed({"tsumo_loss": False})],
    ids=lambda rules: rules.base,
)
def test_no_game_makes_or_loses_points(rules):
    rng = Random(rules.base)
    for _ in range(40):
        table = Table.start(rules)
        total = sum(table.scores)
        for _ in range(10):
            table, transfers = play(table, random_hand(rules, rng), rules)
            assert all(transfer.amount > 0 for transfer in transfers)
            assert table.deposits >= 0
            assert sum(table.scores) + 1000 * table.deposits == total
            lost = 1000 * table.deposits if rules.game.leftover_deposits == "lost" else 0
            finals = final_results(table.scores, rules, table.deposits)
            if rules.game.thirds == "rounded_down":
                lost = 1000 * table.deposits % [final.place for final in finals].count(1)
            assert sum(final.total for final in finals) == -lost


def test_the_transfers_give_each_line_of_a_score_sheet():
    rules = RULE_SETS["tenhou"]
    hand = GameHand(riichi=(1, 2), wins=(GameWin(1, 3, 2, 30),))
    outcome = play(Table.start(rules)._replace(honba=2, deposits=1), hand, rules)
    assert outcome.changes(FOR_RIICHI) == [0, -1000, -1000, 0]
    assert outcome.changes(FOR_THE_HAND) == [0, 2000, 0, -2000]
    assert outcome.changes(FOR_HONBA) == [0, 600, 0, -600]
    assert outcome.changes(FOR_DEPOSITS) == [0, 3000, 0, 0]
