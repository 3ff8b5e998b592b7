"""A club's own rules for the whole game, as people type them and as an address spells them."""

import re
from collections.abc import Sequence
from decimal import Decimal

from scoring import InvalidError
from scoring.parsing.folding import fold_forms
from trainer.teaching.reading import typed

_LONGEST_UMA = 80
_MINUS = re.compile("[−–—ー▲△] ?")
_SIZE = r"[0-9]{1,3},[0-9]00(?![0-9])|[0-9]+(?:\.[0-9](?![0-9]))?"
_AMOUNT = re.compile(f"[+-]?(?:{_SIZE})")
_SHORT_UMA = re.compile(f"({_SIZE}) ?[-/~〜・, ] ?({_SIZE})")
_BETWEEN = " ,/、;・"
# An uma below the first is in thousands, and one from the second is in points.
_MOST_THOUSANDS, _LEAST_POINTS = 100, 1000


def read_club_rule(name: str, text: str, players: int) -> object:
    """The value typed for one of `CLUB_RULES`. Raises `InvalidError` if it cannot be read."""
    if name in ("rounding", "length"):
        return text.strip().lower()
    if name == "uma":
        return read_uma(text, players)
    try:
        return typed.read_score(text)
    except typed.UnreadableError:
        raise InvalidError("unreadable_points", field=name, text=text) from None


def read_uma(text: str, players: int) -> list[int]:
    """Each place's uma in points, from `20,10,-10,-20`, the same in points, `10-20` or `0`."""
    amounts = _amounts(_MINUS.sub("-", fold_forms(text)).strip(), players)
    largest = max(map(abs, amounts), default=0)
    points = [amount * 1000 if largest < _MOST_THOUSANDS else amount for amount in amounts]
    if (
        _MOST_THOUSANDS <= largest < _LEAST_POINTS
        or not amounts
        or any(p != int(p) for p in points)
    ):
        example = "20/10/-10/-20" if players == 4 else "20/0/-20"
        raise InvalidError("unreadable_uma", text=text, example=example)
    if len(points) != players or sum(points) != 0:
        raise InvalidError("bad_uma", count=players)
    if points != sorted(points, reverse=True):
        raise InvalidError("uma_out_of_order")
    return list(map(int, points))


def spelled_uma(uma: Sequence[int]) -> str:
    """An uma as `read_uma` reads it back: `20/10/-10/-20`."""
    if max(map(abs, uma)) >= _MOST_THOUSANDS * 1000:
        return "/".join(map(str, uma))
    return "/".join(f"{amount / 1000:g}" for amount in uma)


def _amounts(text: str, players: int) -> list[Decimal]:
    """The numbers for the places, in the unit in which they were typed; none if it is unclear."""
    if len(text) > _LONGEST_UMA:
        return []
    if text == "0":
        return [Decimal(0)] * players
    if players == 4 and (short := _SHORT_UMA.fullmatch(text)):
        second, first = sorted(Decimal(size.replace(",", "")) for size in short.groups())
        return [first, second, -second, -first]
    if _AMOUNT.sub("", text).strip(_BETWEEN):
        return []
    return [Decimal(amount.replace(",", "")) for amount in _AMOUNT.findall(text)]
