from collections import Counter
from random import Random

import pytest

import scoring
from scoring import RULE_SETS, Win
from trainer.teaching.dealer import deal
from trainer.teaching.drills import Drill
from trainer.teaching.examples import EXAMPLES, RULES


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=list(RULE_SETS))
def test_practice_deals_what_a_real_table_would_show(rules):
    rng = Random(1)
    wins = [Drill(rules=rules).question(rng).win for _ in range(400)]
    assert len(set(wins)) == len(wins)
    for win in wins:
        assert Win.from_dict(win.to_dict()) == win
        shown = Counter([*win.tiles, *win.dora, *win.ura])
        for tile, copies in shown.items():
            is_five = tile.rank == 5 and not tile.is_honour
            assert copies <= (1 if tile.is_red else 3 if is_five and rules.red_fives else 4)
        kans = sum(len(meld.tiles) == 4 for meld in win.melds)
        assert len(win.dora) >= 1 + kans if rules.kan_dora else len(win.dora) == 1
        assert len(win.ura) == (len(win.dora) if win.has_riichi and rules.ura_dora else 0)
        assert win.deposits >= win.has_riichi


def test_some_practice_hands_have_no_yaku():
    rng = Random(2)
    assert 2 < sum(not Drill(rules=RULES).question(rng).has_yaku for _ in range(400)) < 30


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=list(EXAMPLES))
def test_fresh_hands_are_of_their_examples_kind(example):
    rng, model = Random(3), example.score
    for _ in range(50):
        fresh = scoring.score(deal(example.alike, RULES, rng).win, RULES)
        assert (fresh.win.is_dealer, fresh.win.tsumo) == (model.win.is_dealer, model.win.tsumo)
        assert ("pinfu" in fresh.yaku) == ("pinfu" in model.yaku)
        assert fresh.win.is_closed
        assert not fresh.best.points.limit
