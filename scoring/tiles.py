"""The alphabet: every tile and wind that can be written. Rules say which of them are in play."""

from collections.abc import Iterable
from enum import StrEnum
from operator import attrgetter

SUITS = "mps"
COPIES = 4
_ORDER = attrgetter("order")


class Tile:
    """A tile face. Each has a single instance, in `TILES`, so tiles compare by identity."""

    __slots__ = ("is_red", "is_simple", "name", "order", "plain", "rank", "suit")

    def __init__(self, rank: int, suit: str, red_version_of: "Tile | None" = None) -> None:
        self.rank = rank
        self.suit = suit
        self.is_red = red_version_of is not None
        self.plain: Tile = red_version_of or self
        self.name = f"{0 if self.is_red else rank}{suit}"
        self.is_simple = suit != "z" and 2 <= rank <= 8
        self.order = "mpsz".index(suit) * 100 + rank * 2 - self.is_red

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, ...]:
        return tile_named, (self.name,)

    @property
    def is_honour(self) -> bool:
        return self.suit == "z"


SUIT_KINDS = {suit: tuple(Tile(rank, suit) for rank in range(1, 10)) for suit in SUITS}
NUMBER_KINDS = tuple(kind for kinds in SUIT_KINDS.values() for kind in kinds)
WIND_KINDS = tuple(Tile(rank, "z") for rank in range(1, 5))
DRAGON_KINDS = tuple(Tile(rank, "z") for rank in range(5, 8))
HONOUR_KINDS = WIND_KINDS + DRAGON_KINDS
KINDS = NUMBER_KINDS + HONOUR_KINDS
RUN_STARTS = tuple(kind for kind in NUMBER_KINDS if kind.rank <= 7)
RED_FIVES = {kind: Tile(5, kind.suit, kind) for kind in KINDS if kind.rank == 5 and kind.is_simple}
TILES = {tile.name: tile for tile in (*KINDS, *RED_FIVES.values())}


def tile_named(name: str) -> Tile:
    return TILES[name]


def tile_of(rank: int, suit: str) -> Tile:
    return TILES[f"{rank}{suit}"]


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    return tuple(sorted(tiles, key=_ORDER))


HAKU, HATSU, CHUN = DRAGON_KINDS
WINDS = frozenset(WIND_KINDS)
DRAGONS = frozenset(DRAGON_KINDS)
HONOURS = WINDS | DRAGONS
SIMPLES = frozenset(kind for kind in KINDS if kind.is_simple)
ORPHANS = frozenset(KINDS) - SIMPLES
TERMINALS = ORPHANS - HONOURS


class Wind(StrEnum):
    EAST = "E"
    SOUTH = "S"
    WEST = "W"
    NORTH = "N"


DEALER = Wind.EAST
WIND_TILES = dict(zip(Wind, WIND_KINDS, strict=True))
NORTH = WIND_TILES[Wind.NORTH]
