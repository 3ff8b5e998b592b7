"""Tiles as text: `123m406p55z`, and the other ways that people type them."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from scoring.errors import InvalidError
from scoring.parsing.spellings import Kind, Token, tokens_of
from scoring.tiles import COPIES, TILES, Tile

CLEAN = re.compile(r"(?:(?!0[1-9]{2}0)[0-9]+[mpsz] ?)*")
_CLEAN_RUN = re.compile("([0-9]+)(.)")
_FACE_DOWN_KAN = re.compile(r"0([1-9])(?:\1)0")
# Where no digit is waiting for a suit, these capitals are South and haku.
_CAPITALS = {"S": "2z", "P": "5z"}
DIVIDERS = ("-", "/", "+")
_BRACKETS = ("(", ")", "[", "]", "'")
_GAP = Token(Kind.GAP, "", "")

Piece = Tile | Token


@lru_cache(maxsize=512)
def parse_tiles(text: str) -> tuple[Tile, ...]:
    """A plain list of tiles, in the order typed. `InvalidError` names whatever else is in it."""
    if CLEAN.fullmatch(text):
        runs = _CLEAN_RUN.findall(text)
        return _named([digit + suit for digits, suit in runs for digit in digits])
    pieces = list(pieces_of(text))
    if strays := marks_in(pieces, other_than=(*DIVIDERS, *_BRACKETS)):
        raise InvalidError("stray_mark", text=strays[0].typed)
    return tiles_in(pieces)


def write_tiles(tiles: Iterable[Tile]) -> str:
    """The shortest notation that keeps the order, such as `123m55z`."""
    return "".join(
        "".join(tile.name[0] for tile in run) + suit
        for suit, run in groupby(tiles, key=lambda tile: tile.suit)
    )


def tiles_in(pieces: Iterable[Piece]) -> tuple[Tile, ...]:
    return tuple(piece for piece in pieces if isinstance(piece, Tile))


def marks_in(pieces: Iterable[Piece], other_than: Collection[str] = ()) -> list[Token]:
    tokens = (piece for piece in pieces if isinstance(piece, Token))
    return [token for token in tokens if token.kind is Kind.MARK and token.means not in other_than]


def pieces_of(text: str) -> Iterator[Piece]:
    """The tiles, and the marks and gaps between them, in the order typed."""
    tokens = _with_reds(tokens_of(text))
    if _has_suits_first(tokens):
        tokens = _suits_last(tokens)
    run: list[Token] = []  # ranks that wait for their suit, and what stands among them
    is_after_hash = False
    for token in tokens:
        if run and token.kind is Kind.SUIT:
            has_capital = is_after_hash and token.typed.isupper()
            if has_capital and text.isupper() and len(_digits(run)) == COPIES:
                raise InvalidError("unclear_call", text=_digits(run) + token.typed)
            yield from _run(run, token.means, has_capital=has_capital)
            run = []
            continue
        if run and _goes_on(run[0], token):
            # Among digits, a bracket or a plus does not say which of them it is about.
            is_unclear = token.means in (*_BRACKETS, "+") and not run[0].suit
            run.append(token._replace(means="'") if is_unclear else token)
            continue
        if run:
            yield from _run(run, run[0].suit)
            run = []
        if token.kind is Kind.RANK:
            run.append(token)
        elif token.kind in (Kind.MARK, Kind.GAP):
            is_after_hash |= token.means == "#"
            yield token
        elif token.kind is Kind.TILE or token.typed in _CAPITALS:
            yield TILES[_CAPITALS.get(token.typed, token.means)]
        else:
            raise InvalidError("suit_without_digits", text=token.typed)
    if run:
        yield from _run(run, run[0].suit)


def _goes_on(first: Token, token: Token) -> bool:
    if token.kind is Kind.MARK:
        return token.means in DIVIDERS or not (first.suit or token.means == "#")
    return token.kind is Kind.GAP or (token.kind is Kind.RANK and token.suit == first.suit)


def _digits(run: list[Token]) -> str:
    return "".join(token.means for token in run if token.kind is Kind.RANK)


def _run(run: list[Token], suit: str, *, has_capital: bool = False) -> list[Piece]:
    """The pieces of a run of ranks. `0110z` is a closed kan, and so is `1111Z` after a `#`."""
    digits = _digits(run)
    if not suit:
        raise InvalidError("digits_without_suit", text=digits)
    face_down = _FACE_DOWN_KAN.fullmatch(digits)
    if not marks_in(run) and (face_down or (has_capital and len(digits) == COPIES)):
        kan = _named([digit + suit for digit in (face_down[1] * COPIES if face_down else digits)])
        return [Token(Kind.MARK, "[", digits), *kan, Token(Kind.MARK, "]", digits)]
    pieces = [_named([each.means + suit])[0] if each.kind is Kind.RANK else each for each in run]
    # In 55s2-34p the dash belongs to 234p alone.
    return [_GAP, *pieces, _GAP] if marks_in(run) and not run[0].suit else pieces


def _named(names: list[str]) -> tuple[Tile, ...]:
    try:
        return tuple([TILES[name] for name in names])
    except KeyError as missing:
        raise InvalidError("unknown_tile", text=missing.args[0]) from None


def _with_reds(tokens: list[Token]) -> list[Token]:
    """Turns each five that is marked red into a 0: `r5m`, `5rm` and `5mr`."""
    for at, token in enumerate(tokens):
        if token.kind is not Kind.RED:
            continue
        before = "".join(near.means[:1] or " " for near in tokens[max(at - 3, 0) : at])
        is_next = at + 1 < len(tokens) and tokens[at + 1][:2] == (Kind.RANK, "5")
        # In 5mr5p the r ends a tile that is written alone; in 345mr5p it starts the next.
        ends_a_tile = token.means == "r" and re.search("(?<![0-9])5[mps]$", before)
        behind = re.search("5[mps]?$", before)
        five = at - len(behind[0]) if behind and (ends_a_tile or not is_next) else at + 1
        if five == len(tokens) or tokens[five][:2] != (Kind.RANK, "5"):
            raise InvalidError("red_without_five", text=token.typed)
        tokens[five] = tokens[five]._replace(means="0")
    return [token for token in tokens if token.kind is not Kind.RED]


def _has_suits_first(tokens: list[Token]) -> bool:
    kinds = [token.kind for token in tokens if token.kind in (Kind.RANK, Kind.SUIT)]
    return kinds[:2] == [Kind.SUIT, Kind.RANK] and kinds[-1] is Kind.RANK


def _suits_last(tokens: list[Token]) -> list[Token]:
    """Turns `m123` into `123m`. In that notation a dash or a plus marks the called tile."""
    turned: list[Token] = []
    suit: list[Token] = []
    for token in tokens:
        if token.kind not in (Kind.RANK, Kind.GAP) and token.means not in ("+", "-", "'", "*"):
            turned += suit
            suit = []
        if token.kind is Kind.SUIT:
            suit = [token._replace(typed=token.typed.lower())]
        else:
            turned.append(token._replace(means="'") if token.means in ("+", "-") else token)
    return turned + suit
