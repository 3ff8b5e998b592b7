"""The 34 kinds of tile, the three red fives, and the winds that name the seats."""

from collections.abc import Iterable
from enum import StrEnum
from operator import attrgetter

SUITS = "mps"
COPIES = 4
_ORDER = attrgetter("order")


class Tile:
    """One face. There is a single instance of each, in `TILES`, so tiles compare by identity."""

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


KINDS = (
    *(Tile(rank, suit) for suit in SUITS for rank in range(1, 10)),
    *(Tile(rank, "z") for rank in range(1, 8)),
)
RED_FIVES = {kind: Tile(5, kind.suit, kind) for kind in KINDS if kind.rank == 5 and kind.is_simple}
TILES = {tile.name: tile for tile in (*KINDS, *RED_FIVES.values())}


def tile_named(name: str) -> Tile:
    return TILES[name]


def tile_of(rank: int, suit: str) -> Tile:
    return TILES[f"{rank}{suit}"]


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    return tuple(sorted(tiles, key=_ORDER))


HAKU, HATSU, CHUN = KINDS[31:]
WINDS = frozenset(KINDS[27:31])
DRAGONS = frozenset(KINDS[31:])
HONOURS = WINDS | DRAGONS
SIMPLES = frozenset(kind for kind in KINDS if kind.is_simple)
ORPHANS = frozenset(KINDS) - SIMPLES
TERMINALS = ORPHANS - HONOURS

DORA_OF = {
    indicator: cycle[(place + 1) % len(cycle)]
    for cycle in (KINDS[:9], KINDS[9:18], KINDS[18:27], KINDS[27:31], KINDS[31:])
    for place, indicator in enumerate(cycle)
}


class Wind(StrEnum):
    EAST = "E"
    SOUTH = "S"
    WEST = "W"
    NORTH = "N"


DEALER = Wind.EAST
WIND_TILES = dict(zip(Wind, KINDS[27:31], strict=True))
