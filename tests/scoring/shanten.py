"""Counting tiles by trying each one with the shanten of the `mahjong` package."""

from mahjong.shanten import Shanten

from scoring.tiles import KINDS


def shanten(tiles):
    return Shanten().calculate_shanten([tiles.count(kind) for kind in KINDS])


def _leading_to(steps, hand, seen, tile_set):
    left = {kind: 4 - seen.count(kind) for kind in tile_set.kinds}
    return {kind: n for kind, n in left.items() if n and shanten([*hand, kind]) == steps}


def discards_by_shanten(hand, tile_set):
    rests = {kind: hand[:at] + hand[at + 1 :] for at, kind in enumerate(hand)}
    ready = {kind: rest for kind, rest in rests.items() if shanten(rest) == 0}
    waits = {kind: _leading_to(-1, rest, hand, tile_set) for kind, rest in ready.items()}
    return {kind: left for kind, left in waits.items() if left}


def useful_by_shanten(hand, tile_set):
    return _leading_to(0, hand, hand, tile_set)
