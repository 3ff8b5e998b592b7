"""One hand, answered as dealer and non-dealer, by ron and by tsumo."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Self

from scoring import Rules, Score, Win
from trainer.teaching.exam.four_way_hands import PAPER_LENGTH, WAYS, deal_hand, deal_paper, won_as
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions.asks import call_box
from trainer.teaching.questions.base import Answer, Box, Question, Way
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.questions.hand_hints import split
from trainer.teaching.questions.settings import DrillSettings


@dataclass(frozen=True)
class FourWayQuestion(Question):
    """A question on one hand won four ways. `hand` is the non-dealer's ron; the rest follow."""

    kind = "four_way"
    worth = len(WAYS)

    hand: Win
    rules: Rules

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return deal_four_way(drill.rules, rng)

    @cached_property
    def _questions(self) -> dict[str, HandQuestion]:
        return {way: HandQuestion(won_as(way, self.hand), self.rules, ("call",)) for way in WAYS}

    @cached_property
    def boxes(self) -> list[Box]:
        return [
            call_box(question.score.settlement, question.win, way)._replace(label=way)
            for way, question in self._questions.items()
        ]

    @property
    def results(self) -> list[tuple[Box, Score]]:
        return [(box, self._questions[box.name].score) for box in self.boxes]

    @property
    def hints(self) -> list[Hint]:
        way = "non_dealer_ron"
        one_way = Hint("one_way", {"call": self.box(way).expected})
        return [Hint("look_ways"), *split(self._questions[way].score), one_way]

    def ways(self, answer: Answer) -> list[Way]:
        calls = [(box, answer.get(box.name)) for box in self.boxes]
        return [
            Way(box, self._questions[box.name], None if call is None else {"call": call})
            for box, call in calls
        ]

    def to_data(self) -> dict[str, Any]:
        return {"hand": self.hand.to_dict()}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(Win.from_dict(data["hand"]), rules)


def deal_four_way_paper(
    rules: Rules, rng: Random, length: int = PAPER_LENGTH
) -> list[FourWayQuestion]:
    return [FourWayQuestion(hand, rules) for hand in deal_paper(rules, rng, length)]


def deal_four_way(rules: Rules, rng: Random) -> FourWayQuestion:
    return FourWayQuestion(deal_hand(rules, rng), rules)
