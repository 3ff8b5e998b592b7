"""Wrong rules at a draw, and for the next hand. Each says whether it gives this wrong answer."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from scoring.tiles import DEALER
from trainer.teaching.game.endings import Ending
from trainer.teaching.slips.base import WrongRules

_Answer = Mapping[str, Any]
_Rules = WrongRules[Callable[[Ending, _Answer], bool]]

PAYMENT: _Rules = WrongRules("pay")
NEXT_DEALER: _Rules = WrongRules("pay")
NEXT_HONBA: _Rules = WrongRules("pay")
NEXT_DEPOSITS: _Rules = WrongRules("pay")


def _shares(answer: _Answer) -> tuple[int, int]:
    return answer["receives"], answer["pays"]


def _paid(ending: Ending, answer: _Answer) -> list[tuple[int, int]]:
    """Each payment as given and as due."""
    if not ending.nagashi:
        return [(answer["pays"], ending.each_pays)]
    return [(answer[f"pay_{seat}"], -due) for seat, due in ending.changes.items() if due < 0]


@PAYMENT.slip("draw")
def draw_not_shared(ending: Ending, answer: _Answer) -> bool:
    total, ready = ending.rules.game.draw_total, len(ending.ready)
    others = len(ending.rules.seats) - ready
    wrong = ((total, total), (total * others, total), (total, total * ready))
    return ending.is_shared and _shares(answer) in wrong


@PAYMENT.slip("draw")
def draw_thousand_each(ending: Ending, answer: _Answer) -> bool:
    ready = len(ending.ready)
    to_each = (1000 * (len(ending.rules.seats) - ready), 1000 * ready)
    return ending.is_shared and _shares(answer) in ((1000, 1000), to_each)


@PAYMENT.slip("draw")
def draw_shares_swapped(ending: Ending, answer: _Answer) -> bool:
    return ending.is_shared and _shares(answer) == (ending.each_pays, ending.each_receives)


@PAYMENT.slip("draw")
def draw_paid_anyway(ending: Ending, answer: _Answer) -> bool:
    return not (ending.is_shared or ending.nagashi)


@PAYMENT.slip("draw")
def draw_honba_paid(ending: Ending, answer: _Answer) -> bool:
    extras = {given - due for given, due in _paid(ending, answer) if due}
    return bool(ending.honba) and extras in ({100 * ending.honba}, {300 * ending.honba})


@PAYMENT.slip("draw")
def nagashi_as_draw(ending: Ending, answer: _Answer) -> bool:
    if not ending.nagashi:
        return False
    plain = replace(ending, nagashi=()).changes
    payers = ending.rules.opponents_of(ending.nagashi[0])
    instead = [max(-plain[seat], 0) for seat in payers]
    as_well = [-plain[seat] - ending.changes[seat] for seat in payers]
    return [answer[f"pay_{seat}"] for seat in payers] in (instead, as_well)


@NEXT_DEALER.slip("next_hand")
def dealer_not_kept(ending: Ending, answer: _Answer) -> bool:
    return ending.next_dealer is DEALER


@NEXT_DEALER.slip("next_hand")
def dealer_not_changed(ending: Ending, answer: _Answer) -> bool:
    return bool(answer["dealer"] == DEALER)


@NEXT_DEALER.slip("next_hand")
def dealer_out_of_turn(ending: Ending, answer: _Answer) -> bool:
    return DEALER not in (ending.next_dealer, answer["dealer"])


@NEXT_HONBA.slip("next_hand")
def honba_cleared(ending: Ending, answer: _Answer) -> bool:
    return bool(ending.honba) and not answer["honba"]


@NEXT_HONBA.slip("next_hand")
def honba_not_raised(ending: Ending, answer: _Answer) -> bool:
    return bool(ending.after.honba and answer["honba"] == ending.honba)


@NEXT_HONBA.slip("next_hand")
def honba_not_cleared(ending: Ending, answer: _Answer) -> bool:
    return not ending.after.honba and answer["honba"] in (ending.honba, ending.honba + 1)


@NEXT_DEPOSITS.slip("next_hand")
def deposits_cleared(ending: Ending, answer: _Answer) -> bool:
    return not answer["deposits"]


@NEXT_DEPOSITS.slip("next_hand")
def deposits_not_added(ending: Ending, answer: _Answer) -> bool:
    parts = (ending.deposits, len(ending.riichi))
    return not ending.claims and all(parts) and answer["deposits"] in parts


@NEXT_DEPOSITS.slip("next_hand")
def deposits_not_taken(ending: Ending, answer: _Answer) -> bool:
    return bool(ending.claims) and answer["deposits"] <= ending.sticks


RULES = (*PAYMENT, *NEXT_DEALER, *NEXT_HONBA, *NEXT_DEPOSITS)
