"""The payment in an answer, in whichever form it was asked."""

from collections.abc import Callable
from typing import NamedTuple

from scoring import Rules
from scoring.tiles import DEALER
from scoring.win import Situation
from trainer.teaching.slips.payment import Bill, Pays


class GivenPayment(NamedTuple):
    """A payment as answered. `fits` says whether payments, or base points, would be answered so.

    `pays` is what the answer has each seat pay, as far as it tells.
    """

    fits: Callable[[Pays, int | None], bool]
    pays: Pays

    def is_due(self, bill: Bill) -> bool:
        return self.fits(bill.due.pays, bill.points.base)


def by_seat(amounts: Pays) -> GivenPayment:
    given = {seat: amount for seat, amount in amounts.items() if amount}
    return GivenPayment(lambda pays, base: pays == given, given)


def as_called(call: list[int], situation: Situation, rules: Rules) -> GivenPayment:
    payers = rules.opponents_of(situation.seat)
    shares = {seat: call[-1 if seat is DEALER else 0] for seat in payers if situation.tsumo}
    return GivenPayment(lambda pays, base: set(pays.values()) == set(call), shares)


def as_base(given: int) -> GivenPayment:
    return GivenPayment(lambda pays, base: base == given, {})


def as_sum(given: int) -> GivenPayment:
    return GivenPayment(lambda pays, base: sum(pays.values()) == given, {})
