"""Wrong rules for han. Each yields the counts that it could lead to."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from scoring import Score
from scoring.engine import Value
from scoring.near_misses import near_misses
from scoring.points import YAKUMAN_HAN
from scoring.tile_set import FULL_SET
from scoring.tiles import NORTH, Tile
from scoring.yaku import DORA_KEYS, YAKU, HanItem, dora_items, live_indicators, yaku_items
from trainer.teaching.cells import FU_ROWS, han_of
from trainer.teaching.slips.base import Finding, Slip, WrongRules


class Miscount(NamedTuple):
    """A wrong count of han, where 0 is "no yaku". `fu` is set if the slip changes them too."""

    han: int
    finding: Finding
    fu: int | None = None


RULES = WrongRules[Callable[[Slip, Score, Value], Iterator[Miscount]]]("han")

_CLOSED_HAN = {yaku.key: yaku.han for yaku in YAKU}
# What is left of a yaku when only its lesser form is seen.
_LESSER_HAN = {"double_riichi": 1, "ryanpeikou": 1}


@RULES.slip("open_reduction")
def open_han_kept(slip: Slip, score: Score, value: Value) -> Iterator[Miscount]:
    reduced = [item for item in value.han_items if item.han < _CLOSED_HAN.get(item.key, 0)]
    for items in _each_and_all(reduced):
        han = sum(item.han for item in items)
        finding = slip.found(right=han, wrong=han + len(items), keys=[item.key for item in items])
        yield Miscount(value.han + len(items), finding)


@RULES.slip("nuki_dora")
def nuki_missed(slip: Slip, score: Score, value: Value) -> Iterator[Miscount]:
    if norths := value.yaku.get("nuki_dora"):
        dora = [score.rules.tile_set.dora_of[tile] for _, tile in _indicators(score)]
        whole = norths * (1 + dora.count(NORTH))
        # Their own han may be missed, or what they add as dora, or both.
        for missed in filter(None, dict.fromkeys((whole, norths, whole - norths))):
            yield Miscount(value.han - missed, slip.found(right=whole, keys=["nuki_dora"]))


@RULES.slip("dora")
def indicator_1m(slip: Slip, score: Score, value: Value) -> Iterator[Miscount]:
    dora_of = score.rules.tile_set.dora_of
    shown = [(key, tile) for key, tile in _indicators(score) if key in value.yaku]
    misread = [(key, tile) for key, tile in shown if dora_of[tile] is not FULL_SET.dora_of[tile]]
    if misread:
        key, indicator = misread[0]
        if han := score.win.tiles.count(dora_of[indicator]) * len(misread):
            finding = slip.found(key, right=han, blocks=[[indicator]], keys=[key])
            yield Miscount(value.han - han, finding)


@RULES.slip("dora")
def dora_missed(slip: Slip, score: Score, value: Value) -> Iterator[Miscount]:
    sorts = [item for item in value.han_items if item.key in DORA_KEYS]
    for items in _each_and_all([item for item in sorts if item.key != "nuki_dora"]):
        han, keys = sum(item.han for item in items), [item.key for item in items]
        blocks = [block for item in items for block in item.blocks]
        wraps = all(block[0] in score.rules.tile_set.wrapped_dora for block in blocks)
        missed = [han] if len(items) > 1 else range(han, 0, -1)
        for count in missed:
            finding = slip.found(
                "dora_wrap" if keys == ["dora"] and wraps else keys[0],
                right=han,
                wrong=han - count,
                variant="several" if len(items) > 1 else keys[0],
                blocks=blocks,
                keys=keys,
            )
            yield Miscount(value.han - count, finding)


@RULES.slip("dora")
def indicator_as_dora(slip: Slip, score: Score, value: Value) -> Iterator[Miscount]:
    if value.yakuman or not value.han or "renhou" in value.yaku:
        return
    held = [tile.plain for tile in score.win.tiles] + [NORTH] * score.win.nuki
    shown = _indicators(score)
    by_sort = [[each for each in shown if each[0] == key] for key in ("dora", "ura_dora")]
    for misread in (shown, *by_sort, *([each] for each in shown)):
        own = sum(held.count(tile) for _, tile in misread)
        true = sum(held.count(score.rules.tile_set.dora_of[tile]) for _, tile in misread)
        if own or true:
            finding = slip.found(
                misread[0][0],
                variant="several" if len(misread) > 1 else "",
                blocks=[[tile for _, tile in misread]],
                keys=[key for key, _ in misread],
            )
            # Its own kind is counted in place of the dora, or as well.
            yield from (Miscount(value.han + more, finding) for more in (own - true, own) if more)


@RULES.slip("best_reading")
def lower_reading(slip: Slip, score: Score, value: Value) -> Iterator[Miscount]:
    for other in score.values:
        if other.points.base < value.points.base:
            finding = slip.found(
                variant="wait",
                blocks=[group.tiles for group in other.reading.groups],
                places=[value.reading.winning],
            )
            if set(map(repr, other.reading.groups)) != set(map(repr, value.reading.groups)):
                finding = finding._replace(variant="", places=())
            else:
                finding = finding._replace(blocks=[finding.blocks[other.reading.winning]])
            if han_of(other) == han_of(value):
                finding = finding._replace(part="fu")
            yield Miscount(han_of(other), finding, other.fu or None)


@RULES.slip("tanyao")
def yaku_missed(slip: Slip, score: Score, value: Value) -> Iterator[Miscount]:
    yaku = [item for item in value.han_items if item.key not in DORA_KEYS]
    # A declared riichi is the last thing that anyone overlooks.
    for item in sorted(yaku, key=lambda item: item.key == "riichi"):
        finding = slip.found(item.key, right=item.han, keys=[item.key])
        yield Miscount(0, finding)
        if value.yakuman or item.key == "renhou":
            yield from _without_limit_hand(score, value, item, finding)
            continue
        if len(yaku) > 1:  # whoever misses the only yaku answers "no yaku"
            if item.key == "pinfu":
                yield Miscount(value.han - 1, finding, value.fu + 10)
            yield Miscount(value.han - item.han, finding)
        if item.key in _LESSER_HAN:
            yield Miscount(value.han - item.han + _LESSER_HAN[item.key], finding)
    winds = [item for item in yaku if item.key in ("seat_wind", "round_wind")]
    if len(winds) == 2 and winds[0].blocks == winds[1].blocks:
        yield Miscount(value.han - 2, slip.found("seat_wind", keys=[item.key for item in winds]))


@RULES.slip("pinfu")
def yaku_added(slip: Slip, score: Score, value: Value) -> Iterator[Miscount]:
    if value.yakuman:
        return
    han = value.han or _dora_han(score)
    misses = near_misses(value.reading, score.rules)
    for miss in misses:
        if miss.reason == "indicator_itself" or (miss.key in DORA_KEYS and not value.han):
            continue
        finding = slip.found(miss.key, variant=miss.reason, blocks=miss.blocks, keys=[miss.key])
        if miss.key == "pinfu":
            yield Miscount(han + miss.han, finding, 20 if score.win.tsumo else 30)
        yield Miscount(han + miss.han if miss.han else YAKUMAN_HAN, finding)
    if len(lost := [miss for miss in misses if miss.reason == "needs_closed_hand"]) > 1:
        keys = [miss.key for miss in lost]
        finding = slip.found(keys[0], variant=lost[0].reason, blocks=lost[0].blocks, keys=keys)
        yield Miscount(han + sum(miss.han for miss in lost), finding)


@RULES.slip("no_yaku")
def dora_without_yaku(slip: Slip, score: Score, value: Value) -> Iterator[Miscount]:
    if not value.points.base:
        blocks = [block for item in dora_items(score.win, score.rules) for block in item.blocks]
        finding = slip.found(variant="" if blocks else "no_dora", blocks=blocks)
        yield Miscount(_dora_han(score), finding)


@RULES.slip("row_30")
def two_extra_han(slip: Slip, score: Score, value: Value) -> Iterator[Miscount]:
    if value.han:
        skill = f"row_{value.fu}" if value.fu in FU_ROWS else ""
        yield Miscount(value.han + 2, slip.found(skill, right=value.han, wrong=value.han + 2))


def miscounts(score: Score, value: Value) -> Iterator[Miscount]:
    """Each count that one slip gives this reading, the likeliest first."""
    for slip, rule in RULES:
        yield from rule(slip, score, value)


def _each_and_all(items: Sequence[HanItem]) -> list[Sequence[HanItem]]:
    return [*([item] for item in items), *([items] if len(items) > 1 else [])]


def _indicators(score: Score) -> list[tuple[str, Tile]]:
    """The indicators that count, each with its sort of dora."""
    live = live_indicators(score.win, score.rules)
    return [(key, tile.plain) for key, tiles in live.items() for tile in tiles]


def _dora_han(score: Score) -> int:
    return sum(item.han for item in dora_items(score.win, score.rules))


def _without_limit_hand(
    score: Score, value: Value, missed: HanItem, finding: Finding
) -> Iterator[Miscount]:
    """What is left without a yakuman or renhou: the other yakuman, or else the ordinary yaku."""
    if others := [item.han for item in value.han_items if item is not missed]:
        yield Miscount(YAKUMAN_HAN * (sum if score.rules.yakuman_stack else max)(others), finding)
        return
    if value.yakuman > 1:
        yield Miscount(YAKUMAN_HAN, finding)
    ordinary = sum(item.han for item in yaku_items(value.reading, score.rules))
    yield Miscount(ordinary + _dora_han(score), finding)
