from dataclasses import replace
from random import Random

import pytest

from scoring import RULE_SETS
from scoring.differences import unconfirmed_switches
from scoring.engine import appraise
from scoring.rules import SWITCHES
from trainer.teaching.dealer import Order, deal, is_confirmed

RULES = RULE_SETS["tenhou"].changed({"renhou": SWITCHES["renhou"][1]})
TOUCHED = {
    "kiriage": Order(han=4, fu=30),
    "counted_limit": Order(han=13),
    "double_wind_fu": Order(below_mangan=True, shape=lambda outline: outline.pair == "double"),
    "renhou": Order(yaku="renhou"),
    "liability": Order(liable=True),
    "liability_honba": Order(liable=True, honba=True),
    "liability_covers": Order(yaku="daisuushii", liable=True),
}


@pytest.mark.parametrize("switch", TOUCHED)
def test_the_dealers_quick_check_agrees_with_scoring_every_way(switch):
    rng, doubtful = Random(1), replace(RULES, unconfirmed=(switch,))
    wins = [deal(order, RULES, rng).win for order in [TOUCHED[switch], Order()] * 25]
    confirmed = [is_confirmed(appraise(win, doubtful)) for win in wins]
    assert confirmed == [not unconfirmed_switches(win, doubtful) for win in wins]
    assert set(confirmed) == {True, False}
