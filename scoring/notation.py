"""Tiles as text: `123m406p55z`, and the other ways that people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from scoring.errors import InvalidError
from scoring.tiles import TILES, Tile

_UNICODE_BLOCK = [f"{rank}z" for rank in "1234765"] + [
    f"{rank}{suit}" for suit in "msp" for rank in range(1, 10)
]
_SPELLINGS = str.maketrans(
    {
        **dict(zip("一二三四五伍六七八九", "1234556789", strict=True)),
        **dict(zip("萬万筒饼餅索条條", "mmpppsss", strict=True)),
    }
)
_WHOLE_TILES = {
    **{chr(0x1F000 + offset): name for offset, name in enumerate(_UNICODE_BLOCK)},
    **{sign: f"{rank}z" for sign, rank in zip("東东南西北白發发発中", "1123456667", strict=True)},
}
_ALIASES = {"[赤r]5": "0", "(?<=[mps])子": ""}
# Punctuation, spaces, symbols such as + and |, and invisible marks such as emoji selectors.
_SEPARATORS = ("P", "Z", "Sm", "Cc", "Cf", "Mn")


@lru_cache(maxsize=512)
def parse_tiles(text: str) -> tuple[Tile, ...]:
    """The tiles in the order typed. Raises `InvalidError` naming whatever is not a tile."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SPELLINGS)
    for alias, meaning in _ALIASES.items():
        text = re.sub(alias, meaning, text)
    names: list[str] = []
    digits = ""
    for sign in text:
        if sign in "0123456789":
            digits += sign
        elif sign in "mpsz":
            if not digits:
                raise InvalidError("suit_without_digits", text=sign)
            names += [digit + sign for digit in digits]
            digits = ""
        elif sign in _WHOLE_TILES:
            if digits:
                break
            names.append(_WHOLE_TILES[sign])
        elif not unicodedata.category(sign).startswith(_SEPARATORS):
            raise InvalidError("unknown_sign", text=sign)
    if digits:
        raise InvalidError("digits_without_suit", text=digits)
    try:
        return tuple([TILES[name] for name in names])
    except KeyError as missing:
        raise InvalidError("unknown_tile", text=missing.args[0]) from None


def write_tiles(tiles: Iterable[Tile]) -> str:
    """The shortest notation that keeps the order, such as `123m55z`."""
    return "".join(
        "".join(tile.name[0] for tile in run) + suit
        for suit, run in groupby(tiles, key=lambda tile: tile.suit)
    )
