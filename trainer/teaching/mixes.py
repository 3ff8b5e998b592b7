"""Mixes: which orders to place, and how often."""

from random import Random

from scoring import Rules, Score
from trainer.teaching.dealer import Order, deal

_VALUE_TRIPLETS = ("haku", "hatsu", "chun", "seat_wind", "round_wind")

# Percent of wins built on each yaku. Other yaku join them by chance.
_CLOSED = {
    "riichi": 19.0,
    "pinfu": 7.5,
    "menzen_tsumo": 2.0,
    "tanyao": 7.5,
    "chiitoitsu": 2.0,
    "iipeikou": 2.9,
    "sanshoku": 2.0,
    "ittsu": 0.7,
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
    "tanyao": 11.5,
    "honitsu": 3.4,
    "sanshoku": 1.6,
    "toitoi": 1.2,
    "ittsu": 0.6,
    "chanta": 0.6,
    "chinitsu": 0.5,
    "junchan": 0.2,
    "haitei": 0.1,
    "houtei": 0.1,
    "rinshan": 0.1,
    "shousangen": 0.05,
    "daisangen": 0.03,
    **dict.fromkeys(_VALUE_TRIPLETS, 5.6),
}
REAL = {
    **{Order(yaku=yaku, closed=True): share for yaku, share in _CLOSED.items()},
    **{Order(yaku=yaku, closed=False): share for yaku, share in _OPEN.items()},
}
NO_YAKU_SHARE = 0.03


def real_order(rng: Random) -> Order:
    return rng.choices(list(REAL), list(REAL.values()))[0]


def deal_from(mix: str, skill: str | None, order: Order, rules: Rules, rng: Random) -> Score:
    return deal(real_order(rng) if order == Order() else order, rules, rng)
