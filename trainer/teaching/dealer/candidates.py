"""The outlines that could meet an order."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import accumulate, islice
from operator import length_hint
from typing import NamedTuple

from scoring import Rules
from scoring.points import base_points
from scoring.yaku import FLAG_HAN, RENHOU, YAKU, YAKUMAN_KEYS
from trainer.teaching.dealer.budget import Cost, cached, spend
from trainer.teaching.dealer.orders import Order
from trainer.teaching.dealer.outlines import CHI, Outline, outlines
from trainer.teaching.dealer.themes import THEMES

# The likeliest few hundred outlines hold nearly all of an order's weight.
_KEPT = 400
_HAN = {
    **{yaku.key: (yaku.han, yaku.open_han) for yaku in YAKU},
    **{key: (han, han) for key, han in FLAG_HAN.items()},
    RENHOU.key: (RENHOU.han, RENHOU.han),
    "shousangen": (4, 4),  # with its two dragon triplets
}


class Candidates(NamedTuple):
    outlines: list[Outline]
    cumulative_weights: list[float]

    @property
    def weight(self) -> float:
        return self.cumulative_weights[-1] if self.outlines else 0


def candidates(order: Order, rules: Rules) -> Candidates:
    """The outlines that could meet an order; none if it is impossible."""
    # Without what outlines do not depend on, so that orders and rule sets share their lists.
    bare = replace(order, dealer=None, honba=None, deposits=None, luck=None, nuki=None, needs=None)
    shared = _bare_rules(rules.double_wind_fu, rules.open_tanyao, rules.kiriage, rules.has_chi)
    return _candidates(bare, shared)


@cache
def _bare_rules(double_wind_fu: int, open_tanyao: bool, kiriage: bool, has_chi: bool) -> Rules:
    return Rules(
        base="",
        double_wind_fu=double_wind_fu,
        open_tanyao=open_tanyao,
        kiriage=kiriage,
        has_chi=has_chi,
    )


@cached(4096)
def _candidates(order: Order, rules: Rules) -> Candidates:
    closed_only = order.needs_riichi or (order.yaku == "tanyao" and not rules.open_tanyao)
    if closed_only and order.closed is False:
        return Candidates([], [])
    closed = closed_only or order.closed
    pool = _shaped(order.fu, order.tsumo, closed, order.shape, rules.double_wind_fu)
    unseen = iter(pool)
    themed = filter(THEMES[order.yaku].fits, unseen) if order.yaku else unseen
    kept = list(islice((outline for outline in themed if _fits(outline, order, rules)), _KEPT))
    spend(Cost.OUTLINE * (len(pool) - length_hint(unseen)))
    return Candidates(kept, list(accumulate(outline.weight for outline in kept)))


@cached(512)
def _shaped(
    fu: int | None,
    tsumo: bool | None,
    closed: bool | None,
    shape: Callable[[Outline], object] | None,
    double_wind_fu: int,
) -> list[Outline]:
    if shape:
        pool = _shaped(fu, tsumo, closed, None, double_wind_fu)
        spend(Cost.OUTLINE * len(pool))
        return list(filter(shape, pool))
    spend(Cost.POOL)
    return [
        outline
        for outline in outlines(double_wind_fu)
        if fu in (None, outline.fu)
        and tsumo in (None, outline.tsumo)
        and closed in (None, outline.is_closed)
    ]


def _fits(outline: Outline, order: Order, rules: Rules) -> bool:
    if not rules.has_chi and CHI in outline.sets:
        return False
    if order.guest_pair and outline.pair != "plain":
        return False
    if order.yaku in YAKUMAN_KEYS:
        return not order.liable or _can_be_fed(outline, order.yaku)
    if outline.is_yakuman:
        return False
    if order.has_yaku is False:
        return not outline.sure_yaku
    if order.yaku == RENHOU.key:
        return order.han in (None, RENHOU.han) and not order.below_mangan
    if order.han is None and not order.below_mangan:
        return True
    least = least_han(outline, order, order.yaku)
    han = order.han or least
    return least <= han and not (order.below_mangan and base_points(han, outline.fu, rules).limit)


def _can_be_fed(outline: Outline, yakuman: str | None) -> bool:
    melds = [slot for slot in outline.sets if slot.copies == 4 or slot.is_called]
    if yakuman != "suukantsu":
        melds = [slot for slot in melds if slot.is_orphan]
    enough = len(melds) >= (3 if yakuman == "daisangen" else 4)
    return enough and any(slot.is_called for slot in melds)


def least_han(outline: Outline, order: Order, yaku: str | None) -> int:
    """The fewest han of a hand for this order that is built on this yaku."""
    sure = outline.sure_yaku
    if yaku:
        sure[yaku] = _HAN[yaku][not outline.is_closed]
    if order.needs_riichi and yaku != "double_riichi":
        sure["riichi"] = 1
    return max(1, sum(sure.values())) + bool(order.bonus or order.dora)
