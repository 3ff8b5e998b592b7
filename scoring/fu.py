"""Fu, item by item. Items worth nothing are listed too: a learner needs their reason as well."""

from functools import cache
from typing import NamedTuple

from scoring.rules import Rules
from scoring.shapes.groups import Group, Shape
from scoring.shapes.readings import Reading, Wait
from scoring.tiles import DRAGONS, WINDS, Tile
from scoring.win import Situation

WAIT_FU = {Wait.CLOSED: 2, Wait.EDGE: 2, Wait.PAIR: 2, Wait.TWO_SIDED: 0, Wait.TWO_PAIR: 0}


class FuItem(NamedTuple):
    """An item of fu. `part` is start, win, set, pair, wait or top_up; `place` indexes a group."""

    part: str
    reason: str
    fu: int
    place: int | None = None


_START = FuItem("start", "start", 20)
_SEVEN_PAIRS = FuItem("start", "seven_pairs", 25)
_CLOSED_RON = FuItem("win", "closed_ron", 10)
_OPEN_RON = FuItem("win", "open_ron", 0)
_TSUMO = FuItem("win", "tsumo", 2)
_PINFU_TSUMO = FuItem("win", "pinfu_tsumo", 0)
_PLAIN_PAIR = FuItem("pair", "plain_pair", 0, 4)
_OPEN_TOP_UP = FuItem("top_up", "open_top_up", 10)


def fu_items(reading: Reading, rules: Rules) -> list[FuItem]:
    if reading.pair is None:
        return [_SEVEN_PAIRS] if reading.is_seven_pairs else []
    pair = pair_item(reading.pair.first, reading.win, rules)
    wait = wait_item(reading.wait, reading.winning)
    is_flat = not (reading.triplets or pair.fu or wait.fu)
    if reading.win.tsumo:
        way = _PINFU_TSUMO if is_flat and reading.is_closed else _TSUMO
    else:
        way = _CLOSED_RON if reading.is_closed else _OPEN_RON
    items = [_START, way, *map(set_item, reading.groups, (0, 1, 2, 3)), pair, wait]
    if is_flat and way is _OPEN_RON:
        items.append(_OPEN_TOP_UP)
    return items


@cache
def wait_item(wait: Wait, place: int = 0) -> FuItem:
    return FuItem("wait", f"{wait}_wait", WAIT_FU[wait], place)


@cache
def set_item(group: Group, place: int = 0) -> FuItem:
    if group.is_run:
        return FuItem("set", "run", 0, place)
    is_kan = group.shape is Shape.KAN
    fu = 2 * (1 if group.is_open else 2) * (2 if group.has_orphan else 1) * (4 if is_kan else 1)
    if is_kan:
        reason = "open_kan" if group.is_open else "closed_kan"
    elif group.is_open:
        reason = "open_triplet" if group.meld else "ron_triplet"
    else:
        reason = "concealed_triplet"
    return FuItem("set", reason, fu, place)


def pair_item(tile: Tile, situation: Situation, rules: Rules) -> FuItem:
    if tile in DRAGONS:
        return FuItem("pair", "dragon_pair", 2, 4)
    if tile not in WINDS:
        return _PLAIN_PAIR
    is_seat, is_round = tile is situation.seat_tile, tile is situation.round_tile
    if is_seat and is_round:
        return FuItem("pair", "double_wind_pair", rules.double_wind_fu, 4)
    if is_seat or is_round:
        return FuItem("pair", "seat_wind_pair" if is_seat else "round_wind_pair", 2, 4)
    return FuItem("pair", "guest_wind_pair", 0, 4)


def round_fu(total: int) -> int:
    """Rounds fu up to the next ten. Only seven pairs can sum to 25, and it stays there."""
    return total if total == 25 else -(-total // 10) * 10
