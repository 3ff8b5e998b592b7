"""A question about one winning hand."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from scoring import Rules, Score, Win
from scoring.engine import Value, appraise
from trainer.teaching.questions.asks import ASKS
from trainer.teaching.questions.base import NO_YAKU, Answer, Box, Mark, Marks, Question, mark_boxes

WHOLE_HAND = ("han", "fu", "pay")


@dataclass(frozen=True)
class HandQuestion(Question):
    kind = "hand"

    win: Win
    rules: Rules
    asks: tuple[str, ...] = WHOLE_HAND

    @classmethod
    def about(cls, score: Score, asks: tuple[str, ...] = WHOLE_HAND) -> Self:
        question = cls(score.win, score.rules, asks)
        vars(question)["score"] = score
        return question

    @cached_property
    def score(self) -> Score:
        return appraise(self.win, self.rules)

    @cached_property
    def boxes(self) -> list[Box]:
        return self._boxes_for(self.score.best)

    @property
    def has_yaku(self) -> bool:
        return self.score.best.points.base > 0

    @property
    def offers_no_yaku(self) -> bool:
        return not {"han", "pay", "call"}.isdisjoint(self.asks)

    @cached_property
    def record(self) -> dict[str, Any]:
        return {"rules": self.rules.to_value(), **self.win.to_dict()}

    def to_data(self) -> dict[str, Any]:
        return {"hand": self.win.to_dict(), "asks": list(self.asks)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(Win.from_dict(data["hand"]), rules, tuple(data["asks"]))

    def mark(self, answer: Answer) -> Marks:
        says_no_yaku = bool(answer.get(NO_YAKU))
        if says_no_yaku or not self.has_yaku:
            right = says_no_yaku != self.has_yaku
            unmarked = [replace(mark, right=None) for mark in super().mark(answer).items]
            verdict = Mark(NO_YAKU, "han", says_no_yaku, not self.has_yaku, right)
            return Marks(right, [verdict, *(unmarked if self.has_yaku else [])])
        accepted = [self.boxes, *map(self._boxes_for, self._other_accepted_values())]
        return max(
            (mark_boxes(boxes, answer) for boxes in accepted),
            key=lambda marks: -sum(mark.right is False for mark in marks.items),
        )

    def _other_accepted_values(self) -> list[Value]:
        """Other readings that reach the top payment, unless the question shows the sets."""
        best, *others = self.score.values
        if "fu_items" in self.asks:
            return []
        return [value for value in others if value.points.base == best.points.base]

    def _boxes_for(self, value: Value) -> list[Box]:
        return [box for ask in self.asks for box in ASKS[ask](self.score, value)]


@dataclass(frozen=True)
class StepQuestion(HandQuestion):
    """One step of a worked hand: the steps before it are shown, and those after stay hidden."""

    kind = "step"

    @property
    def offers_no_yaku(self) -> bool:
        return False

    @property
    def step(self) -> int:
        return list(STEPS.values()).index(self.asks[0])

    @property
    def steps_before(self) -> list[str]:
        return list(STEPS)[: self.step]

    @property
    def step_name(self) -> str:
        return list(STEPS)[self.step]


# Each section of the working, and what is asked to supply it.
STEPS = {
    "han": "yaku",
    "sets": "fu_items",
    "fu": "rounded_fu",
    "base": "base",
    "payers": "pay",
    "total": "total",
}
