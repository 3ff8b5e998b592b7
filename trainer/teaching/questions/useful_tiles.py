"""The tiles that make a hand ready: named one by one, or counted as kinds and copies."""

import re
from functools import cached_property
from random import Random

from scoring.parsing.notation import parse_tiles, write_tiles
from scoring.shapes.acceptance import Acceptance, useful_tiles
from scoring.tiles import Tile
from trainer.teaching.exam.counting_hands import deal_one_step_away
from trainer.teaching.marking.diagnosis import Diagnosis
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import Answer, Box, Marks, Question
from trainer.teaching.questions.counting import CountingQuestion
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.reading import typed
from trainer.teaching.slips import counting as slips

_UNIT = re.compile(
    r"(?<=\S) ?(?:kinds?|tiles?|cop(?:y|ies)|種類|种类|종류|[種种牌枚張张종장개매])\s*$",
    re.IGNORECASE,
)


class UsefulTilesQuestion(CountingQuestion):
    """Thirteen tiles one step from ready. The answer is every kind that makes them ready."""

    kind = "useful_tiles"

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return cls(deal_one_step_away(drill.rules, rng), drill.rules)

    @cached_property
    def wanted(self) -> Acceptance:
        return useful_tiles(self.hand, self.rules.tile_set)

    @cached_property
    def boxes(self) -> list[Box]:
        entry = entries.TILES.read_by(lambda text: write_tiles(self._read_kinds(text)))
        return [Box("tiles", "", entry, write_tiles(self.wanted.left), "useful_tiles")]

    @property
    def hints(self) -> list[Hint]:
        count = Hint("useful_kinds", {"count": len(self.wanted.left)})
        return [Hint("look_useful"), Hint("look_goals"), count]

    def missed(self, given: str | None) -> list[Tile]:
        return [tile for tile in self.wanted.left if tile not in parse_tiles(given or "")]

    def extra(self, given: str | None) -> list[Tile]:
        return [tile for tile in parse_tiles(given or "") if tile not in self.wanted.left]

    def diagnose_miss(self, answer: Answer, marks: Marks) -> Diagnosis:
        """The slips that would get all these tiles wrong and few more, the closest first."""
        right = self.wanted
        faults = {*self.missed(answer["tiles"]), *self.extra(answer["tiles"])}
        theirs = {slip: right.left.keys() ^ count(right).keys() for slip, count in slips.RULES}
        fitting = [s for s, own in theirs.items() if faults <= own and len(own) < 2 * len(faults)]
        fitting.sort(key=lambda slip: len(theirs[slip]))
        return Diagnosis([slips.finding(slip, self.kind, right, faults) for slip in fitting])


class TileCountQuestion(UsefulTilesQuestion):
    """The same hand, answered with the number of kinds and of their copies outside the hand."""

    kind = "tile_count"

    @cached_property
    def boxes(self) -> list[Box]:
        entry = entries.AMOUNT.read_by(_read_amount)
        return [
            Box("kinds", "", entry, len(self.wanted.left), "useful_kinds"),
            Box("copies", "", entry, self.wanted.copies, "useful_copies"),
        ]

    @property
    def hints(self) -> list[Hint]:
        return [Hint("look_useful"), Hint("look_goals"), Hint("look_copies")]

    def diagnose_miss(self, answer: Answer, marks: Marks) -> Diagnosis:
        """The slips that would give both numbers."""
        tallies = ((slip, count(self.wanted)) for slip, count in slips.RULES)
        return Diagnosis(
            [
                slips.finding(slip, self.kind, self.wanted, slips.miscounted(self.wanted, tally))
                for slip, tally in tallies
                if tally
                and (len(tally), sum(tally.values())) == (answer["kinds"], answer["copies"])
            ]
        )


def _read_amount(text: str) -> int:
    if typed.is_blank(text):
        raise typed.UnreadableError("number_missing")
    return typed.read_count(_UNIT.sub("", text[: typed.LONGEST + 1]))
