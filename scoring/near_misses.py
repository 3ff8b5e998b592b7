"""What nearly counted in a reading, and why it did not."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scoring.rules import Rules
from scoring.shapes import patterns
from scoring.shapes.groups import Group
from scoring.shapes.readings import Reading, Wait
from scoring.tiles import WINDS, Tile
from scoring.yaku import YAKU, live_indicators


class NearMiss(NamedTuple):
    """A yaku or dora that nearly counted. It would have added `han`, but for `reason`."""

    key: str
    reason: str
    han: int
    blocks: Sequence[Sequence[Tile]] = ()


def near_misses(reading: Reading, rules: Rules) -> list[NearMiss]:
    return [
        *_lost_by_calling(reading, rules),
        *_spoilt_pinfu(reading),
        *_spoilt_by_one_set(reading, rules),
        *_idle_indicators(reading, rules),
    ]


def _blocks(groups: Sequence[Group]) -> list[Sequence[Tile]]:
    return [group.tiles for group in groups]


def _lost_by_calling(reading: Reading, rules: Rules) -> Iterator[NearMiss]:
    if reading.is_closed:
        return
    calls = _blocks([meld for meld in reading.win.melds if meld.is_open])
    for yaku in YAKU:
        if not yaku.open_han and yaku.pattern(reading):
            yield NearMiss(yaku.key, "needs_closed_hand", yaku.han, calls)
    if not rules.open_tanyao and patterns.tanyao(reading):
        yield NearMiss("tanyao", "no_open_tanyao", 1, calls)


def _spoilt_pinfu(reading: Reading) -> Iterator[NearMiss]:
    if len(reading.runs) < 4 or not reading.is_closed:
        return
    if patterns.is_value_tile(reading.groups[4].first, reading):
        yield NearMiss("pinfu", "value_pair", 1, _blocks(reading.groups[4:]))
    elif reading.wait is not Wait.TWO_SIDED:
        yield NearMiss("pinfu", "wait_not_two_sided", 1, [reading.groups[reading.winning].tiles])


def _spoilt_by_one_set(reading: Reading, rules: Rules) -> Iterator[NearMiss]:
    finished = reading.groups[reading.winning]
    held = [group for group in reading.triplets if not group.is_open or group is finished]
    if finished.is_open and len(held) == 3:
        yield NearMiss("sanankou", "ron_opens_triplet", 2, [finished.tiles])
    if finished.is_open and len(held) == 4:
        yield NearMiss("suuankou", "ron_opens_triplet", 0, [finished.tiles])
    for triplet in reading.triplets:
        if triplet.first in WINDS and not patterns.is_value_tile(triplet.first, reading):
            yield NearMiss("seat_wind", "guest_wind", 1, [triplet.tiles])
    outside = [group for group in reading.groups if group.has_orphan]
    if len(outside) == 1 and outside[0].is_run and (reading.is_closed or rules.open_tanyao):
        yield NearMiss("tanyao", "one_terminal", 1, _blocks(outside))


def _idle_indicators(reading: Reading, rules: Rules) -> Iterator[NearMiss]:
    win, dora_of = reading.win, rules.tile_set.dora_of
    live = live_indicators(win, rules)
    for key, shown in (("dora", win.dora), ("ura_dora", win.ura)):
        for place, indicator in enumerate(shown):
            if place < len(live[key]):
                kind, reason = indicator.plain, "indicator_itself"
                if any(dora_of[tile] is kind for tile in live[key]):
                    continue  # another indicator makes it dora after all
            elif key == "ura_dora" and rules.ura_dora and (rules.kan_dora or place == 0):
                kind, reason = dora_of[indicator], "ura_without_riichi"
            else:
                kind, reason = dora_of[indicator], "indicator_not_in_rules"
            if block := [tile for tile in win.tiles + win.set_aside if tile.plain is kind]:
                yield NearMiss(key, reason, len(block), [block])
