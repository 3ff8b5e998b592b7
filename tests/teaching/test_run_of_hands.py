"""A run of hands, against scores kept by hand."""

from random import Random

import pytest

from scoring import RULE_SETS
from scoring.game import GameHand, GameWin, Table
from trainer.teaching.questions.run_of_hands import RunOfHandsQuestion
from trainer.teaching.sources.drill import Drill
from trainer.teaching.storing import storage

ASKED = RunOfHandsQuestion(
    Table((30_000,) * 4),
    (
        GameHand(riichi=(1,), ready=(1, 3)),
        GameHand(riichi=(3,), wins=(GameWin(3, 2, 3, 30),)),
        GameHand(wins=(GameWin(2, None, 2, 30),)),
    ),
    RULE_SETS["wrc-2025"],
)
# In hundreds. B deals hand 2, with 1 honba and 1 deposit; C deals hand 3, with neither.
KEPT = ("285 305 285 315", "285 305 243 367", "275 295 273 357")


def answer(*rows):
    scores = [f"{score}00" for row in rows for score in row.split()]
    return ASKED.read(dict(zip((b.name for b in ASKED.boxes), scores, strict=True)))


def test_scores_kept_by_hand_are_right():
    assert ASKED.mark(answer(*KEPT)).right


@pytest.mark.parametrize(
    ("number", "row", "named"),
    [
        (1, "285 315 285 315", ["riichi_not_paid"]),
        (1, "285 295 285 315", ["riichi_paid_twice"]),
        (1, "300 290 300 300", ["draw_not_settled"]),
        (2, "285 295 243 367", ["riichi_paid_twice"]),
        (2, "285 305 223 367", ["riichi_paid_twice"]),
        (2, "285 305 243 347", ["deposits_not_collected"]),
        (2, "285 305 243 357", ["deposits_not_collected", "riichi_paid_twice"]),
        (2, "285 305 246 364", ["honba_not_carried"]),
        (3, "274 294 276 356", ["stale_honba_paid"]),
        (3, "280 295 263 362", ["dealer_lost_track"]),
        (3, "100 200 300 400", []),
    ],
)
def test_the_mistake_in_the_first_wrong_hand_is_named(number, row, named):
    rows = [row if at == number else kept for at, kept in enumerate(KEPT, 1)]
    findings = ASKED.diagnose(answer(*rows)).findings
    assert [(found.slip, found.summed) for found in findings] == [(key, number) for key in named]


def test_a_mistake_that_is_carried_on_costs_one_mark():
    marks = ASKED.mark(answer(KEPT[0], "285 305 246 364", "275 295 276 354"))
    assert (marks.right, ASKED.earned(marks), ASKED.worth) == (False, 2, 3)


def test_blanks_on_paper_earn_nothing_and_name_nothing():
    blank = ASKED.read({"after_1_A": "28500"}, as_on_paper=True)
    assert ASKED.earned(ASKED.mark(blank)) == 0
    assert not ASKED.diagnose(blank).findings


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=lambda rules: rules.base)
def test_a_dealt_run_could_be_played_and_its_explanation_adds_up(rules):
    rng = Random(1)
    for _ in range(20):
        asked = Drill(rules=rules, drill="run_of_hands").question(rng)
        assert storage.load(asked.kind, storage.dump(asked)) == asked
        for each in asked.run:
            lines = (each.before.scores, each.riichi, each.payments, each.honba, each.deposits)
            assert tuple(map(sum, zip(*lines, strict=True))) == each.after.scores
            assert min(each.after.scores) >= 0
            if not each.win:
                assert set(each.hand.riichi) <= set(each.hand.ready)
