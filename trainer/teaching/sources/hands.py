"""The sources whose hands are fixed: a teacher's own, and an example."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from scoring import Rules, Win
from scoring.engine import appraise
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.sources.base import Choices, Source
from trainer.teaching.sources.drill import WholeHands


@dataclass(frozen=True, kw_only=True)
class PickedHands(WholeHands):
    """A teacher's own hands, asked in this order."""

    kind = "hands"

    hands: tuple[Win, ...]

    def to_data(self) -> dict[str, Any]:
        return {"hands": [win.to_dict() for win in self.hands]}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(rules=rules, hands=tuple(map(Win.from_dict, data["hands"])))

    @property
    def length(self) -> int:
        return len(self.hands)

    def check(self) -> None:
        for win in self.hands:
            appraise(win, self.rules)

    def question_at(self, position: int, rng: Random) -> Question:
        return HandQuestion(self.hands[position], self.rules)


@dataclass(frozen=True, kw_only=True)
class ExampleHand(Source):
    """A source that asks one of the examples, again and again."""

    kind, is_narrow = "example", True

    number: int

    @classmethod
    def choices(cls) -> Choices:
        return {"number": EXAMPLES}

    def question_at(self, position: int, rng: Random) -> Question:
        return HandQuestion.about(EXAMPLES[self.number].score)
