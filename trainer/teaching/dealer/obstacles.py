"""Why an order cannot be met, found without drawing a tile."""

from collections.abc import Iterator
from dataclasses import replace

from scoring import Rules
from scoring.legality import FIRST_TURN_FLAGS, RON_FLAGS, TSUMO_FLAGS
from scoring.yaku import RENHOU, YAKUMAN_KEYS
from trainer.teaching.cells import Cell
from trainer.teaching.dealer.candidates import candidates
from trainer.teaching.dealer.orders import MOST_HAN, Order
from trainer.teaching.dealer.themes import THEMES


def obstacle(order: Order, rules: Rules) -> str | None:
    """The key of the plainest reason why no hand meets the order, if there is one."""
    if reason := plain_obstacle(order, rules):
        return reason
    if any(candidates(variant, rules).outlines for variant in variants(order, rules)):
        return None
    return _missing_outline(order, rules)


def plain_obstacle(order: Order, rules: Rules) -> str | None:
    """An obstacle that shows without looking at any outline."""
    for checks in (_against_rules, _against_itself):
        for reason, applies in checks(order, rules):
            if applies:
                return reason
    return _cell_obstacle(order, rules)


def variants(order: Order, rules: Rules) -> list[Order]:
    """The orders to try: one for each liable yakuman if it wants liability, or else itself."""
    if order.liable and not order.yaku:
        return [replace(order, yaku=yakuman) for yakuman in rules.liability]
    return [order]


def _against_rules(order: Order, rules: Rules) -> Iterator[tuple[str, object]]:
    yaku = order.yaku
    yield "no_such_yaku", yaku is not None and yaku not in THEMES
    yield "no_tiles_for_yaku", yaku in THEMES and not THEMES[yaku].has_tiles(rules.tile_set)
    yield "no_such_han", order.han is not None and not 1 <= order.han <= MOST_HAN
    yield "no_red_fives", order.bonus == "aka_dora" and not rules.red_fives
    yield "no_nuki", order.bonus == "nuki_dora" and not rules.has_nuki
    yield "no_chi", order.needs_chi and not rules.has_chi
    yield "no_ura_dora", order.bonus == "ura_dora" and not rules.ura_dora
    yield "no_ippatsu", yaku == "ippatsu" and not rules.ippatsu
    yield "no_renhou", yaku == "renhou" and not rules.renhou
    yield "no_open_tanyao", yaku == "tanyao" and order.closed is False and not rules.open_tanyao
    yield "no_liability", order.liable and not rules.liability
    yield "not_liable", order.liable and yaku and yaku not in rules.liability
    cell = Cell(order.han or 1, order.fu or 40, False, False)
    yield "unconfirmed", not cell.is_confirmed(rules)
    yield "unconfirmed", order.rests_on in rules.unconfirmed
    yield "unconfirmed", order.liable and "liability" in rules.unconfirmed
    yield "unconfirmed", yaku == "renhou" and "renhou" in rules.unconfirmed


def _against_itself(order: Order, rules: Rules) -> Iterator[tuple[str, object]]:
    yaku, is_open = order.yaku, order.closed is False
    is_yakuman = yaku in YAKUMAN_KEYS or order.liable
    yield "yakuman_has_no_han", is_yakuman and (order.han or order.fu is not None or order.bonus)
    yield "renhou_alone", yaku == RENHOU.key and (order.han not in (None, 5) or order.bonus)
    yield "tsumo_only", yaku in TSUMO_FLAGS and order.tsumo is False
    yield "ron_only", yaku in RON_FLAGS and order.tsumo
    yield "dealer_only", yaku == "tenhou" and order.dealer is False
    yield "non_dealer_only", yaku in ("chiihou", "renhou") and order.dealer
    yield "riichi_open", order.needs_riichi and is_open
    yield "fu_closed_only", order.fu in (20, 25) and is_open
    yield (
        "contradiction",
        order.needs_riichi and (order.riichi is False or yaku in FIRST_TURN_FLAGS),
    )
    yield "contradiction", order.bonus and order.dora is False
    yield "contradiction", order.bonus == "nuki_dora" and order.nuki is False
    yield "above_mangan", order.below_mangan and (is_yakuman or (order.han or 0) >= 5)
    if order.has_yaku is False:
        yield "contradiction", yaku or order.han or order.needs_riichi or order.bonus or is_yakuman
        yield "closed_tsumo_has_yaku", order.closed and order.tsumo


def _cell_obstacle(order: Order, rules: Rules) -> str | None:
    if order.fu is None:
        return None
    ways = (False, True) if order.tsumo is None else (order.tsumo,)
    reasons = [Cell(order.han or 4, order.fu, False, tsumo).obstacle(rules) for tsumo in ways]
    return reasons[order.fu == 20 and len(ways) > 1] if all(reasons) else None


def _missing_outline(order: Order, rules: Rules) -> str:
    def is_possible(lesser: Order) -> bool:
        return bool(candidates(lesser, rules).outlines)

    if order.fu is not None and not is_possible(Order(fu=order.fu)):
        return "no_such_fu"
    if order.yaku and not is_possible(Order(yaku=order.yaku, closed=order.closed)):
        return "closed_only"
    if order.yaku and not is_possible(Order(yaku=order.yaku, tsumo=order.tsumo)):
        return "ron_only" if order.tsumo else "tsumo_only"
    if order.yaku and not is_possible(Order(yaku=order.yaku, fu=order.fu)):
        return "fu_not_for_yaku"
    if order.below_mangan and is_possible(replace(order, below_mangan=None)):
        return "above_mangan"
    if order.han and is_possible(replace(order, han=None)):
        return "too_few_han"
    return "no_such_hand"
