"""The question that gives a game's closing scores and asks the final results."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Self

from scoring import Rules
from trainer.teaching.game.closing import Closing, ResultLine, deal_closing
from trainer.teaching.marking.diagnosis import Diagnosis
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import Answer, Box, Marks, Question
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.slips import final


@dataclass(frozen=True)
class FinalResultQuestion(Question):
    """A question on final results. `scores` start at the first dealer, and lack the deposits."""

    kind = "final_result"

    scores: tuple[int, ...]
    deposits: int
    rules: Rules
    shows_places: bool = False

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return deal_final_result(drill.rules, rng)

    @property
    def closing(self) -> Closing:
        return Closing(self.scores, self.deposits, self.rules)

    @cached_property
    def lines(self) -> list[ResultLine]:
        return self.closing.lines

    @cached_property
    def boxes(self) -> list[Box]:
        return [
            Box(f"result_{line.player}", "pay", entries.RESULT, line.total, "result", line.player)
            for line in self.lines
        ]

    @property
    def hints(self) -> list[Hint]:
        last = max(self.lines, key=lambda line: line.place)
        return [
            Hint("look_places"),
            *([Hint("oka", {"points": self.closing.oka})] if self.closing.oka else []),
            Hint("last_result", {"points": last.total}),
        ]

    def diagnose_miss(self, answer: Answer, marks: Marks) -> Diagnosis:
        return Diagnosis(final.findings(self.closing, [mark.given for mark in marks.items]))

    def to_data(self) -> dict[str, Any]:
        return {"scores": list(self.scores), "deposits": self.deposits, "places": self.shows_places}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(tuple(data["scores"]), data["deposits"], rules, data["places"])


def deal_final_result(
    rules: Rules, rng: Random, *, is_plain: bool = False, shows_places: bool = False
) -> FinalResultQuestion:
    scores, deposits, _ = deal_closing(rules, rng, is_plain=is_plain)
    return FinalResultQuestion(scores, deposits, rules, shows_places)
