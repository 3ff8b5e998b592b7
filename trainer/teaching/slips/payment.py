"""Wrong rules for the payment. Each yields what the seats would pay under it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from scoring import Rules
from scoring.payments import Payment, Settlement, round_up, settle
from scoring.points import KIRIAGE_BASE, LIMIT_BASES, MANGAN, YAKUMAN_BASE, Points
from scoring.tiles import DEALER, Wind
from scoring.win import Situation
from trainer.teaching.cells import FU_ROWS
from trainer.teaching.slips.base import Finding, Slip, WrongRules

Pays = Mapping[Wind, int]

_LADDER = sorted({*LIMIT_BASES.values(), *(YAKUMAN_BASE * times for times in range(1, 9))})
_DEALERS_7700_BASE = 1280
_MOST_HAN_IN_FORMULA = 40


@dataclass(frozen=True)
class Bill:
    """A payment to work out from some han and fu, which need not be the hand's own.

    `covered` is the part of the base that a liable seat answers for, and `given` the answer.
    """

    han: int
    fu: int
    points: Points
    situation: Situation
    rules: Rules
    covered: float = 0
    given: Pays = field(default_factory=dict)

    def settled(self, base: int) -> Settlement:
        return settle(base, self.situation, self.rules, round(base * self.covered))

    @cached_property
    def due(self) -> Settlement:
        return self.settled(self.points.base)

    @property
    def others(self) -> list[Wind]:
        return self.rules.opponents_of(self.situation.seat)

    @property
    def pattern(self) -> str:
        """The skill of this way of paying."""
        if self.covered:
            return "liability"
        winner = "dealer" if self.situation.is_dealer else "non_dealer"
        return f"{winner}_{'tsumo' if self.situation.tsumo else 'ron'}"

    @property
    def row(self) -> str:
        return f"row_{self.fu}" if self.fu in FU_ROWS else ""

    def each(self, amount: Callable[[Payment], int]) -> Pays:
        """The payments if each payer owed another amount, with the right honba on top."""
        return {payment.seat: amount(payment) + payment.honba for payment in self.due.payments}

    def at_base(self, base: int, slip: Slip, skill: str = "", variant: str = "") -> "Mispayment":
        finding = slip.found(skill, right=self.points.base, wrong=base, variant=variant)
        return Mispayment(self.settled(base).pays, finding, base)


class Mispayment(NamedTuple):
    """The payments under one slip. `base` is set where the slip is in the base points."""

    pays: Pays
    finding: Finding
    base: int | None = None


RULES = WrongRules[Callable[[Slip, Bill], Iterator[Mispayment]]]("pay")


@RULES.slip("liability")
def liability_missed(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    if bill.covered:
        yield Mispayment(settle(bill.points.base, bill.situation, bill.rules).pays, slip.found())


@RULES.slip("honba")
def honba_missed(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    if bill.situation.honba:
        finding = slip.found(right=sum(payment.honba for payment in bill.due.payments))
        yield Mispayment(_before_honba(bill), finding)


@RULES.slip("honba")
def honba_300(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    if bill.situation.honba and bill.rules.is_three_player:
        bare = _before_honba(bill)
        for each in (100, 150) if len(bare) > 1 else (300,):
            pays = {seat: owed + each * bill.situation.honba for seat, owed in bare.items()}
            yield Mispayment(pays, slip.found())


@RULES.slip("non_dealer_tsumo")
def missing_seat(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    if not (bill.rules.is_three_player and bill.situation.tsumo) or bill.covered:
        return
    pays, base, is_dealer = bill.due.pays, bill.points.base, bill.situation.is_dealer
    if not bill.rules.tsumo_loss:
        doubled: list[Wind | None] = [*bill.others] if is_dealer else [DEALER]
        yield Mispayment(_doubling(bill, doubled, base), slip.found(bill.pattern, variant="shared"))
        return
    share, finding = round_up(base * (2 if is_dealer else 1)), slip.found(bill.pattern)
    yield Mispayment({seat: owed + round_up(share // 2) for seat, owed in pays.items()}, finding)
    for seat in (*bill.others, Wind.NORTH):
        yield Mispayment({**pays, seat: pays.get(seat, 0) + share}, finding)
    yield Mispayment({**pays, Wind.NORTH: share + bill.due.payments[0].honba}, finding)


@RULES.slip("honba")
def honba_misplit(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    if each := bill.situation.honba * bill.rules.honba_per_payer:
        bare, whole = _before_honba(bill), each * len(bill.others)
        right, wrong = (each, whole) if len(bare) == len(bill.others) else (whole, each)
        finding = slip.found(right=right, variant="shared" if right == each else "")
        yield Mispayment({seat: owed + wrong for seat, owed in bare.items()}, finding)
        yield Mispayment({seat: bare.get(seat, 0) + each for seat in bill.others}, finding)


@RULES.slip("kiriage")
def kiriage(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    if bill.points.is_kiriage:
        yield bill.at_base(KIRIAGE_BASE, slip)
    elif bill.points.formula == KIRIAGE_BASE:
        yield bill.at_base(MANGAN, slip, variant="off")
    elif bill.points.base == _DEALERS_7700_BASE and bill.pattern == "dealer_ron":
        lifted = bill.at_base(MANGAN, slip, variant="dealer")
        yield lifted
        yield Mispayment(bill.each(lambda payment: 4 * MANGAN), lifted.finding)


@RULES.slip("mangan_cap")
def limit_missed(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    if bill.points.limit not in (None, "yakuman") and bill.han < _MOST_HAN_IN_FORMULA:
        formula = bill.fu * 2 ** (bill.han + 2)
        if formula > MANGAN:
            yield bill.at_base(formula, slip, _limit_skill(bill.points))


@RULES.slip("dealer_ron")
def dealer_confused(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    is_dealer, base = bill.situation.is_dealer, bill.points.base
    finding = slip.found(bill.pattern, variant=bill.pattern)
    if not bill.situation.tsumo or bill.covered:
        right, wrong = (6, 4) if is_dealer else (4, 6)
        yield Mispayment(bill.each(lambda p: round_up(_exact(p) * wrong // right)), finding)
    elif is_dealer:
        # With the dealer winning, the double share lands on any seat or on none.
        for double in (None, *bill.others):
            yield Mispayment(_doubling(bill, [double], base), finding)
    else:
        yield Mispayment(_doubling(bill, [*bill.others], base), finding)


@RULES.slip("non_dealer_tsumo")
def shares_swapped(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    if bill.pattern == "non_dealer_tsumo":
        base = bill.points.base
        shares = _before_honba(bill).values()
        finding = slip.found(right=max(shares), wrong=min(shares))
        rest: list[Wind | None] = [seat for seat in bill.others if seat is not DEALER]
        for doubled in (rest, *([seat] for seat in rest)):
            yield Mispayment(_doubling(bill, doubled, base), finding)


@RULES.slip("non_dealer_tsumo")
def total_as_each(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    due = bill.due
    finding = slip.found(bill.pattern, variant="" if len(due.payments) > 1 else "alone")
    once = round_up(sum(map(_exact, due.payments)))
    honba = sum(payment.honba for payment in due.payments)
    for total in (due.paid, due.receives, once + honba):
        yield Mispayment(dict.fromkeys(bill.others, total), finding)
    for total in (due.paid - honba, once):
        yield Mispayment({p.seat: total + p.honba for p in due.payments}, finding)


@RULES.slip("non_dealer_tsumo")
def total_rounded(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    due = bill.due
    honba = sum(payment.honba for payment in due.payments)
    once = round_up(sum(map(_exact, due.payments)))
    if excess := due.paid - honba - once:
        finding = slip.found(bill.pattern, right=due.paid - honba, wrong=once)
        for seat, owed in due.pays.items():
            yield Mispayment({**due.pays, seat: owed - excess}, finding)
        # Any other split of that sum will do, give or take what dividing it among the payers loses.
        is_split = bill.given.keys() == due.pays.keys()
        if is_split and abs(sum(bill.given.values()) - once - honba) < len(due.pays):
            yield Mispayment(bill.given, finding)


@RULES.slip("row_30")
def base_rounded(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    yield bill.at_base(round_up(bill.points.base), slip, bill.row)


@RULES.slip("row_30")
def payment_not_rounded(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    exact = next((owed for owed in map(_exact, bill.due.payments) if owed % 100), 0)
    yield Mispayment(bill.each(_exact), slip.found(bill.row, right=round_up(exact), wrong=exact))


@RULES.slip("haneman")
def wrong_limit(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    if bill.points.limit and bill.points.base in _LADDER:
        at = _LADDER.index(bill.points.base)
        for base in _LADDER[max(at - 1, 0) : at + 2]:
            yield bill.at_base(base, slip, _limit_skill(bill.points), bill.points.limit)


@RULES.slip("deposits")
def deposit_charged(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    if sticks := bill.due.deposits:
        pays, finding = bill.due.pays, slip.found(right=sticks)
        for seat in bill.others:
            yield Mispayment({**pays, seat: pays.get(seat, 0) + sticks}, finding)
        part = sticks // len(pays)
        for more in (sticks, part, part + 1, round_up(part), part // 100 * 100):
            yield Mispayment({seat: owed + more for seat, owed in pays.items()}, finding)


@RULES.slip("non_dealer_ron")
def wrong_payer(slip: Slip, bill: Bill) -> Iterator[Mispayment]:
    amounts = list(bill.due.pays.values())
    finding = slip.found(bill.pattern, variant=bill.pattern)
    for seats in permutations(bill.others, len(amounts)):
        yield Mispayment(dict(zip(seats, amounts, strict=True)), finding)


def mispayments(bill: Bill) -> Iterator[Mispayment]:
    """Each outcome of one slip, the likeliest first. Some leave the payment as it should be."""
    for slip, rule in RULES:
        yield from rule(slip, bill)


def _exact(payment: Payment) -> int:
    return sum(share.exact for share in payment.shares)


def _before_honba(bill: Bill) -> Pays:
    return {payment.seat: payment.total - payment.honba for payment in bill.due.payments}


def _doubling(bill: Bill, seats: list[Wind | None], base: int) -> Pays:
    return bill.each(lambda payment: round_up(base * (2 if payment.seat in seats else 1)))


def _limit_skill(points: Points) -> str:
    if points.formula:
        return "mangan_cap"
    return (
        "counted_limit" if points.limit in ("yonbaiman", "counted_yakuman") else str(points.limit)
    )
