"""What the questions on counting tiles share: a closed hand with no winning tile."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from scoring import Rules, Win
from scoring.parsing.notation import parse_tiles, write_tiles
from scoring.shapes.acceptance import Acceptance, Tiles
from scoring.tiles import SUITS, Tile, in_order
from trainer.teaching.exam.many_waits import ready_with
from trainer.teaching.questions.base import Question
from trainer.teaching.reading.typed_tiles import read_tiles
from trainer.teaching.slips import Finding


@dataclass(frozen=True)
class CountingQuestion(Question):
    """A question on the tiles that `hand` wants. A red five is answered as a five."""

    worth = 3

    hand: Tiles
    rules: Rules

    @property
    @abstractmethod
    def wanted(self) -> Acceptance:
        """The tiles that the right answer counts."""

    @property
    def notation(self) -> str:
        return write_tiles(self.hand)

    @property
    def shown(self) -> Win:
        return ready_with(self.hand)

    @property
    def longest_suit(self) -> str:
        suits = [tile.suit for tile in self.hand]
        return max(suits, key=suits.count)

    @property
    def suit(self) -> str:
        """The hand's suit if it has only one, or else empty."""
        first, *others = {tile.suit for tile in self.hand}
        return first if first in SUITS and not others else ""

    def tiles_of(self, finding: Finding) -> list[Tile]:
        """The held tiles that the finding's kinds would join, or else their own copies."""
        kinds = finding.blocks[0]
        if finding.slip in ("own_tiles_counted", "only_pair_used"):
            return [tile for tile in self.hand if tile in kinds]
        joined = (next(use.joins for use in self.wanted.uses if use.tile is kind) for kind in kinds)
        return [tile for block in dict.fromkeys(joined) for tile in block]

    def to_data(self) -> dict[str, Any]:
        return {"held": self.notation}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(in_order(parse_tiles(data["held"])), rules)

    def _read_kinds(self, text: str) -> Tiles:
        return in_order({tile.plain for tile in read_tiles(text, self.suit)})
