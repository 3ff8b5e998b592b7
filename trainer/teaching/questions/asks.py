"""The things that can be asked of a hand, each as boxes with their right answers."""

from collections.abc import Callable

from scoring import Rules, Score
from scoring.engine import Value
from scoring.fu import FuItem
from scoring.payments import Settlement
from scoring.points import YAKUMAN_HAN
from scoring.readings import Reading
from scoring.tiles import Tile
from scoring.yaku import DORA_KEYS, ORDINARY_KEYS, YAKUMAN_KEYS
from trainer.teaching.questions.base import Box

_COMMON_YAKU = (
    "riichi",
    "menzen_tsumo",
    "pinfu",
    "tanyao",
    "iipeikou",
    "haku",
    "seat_wind",
    "sanshoku",
    "ittsu",
)


def han_of(value: Value) -> int:
    return value.han or YAKUMAN_HAN * value.yakuman


def payment_boxes(settlement: Settlement, rules: Rules) -> list[Box]:
    return [
        Box(f"pay_{seat}", "pay", "points", settlement.pays.get(seat, 0), "pays", seat)
        for seat in rules.seats
        if seat is not settlement.winner
    ]


def _yaku_among(options: tuple[str, ...]) -> Callable[[Score, Value], list[Box]]:
    def ask(score: Score, value: Value) -> list[Box]:
        present = [key for key in options if key in value.yaku and key not in DORA_KEYS]
        return [Box("yaku", "han", "choices", present, "yaku", options=options)]

    return ask


def _han(score: Score, value: Value) -> list[Box]:
    return [Box("han", "han", "han", han_of(value), "han")]


def _fu(score: Score, value: Value) -> list[Box]:
    return [Box("fu", "fu", "fu", value.fu or None, "fu", decides=not value.points.limit)]


def _fu_items(score: Score, value: Value) -> list[Box]:
    return [
        Box(
            f"fu_{number}",
            "fu",
            "item",
            item.fu,
            f"fu_{item.part}",
            tiles=_tiles_of(item, value.reading),
        )
        for number, item in enumerate(value.fu_items)
        if item.part not in ("start", "top_up")
    ]


def _tiles_of(item: FuItem, reading: Reading) -> list[Tile]:
    tiles = [] if item.place is None else list(reading.groups[item.place].tiles)
    if item.part == "wait":
        tiles.remove(reading.win.tile)
    return tiles


def _rounded_fu(score: Score, value: Value) -> list[Box]:
    return [Box("fu", "fu", "fu", value.fu, "rounded_fu")]


def _base(score: Score, value: Value) -> list[Box]:
    return [Box("base", "pay", "points", value.points.base, "base")]


def _pay(score: Score, value: Value) -> list[Box]:
    return payment_boxes(score.settlement, score.rules)


def _total(score: Score, value: Value) -> list[Box]:
    return [Box("total", "pay", "points", score.settlement.receives, "total")]


ASKS: dict[str, Callable[[Score, Value], list[Box]]] = {
    "common_yaku": _yaku_among(_COMMON_YAKU),
    "yaku": _yaku_among((*ORDINARY_KEYS, *YAKUMAN_KEYS)),
    "han": _han,
    "fu": _fu,
    "fu_items": _fu_items,
    "rounded_fu": _rounded_fu,
    "base": _base,
    "pay": _pay,
    "total": _total,
}
