"""The discard that leaves a hand ready with the most winning tiles."""

from functools import cached_property
from random import Random

from scoring.shapes.acceptance import Acceptance, ready_discards
from scoring.tiles import Tile, tile_named
from trainer.teaching.exam.counting_hands import deal_one_best_discard
from trainer.teaching.marking.diagnosis import Diagnosis
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import Answer, Box, Marks, Question
from trainer.teaching.questions.counting import CountingQuestion
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.reading.typed import UnreadableError
from trainer.teaching.slips import counting as slips


class BestDiscardQuestion(CountingQuestion):
    """Fourteen tiles with one best discard. Their own copies are not left to win on."""

    kind = "best_discard"

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return cls(deal_one_best_discard(drill.rules, rng), drill.rules)

    @cached_property
    def discards(self) -> dict[Tile, Acceptance]:
        return ready_discards(self.hand, self.rules.tile_set)

    @property
    def best(self) -> Tile:
        return next(iter(self.discards))

    @property
    def wanted(self) -> Acceptance:
        return self.discards[self.best]

    @cached_property
    def boxes(self) -> list[Box]:
        return [Box("tiles", "", entries.TILES.read_by(self._read), self.best.name, "discard", 1)]

    @property
    def hints(self) -> list[Hint]:
        most = Hint("most_copies", {"count": self.wanted.copies})
        return [Hint("look_discards"), Hint("look_copies"), most]

    def waits_after(self, given: str) -> Acceptance | None:
        """The waits after that discard, or None if it does not leave the hand ready."""
        return self.discards.get(tile_named(given))

    def diagnose_miss(self, answer: Answer, marks: Marks) -> Diagnosis:
        """The slips that miscount the best discard or the chosen one, and so put that first."""
        chosen = self.waits_after(answer["tiles"])
        if not chosen:
            return Diagnosis()
        findings = []
        for slip, count in slips.RULES:
            most = max(sum(count(waits).values()) for waits in self.discards.values())
            if sum(count(chosen).values()) == most:
                # A slip either takes tiles from the best discard, or adds some to the chosen one.
                about = chosen if most > chosen.copies else self.wanted
                kinds = slips.miscounted(about, count(about))
                findings.append(slips.finding(slip, self.kind, about, kinds))
        return Diagnosis(findings)

    def _read(self, text: str) -> str:
        tile, *others = self._read_kinds(text)
        if others:
            raise UnreadableError("one_discard")
        if tile not in self.hand:
            raise UnreadableError("not_in_hand")
        return tile.name
