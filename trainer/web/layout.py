"""A hand in two rows, for a narrow screen. A wide one puts them end to end.

Only what the table shows decides where the rows part, never how the hand divides into sets.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil

from markupsafe import Markup

from scoring import Rules, Win
from scoring.shapes.groups import Group
from scoring.tiles import Tile
from scoring.yaku import dora_items
from trainer.web.tiles import Looks, Placed, draw_placed, placed_group, unsorted

# Widths are in tiles. The gap is the one in question.css.
_GAP = 0.35
_SIDEWAYS = 4 / 3
# question.css sizes every hand for a row this wide. In a wider one the tiles must shrink.
_WIDEST_ROW = 8.5


@dataclass(frozen=True)
class Block:
    """Tiles that touch: a meld, the winning tile, or concealed tiles."""

    tiles: tuple[Placed, ...]
    meld: Group | None = None
    is_winning: bool = False

    @property
    def drawn(self) -> Markup:
        return draw_placed(self.tiles)

    @property
    def is_concealed(self) -> bool:
        return not self.meld and not self.is_winning


@dataclass(frozen=True)
class Layout:
    rows: tuple[list[Block], list[Block]]

    @property
    def across(self) -> float:
        """The width of the longer row, rounded up to half a tile."""
        return ceil(2 * max(map(_width, self.rows))) / 2

    @property
    def length(self) -> int:
        """The width of the rows end to end, rounded up."""
        return ceil(_width(self.rows[0] + self.rows[1]))


def lay_out(
    win: Win, looks: Looks, rules: Rules | None = None, is_ready: bool = False, hidden: int = 0
) -> Layout:
    """Lays a hand out. Dora are marked only with `rules`. A ready hand has no winning tile yet.

    The `hidden` tiles that `win` lacks come after its concealed ones, so their place tells nothing.
    """
    held = unsorted(win.hand) if looks.unsorted else win.hand
    blocks = [Block((Placed(tile),)) for tile in held]
    if not is_ready:
        blocks.append(Block((Placed(win.tile),), is_winning=True))
    blocks += [Block(placed_group(meld), meld) for meld in win.melds]
    if looks.lit:
        blocks = _lit(blocks, Counter(looks.lit))
    if looks.marks_dora and rules:
        blocks = _with_dora(blocks, win, rules)
    if hidden:
        blocks[len(held) : len(held)] = [Block((Placed(held[-1], "hidden"),))] * hidden
    at = _parting(blocks)
    return Layout((_joined(blocks[:at]), _joined(blocks[at:])))


def _parting(blocks: Sequence[Block]) -> int:
    """Where the rows part: at full tile size, the most even place that parts the least."""

    def cost(at: int) -> tuple[float, int, float]:
        width = max(_width(blocks[:at]), _width(blocks[at:]))
        return max(width, _WIDEST_ROW), _closeness(blocks[at - 1], blocks[at]), width

    return min((at for at in range(1, len(blocks)) if not blocks[at].is_winning), key=cost)


def _closeness(before: Block, after: Block) -> int:
    """How close two tiles are: 0 across blocks or suits, 1 at a gap, 2 for neighbours or copies."""
    left, right = before.tiles[0].tile, after.tiles[0].tile
    if not after.is_concealed or left.suit != right.suit:
        return 0
    return 1 if abs(left.rank - right.rank) > (0 if left.is_honour else 1) else 2


def _width(blocks: Sequence[Block]) -> float:
    gaps = sum(not block.is_concealed for block in blocks[1:])
    poses = [placed.pose for block in blocks for placed in block.tiles]
    return len(poses) + poses.count("sideways") * (_SIDEWAYS - 1) + gaps * _GAP


def _joined(blocks: Iterable[Block]) -> list[Block]:
    joined: list[Block] = []
    for is_concealed, alike in groupby(blocks, lambda block: block.is_concealed):
        run = list(alike)
        joined += [Block(tuple(block.tiles[0] for block in run))] if is_concealed else run
    return joined


def _lit(blocks: Sequence[Block], wanted: Counter[Tile]) -> list[Block]:
    """The blocks with the wanted tiles lit. Of several copies, a meld named whole comes first,
    then the winning tile if only one copy is named, since a mistake about the wait names it."""

    def turn(at: int) -> int:
        block = blocks[at]
        if block.meld:
            return 0 if Counter(block.meld.tiles) <= wanted else 3
        return 1 if block.is_winning and wanted[block.tiles[0].tile] == 1 else 2

    lit, left = list(blocks), wanted.copy()
    for at in sorted(range(len(blocks)), key=turn):
        tiles = []
        for placed in blocks[at].tiles:
            tiles.append(placed._replace(is_lit=left[placed.tile] > 0))
            left[placed.tile] -= 1
        lit[at] = replace(blocks[at], tiles=tuple(tiles))
    return lit


def _with_dora(blocks: Iterable[Block], win: Win, rules: Rules) -> list[Block]:
    han = Counter(
        tile for item in dora_items(win, rules) for hit in item.blocks for tile in set(hit)
    )
    return [
        replace(block, tiles=tuple(each._replace(dora=han[each.tile]) for each in block.tiles))
        for block in blocks
    ]
