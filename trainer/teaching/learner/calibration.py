"""Checks the model against answers: how often they were right, beside what it had predicted."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from trainer.teaching.learner.evidence import Evidence
from trainer.teaching.learner.knowledge import Knowledge

_TENTHS = 10


class Tenth(NamedTuple):
    """The answers whose predicted chance fell in one tenth. `predicted` is the sum of those."""

    answers: int = 0
    right: int = 0
    predicted: float = 0


@dataclass
class Calibration:
    tenths: list[Tenth] = field(default_factory=lambda: [Tenth()] * _TENTHS)
    is_partial: bool = False

    @property
    def answers(self) -> int:
        return sum(each.answers for each in self.tenths)

    @property
    def gap(self) -> float:
        """The mean distance of a tenth's share right from its prediction, in percentage points."""
        return 100 * sum(abs(each.right - each.predicted) for each in self.tenths) / self.answers

    def add(self, knowledge: Knowledge, evidence: Evidence, day: date) -> None:
        """Counts one answer. Call it before the knowledge has learnt from that answer."""
        chance = knowledge.expected(evidence, day)
        is_right = all(each.is_right for each in evidence.observations)
        at = min(int(chance * _TENTHS), _TENTHS - 1)
        answers, right, predicted = self.tenths[at]
        self.tenths[at] = Tenth(answers + 1, right + is_right, predicted + chance)
