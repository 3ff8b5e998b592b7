"""Names of tiles, seats, melds and limits."""

from collections.abc import Iterable
from functools import cache

from django.utils.translation import gettext, override, pgettext
from django.utils.translation import gettext_lazy as _

from scoring.tiles import TILES, Tile

SEATS = {"E": _("East"), "S": _("South"), "W": _("West"), "N": _("North")}
ROUNDS = {"E": _("East round"), "S": _("South round"), "W": _("West round"), "N": _("North round")}
# The players of a whole game, by the letters in their boxes' names.
PLAYERS = {"A": _("Aki"), "B": _("Ben"), "C": _("Cho"), "D": _("Dan")}
_HANDS = {
    "E": _("East %(number)s"),
    "S": _("South %(number)s"),
    "W": _("West %(number)s"),
    "N": _("North %(number)s"),
}
ROLES = {
    "dealer": _("dealer"),
    "non_dealer": _("non-dealer"),
    "discarder": _("discarder"),
    "liable": _("liable"),
    "missing_seat": _("for the missing seat"),
}
MELDS = {
    "chi": _("Chi"),
    "pon": _("Pon"),
    "open_kan": _("Open kan"),
    "closed_kan": _("Closed kan"),
}
LIMITS = {
    "mangan": _("Mangan"),
    "haneman": _("Haneman"),
    "baiman": _("Baiman"),
    "sanbaiman": _("Sanbaiman"),
    "yonbaiman": _("Yonbaiman"),
    "counted_yakuman": _("Counted yakuman"),
    "yakuman": _("Yakuman"),
}
_HONOURS = (
    _("East wind"),
    _("South wind"),
    _("West wind"),
    _("North wind"),
    _("White dragon"),
    _("Green dragon"),
    _("Red dragon"),
)
_SUITS = {
    "m": _("%(rank)s of characters"),
    "p": _("%(rank)s of circles"),
    "s": _("%(rank)s of bamboo"),
}


def listed(names: Iterable[object]) -> str:
    """The names as a list in words: "Aki, Ben and Cho"."""
    *others, last = map(str, names)
    if not others:
        return last
    between = pgettext("between names", ", ")
    return gettext("%(others)s and %(last)s") % {"others": between.join(others), "last": last}


def hand_name(round_wind: str, number: int) -> str:
    """The name of a hand in a game, such as "South 4"."""
    return _HANDS[round_wind] % {"number": number}


@cache
def tile_names(language: str | None) -> dict[Tile, str]:
    with override(language):
        return {tile: tile_name(tile) for tile in TILES.values()}


def tile_name(tile: Tile) -> str:
    if tile.is_honour:
        return str(_HONOURS[tile.rank - 1])
    name = _SUITS[tile.suit] % {"rank": tile.rank}
    return gettext("red %(tile)s") % {"tile": name} if tile.is_red else name
