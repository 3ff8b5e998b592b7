"""The lines of the working, lit where the likeliest slips point."""

from collections.abc import Sequence
from typing import NamedTuple

from django import template

from scoring.engine import Value
from scoring.fu import FuItem
from scoring.groups import Group
from scoring.near_misses import NearMiss
from scoring.tiles import Tile
from trainer.practice.templatetags.slips import by_step
from trainer.teaching.slips import Finding

register = template.Library()

_OF_A_GROUP = ("set", "pair")


class FuLine(NamedTuple):
    """`winning` is the winning tile if it is in the group. Without fu, `reason` is empty."""

    reason: str
    fu: int
    is_lit: bool
    group: Group | None = None
    winning: Tile | None = None


@register.filter
def set_lines(findings: Sequence[Finding] | None, value: Value) -> list[FuLine]:
    places = _lit_places(findings)
    items = {item.place: item for item in value.fu_items if item.part in _OF_A_GROUP}
    return [
        _line(value, items.get(place) or FuItem("set", "", 0, place), place in places)
        for place in range(len(value.reading.groups))
    ]


@register.filter
def fu_lines(findings: Sequence[Finding] | None, value: Value) -> list[FuLine]:
    """An item worth nothing is left out, unless it is the way of winning or a slip names it."""
    keys, places = _lit_keys(findings), (None, *_lit_places(findings))
    return [
        _line(value, item, item.reason in keys and item.place in places)
        for item in value.fu_items
        if item.fu or item.part == "win" or item.reason in keys
    ]


@register.filter
def fu_from(value: Value, part: str) -> list[FuLine]:
    return [_line(value, item, False) for item in value.fu_items if item.part == part]


@register.filter
def lights(findings: Sequence[Finding] | None, key: str) -> bool:
    return key in _lit_keys(findings)


@register.filter
def lights_any(findings: Sequence[Finding] | None, misses: Sequence[NearMiss]) -> bool:
    return not _lit_keys(findings).isdisjoint(miss.key for miss in misses)


def _lit_keys(findings: Sequence[Finding] | None) -> set[str]:
    return {key for step in by_step(findings) for key in step.likeliest.keys}


def _lit_places(findings: Sequence[Finding] | None) -> set[int]:
    return {place for step in by_step(findings) for place in step.likeliest.places}


def _line(value: Value, item: FuItem, is_lit: bool) -> FuLine:
    if item.part not in _OF_A_GROUP or item.place is None:
        return FuLine(item.reason, item.fu, is_lit)
    reading = value.reading
    winning = reading.win.tile if item.place == reading.winning else None
    return FuLine(item.reason, item.fu, is_lit, reading.groups[item.place], winning)
