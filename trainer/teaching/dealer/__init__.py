"""Builds hands to order. The engine checks each try, so a dealt hand is never only hoped for."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from scoring import InvalidError, Rules, Score, Win
from scoring.differences import unconfirmed_switches
from scoring.engine import appraise
from scoring.legality import FIRST_TURN_FLAGS
from scoring.win import Situation
from trainer.teaching.dealer.filling import Filler
from trainer.teaching.dealer.orders import ImpossibleOrderError, Order, candidates, least_han
from trainer.teaching.dealer.outlines import Outline
from trainer.teaching.dealer.supply import DeadEndError, Supply
from trainer.teaching.dealer.table import choose_flags, seat_players, turn_indicators
from trainer.teaching.dealer.themes import THEMES, anything

__all__ = ["ImpossibleOrderError", "Order", "deal"]

MOST_TRIES = 2000
_RED_CHANCE = 0.34

# The yaku to build on when the order names none: weights in a closed and in an open hand.
_FREE_YAKU: dict[str | None, tuple[float, float]] = {
    None: (70, 1),
    "tanyao": (12, 25),
    **dict.fromkeys(("haku", "hatsu", "chun", "seat_wind", "round_wind"), (6, 14)),
    "iipeikou": (4, 0),
    "sanshoku": (4, 4),
    "ittsu": (2, 2),
    "honitsu": (2, 5),
    "chanta": (1, 2),
    "chinitsu": (0.3, 1),
    "junchan": (0.3, 0.5),
    **dict.fromkeys(("haitei", "houtei", "rinshan"), (0.3, 0.5)),
}


def deal(order: Order, rules: Rules, rng: Random) -> Score:
    """A scored hand that meets the order and rests on no unconfirmed rule."""
    outlines, weights = candidates(order, rules)
    if not outlines:
        raise ImpossibleOrderError("no_such_hand")
    for _ in range(MOST_TRIES):
        outline = rng.choices(outlines, cum_weights=weights)[0]
        with suppress(DeadEndError, InvalidError):
            score = appraise(_build(order, outline, rules, rng), rules)
            if order.is_met_by(score) and not unconfirmed_switches(score.win, rules):
                return score
    raise ImpossibleOrderError("none_found")


def _build(order: Order, outline: Outline, rules: Rules, rng: Random) -> Win:
    yaku = order.yaku or _free_yaku(order, outline, rng)
    table = seat_players(order, outline.tsumo, rules, rng, double_wind=outline.pair == "double")
    sketch = (THEMES[yaku].sketch if yaku else anything)(rng, table, outline)
    supply = Supply(rules)
    red_chance = 0 if order.dora is False else _RED_CHANCE
    tiles = Filler(sketch, table, supply, rng).fill(outline, red_chance)
    win = Win(
        **{name: getattr(table, name) for name in Situation.__slots__},
        **tiles._asdict(),
        flags=choose_flags(order, yaku, outline, rules, rng),
    )
    hits = 0 if order.dora is False else None
    if order.han is not None and yaku != "renhou":
        han = appraise(win, rules).han
        if han is None or han > order.han or (hits == 0 and han < order.han):
            raise DeadEndError
        hits = order.han - han
    dora, ura = turn_indicators(win, rules, supply, rng, hits)
    return replace(win, dora=dora, ura=ura, deposits=_deposits(win, order))


def _deposits(win: Win, order: Order) -> int:
    if order.deposits is False:
        return 0
    if win.flags & FIRST_TURN_FLAGS and not win.honba and not order.deposits:
        return 0  # nobody has declared yet, and no draw left any behind
    return win.deposits + win.has_riichi


def _free_yaku(order: Order, outline: Outline, rng: Random) -> str | None:
    if order.has_yaku is False:
        return None
    weights = {}
    for yaku, by_hand in _FREE_YAKU.items():
        if yaku is None or THEMES[yaku].fits(outline):
            han = least_han(outline, yaku)
            if order.han is None:
                weights[yaku] = by_hand[not outline.is_closed]
            elif han <= order.han:
                # A big hand should mostly be big through its yaku, not through a heap of dora.
                shortfall = max(0, order.han - han - 3)
                weights[yaku] = by_hand[not outline.is_closed] * 0.25**shortfall
    return rng.choices(list(weights), list(weights.values()))[0]
