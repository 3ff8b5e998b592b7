"""The calculator's tiles to tap, with all that its script needs to draw a tap without a rule."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from scoring import InvalidError, Rules
from scoring.shapes.groups import MELD_KINDS
from scoring.tiles import COPIES, TILES, Tile
from trainer.reference.entry import EnteredHand


class PaletteTile(NamedTuple):
    """A tile to tap. `most` is its number of copies, and `melds` has the tiles of each call."""

    tile: Tile
    most: int
    melds: dict[str, str]


@lru_cache(maxsize=32)
def palette_of(rules: Rules) -> list[list[PaletteTile]]:
    """The tiles to tap under these rules, a row for each suit."""
    tiles = [
        PaletteTile(tile, 1 if tile.is_red else COPIES, _melds_from(tile, rules))
        for tile in rules.tile_set.among(TILES.values())
    ]
    return [[each for each in tiles if each.tile.suit == suit] for suit in "mpsz"]


def _melds_from(tile: Tile, rules: Rules) -> dict[str, str]:
    """The melds that a tap always makes. A red five may instead go into an earlier chi."""
    melds = {}
    for kind in MELD_KINDS:
        if not (kind == "chi" and tile.is_red):
            with suppress(InvalidError):
                (meld,) = EnteredHand().adding(kind, tile, rules).melds
                melds[kind] = " ".join(each.name for each in meld.tiles)
    return melds
