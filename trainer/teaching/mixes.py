"""Mixes: which orders to place, and how often."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate, chain, count
from random import Random

from scoring import Rules, Score
from trainer.teaching.cells import cells_to_ask
from trainer.teaching.dealer import PATIENCE, ImpossibleOrderError, Order, deal_any
from trainer.teaching.dealer.budget import Cost, cached, spend
from trainer.teaching.dealer.candidates import candidates
from trainer.teaching.dealer.obstacles import obstacle, plain_obstacle, variants
from trainer.teaching.skills import SKILLS

MIXES = ("real", "table")
_CELL_PATIENCE = 1000
_DECK = 200
_COMMON_FU = 60
_Weighted = tuple[tuple[Order, float], ...]

_VALUE_TRIPLETS = ("haku", "hatsu", "chun", "seat_wind", "round_wind")

# Percent of wins built on each yaku. Other yaku join them by chance.
_CLOSED = {
    "riichi": 18.0,
    "pinfu": 7.5,
    "menzen_tsumo": 5.5,
    "tanyao": 4.4,
    "chiitoitsu": 1.5,
    "iipeikou": 1.9,
    "sanshoku": 1.2,
    "ittsu": 0.35,
    "honitsu": 0.3,
    "chanta": 0.2,
    "junchan": 0.1,
    "sanankou": 0.3,
    "double_riichi": 0.2,
    "haitei": 0.2,
    "houtei": 0.1,
    "ryanpeikou": 0.05,
    "suuankou": 0.05,
    "kokushi": 0.03,
    **dict.fromkeys(_VALUE_TRIPLETS, 1.2),
}
_OPEN = {
    "tanyao": 10.0,
    "honitsu": 2.9,
    "sanshoku": 1.3,
    "toitoi": 1.5,
    "ittsu": 0.45,
    "chanta": 0.6,
    "chinitsu": 0.5,
    "junchan": 0.2,
    "haitei": 0.1,
    "houtei": 0.1,
    "rinshan": 0.1,
    "shousangen": 0.05,
    "daisangen": 0.03,
    **dict.fromkeys(("haku", "hatsu", "chun"), 5.3),
    "seat_wind": 5.1,
    "round_wind": 4.1,
}
REAL = {
    **{Order(yaku=yaku, closed=True): share for yaku, share in _CLOSED.items()},
    **{Order(yaku=yaku, closed=False): share for yaku, share in _OPEN.items()},
}
NO_YAKU_SHARE = 0.03


def deal_from(mix: str, skill: str | None, order: Order, rules: Rules, rng: Random) -> Score:
    """A hand that meets the skill and the order, and follows the mix where they leave it free."""
    return next(hands_from(mix, skill, order, rules, rng))


def hands_from(
    mix: str, skill: str | None, order: Order, rules: Rules, rng: Random
) -> Iterator[Score]:
    """Endless hands as `deal_from` deals them. The table mix deals every cell before a repeat."""
    wanted = _wanted(skill, order, rules)
    patience = PATIENCE
    orders: Iterator[Order]
    if mix == "table" and (cells := _cell_orders(wanted, rules)):
        orders = chain.from_iterable(rng.sample(cells, len(cells)) for _ in count())
        # A bare cell is sure to be met, and passing over a hard one would leave the mix uneven.
        patience = PATIENCE if skill or order.yaku or order.needs else _CELL_PATIENCE
    else:
        orders = _in_proportion(*_real_orders(wanted, rules), rng)
    return (deal_any(orders, rules, rng, patience) for _ in count())


def deal_within(
    bounds: Order, barred: frozenset[str], skill: str | None, rules: Rules, rng: Random
) -> Score:
    """A hand of the real mix that keeps to the bounds, and is built on no barred yaku."""
    return deal_any(_in_proportion(*_bounded_orders(bounds, barred, skill, rules), rng), rules, rng)


@cached(512)
def _bounded_orders(
    bounds: Order, barred: frozenset[str], skill: str | None, rules: Rules
) -> tuple[list[Order], list[float]]:
    weights = {
        both: weight
        for order, weight in zip(*_real_orders(_wanted(skill, Order(), rules), rules), strict=True)
        if order.yaku not in barred
        for both in _possible(_merged(order, [bounds]), rules)
    }
    if not weights:
        raise ImpossibleOrderError("contradiction")
    return list(weights), list(weights.values())


def _in_proportion(orders: list[Order], weights: list[float], rng: Random) -> Iterator[Order]:
    """Draws from shuffled decks, which keep a long run closer to the weights than dice would."""
    bounds = list(accumulate(weights))
    step = bounds[-1] / _DECK
    while True:
        offset, last = rng.random(), len(orders) - 1
        for place in rng.sample(range(_DECK), _DECK):
            yield orders[bisect(bounds, (place + offset) * step, hi=last)]


@cached(256)
def _wanted(skill: str | None, order: Order, rules: Rules) -> _Weighted:
    """The skill's orders that can be met along with this one. Refuses if there is none."""
    if reason := obstacle(order, rules):
        raise ImpossibleOrderError(reason)
    wanted, reasons = [], []
    for way, weight in (SKILLS[skill].orders if skill else {Order(): 1.0}).items():
        for both in _merged(order, [way]):
            if reason := obstacle(both, rules):
                reasons.append(reason)
            else:
                wanted += [(each, weight) for each in _possible(variants(both, rules), rules)]
    if not wanted:
        raise ImpossibleOrderError(reasons[0] if reasons else "contradiction")
    return tuple(wanted)


def _merged(order: Order, others: Iterable[Order]) -> Iterator[Order]:
    for other in others:
        spend(Cost.ORDER)
        with suppress(ImpossibleOrderError):
            yield order & other


def _possible(orders: Iterable[Order], rules: Rules) -> list[Order]:
    plausible = (order for order in orders if not plain_obstacle(order, rules))
    return [order for order in plausible if candidates(order, rules).outlines]


@cached(256)
def _cell_orders(wanted: _Weighted, rules: Rules) -> list[Order]:
    cells = [Order(**cell._asdict()) for cell in cells_to_ask(rules)]
    return _possible((both for order, _ in wanted for both in _merged(order, cells)), rules)


@cached(256)
def _real_orders(wanted: _Weighted, rules: Rules) -> tuple[list[Order], list[float]]:
    weights: dict[Order, float] = {}
    for order, weight in wanted:
        shares = _real_shares(order, rules) or {order: 1}
        total = sum(shares.values())
        weights |= {both: weight * share / total for both, share in shares.items()}
    return list(weights), list(weights.values())


def _real_shares(order: Order, rules: Rules) -> dict[Order, float]:
    """Each kind of real win, by how much of it meets the order."""
    if order.yaku or order.han or order.shape or order.below_mangan or (order.fu or 0) > _COMMON_FU:
        return {}  # the dealer itself picks yaku that suit such han, fu and shapes
    return {
        both: share * candidates(both, rules).weight / candidates(kind, rules).weight
        for kind, share in REAL.items()
        for both in _possible(_merged(order, [kind]), rules)
    }
