"""Wrong rules in counting tiles. Each gives the kinds that a learner would count, with copies."""

from collections.abc import Callable, Iterable, Mapping

from scoring.shapes.acceptance import Acceptance, Goal, UsefulTile
from scoring.tiles import COPIES, Tile, in_order
from trainer.teaching.slips.base import Finding, Slip, WrongRules

Tally = Mapping[Tile, int]

RULES: WrongRules[Callable[[Acceptance], Tally]] = WrongRules("pay")


@RULES.slip("tile_count")
def own_tiles_counted(right: Acceptance) -> Tally:
    return dict.fromkeys(right.left, COPIES)


@RULES.slip("useful_tiles")
def seven_pairs_overlooked(right: Acceptance) -> Tally:
    return right.without(lambda use: use.route.goal is Goal.SEVEN_PAIRS).left


@RULES.slip("useful_tiles")
def four_sets_overlooked(right: Acceptance) -> Tally:
    return right.without(lambda use: use.route.goal is Goal.FOUR_SETS).left or right.left


@RULES.slip("useful_tiles")
def orphan_pair_overlooked(right: Acceptance) -> Tally:
    return right.without(lambda use: use.route.goal is Goal.THIRTEEN_ORPHANS and _pairs(use)).left


@RULES.slip("useful_tiles")
def triplet_overlooked(right: Acceptance) -> Tally:
    return right.without(lambda use: use.joins == (use.tile, use.tile)).left


@RULES.slip("useful_tiles")
def pair_overlooked(right: Acceptance) -> Tally:
    return right.without(lambda use: use.route.goal is Goal.FOUR_SETS and _pairs(use)).left


@RULES.slip("useful_tiles")
def gap_overlooked(right: Acceptance) -> Tally:
    """Overlooks the 4 that goes into 35, and the 3 that makes 35 of a lone 5."""

    def is_at_gap(use: UsefulTile) -> bool:
        distances = [abs(tile.rank - use.tile.rank) for tile in use.joins]
        return distances in ([1, 1], [2])

    return right.without(is_at_gap).left


@RULES.slip("useful_tiles")
def split_overlooked(right: Acceptance) -> Tally:
    return {kind: right.left[kind] for kind in right.divisions[0].tiles}


@RULES.slip("useful_tiles")
def only_pair_used(right: Acceptance) -> Tally:
    """Counts the third tile of a pair that has to stay the pair."""
    unready = (use.route for use in right.uses if len(use.route.lacking) > 1)
    pieces = (piece for route in unready if route.goal is Goal.FOUR_SETS for piece in route.pieces)
    pairs = {held[0] for held, lacking in pieces if len(held) == 2 and not lacking}
    copies = {kind: COPIES - right.seen.count(kind) for kind in pairs}
    return {kind: left for kind, left in copies.items() if left} | right.left


def _pairs(use: UsefulTile) -> bool:
    return use.joins == (use.tile,)


def finding(slip: Slip, skill: str, right: Acceptance, kinds: Iterable[Tile]) -> Finding:
    """The slip, as it would have got these kinds wrong."""
    return slip.found(skill, blocks=[in_order(kinds)], right=right.copies)


def miscounted(right: Acceptance, wrong: Tally) -> set[Tile]:
    return {kind for kind in (*right.left, *wrong) if right.left.get(kind) != wrong.get(kind)}
