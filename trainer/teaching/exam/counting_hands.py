"""Deals closed hands for counting tiles: one step from ready, or with one best discard."""

from collections.abc import Callable, Sequence
from random import Random

from scoring import Rules
from scoring.shapes.acceptance import Goal, Tiles, ready_discards, useful_tiles, wants_fifth_copy
from scoring.tiles import SUIT_KINDS, Tile, in_order
from trainer.teaching.dealer.budget import Cost, spend
from trainer.teaching.exam.many_waits import can_be_held, ready_with_long_suit

_GOAL_SHARES = {Goal.FOUR_SETS: 75, Goal.SEVEN_PAIRS: 20, Goal.THIRTEEN_ORPHANS: 5}
_FEWEST_KINDS, _MOST_KINDS = 4, 13
_MOST_ROWS = 6  # of an explanation, which must fit a projector
_PAIRS_SHARE_OF_DISCARDS = 0.1


def deal_one_step_away(rules: Rules, rng: Random) -> Tiles:
    """Thirteen tiles one step from ready. Thirteen orphans apart, no one split shows all."""
    (goal,) = rng.choices(list(_GOAL_SHARES), list(_GOAL_SHARES.values()))

    def candidate() -> list[Tile]:
        ready = _ready(goal, rules, rng)
        return [*rng.sample(ready, 12), _drawn(goal, ready, rules, rng)]

    def is_worth_asking(hand: Tiles) -> bool:
        spend(Cost.USEFUL_TILES)
        useful = useful_tiles(hand, rules.tile_set)
        if goal is Goal.THIRTEEN_ORPHANS:
            return bool(useful.left)
        kinds, rows = len(useful.left), len(useful.divisions)
        return _FEWEST_KINDS <= kinds <= _MOST_KINDS and 2 <= rows <= _MOST_ROWS

    return _first(candidate, is_worth_asking, rules)


def deal_one_best_discard(rules: Rules, rng: Random) -> Tiles:
    """Fourteen tiles with one best discard. Of the others, one is at least half as good."""
    goal = Goal.SEVEN_PAIRS if rng.random() < _PAIRS_SHARE_OF_DISCARDS else Goal.FOUR_SETS

    def candidate() -> list[Tile]:
        ready = _ready(goal, rules, rng)
        return [*ready, _drawn(goal, ready, rules, rng)]

    def is_worth_asking(hand: Tiles) -> bool:
        spend(Cost.DISCARDS)
        copies = [waits.copies for waits in ready_discards(hand, rules.tile_set).values()]
        return 3 <= len(copies) <= _MOST_ROWS and copies[1] < copies[0] <= 2 * copies[1]

    return _first(candidate, is_worth_asking, rules)


def _first(
    candidate: Callable[[], list[Tile]], is_worth_asking: Callable[[Tiles], bool], rules: Rules
) -> Tiles:
    while True:
        hand = in_order(candidate())
        is_fit = can_be_held(hand, rules) and is_worth_asking(hand)
        if is_fit and not wants_fifth_copy(hand, rules.tile_set):
            return hand


def _ready(goal: Goal, rules: Rules, rng: Random) -> Sequence[Tile]:
    tile_set = rules.tile_set
    if goal is Goal.FOUR_SETS:
        return ready_with_long_suit(rng.choice((2, 2, 3, 3, 4)), rules, rng).hand
    if goal is Goal.THIRTEEN_ORPHANS:
        return rng.sample([*tile_set.orphans, rng.choice(tile_set.orphans)], 13)
    # Pairs that lie close together may make runs too.
    suit = rng.choice(tile_set.whole_suits)
    close = rng.sample(SUIT_KINDS[suit], rng.choice((5, 6, 7)))
    others = rng.sample([kind for kind in tile_set.kinds if kind.suit != suit], 7 - len(close))
    return ([*close, *others] * 2)[1:]


def _drawn(goal: Goal, ready: Sequence[Tile], rules: Rules, rng: Random) -> Tile:
    """One more tile, most likely of the hand's longest suit."""
    if goal is Goal.THIRTEEN_ORPHANS:
        return rng.choice(rules.tile_set.kinds)
    suit = rng.choice(ready).suit
    return rng.choice([kind for kind in rules.tile_set.kinds if kind.suit == suit])
