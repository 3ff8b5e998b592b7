"""Slips in making change with point sticks."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from trainer.teaching.game.sticks import VALUES, Exchange, Sticks
from trainer.teaching.slips.base import Finding, Slip, WrongRules

_SKILL = "change"


class Handful(NamedTuple):
    """The sticks of a wrong answer: the change in `exchange`, or a payment out of those `held`."""

    given: Sticks
    exchange: Exchange
    held: Sticks | None = None

    @property
    def due(self) -> Sticks:
        return self.exchange.handed if self.held else self.exchange.change


RULES: WrongRules[Callable[[Slip, Handful], Iterator[Finding]]] = WrongRules("pay")


def findings(handful: Handful) -> list[Finding]:
    return [finding for slip, rule in RULES for finding in rule(slip, handful)]


@RULES.slip(_SKILL)
def points_for_sticks(slip: Slip, handful: Handful) -> Iterator[Finding]:
    piles = handful.given.piles
    if piles and all(count % value == 0 for value, count in piles):
        value, count = piles[0]
        yield slip.found(right=count // value, wrong=count)


@RULES.slip(_SKILL)
def change_not_borrowed(slip: Slip, handful: Handful) -> Iterator[Finding]:
    """Forgets to borrow: 10,000 less 7,700 is taken as 3,300."""
    given, (owed, handed) = handful.given.points, handful.exchange
    borrows = owed % 1000 > handed.points % 1000
    if not handful.held and borrows and given == handful.due.points + 1000:
        yield slip.found(right=handful.due.points, wrong=given)


@RULES.slip(_SKILL)
def payment_as_change(slip: Slip, handful: Handful) -> Iterator[Finding]:
    if not handful.held and handful.given.points == handful.exchange.owed:
        yield slip.found(right=handful.due.points, wrong=handful.exchange.owed)


@RULES.slip(_SKILL)
def stick_misread(slip: Slip, handful: Handful) -> Iterator[Finding]:
    """Takes a stick for the one that looks most like it."""
    look_alikes = {10_000: 5000, 5000: 10_000, 1000: 100, 100: 1000}
    if handful.held or not handful.given.number:
        return
    error = handful.given.points - handful.due.points
    for value, count in handful.exchange.handed.piles:
        if error == (look_alikes[value] - value) * count:
            yield slip.found(right=value, wrong=look_alikes[value])


@RULES.slip(_SKILL)
def sticks_not_held(slip: Slip, handful: Handful) -> Iterator[Finding]:
    if handful.held:
        counts = zip(VALUES, handful.given, handful.held, strict=True)
        if lacking := [value for value, given, held in counts if given > held]:
            yield slip.found(right=lacking[0])


@RULES.slip(_SKILL)
def sticks_short(slip: Slip, handful: Handful) -> Iterator[Finding]:
    if handful.held and 0 < handful.given.points < handful.exchange.owed:
        yield slip.found(right=handful.exchange.owed, wrong=handful.given.points)


@RULES.slip(_SKILL)
def too_many_sticks(slip: Slip, handful: Handful) -> Iterator[Finding]:
    given, best, held = handful
    if held and given.are_among(held) and given.points >= best.owed:
        yield slip.found(right=best.moved, wrong=Exchange(best.owed, given).moved)
