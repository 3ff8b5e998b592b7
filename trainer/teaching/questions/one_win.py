"""What the questions about one complete win share."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from scoring import Rules, Score, Win
from scoring.engine import appraise
from trainer.teaching.marking.working import Working
from trainer.teaching.questions.base import Question


@dataclass(frozen=True)
class WinQuestion(Question):
    """A question whose answer follows from the score of its `win`."""

    win: Win
    rules: Rules

    @classmethod
    def about(cls, score: Score, *fields: Any, **named: Any) -> Self:
        """The question on a hand that is already scored. `fields` are those of the subclass."""
        question = cls(score.win, score.rules, *fields, **named)
        vars(question)["score"] = score
        return question

    @cached_property
    def score(self) -> Score:
        return appraise(self.win, self.rules)

    @property
    def working(self) -> Working:
        return Working(self.score)
