"""The things that can be asked of a hand, each as boxes with their right answers."""

from collections.abc import Callable
from functools import partial
from zlib import crc32

from scoring import Rules, Score
from scoring.engine import Value
from scoring.fu import FuItem
from scoring.near_misses import near_misses
from scoring.payments import Settlement
from scoring.shapes.readings import Reading
from scoring.tiles import Tile
from scoring.win import Situation
from scoring.yaku import DORA_KEYS, ORDINARY_KEYS, YAKU, YAKUMAN_KEYS
from trainer.teaching.cells import announced, call_of, han_of
from trainer.teaching.marking.working import is_closed_ron, shortcut_fu
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import Box

YES_NO = ("yes", "no")
_ALWAYS_OFFERED = ("riichi", "menzen_tsumo", "pinfu", "tanyao")
_YAKU_OFFERED = 9
# The asks for only some of the fu items, and the part of the hand that each is about.
ITEM_ASKS = {"set_fu": "set", "pair_fu": "pair", "wait_fu": "wait"}


def payment_boxes(settlement: Settlement, rules: Rules) -> list[Box]:
    return [
        Box(f"pay_{seat}", "pay", entries.POINTS, settlement.pays.get(seat, 0), "pays", seat)
        for seat in rules.opponents_of(settlement.winner)
    ]


def call_box(settlement: Settlement, situation: Situation, name: str = "call") -> Box:
    """The box for an announced score. "1300 all" may be typed as 1300: a keypad has no "all"."""
    amounts = announced(settlement, situation)
    without_all = [call_of(settlement)] if situation.is_dealer and situation.tsumo else []
    return Box(name, "pay", entries.CALL, amounts, "call", also_right=without_all)


def has_tiles_for(yaku: str, rules: Rules) -> bool:
    """Whether the rules' tiles can make this yaku. Only sanshoku needs runs in every suit."""
    return yaku != "sanshoku" or len(rules.tile_set.whole_suits) == 3


def _yaku_options(score: Score) -> list[str]:
    """The hand's yaku among near misses and decoys, the same each time for the same hand."""
    keys = (*ORDINARY_KEYS, *YAKUMAN_KEYS)
    near = [miss.key for miss in near_misses(score.best.reading, score.rules)]
    offered = {*_ALWAYS_OFFERED, *near, *(key for value in score.values for key in value.yaku)}
    offered &= set(keys)
    decoys = [yaku.key for yaku in YAKU if yaku.key not in offered]
    decoys = [key for key in decoys if has_tiles_for(key, score.rules)]
    decoys.sort(key=lambda key: crc32(f"{key}{score.win.hand}".encode()))
    offered.update(decoys[: max(1, _YAKU_OFFERED - len(offered))])
    return [key for key in keys if key in offered]


def _yaku(score: Score, value: Value) -> list[Box]:
    options = _yaku_options(score)
    present = [key for key in options if key in value.yaku]
    return [Box("yaku", "han", entries.CHOICES, present, "yaku", options=options)]


def _dora(score: Score, value: Value) -> list[Box]:
    count = sum(value.yaku.get(key, 0) for key in DORA_KEYS)
    return [Box("dora", "han", entries.COUNT, count, "dora", decides=not value.yakuman)]


def _shortcut(score: Score, value: Value) -> list[Box]:
    facts = {
        "is_closed_ron": is_closed_ron(value),
        "is_pinfu": "pinfu" in value.yaku,
        "is_exception": shortcut_fu(value) != value.fu,
    }
    return [
        Box(name, "fu", entries.CHOICE, YES_NO[not fact], name, options=YES_NO)
        for name, fact in facts.items()
    ]


def _two_questions(score: Score, value: Value) -> list[Box]:
    return [box for box in _shortcut(score, value) if box.name != "is_exception"]


def _call(score: Score, value: Value) -> list[Box]:
    return [call_box(score.settlement, score.win)]


def _han(score: Score, value: Value) -> list[Box]:
    return [Box("han", "han", entries.HAN, han_of(value), "han")]


def _fu(score: Score, value: Value) -> list[Box]:
    return [Box("fu", "fu", entries.FU, value.fu or None, "fu", decides=not value.points.limit)]


def _fu_items(score: Score, value: Value) -> list[Box]:
    return [
        Box(
            f"fu_{number}",
            "fu",
            entries.ITEM,
            item.fu,
            f"fu_{item.part}",
            tiles=_tiles_of(item, value.reading),
        )
        for number, item in enumerate(value.fu_items)
        if item.part not in ("start", "top_up")
    ]


def _items_of(part: str, score: Score, value: Value) -> list[Box]:
    return [box for box in _fu_items(score, value) if box.label == f"fu_{part}"]


def _tiles_of(item: FuItem, reading: Reading) -> list[Tile]:
    tiles = [] if item.place is None else list(reading.groups[item.place].tiles)
    if item.part == "wait":
        tiles.remove(reading.win.tile)
    return tiles


def _rounded_fu(score: Score, value: Value) -> list[Box]:
    return [Box("fu", "fu", entries.FU, value.fu, "rounded_fu")]


def _base(score: Score, value: Value) -> list[Box]:
    return [Box("base", "pay", entries.POINTS, value.points.base, "base")]


def _pay(score: Score, value: Value) -> list[Box]:
    return payment_boxes(score.settlement, score.rules)


def _total(score: Score, value: Value) -> list[Box]:
    return [Box("total", "pay", entries.POINTS, score.settlement.receives, "total")]


ASKS: dict[str, Callable[[Score, Value], list[Box]]] = {
    "yaku": _yaku,
    "dora": _dora,
    "shortcut": _shortcut,
    "two_questions": _two_questions,
    "call": _call,
    "han": _han,
    "fu": _fu,
    "fu_items": _fu_items,
    **{ask: partial(_items_of, part) for ask, part in ITEM_ASKS.items()},
    "rounded_fu": _rounded_fu,
    "base": _base,
    "pay": _pay,
    "total": _total,
}
