"""Wrong ways to keep the scores through one hand. Each yields what everyone's score changes by."""

from collections.abc import Callable, Iterator, Sequence

from trainer.teaching.game.score_keeping import Played
from trainer.teaching.slips.base import Finding, WrongRules

Changes = Iterator[list[int]]
# A rule is given the hand, and the one before it if there is one.
RULES: WrongRules[Callable[[Played, Played | None], Changes]] = WrongRules("pay")


def findings(this: Played, last: Played | None, given: Sequence[int]) -> list[Finding]:
    """The slips that give these wrong changes. A finding's `summed` is the number of the hand."""
    return [
        slip.found(summed=this.number, right=this.before.honba)
        for slip, rule in RULES
        if list(given) in rule(this, last)
    ]


def _less(changes: Sequence[int], part: Sequence[int]) -> list[int]:
    return [change - amount for change, amount in zip(changes, part, strict=True)]


@RULES.slip("run_of_hands")
def riichi_not_paid(this: Played, last: Played | None) -> Changes:
    yield _less(this.changes, this.riichi)
    yield this._replace(hand=this.hand._replace(riichi=())).changes


@RULES.slip("run_of_hands")
def deposits_not_collected(this: Played, last: Played | None) -> Changes:
    yield _less(this.changes, this.deposits)
    yield this.at(deposits=0).changes


@RULES.slip("run_of_hands")
def riichi_paid_twice(this: Played, last: Played | None) -> Changes:
    yield [change + paid for change, paid in zip(this.changes, this.riichi, strict=True)]
    if last and not last.win:
        yield [change + paid for change, paid in zip(this.changes, last.riichi, strict=True)]
    if this.win and this.win.loser is not None:
        charged = sum(this.deposits)
        yield [change - charged * (at == this.win.loser) for at, change in enumerate(this.changes)]


@RULES.slip("run_of_hands")
def honba_not_carried(this: Played, last: Played | None) -> Changes:
    for honba in range(this.before.honba):
        yield this.at(honba=honba).changes


@RULES.slip("run_of_hands")
def stale_honba_paid(this: Played, last: Played | None) -> Changes:
    if last and not this.before.honba:
        for honba in (last.before.honba, last.before.honba + 1):
            yield this.at(honba=honba).changes


@RULES.slip("run_of_hands")
def dealer_lost_track(this: Played, last: Played | None) -> Changes:
    for dealer in range(len(this.changes)):
        yield this.at(dealer=dealer).changes


@RULES.slip("run_of_hands")
def draw_not_settled(this: Played, last: Played | None) -> Changes:
    if not this.win:
        yield _less(this.changes, this.payments)
