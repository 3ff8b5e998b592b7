"""A drill says what to deal and what to ask of it."""

from dataclasses import dataclass
from random import Random

from scoring import Rules
from trainer.teaching.dealer import Order, deal
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.mixes import NO_YAKU_SHARE, real_order
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.hand import HandQuestion


@dataclass(frozen=True, kw_only=True)
class Drill:
    """`like` is the number of an example whose kind of hand to deal."""

    rules: Rules
    like: int | None = None

    def question(self, rng: Random) -> Question:
        return HandQuestion(deal(self._order(rng), self.rules, rng).win, self.rules)

    def _order(self, rng: Random) -> Order:
        if self.like:
            return EXAMPLES[self.like].alike
        return Order(has_yaku=False) if rng.random() < NO_YAKU_SHARE else real_order(rng)
