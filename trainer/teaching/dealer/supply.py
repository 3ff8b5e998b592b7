"""The tiles that one hand and its indicators are taken from."""

from collections.abc import Iterable
from random import Random

from scoring import Rules
from scoring.tiles import Tile


class DeadEndError(Exception):
    """Raised when a try cannot be finished. The dealer starts another."""


class Supply:
    def __init__(self, rules: Rules) -> None:
        # A kind that is not in play has no copies, so a sketch that needs it is a dead end.
        self.left = dict(rules.tile_set.copies)
        self.reds = dict(rules.reds)

    def has(self, kinds: tuple[Tile, ...]) -> bool:
        for kind in kinds:  # noqa: SIM110 (asked of every possible set, and all() is slower)
            if self.left[kind] < kinds.count(kind):
                return False
        return True

    def take(self, kinds: tuple[Tile, ...]) -> tuple[Tile, ...]:
        if not self.has(kinds):
            raise DeadEndError
        for kind in kinds:
            self.left[kind] -= 1
        return kinds

    def redden(self, groups: Iterable[list[Tile]], chance: float, rng: Random) -> None:
        """Makes some of the fives taken red. The last five of a suit has to be."""
        places = [(group, at) for group in groups for at in range(len(group))]
        for five, red in list(self.reds.items()):
            fives = [(group, at) for group, at in places if group[at] is five]
            if fives and (not self.left[five] or rng.random() < 1 - (1 - chance) ** len(fives)):
                group, at = rng.choice(fives)
                group[at] = red
                del self.reds[five]

    def draw(self, kinds: Iterable[Tile], rng: Random) -> Tile:
        """One real tile from among these kinds."""
        tiles = [kind for kind in kinds for _ in range(self.left[kind])]
        if not tiles:
            raise DeadEndError
        kind = rng.choice(tiles)
        is_red = kind in self.reds and rng.randrange(self.left[kind]) == 0
        self.left[kind] -= 1
        return self.reds.pop(kind) if is_red else kind
