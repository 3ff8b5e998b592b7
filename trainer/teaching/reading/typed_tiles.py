"""Several tiles typed in one box, in any notation that the calculator reads."""

import re
import unicodedata

from scoring import ScoringError
from scoring.parsing.folding import fold_forms
from scoring.parsing.notation import parse_tiles
from scoring.tiles import Tile, in_order
from trainer.teaching.reading.typed import UnreadableError

_LONGEST = 100
_RANKS_ALONE = re.compile(r"[0-9\W_ー]+")
_IN_DIGITS = str.maketrans("一二三四五六七八九일이삼사오육칠팔구", "123456789" * 2)


def read_tiles(text: str, suit: str = "") -> tuple[Tile, ...]:
    """At least one tile, in tile order. Numbers alone are of `suit`, if there is one."""
    if len(text) > _LONGEST:
        raise UnreadableError("too_long")
    try:
        tiles = parse_tiles(_with_suit(text, suit))
    except ScoringError as error:
        lacks_suit = error.reason == "digits_without_suit"
        raise UnreadableError("which_suit" if lacks_suit else "not_a_tile") from None
    if not tiles:
        raise UnreadableError("tiles_missing")
    return in_order(tiles)


def unknown_sign(text: str) -> str:
    """The first sign that has no place in a list of tiles, if there is one."""
    try:
        parse_tiles(text[:_LONGEST])
    except ScoringError as error:
        if error.reason in ("unknown_sign", "stray_mark"):
            return str(error.details["text"])
    return ""


def _with_suit(text: str, suit: str) -> str:
    # ① is a circle and 🀇 a character, so neither is a number alone.
    names_a_suit = any(unicodedata.category(sign) in ("No", "So") for sign in text)
    plain = fold_forms(text).translate(_IN_DIGITS)
    is_bare = _RANKS_ALONE.fullmatch(plain) and re.search("[0-9]", plain) and not names_a_suit
    return plain + suit if suit and is_bare else text
