"""The lines of the working, lit where the likeliest slips point."""

from collections.abc import Sequence
from typing import NamedTuple

from django import template

from scoring import Score
from scoring.engine import Value
from scoring.fu import FuItem
from scoring.groups import Group
from scoring.near_misses import NearMiss, near_misses
from scoring.tiles import Tile
from scoring.yaku import HanItem
from trainer.practice.templatetags.slips import by_step
from trainer.teaching.slips import Finding

register = template.Library()

_OF_A_GROUP = ("set", "pair")
_Findings = Sequence[Finding] | None


class FuLine(NamedTuple):
    """`winning` is the winning tile if it is in the group. A yakuman's groups have no `reason`."""

    part: str
    reason: str
    fu: int
    is_lit: bool
    group: Group | None = None
    winning: Tile | None = None


@register.filter
def set_lines(findings: _Findings, value: Value) -> list[FuLine]:
    places = _lit_places(findings)
    items = {item.place: item for item in value.fu_items if item.part in _OF_A_GROUP}
    return [
        _fu_line(value, items.get(place) or FuItem("set", "", 0, place), place in places)
        for place in range(len(value.reading.groups))
    ]


@register.filter
def wait_lines(value: Value) -> list[tuple[str, int, Tile]]:
    tile = value.reading.win.tile
    return [(item.reason, item.fu, tile) for item in value.fu_items if item.part == "wait"]


@register.filter
def fu_lines(findings: _Findings, value: Value) -> list[FuLine]:
    """An item worth nothing is left out, unless it is the way of winning or a slip names it."""
    keys, places = _lit_keys(findings), (None, *_lit_places(findings))
    return [
        _fu_line(value, item, item.reason in keys and item.place in places)
        for item in value.fu_items
        if item.fu or item.part == "win" or item.reason in keys
    ]


@register.filter
def han_lines(findings: _Findings, value: Value) -> list[tuple[HanItem, int, bool]]:
    keys = _lit_keys(findings)
    return [(item, value.yakuman, item.key in keys) for item in value.han_items]


@register.filter
def miss_lines(findings: _Findings, score: Score) -> list[tuple[NearMiss, bool]]:
    keys = _lit_keys(findings)
    misses = [] if score.yakuman else near_misses(score.best.reading, score.rules)
    return [(miss, miss.key in keys) for miss in misses]


@register.filter
def any_lit(lines: list[tuple[NearMiss, bool]]) -> bool:
    return any(is_lit for _, is_lit in lines)


@register.filter
def lights(findings: _Findings, key: str) -> bool:
    return key in _lit_keys(findings)


def _lit_keys(findings: _Findings) -> set[str]:
    return {key for step in by_step(findings) for key in step.likeliest.keys}


def _lit_places(findings: _Findings) -> set[int]:
    return {place for step in by_step(findings) for place in step.likeliest.places}


def _fu_line(value: Value, item: FuItem, is_lit: bool) -> FuLine:
    if item.part not in _OF_A_GROUP or item.place is None:
        return FuLine(item.part, item.reason, item.fu, is_lit)
    reading = value.reading
    winning = reading.win.tile if item.place == reading.winning else None
    return FuLine(item.part, item.reason, item.fu, is_lit, reading.groups[item.place], winning)
