"""Tiles as SVG, each with its spoken name."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from random import Random
from typing import NamedTuple

from django.utils.translation import get_language, gettext
from markupsafe import Markup

from scoring import Rules
from scoring.parsing.notation import parse_tiles
from scoring.shapes.groups import Group
from scoring.shapes.readings import Reading
from scoring.tiles import Tile
from trainer.web.addresses import static
from trainer.words.names import tile_names


@dataclass(frozen=True)
class Looks:
    """How a hand is laid out. With a `rules_address`, the rule set's name is a link.

    `lit` tiles stand out from the rest, as many copies as are named. `marks_dora` labels the
    hand's dora, which gives their count away, so it is for after the answer.
    """

    unsorted: bool = False
    dora_itself: bool = False
    rules_address: str = ""
    steps_open: bool = False  # whether the step-by-step score starts open
    lit: tuple[Tile, ...] = ()
    marks_dora: bool = False


class Placed(NamedTuple):
    """A tile as it lies. `pose` is "", sideways, back, hidden or winning; `dora` is its han."""

    tile: Tile
    pose: str = ""
    is_lit: bool = False
    dora: int = 0


def draw(tiles: Tile | str | Iterable[Tile]) -> Markup:
    if isinstance(tiles, str):
        tiles = parse_tiles(tiles)
    return draw_placed(map(Placed, [tiles] if isinstance(tiles, Tile) else tiles))


def draw_dora(indicators: str | Iterable[Tile], rules: Rules) -> Markup:
    """The tiles that the indicators point at."""
    tiles = parse_tiles(indicators) if isinstance(indicators, str) else indicators
    return draw(rules.tile_set.dora_of[tile] for tile in tiles)


def draw_blocks(blocks: Iterable[Iterable[Tile]]) -> Markup:
    return Markup(f'<span class="blocks">{"".join(map(draw, blocks))}</span>')


def draw_group(group: Group, winning: Tile | None = None) -> Markup:
    return draw_placed(placed_group(group, winning))


def placed_group(group: Group, winning: Tile | None = None) -> tuple[Placed, ...]:
    tiles, poses = group.tiles, {}
    if winning:
        poses = {max(at for at, tile in enumerate(tiles) if tile is winning): "winning"}
    elif group.meld == "closed_kan":
        # A red five sorts first; moving it inwards keeps it face up.
        tiles, poses = (tiles[1], tiles[0], *tiles[2:]), {0: "back", 3: "back"}
    elif group.meld:
        poses = {0: "sideways"}
    return tuple(Placed(tile, poses.get(at, "")) for at, tile in enumerate(tiles))


def draw_place(reading: Reading, place: int) -> Markup:
    """One of a reading's groups, with the winning tile marked if it is there."""
    return draw_group(reading.groups[place], reading.win.tile if place == reading.winning else None)


def draw_reading(reading: Reading) -> Markup:
    groups = (draw_place(reading, place) for place in range(len(reading.groups)))
    return Markup(f'<span class="blocks">{"".join(groups)}</span>')


def unsorted(tiles: tuple[Tile, ...]) -> list[Tile]:
    """The tiles shuffled the same way each time, so that a hand looks the same when explained."""
    return Random(repr(tiles)).sample(tiles, len(tiles))


def draw_placed(tiles: Iterable[Placed]) -> Markup:
    names = tile_names(get_language())
    drawn = [_drawn(placed, names[placed.tile]) for placed in tiles]
    return Markup(f'<span class="tiles">{"".join(drawn)}</span>')


def _drawn(placed: Placed, name: str) -> str:
    """One tile's SVG. A tile shown by its back keeps its name, and a hidden one does not."""
    tile, pose, is_lit, dora = placed
    sprite, size = static("tiles.svg"), 'width="60" height="80"'
    art = f'<use href="{sprite}#t{"back" if pose == "back" else tile.name}" {size}/>'
    if pose != "back" and tile.suit in "mz":
        art += f'<use class="numbered" href="{sprite}#i{tile.name}"/>'
    width, height = 60, 80
    if pose == "sideways":
        art, width, height = f'<g transform="matrix(0 -1 1 0 0 60)">{art}</g>', 80, 60
    elif pose == "hidden":
        art = f'<use href="{sprite}#tback" {size}/><text x="30" y="54">?</text>'
        name = gettext("Hidden tile")
    elif pose == "winning":
        name = gettext("%(tile)s, the winning tile") % {"tile": name}
    style = f"tile {pose}".strip() + (" spotlit" if is_lit else "")
    if dora:
        label = gettext("Dora") if dora == 1 else gettext("Dora %(count)s") % {"count": dora}
        art, name, style = art + _tag(label, width, height), f"{name} ({label})", f"{style} dora"
    box = f"0 0 {width} {height}"
    return (
        f'<svg class="{style}" viewBox="{box}" role="img" aria-label="{escape(name)}">{art}</svg>'
    )


def _tag(label: str, width: int, height: int) -> str:
    """The SVG of a label that hangs from the foot of a tile."""
    plate = '<rect x="-29" width="58" height="19" rx="6"/>'
    words = f'<text y="15">{escape(label)}</text>'
    return f'<g transform="translate({width // 2} {height - 6})">{plate}{words}</g>'
