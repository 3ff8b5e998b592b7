"""What a sitting's answers show: what went well, and the one thing to watch."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trainer.teaching.learner.evidence import Evidence
from trainer.teaching.learner.mistakes import most_common, summed
from trainer.teaching.questions.base import Marks

_SKILLS_NAMED = 3


class ThingToWatch(NamedTuple):
    """A sitting's main mistake. `slip` fits `times` answers, or is empty; `at` is one to reopen."""

    slip: str
    times: int
    at: int


@dataclass(frozen=True)
class Recap:
    """A summary of first tries. With a `focus`, no other skill is named: it may be untaught."""

    answers: Sequence[tuple[Marks, Evidence]]
    focus: Sequence[str] = ()

    @property
    def right(self) -> int:
        return sum(marks.is_own_success for marks, _ in self.answers)

    @property
    def helped(self) -> int:
        return sum(marks.was_helped for marks, _ in self.answers)

    @property
    def sound_skills(self) -> list[str]:
        """The skills shown, without help, in every answer that needed them."""
        shown: Counter[str] = Counter()
        doubted: set[str] = set()
        for marks, evidence in self.answers:
            shown.update(evidence.shown)
            for each in evidence.observations:
                if marks.was_helped or not each.is_right:
                    doubted.update(*each.demand)
        sound = [key for key, _ in shown.most_common() if key not in doubted]
        return [key for key in sound if key in self.focus or not self.focus][:_SKILLS_NAMED]

    @property
    def watch(self) -> ThingToWatch | None:
        """The most common mistake. An answer that was shown is no mistake."""
        missed = {
            at: marks.slip_shares
            for at, (marks, _) in enumerate(self.answers)
            if not marks.right and not marks.was_shown
        }
        if not missed:
            return None
        for slip, *_ in most_common([summed(missed.values())])[:1]:
            fitted = [at for at in missed if slip in missed[at]]
            return ThingToWatch(
                slip, len(fitted), max(fitted, key=lambda at: (missed[at][slip], at))
            )
        return ThingToWatch("", len(missed), max(missed))
