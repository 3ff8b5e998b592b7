"""Every tile that completes a ready hand, without scores."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Self

from scoring import Rules, Win
from scoring.parsing.notation import parse_tiles, write_tiles
from scoring.shapes.readings import Reading, readings
from scoring.shapes.waits import waits, won_on
from scoring.tiles import SUITS, Tile, in_order
from trainer.teaching.exam.many_waits import deal_many_waits, ready_with
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import Box, Question
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.reading.typed_tiles import read_tiles


@dataclass(frozen=True)
class WaitTilesQuestion(Question):
    """A question on the waits of `ready.hand`. A wait counts with or without a yaku."""

    kind = "wait_tiles"
    worth = 2

    ready: Win
    rules: Rules

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return cls(deal_many_waits(drill.rules, rng), drill.rules)

    @cached_property
    def splits(self) -> dict[Tile, list[Reading]]:
        """For each wait, every way to split the hand that it completes."""
        tiles = [wait.tile.plain for wait in waits(self.ready, self.rules) if wait.left]
        return {tile: readings(won_on(self.ready, tile, None)) for tile in tiles}

    @cached_property
    def suit(self) -> str:
        """The only suit whose tiles do not come in threes, if any. It gives no wait away."""
        held = [tile.suit for tile in self.ready.hand]
        unfinished = [suit for suit in set(held) if held.count(suit) % 3]
        return unfinished[0] if len(unfinished) == 1 and unfinished[0] in SUITS else ""

    @cached_property
    def boxes(self) -> list[Box]:
        return [
            Box("tiles", "", entries.TILES.read_by(self._read), write_tiles(self.splits), "waits")
        ]

    @property
    def hints(self) -> list[Hint]:
        return [Hint("look_waits"), Hint("look_pairs"), Hint("waits", {"count": len(self.splits)})]

    def missed(self, given: str | None) -> list[Tile]:
        return [tile for tile in self.splits if tile not in parse_tiles(given or "")]

    def extra(self, given: str | None) -> list[Tile]:
        return [tile for tile in parse_tiles(given or "") if tile not in self.splits]

    def to_data(self) -> dict[str, Any]:
        return {"held": write_tiles(self.ready.hand)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(ready_with(parse_tiles(data["held"])), rules)

    def _read(self, text: str) -> str:
        return write_tiles(in_order({tile.plain for tile in read_tiles(text, self.suit)}))
