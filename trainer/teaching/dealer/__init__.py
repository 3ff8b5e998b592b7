"""Builds hands to order. The engine checks each try, so a dealt hand is never only hoped for."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from random import Random

from scoring import InvalidError, Rules, Score
from scoring.engine import appraise
from trainer.teaching.dealer.budget import Cost, scoring_work, spend
from trainer.teaching.dealer.building import build
from trainer.teaching.dealer.candidates import candidates
from trainer.teaching.dealer.doubts import is_confirmed
from trainer.teaching.dealer.obstacles import obstacle, variants
from trainer.teaching.dealer.orders import ImpossibleOrderError, Order
from trainer.teaching.dealer.supply import DeadEndError

__all__ = ["ImpossibleOrderError", "Order", "deal", "deal_any", "is_confirmed", "obstacle"]

MOST_TRIES = 6000
PATIENCE = 40
_URGENT_AFTER = 200
# A big hand that keeps failing takes the richest of several outlines.
_BIG_HAN = 8
_DRAWS_FOR_HAN = 8


def deal(order: Order, rules: Rules, rng: Random) -> Score:
    """A scored hand that meets the order and rests on no unconfirmed rule."""
    if reason := obstacle(order, rules):
        raise ImpossibleOrderError(reason)
    choices = [each for each in variants(order, rules) if candidates(each, rules).outlines]
    return deal_any((rng.choice(choices) for _ in count()), rules, rng)


def deal_any(orders: Iterator[Order], rules: Rules, rng: Random, patience: int = PATIENCE) -> Score:
    """Gives each order `patience` tries, until one is met. The orders must have no obstacle."""
    spend(Cost.HAND)
    for start, order in zip(range(0, MOST_TRIES, patience), orders, strict=False):
        outlines, weights = candidates(order, rules)
        for tries in range(start, start + patience):
            spend(Cost.TRY)
            urgency = min(1, tries / _URGENT_AFTER)
            # When the likely outlines keep failing, the rare ones get an equal chance.
            is_even = rng.random() < urgency / 2
            draws = _DRAWS_FOR_HAN if is_even and (order.han or 0) >= _BIG_HAN else 1
            drawn = rng.choices(outlines, cum_weights=None if is_even else weights, k=draws)
            outline = max(drawn, key=lambda each: sum(each.sure_yaku.values()))
            with suppress(DeadEndError, InvalidError):
                score = appraise(build(order, outline, rules, rng, urgency), rules)
                spend(scoring_work(score) + Cost.NEEDS * bool(order.needs))
                if order.is_met_by(score) and is_confirmed(score):
                    return score
    raise ImpossibleOrderError("none_found")
