"""Deals closed ready hands whose waits are hard to see, half of them in one suit."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from scoring import Rules, Win
from scoring.shapes.groups import run_from
from scoring.shapes.waits import waits
from scoring.tiles import COPIES, SUIT_KINDS, Tile, Wind, in_order
from trainer.teaching.dealer.budget import Cost, spend

_ONE_SUIT_SHARE = 0.5
_RUN_SHARE = 0.65


def ready_with(hand: Iterable[Tile]) -> Win:
    """A `Win` that stands for a ready hand. Only its `hand` means anything."""
    held = in_order(hand)
    return Win(hand=held, tile=held[0], tsumo=True, seat=Wind.SOUTH)


def deal_many_waits(rules: Rules, rng: Random) -> Win:
    if rng.random() < _ONE_SUIT_SHARE:
        sets_in_suit, fewest = 4, rng.choice((3, 3, 4, 5))
    else:
        sets_in_suit, fewest = rng.choice((2, 3)), rng.choice((2, 3, 3, 4))
    while True:
        spend(Cost.READY_HAND)
        ready = ready_with_long_suit(sets_in_suit, rules, rng)
        if _wait_count(ready, rules) >= fewest:
            return ready


def ready_with_long_suit(sets_in_suit: int, rules: Rules, rng: Random) -> Win:
    """A winning hand, less one tile of its long suit."""
    suit = rng.choice(rules.tile_set.whole_suits)
    own = SUIT_KINDS[suit]
    others = tuple(kind for kind in rules.tile_set.kinds if kind.suit != suit)
    tiles = [tile for _ in range(sets_in_suit) for tile in _a_set(own, rules, rng)]
    tiles += [rng.choice(own if sets_in_suit == 4 or rng.random() < 0.6 else others)] * 2
    tiles.remove(rng.choice([tile for tile in tiles if tile.suit == suit]))
    tiles += [tile for _ in range(4 - sets_in_suit) for tile in _a_set(others, rules, rng)]
    return ready_with(tiles)


def _a_set(kinds: tuple[Tile, ...], rules: Rules, rng: Random) -> tuple[Tile, ...]:
    if rng.random() < _RUN_SHARE:
        return run_from(rng.choice([kind for kind in kinds if kind in rules.tile_set.run_starts]))
    return (rng.choice(kinds),) * 3


def can_be_held(hand: Iterable[Tile], rules: Rules) -> bool:
    """Whether there are enough plain tiles for it. Where one five is red, three are plain."""
    return all(count <= COPIES - (kind in rules.reds) for kind, count in Counter(hand).items())


def _wait_count(ready: Win, rules: Rules) -> int:
    """The number of waits. It is 0 if the hand cannot be held, or waits on a fifth copy."""
    if not can_be_held(ready.hand, rules):
        return 0
    found = waits(ready, rules)
    return len({wait.tile.plain for wait in found}) if all(wait.left for wait in found) else 0
