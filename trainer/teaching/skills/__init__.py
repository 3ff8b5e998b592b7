"""Skills: the things that a question can demand, and the orders for hands that demand them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from scoring import Rules, Score
from scoring.yaku import DORA_KEYS, ORDINARY_KEYS, YAKUMAN_KEYS
from trainer.teaching.cells import FU_ROWS
from trainer.teaching.dealer import Order
from trainer.teaching.dealer.obstacles import plain_obstacle
from trainer.teaching.dealer.outlines import Outline
from trainer.teaching.skills.fu import outline_skills
from trainer.teaching.skills.needed import needed

__all__ = [
    "ALL_SKILLS",
    "DRILL_SKILLS",
    "RARE_SKILLS",
    "SKILLS",
    "Skill",
    "order_without",
    "skills_of",
    "skills_under",
]

Part = Literal["han", "fu", "pay", ""]
Orders = Mapping[Order, float]


@dataclass(frozen=True)
class Skill:
    """A skill that a question can demand. `orders` are the weighted ways to deal a hand for it.

    A skill of the whole game or of an exam has no `part` and no orders, but a `drill` of its own.
    """

    key: str
    part: Part
    topic: str
    orders: Orders = field(default_factory=dict, compare=False, repr=False)
    drill: str = ""


@dataclass(frozen=True)
class _Needs:
    key: str

    def __call__(self, score: Score) -> bool:
        return self.key in needed(score)


@dataclass(frozen=True)
class _ShapeNeeds:
    key: str

    def __call__(self, outline: Outline) -> bool:
        return self.key in _outline_skills(outline)


@dataclass(frozen=True)
class _ShapeLacks:
    key: str

    def __call__(self, outline: Outline) -> bool:
        return self.key not in _outline_skills(outline)


@cache
def _outline_skills(outline: Outline) -> tuple[str, ...]:
    return tuple(outline_skills(outline))


def _topic(topic: str, part: Part, skills: Mapping[str, Order | Orders]) -> Iterator[Skill]:
    for key, ways in skills.items():
        orders = {ways: 1.0} if isinstance(ways, Order) else ways
        check = Order(needs=_Needs(key))
        yield Skill(key, part, topic, {order & check: share for order, share in orders.items()})


def _yaku(*keys: str) -> dict[str, Order]:
    return {key: Order(yaku=key) for key in keys}


def _fu(key: str, order: Order | None = None) -> dict[str, Order]:
    return {key: Order(below_mangan=True, shape=_ShapeNeeds(key)) & (order or Order())}


def _fu_rules(*keys: str) -> dict[str, Order]:
    return {key: _fu(key)[key] for key in keys}


def _han(*weights: tuple[int, float]) -> Orders:
    return {Order(han=han): weight for han, weight in weights}


_COMMON_YAKU = (
    *("riichi", "menzen_tsumo", "tanyao", "pinfu", "haku", "hatsu", "chun", "seat_wind"),
    *("round_wind", "ippatsu", "iipeikou", "chiitoitsu", "sanshoku", "ittsu", "toitoi", "honitsu"),
)
_REDUCED = {"honitsu": 4, "sanshoku": 3, "ittsu": 2, "chanta": 2, "chinitsu": 1.5, "junchan": 1}
_AMBIGUOUS = {
    Order(tangled=True): 6,
    Order(tangled=True, yaku="pinfu"): 3,
    Order(yaku="sanankou", shape=lambda outline: outline.simple_triplets >= 2, tangled=True): 0.5,
    Order(yaku="ryanpeikou"): 0.7,
}
_COMMON_YAKUMAN = ("kokushi", "suuankou", "daisangen")

_SKILLS = (
    *_topic(
        "payments",
        "pay",
        {
            "non_dealer_ron": Order(dealer=False, tsumo=False),
            "dealer_ron": Order(dealer=True, tsumo=False),
            "non_dealer_tsumo": Order(dealer=False, tsumo=True),
            "dealer_tsumo": Order(dealer=True, tsumo=True),
            "honba": Order(honba=True),
            "deposits": Order(deposits=True),
        },
    ),
    *_topic("common_yaku", "han", _yaku(*_COMMON_YAKU)),
    *_topic(
        "counting_han",
        "han",
        {
            **{key: Order(bonus=key) for key in (*DORA_KEYS, "dora_wrap")},
            "no_yaku": Order(has_yaku=False),
            "open_reduction": {Order(yaku=key, closed=False): n for key, n in _REDUCED.items()},
            "best_reading": _AMBIGUOUS,
        },
    ),
    *_topic(
        "winning_fu",
        "fu",
        {
            **_fu("closed_ron", Order(closed=True, tsumo=False)),
            **_fu("open_ron", Order(closed=False, tsumo=False)),
            **_fu("tsumo_fu", Order(tsumo=True)),
            **_fu("fu_rounding"),
            **_fu("pinfu_tsumo", Order(fu=20, tsumo=True)),
            **_fu("seven_pairs_fu", Order(fu=25)),
            **_fu("open_30", Order(fu=30, closed=False, tsumo=False, needs_chi=True)),
        },
    ),
    *_topic(
        "set_fu",
        "fu",
        _fu_rules(
            *("open_triplet", "concealed_triplet", "terminal_triplet", "ron_triplet"),
            *("open_kan", "closed_kan"),
        ),
    ),
    *_topic(
        "pair_and_wait_fu",
        "fu",
        {
            **_fu_rules("two_sided_wait", "closed_wait", "edge_wait", "pair_wait", "two_pair_wait"),
            **_fu("value_pair"),
            **_fu("guest_pair", Order(guest_pair=True)),
            **_fu("double_wind", Order(rests_on="double_wind_fu")),
        },
    ),
    *_topic("table", "pay", {f"row_{fu}": Order(fu=fu, below_mangan=True) for fu in FU_ROWS}),
    *_topic(
        "limits",
        "pay",
        {
            "mangan": Order(han=5),
            "mangan_cap": {
                Order(han=4, shape=lambda outline: outline.fu >= 40): 3,
                Order(han=3, shape=lambda outline: outline.fu >= 70): 1,
            },
            "kiriage": {Order(han=4, fu=30): 3, Order(han=3, fu=60): 1},
            "haneman": _han((6, 3), (7, 2)),
            "baiman": _han((8, 3), (9, 2), (10, 2)),
            "sanbaiman": _han((11, 3), (12, 2)),
            "counted_limit": Order(han=13),
            "yakuman": {
                Order(yaku=key): 8 if key in _COMMON_YAKUMAN else 1 for key in YAKUMAN_KEYS
            },
            "liability": {
                Order(yaku=key, liable=True): share
                for key, share in (("daisangen", 7), ("daisuushii", 2), ("suukantsu", 1))
            },
        },
    ),
    *_topic("rare_yaku", "han", _yaku(*(key for key in ORDINARY_KEYS if key not in _COMMON_YAKU))),
    *_topic("yakuman", "han", _yaku(*YAKUMAN_KEYS)),
)
# Those of one hand, which `?skill=` and `deal --skill` can name.
SKILLS = {skill.key: skill for skill in _SKILLS}
_OF_THE_GAME = {
    "draw": "draw",
    "next_hand": "draw",
    **{key: key for key in ("double_ron", "run_of_hands", "final_result", "change")},
}
_OF_AN_EXAM = (
    *("true_false", "told", "wait_tiles", "useful_tiles", "tile_count", "best_discard", "four_way"),
    *("waits", "puzzle", "last_hand", "tournament"),
)
DRILL_SKILLS = {
    **{key: Skill(key, "", "whole_game", drill=drill) for key, drill in _OF_THE_GAME.items()},
    **{key: Skill(key, "", "exam", drill=key) for key in _OF_AN_EXAM},
}
ALL_SKILLS = SKILLS | DRILL_SKILLS
# Those that a player may not meet in months of play.
RARE_SKILLS = frozenset(
    {key for key, skill in SKILLS.items() if skill.topic in ("rare_yaku", "yakuman")}
    | {f"row_{fu}" for fu in FU_ROWS if fu >= 70}
    | {"open_kan", "closed_kan", "double_wind", "best_reading"}
    | {"sanbaiman", "counted_limit", "yakuman", "liability"}
)
_PLACES = {key: place for place, key in enumerate(SKILLS)}


def skills_of(score: Score) -> list[str]:
    """The skills that, got wrong, would change this hand's answer, in teaching order."""
    return sorted(needed(score) & _PLACES.keys(), key=_PLACES.__getitem__)


def order_without(skill: str) -> Order:
    """An order for hands whose shape does not need the skill. Only a skill of fu shows there."""
    return Order(shape=_ShapeLacks(skill)) if SKILLS[skill].part == "fu" else Order()


def skills_under(rules: Rules) -> list[str]:
    """The skills that can be dealt under these rules without resting on an unconfirmed one."""
    return [
        skill.key
        for skill in _SKILLS
        if not all(plain_obstacle(order, rules) for order in skill.orders)
    ]
