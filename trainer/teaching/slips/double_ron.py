"""Wrong rules for two rons on one tile. Each says whether it gives this wrong answer."""

from collections.abc import Callable
from typing import NamedTuple

from scoring.payments import DEPOSIT
from trainer.teaching.game.endings import Ending
from trainer.teaching.slips.base import WrongRules


class Excess(NamedTuple):
    """How far an answer is above what the two claims receive, in turn, and what is paid."""

    first: int
    second: int
    paid: int

    @property
    def moved(self) -> int:
        """What it takes from the first claim and gives to the second, if that is all it does."""
        return self.second if self.first == -self.second and not self.paid else 0


RULES: WrongRules[Callable[[Ending, Excess], bool]] = WrongRules("pay")


@RULES.slip("double_ron")
def head_bump_missed(ending: Ending, excess: Excess) -> bool:
    first, second = ending.takings
    both_paid = first.total + excess.first > 0 and excess.second >= second.claim.ron(ending.rules)
    return ending.is_head_bump and both_paid


@RULES.slip("double_ron")
def head_bump_used(ending: Ending, excess: Excess) -> bool:
    first, second = ending.takings
    is_one_paid = (excess.first == -first.total) != (excess.second == -second.total)
    return is_one_paid and not ending.is_head_bump


@RULES.slip("double_ron")
def ron_order_reversed(ending: Ending, excess: Excess) -> bool:
    first, second = ending.takings
    if ending.is_head_bump:
        return excess.first == -first.total and excess.second > 0
    keeps_own = ending.is_each_given_sticks and first.claim.seat in ending.riichi
    for_being_first = first.honba - second.honba + first.deposits - (DEPOSIT if keeps_own else 0)
    return 0 < excess.moved == for_being_first


@RULES.slip("double_ron")
def ron_honba_twice(ending: Ending, excess: Excess) -> bool:
    first, second = ending.takings
    return bool(second.hand) and not second.honba and 0 < excess.paid == first.honba


@RULES.slip("double_ron")
def ron_honba_once(ending: Ending, excess: Excess) -> bool:
    return 0 < -excess.paid == ending.takings[1].honba


@RULES.slip("double_ron")
def ron_deposits_shared(ending: Ending, excess: Excess) -> bool:
    first, second = ending.takings
    own = DEPOSIT if second.claim.seat in ending.riichi else 0
    is_shared = excess.moved > 0 and excess.moved in (own, first.deposits // 2)
    return is_shared and not ending.is_each_given_sticks


@RULES.slip("double_ron")
def ron_deposit_not_returned(ending: Ending, excess: Excess) -> bool:
    return 0 < -excess.moved == ending.takings[1].deposits


@RULES.slip("double_ron")
def ron_deposits_missed(ending: Ending, excess: Excess) -> bool:
    return not excess.paid and 0 < -(excess.first + excess.second) == ending.sticks * DEPOSIT
