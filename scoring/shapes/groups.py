"""The groups that a hand divides into: runs, triplets, kans, pairs and lone orphans."""

from enum import StrEnum
from functools import cache

from scoring.errors import InvalidError
from scoring.parsing.notation import write_tiles
from scoring.tiles import RED_FIVES, Tile, in_order, tile_of

MELD_KINDS = ("chi", "pon", "open_kan", "closed_kan")


class Shape(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    RUN = "run"
    TRIPLET = "triplet"
    KAN = "kan"


_ALIKE = (Shape.SINGLE, Shape.PAIR, Shape.TRIPLET, Shape.KAN)


class Group:
    """Tiles that belong together. Made by `group_of`, so groups compare by identity.

    `meld` is the kind of call that laid it on the table, if any. A triplet that ron
    completed is open without being a meld.
    """

    __slots__ = (
        "first",
        "has_orphan",
        "is_open",
        "is_run",
        "is_triplet",
        "kinds",
        "meld",
        "shape",
        "tiles",
    )

    def __init__(self, tiles: tuple[Tile, ...], is_open: bool, meld: str | None) -> None:
        self.tiles = tiles
        self.is_open = is_open
        self.meld = meld
        self.first = tiles[0].plain
        self.kinds = frozenset(tile.plain for tile in tiles)
        self.is_run = self.first is not tiles[-1].plain
        self.is_triplet = not self.is_run and len(tiles) >= 3  # kans too
        self.shape = Shape.RUN if self.is_run else _ALIKE[len(tiles) - 1]
        self.has_orphan = not all(tile.is_simple for tile in tiles)

    def __repr__(self) -> str:
        return write_tiles(self.tiles)

    def __reduce__(self) -> tuple[object, ...]:
        return group_of, (self.tiles, self.is_open, self.meld)

    def with_red_five(self, red: Tile) -> "Group":
        tiles = list(self.tiles)
        tiles[tiles.index(red.plain)] = red
        return group_of(tuple(tiles), self.is_open, self.meld)

    def opened(self) -> "Group":
        return group_of(self.tiles, True, self.meld)


@cache
def group_of(tiles: tuple[Tile, ...], is_open: bool, meld: str | None, /) -> Group:
    return Group(tiles, is_open, meld)


def concealed(tiles: tuple[Tile, ...]) -> Group:
    return group_of(tiles, False, None)


@cache
def run_from(first: Tile) -> tuple[Tile, ...]:
    return tuple(tile_of(first.rank + step, first.suit) for step in range(3))


def meld_of(kind: str, tiles: tuple[Tile, ...]) -> Group:
    """A called set or a closed kan. Raises `InvalidError` if the tiles do not make one."""
    tiles = in_order(tiles)
    kinds = tuple(tile.plain for tile in tiles)
    if kind == "chi":
        fits = len(kinds) == 3 and not kinds[0].is_honour and kinds[0].rank <= 7
        fits = fits and kinds == run_from(kinds[0])
    else:
        fits = len(set(kinds)) == 1 and len(kinds) == (3 if kind == "pon" else 4)
    if not fits:
        raise InvalidError(f"bad_{kind.rpartition('_')[2]}", text=write_tiles(tiles))
    for red in RED_FIVES.values():
        if tiles.count(red) > 1:
            raise InvalidError("second_red_five", text=red)
    return group_of(tiles, kind != "closed_kan", kind)
