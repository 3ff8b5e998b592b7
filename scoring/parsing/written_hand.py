"""A whole hand on one line, with its calls: `12345678m55s(234p)9m`.

Each mark either has one meaning where it stands, or is refused by name.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from scoring.errors import InvalidError
from scoring.parsing.notation import (
    CLEAN,
    DIVIDERS,
    Piece,
    marks_in,
    parse_tiles,
    pieces_of,
    tiles_in,
)
from scoring.parsing.spellings import Kind, Token
from scoring.shapes.groups import Group, meld_of
from scoring.tiles import COPIES, NORTH, Tile

_CLOSES = {"(": ")", "[": "]"}
# Inside a call these say which tile was taken, and from whom. That changes no score.
_TAKEN = ("-", "+", "<", "'", "*")
_LINK = re.compile(r"\s*[\w:/.-]*\?[qp]=(\w+)\s*", re.ASCII)


class WrittenHand(NamedTuple):
    """A hand as written, with any marked winning tile last. `nuki` counts Norths set aside."""

    tiles: tuple[Tile, ...]
    melds: tuple[Group, ...] = ()
    nuki: int = 0

    def norths_with(self, given: int) -> int:
        """The Norths set aside, where a count is `given` beside the hand too."""
        if self.nuki and given and self.nuki != given:
            raise InvalidError("norths_twice", count=self.nuki, given=given)
        return self.nuki or given


class _Part(NamedTuple):
    """Tiles, after the mark that was `typed`. `mark` is what it means, and is empty if none."""

    mark: str
    tiles: list[Tile]
    typed: str = ""


def parse_hand(text: str) -> WrittenHand:
    """Reads a whole hand. Raises `InvalidError` for a mark that may or may not mean a call."""
    text = link[1] if (link := _LINK.fullmatch(text)) else text
    if CLEAN.fullmatch(text):
        return WrittenHand(parse_tiles(text))
    parts = _parts(list(pieces_of(text)))
    aside = [part for part in parts if _is_set_aside(part)]
    parts = [part for part in parts if part not in aside]
    lone = [part for part in parts if part.mark in ("+", *_CLOSES) and len(part.tiles) == 1]
    loose: list[_Part] = []
    winning: list[Tile] = []
    melds: list[Group] = []
    for part in parts:
        mark, tiles, typed = part
        if lone == [part]:
            winning = tiles
        elif mark in _CLOSES or (mark == "+" and winning and len(tiles) == 3):
            melds.append(_meld(tiles, is_closed=mark == "["))
        elif mark == "#":
            melds += map(_meld, _sets_in(tiles))
        elif (mark == "+" and winning) or (winning and lone[0].mark in _CLOSES):
            # In (2m)3m4m the bracket may mark the tile that was called.
            raise InvalidError("unclear_call", text=typed or lone[0].typed)
        else:
            loose.append(part)
    _check_nothing_is_set_off(loose)
    held = [tile for part in loose for tile in part.tiles]
    return WrittenHand((*held, *winning), tuple(melds), sum(len(part.tiles) for part in aside))


def parse_meld_tiles(kind: str, text: str) -> tuple[Tile, ...]:
    """The tiles of melds whose `kind` is known. No mark may say that a kan is another kind."""
    if CLEAN.fullmatch(text):
        return parse_tiles(text)
    pieces = list(pieces_of(text))
    marks = marks_in(pieces)
    if kind == "closed_kan" and (called := marks_in(pieces, other_than=("[", "]", "/"))):
        raise InvalidError("other_kan", text=called[0].typed)
    closing = [mark for mark in marks if mark.means == "["]
    if kind == "open_kan" and len(closing) > sum(mark.means == "<" for mark in marks):
        raise InvalidError("other_kan", text=closing[0].typed)
    return tiles_in(pieces)


def _parts(pieces: list[Piece]) -> list[_Part]:
    """Splits the pieces into parts: each bracket, and each stretch of tiles between other marks."""
    for end in (pieces, pieces[::-1]):
        outermost = next((piece for piece in end if not _is_gap(piece)), None)
        if isinstance(outermost, Token) and outermost.means in (*DIVIDERS, "#"):
            raise InvalidError("unclear_call", text=outermost.typed)
    parts = [_Part("", [])]
    onward = ""  # after a `#`, all that has no mark of its own is called
    for piece in _bracketed(pieces):
        if isinstance(piece, Tile):
            parts[-1].tiles.append(piece)
        elif isinstance(piece, _Part):
            parts += [piece, _Part(onward, [])]
        elif piece.means == "#" or (onward and piece.means in ("-", "/")):
            onward = "#"
            parts.append(_Part(onward, []))
        elif piece.means in DIVIDERS:
            parts.append(_Part(piece.means, [], piece.typed))
        else:
            raise InvalidError("unclear_call", text=piece.typed)
    return [part for part in parts if part.tiles]


def _bracketed(pieces: list[Piece]) -> Iterator[Piece | _Part]:
    """The pieces without their gaps, and with each enclosed or dashed set as one part."""
    rest = iter(pieces)
    word: list[Piece] = []
    for piece in rest:
        if isinstance(piece, Tile) or piece.means in ("-", "/"):
            word.append(piece)
            continue
        yield from _dashed(word)
        word = []
        if piece.means in _CLOSES:
            yield _enclosed(piece, rest)
        elif piece.means in _CLOSES.values():
            raise InvalidError("lone_bracket", text=piece.typed)
        elif not _is_gap(piece):
            yield piece
    yield from _dashed(word)


def _dashed(word: list[Piece]) -> Sequence[Piece | _Part]:
    """Reads a word's dashes: `2-34m` is a call, `2-3-4m` three tiles, and `23-4m` is unclear."""
    tiles, marks = list(tiles_in(word)), marks_in(word)
    if len(tiles) > 2 and word[1::2] == marks and len(marks) == len(tiles) - 1:
        return tiles
    if len(marks) != 1 or not _is_meld(tiles):
        return word
    if word[1] is marks[0] and marks[0].means == "-":
        return [_Part("(", tiles)]
    raise InvalidError("unclear_call", text=marks[0].typed)


def _enclosed(opening: Token, rest: Iterator[Piece]) -> _Part:
    """Reads up to the closing bracket. With a direction, as in `[<1111z]`, the set was called."""
    inside: list[Piece] = []
    for piece in rest:
        if isinstance(piece, Token) and piece.means == _CLOSES[opening.means]:
            break
        inside.append(piece)
    else:
        raise InvalidError("lone_bracket", text=opening.typed)
    is_called = opening.means == "(" or any(mark.means == "<" for mark in marks_in(inside))
    if strays := marks_in(inside, other_than=_TAKEN if is_called else ()):
        raise InvalidError("unclear_call", text=strays[0].typed)
    return _Part("(" if is_called else "[", list(tiles_in(inside)), opening.typed)


def _is_gap(piece: Piece) -> bool:
    return isinstance(piece, Token) and piece.kind is Kind.GAP


def _is_set_aside(part: _Part) -> bool:
    """Whether it is Norths set aside, as in `[北]`. Four in one bracket are a closed kan."""
    return part.mark == "[" and set(part.tiles) == {NORTH} and len(part.tiles) < COPIES


def _sets_in(tiles: list[Tile]) -> Iterator[list[Tile]]:
    """Cuts a row of calls. Four alike are a kan, unless the fourth starts a chi: `111m 123m`."""
    while tiles:
        is_kan = len(tiles) >= COPIES and _is_meld(tiles[:COPIES])
        same_suit = list(next(groupby(tiles, lambda tile: tile.suit))[1])
        size = COPIES if is_kan and not (len(same_suit) % 3 == 0 and _is_meld(tiles[3:6])) else 3
        yield tiles[:size]
        tiles = tiles[size:]


def _meld(tiles: list[Tile], *, is_closed: bool = False) -> Group:
    if is_closed:
        kind = "closed_kan"
    elif len(tiles) == COPIES:
        kind = "open_kan"
    else:
        kind = "pon" if len({tile.plain for tile in tiles}) == 1 else "chi"
    return meld_of(kind, tuple(tiles))


def _is_meld(tiles: list[Tile]) -> bool:
    with suppress(InvalidError):
        return bool(_meld(tiles))
    return False


def _check_nothing_is_set_off(parts: list[_Part]) -> None:
    """Refuses a divider that may mark a call, as one before a complete last set may.

    Dividers may part only all the sets of a closed hand, or its suits, and its last tile.
    """
    if parts and len(parts[-1].tiles) == 1:
        parts = parts[:-1]
    marks = [part.typed for part in parts if part.mark]
    if not marks:
        return
    groups = [part.tiles for part in parts]
    suits = [suit for tiles in groups for suit in {tile.suit for tile in tiles}]
    by_sets = all(len(tiles) <= 3 for tiles in groups)
    by_suits = len(groups) == len(suits) == len(set(suits)) and not any(map(_is_meld, groups))
    if _is_meld(groups[-1]) or not (by_sets or by_suits):
        raise InvalidError("unclear_call", text=marks[0])
