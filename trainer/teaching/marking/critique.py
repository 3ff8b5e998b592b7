"""What an explanation says of a wrong answer: the mistake that it names, and its doubts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from trainer.teaching.learner.constants import RIVAL
from trainer.teaching.marking.working import Suspects, by_part
from trainer.teaching.questions.base import PARTS, Marks
from trainer.teaching.slips import Finding

_MANY = 3


class Unexplained(NamedTuple):
    """The wrong parts that no finding accounts for: before the first finding, and after it."""

    before: list[str]
    after: list[str]


@dataclass(frozen=True)
class Critique:
    """An answer's findings, in the order in which they are told."""

    findings: Sequence[Finding]
    marks: Marks

    @cached_property
    def _suspects(self) -> list[Suspects]:
        return by_part(self.findings)

    @property
    def named(self) -> Finding | None:
        """The likeliest finding of the earliest part."""
        return self._suspects[0].likeliest if self._suspects else None

    @property
    def others(self) -> list[Finding]:
        """The likeliest finding of each later part, then the rivals of every part."""
        rivals = [finding for each in self._suspects for finding in each.others]
        return [each.likeliest for each in self._suspects[1:]] + rivals

    @property
    def is_guess(self) -> bool:
        """Whether a rival of the named finding was nearly as likely when the answer was marked."""
        if not self.named:
            return False
        shares = self.marks.slip_shares
        least = shares.get(self.named.slip, 0) * RIVAL
        return any(shares.get(other.slip, 0) > least for other in self._suspects[0].others)

    @property
    def needs_fu_sum(self) -> bool:
        """Whether so many mistakes in fu fit that the right sum says more than any of them."""
        return self.is_guess and _parts(self._suspects[0]).count("fu") >= _MANY

    @property
    def needs_counting(self) -> bool:
        """Whether counting the hand item by item would tell some rivals apart."""
        return any(each.others and set(_parts(each)) != {"pay"} for each in self._suspects)

    @property
    def payment_follows(self) -> bool:
        """Whether the payment is wrong only because the han or fu are."""
        return self.marks.follows and self.marks.parts.get("pay") is False

    @property
    def unexplained(self) -> Unexplained:
        if not self.findings:
            return Unexplained([], [])
        explained = {finding.part for finding in self.findings}
        earlier = PARTS[: min(map(PARTS.index, explained))]
        if any(finding.explains_fu for finding in self.findings):
            explained.add("fu")
        if self.marks.follows or any(finding.is_inferred for finding in self.findings):
            explained.add("pay")
        left = [part for part in self._wrong_parts if part not in explained]
        return Unexplained([p for p in left if p in earlier], [p for p in left if p not in earlier])

    @property
    def first_wrong_part(self) -> str:
        """The part to start reading the working at. A finding may lie in one that was not asked."""
        found = (each.likeliest.part for each in self._suspects)
        return min((*self._wrong_parts, *found), key=PARTS.index, default="")

    @property
    def _wrong_parts(self) -> list[str]:
        return [part for part, is_right in self.marks.parts.items() if not is_right]


def _parts(each: Suspects) -> list[str]:
    return [finding.part for finding in (each.likeliest, *each.others)]
