"""The hands and sets that the yaku list and the card show, scored under the examples' rules."""

from functools import cache
from itertools import product
from typing import Any

from scoring import Rules, Score, Win
from scoring.engine import appraise
from scoring.fu import FuItem
from scoring.readings import Reading
from trainer.teaching.examples import EXAMPLES, RULES


def melds(**tiles_by_kind: str) -> list[dict[str, str]]:
    return [
        {"kind": kind, "tiles": tiles}
        for kind, listed in tiles_by_kind.items()
        for tiles in listed.split()
    ]


def varied(number: int, rules: Rules = RULES, **changes: Any) -> Score:
    """One of the three examples, with some fields of its record changed."""
    return appraise(Win.from_dict({"round": "E", **EXAMPLES[number].record, **changes}), rules)


def _set(tiles: str, meld: str = "") -> tuple[Reading, FuItem]:
    """The set as the engine values it, in place of example 2's triplet."""
    rest = "45688p23446s"
    held = {"hand": rest, "melds": melds(**{meld: tiles})} if meld else {"hand": tiles + rest}
    value = varied(2, **held).best
    return value.reading, next(item for item in value.fu_items if item.part == "set" and item.fu)


@cache
def set_specimens() -> list[tuple[Reading, FuItem]]:
    """One of each sort of triplet and kan, the cheapest first."""
    triplets = product(("222p", "999m"), ("pon", ""))
    kans = product(("2222p", "9999m"), ("open_kan", "closed_kan"))
    return [_set(tiles, meld) for tiles, meld in (*triplets, *kans)]
