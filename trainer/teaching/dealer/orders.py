"""What the dealer can be asked for, and the outlines that could meet an order."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from itertools import accumulate, islice
from typing import NamedTuple

from scoring import Rules, Score
from scoring.yaku import FLAG_HAN, RENHOU, YAKU, YAKUMAN_KEYS
from trainer.teaching.dealer.outlines import Outline, outlines
from trainer.teaching.dealer.themes import THEMES

# The likeliest few hundred outlines hold nearly all of an order's weight.
_KEPT = 400
_HAN = {
    **{yaku.key: (yaku.han, yaku.open_han) for yaku in YAKU},
    **{key: (han, han) for key, han in FLAG_HAN.items()},
    # With the yaku that these always bring along.
    "ippatsu": (2, 2),
    "shousangen": (4, 4),
}


class ImpossibleOrderError(ValueError):
    """No hand meets the order. `reason` is a key for the message."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, kw_only=True)
class Order:
    """None leaves a thing to chance. `shape` narrows the outlines; `needs` has the last word."""

    yaku: str | None = None
    han: int | None = None
    fu: int | None = None
    dealer: bool | None = None
    tsumo: bool | None = None
    closed: bool | None = None
    riichi: bool | None = None
    dora: bool | None = None
    honba: bool | None = None
    deposits: bool | None = None
    liable: bool | None = None
    has_yaku: bool | None = None
    shape: Callable[[Outline], object] | None = None
    needs: Callable[[Score], object] | None = None

    def __and__(self, other: "Order") -> "Order":
        """An order for a hand that meets both."""
        merged = {}
        for field in fields(self):
            mine, theirs = getattr(self, field.name), getattr(other, field.name)
            if None not in (mine, theirs) and mine != theirs:
                raise ImpossibleOrderError("contradiction")
            merged[field.name] = theirs if mine is None else mine
        return Order(**merged)

    def is_met_by(self, score: Score) -> bool:
        if bool(score.best.points.base) == (self.has_yaku is False):
            return False
        return (
            (self.yaku is None or self.yaku in score.yaku)
            and self.han in (None, score.han)
            and self.fu in (None, score.fu)
            and (self.needs is None or bool(self.needs(score)))
        )


class Candidates(NamedTuple):
    outlines: list[Outline]
    cumulative_weights: list[float]


def candidates(order: Order, rules: Rules) -> Candidates:
    """The outlines that could meet an order; none if it is impossible."""
    tile_free = replace(order, dealer=None, honba=None, deposits=None, dora=None, needs=None)
    return _candidates(tile_free, rules.double_wind_fu, rules.open_tanyao)


@lru_cache(maxsize=1024)
def _candidates(order: Order, double_wind_fu: int, open_tanyao: bool) -> Candidates:
    closed_only = order.riichi or (order.yaku == "tanyao" and not open_tanyao)
    fitting = (
        outline
        for outline in outlines(double_wind_fu)
        if order.fu in (None, outline.fu)
        and order.tsumo in (None, outline.tsumo)
        and order.closed in (None, outline.is_closed)
        and (outline.is_closed or not closed_only)
        and _fits(outline, order)
    )
    kept = list(islice(fitting, _KEPT))
    return Candidates(kept, list(accumulate(outline.weight for outline in kept)))


def _fits(outline: Outline, order: Order) -> bool:
    if order.yaku and not THEMES[order.yaku].fits(outline):
        return False
    if order.shape and not order.shape(outline):
        return False
    if order.yaku in YAKUMAN_KEYS:
        return order.han is None and order.fu is None
    if outline.is_yakuman:
        return False
    if order.has_yaku is False:
        return not (outline.sure_yaku or order.yaku or order.han or order.riichi)
    if order.yaku == RENHOU.key:
        return order.han in (None, RENHOU.han)
    return order.han is None or least_han(outline, order.yaku) <= order.han


def least_han(outline: Outline, yaku: str | None) -> int:
    sure = outline.sure_yaku
    if yaku:
        sure[yaku] = _HAN[yaku][not outline.is_closed]
    return max(1, sum(sure.values()))
