"""One try at a hand for an order.

`greed`, from 0 to 1, is how hard the try reaches for han: one suit, lucky flags, more indicators.
"""

from dataclasses import replace
from random import Random

from scoring import Rules, Win
from scoring.engine import appraise
from scoring.legality import FIRST_TURN_FLAGS
from scoring.points import base_points
from scoring.tiles import KINDS, SUITS, WINDS
from scoring.win import Situation
from trainer.teaching.dealer.budget import Cost, spend
from trainer.teaching.dealer.candidates import least_han
from trainer.teaching.dealer.filling import Filler
from trainer.teaching.dealer.orders import Order
from trainer.teaching.dealer.outlines import Outline
from trainer.teaching.dealer.supply import DeadEndError, Supply
from trainer.teaching.dealer.table import (
    choose_flags,
    seat_players,
    set_norths_aside,
    turn_indicators,
)
from trainer.teaching.dealer.themes import THEMES, Sketch, anything

_RED_CHANCE = 0.32
_ORDERED_RED_CHANCE = 0.6
# The han that riichi and dora add to a hand without looking contrived.
_EASY_HAN = 3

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
    "chinitsu": (0.2, 0.6),
    "junchan": (0.3, 0.5),
    "ryanpeikou": (0.1, 0),
    "shousangen": (0.05, 0.2),
    **dict.fromkeys(("haitei", "houtei", "rinshan"), (0.3, 0.5)),
}


def build(order: Order, outline: Outline, rules: Rules, rng: Random, urgency: float) -> Win:
    """One try at a hand. `urgency` grows from 0 as tries fail, and trades realism for success."""
    yaku = order.yaku or _free_yaku(order, outline, rules, rng)
    greed = 0.0
    if order.han and (gap := order.han - least_han(outline, order, yaku)) > 0:
        most = min(1, max(0, gap - _EASY_HAN) / 8 + urgency * gap / 2)
        greed = most * rng.random() ** (1 - 0.75 * urgency)
    table = seat_players(order, outline.tsumo, rules, rng, double_wind=outline.pair == "double")
    sketch = (THEMES[yaku].sketch if yaku else anything)(rng, table, outline)
    if not rules.tile_set.faces.issuperset(sketch.pool):
        sketch = sketch._replace(pool=rules.tile_set.among(sketch.pool))
    if order.tangled:
        sketch = sketch._replace(is_tangled=True)
    if order.guest_pair:
        sketch = _with_guest_pair(sketch, table, rng)
    if rng.random() < greed:
        sketch = _in_one_suit(sketch, outline, rng)
    supply = Supply(rules)
    tiles = Filler(sketch, table, supply, rng).fill(outline, _red_chance(order, greed))
    win = Win(
        **{name: getattr(table, name) for name in Situation.__slots__},
        **tiles._asdict(),
        flags=choose_flags(order, yaku, outline, rules, rng, greed),
    )
    hits = 0 if order.dora is False else None
    if order.han is not None and yaku != "renhou":
        spend(Cost.SCORE + Cost.READING)
        han = appraise(win, rules).han
        if han is None or han > order.han or (hits == 0 and han < order.han):
            raise DeadEndError
        hits = order.han - han
    if rules.has_nuki:
        win = replace(win, nuki=set_norths_aside(win, supply, rng, hits, order))
        hits = hits and hits - win.nuki
    dora, ura = turn_indicators(win, rules, supply, rng, hits, order, greed)
    return replace(win, dora=dora, ura=ura, deposits=_deposits(win, order))


def _red_chance(order: Order, greed: float) -> float:
    if order.dora is False:
        return 0
    return max(greed, _ORDERED_RED_CHANCE if order.bonus == "aka_dora" else _RED_CHANCE)


def _with_guest_pair(sketch: Sketch, table: Situation, rng: Random) -> Sketch:
    taken = (table.seat_tile, table.round_tile)
    guests = [kind for kind in sketch.pool if kind in WINDS and kind not in taken]
    if not guests:
        raise DeadEndError
    return sketch._replace(pair=sketch.pair or rng.choice(guests))


def _in_one_suit(sketch: Sketch, outline: Outline, rng: Random) -> Sketch:
    fixed = [*sketch.runs, *sketch.triplets]
    suits = sorted({tile.suit for tile in fixed if not tile.is_honour})
    if len(suits) > 1 or len({tile.suit for tile in sketch.pool} - {"z"}) < 2:
        return sketch
    suit = rng.choice(suits or SUITS)
    needs_honours = outline.pair != "plain" or outline.orphan_triplets > 2
    needs_honours |= any(tile.is_honour for tile in fixed) or rng.random() < 0.3
    kept = (suit, "z") if needs_honours else (suit,)
    return sketch._replace(pool=[k for k in KINDS if k.suit in kept and k in sketch.pool])


def _deposits(win: Win, order: Order) -> int:
    if order.deposits is False:
        return 0
    if win.flags & FIRST_TURN_FLAGS and not win.honba and not order.deposits:
        return 0  # nobody has declared yet, and no draw left any behind
    return win.deposits + win.has_riichi


def _free_yaku(order: Order, outline: Outline, rules: Rules, rng: Random) -> str | None:
    if order.has_yaku is False:
        return None
    weights = {}
    for yaku, by_hand in _FREE_YAKU.items():
        if yaku is None or (THEMES[yaku].fits(outline) and THEMES[yaku].has_tiles(rules.tile_set)):
            han = least_han(outline, order, yaku) if order.han or order.below_mangan else 0
            if order.below_mangan and base_points(han, outline.fu, rules).limit:
                continue
            if order.han is None:
                weights[yaku] = by_hand[not outline.is_closed]
            elif han <= order.han:
                # A big hand should mostly be big through its yaku, not through a heap of dora.
                shortfall = max(0, order.han - han - _EASY_HAN)
                weights[yaku] = by_hand[not outline.is_closed] * 0.4**shortfall
    return rng.choices(list(weights), list(weights.values()))[0]
