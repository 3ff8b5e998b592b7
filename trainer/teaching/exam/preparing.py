"""Preparing for an exam: the marks that a candidate can expect, and where more are to be had."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from statistics import mean, median
from typing import NamedTuple, Self

from trainer.teaching.cells import FU_ROWS
from trainer.teaching.exam.papers import Format
from trainer.teaching.exam.sections import SECTIONS
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.skills import DRILL_SKILLS

DAYS_BETWEEN_MOCKS = 7
LATEST_QUESTIONS = 20  # of each section, by which its pace is judged
_ROUND_SECONDS, _SHORTEST_ROUND, _LONGEST_ROUND = 300, 2, 10
_DIAGNOSTIC_SECONDS, _MOST_IN_DIAGNOSTIC = 60, 3  # for each section


class Standing(NamedTuple):
    """How a candidate stands in one section, which has `marks` and is allowed `target` seconds.

    `chance` is that of a right answer; it is only borrowed from other sections until one `is_met`.
    `seconds` is their time for the whole section, or None if they were not yet timed.
    """

    kind: str
    marks: int
    target: int
    chance: float
    is_met: bool
    seconds: int | None

    @property
    def expected(self) -> float:
        return self.marks * self.chance

    @property
    def needed(self) -> int:
        return self.seconds or self.target

    @property
    def is_slow(self) -> bool:
        return self.needed > self.target


@dataclass(frozen=True)
class Prospect:
    """What a candidate can expect of a paper that allows so many `seconds`. It is no pass mark."""

    standings: Sequence[Standing]
    seconds: int

    @classmethod
    def on(
        cls, paper: Format, knowledge: Knowledge, times: Mapping[str, Sequence[float]], day: date
    ) -> Self:
        """`times` are the seconds of their answers in each section, the latest first."""

        def standing(kind: str, count: int) -> Standing:
            skills = [kind] if kind in DRILL_SKILLS else [f"row_{fu}" for fu in FU_ROWS]
            latest = times.get(kind, ())[:LATEST_QUESTIONS]
            return Standing(
                kind,
                paper.marks_of(kind),
                count * paper.seconds_for(kind),
                mean(knowledge.chance(skill, day) for skill in skills),
                any(map(knowledge.has_met, skills)),
                max(round(count * median(latest)), 1) if latest else None,
            )

        return cls([standing(*section) for section in paper.sections.items()], paper.minutes * 60)

    @property
    def marks(self) -> int:
        return sum(each.marks for each in self.standings)

    @property
    def needed(self) -> int:
        return sum(each.needed for each in self.standings)

    @property
    def is_timed(self) -> bool:
        """Whether they were timed on most of the paper."""
        return 2 * sum(each.target for each in self.standings if each.seconds) > self.seconds

    @cached_property
    def expected(self) -> float:
        """The marks earned in time, if they begin with the sections that pay most quickly."""
        left, earned = self.seconds, 0.0
        for each in sorted(self.standings, key=lambda each: -each.expected / each.needed):
            spent = min(each.needed, left)
            left, earned = left - spent, earned + each.expected * spent / each.needed
        return earned

    def gain_in(self, section: Standing) -> float:
        """The marks that they would gain by getting that section right, and in its time."""
        perfect = section._replace(chance=1, seconds=min(section.needed, section.target))
        better = [perfect if each is section else each for each in self.standings]
        return Prospect(better, self.seconds).expected - self.expected

    @cached_property
    def by_gain(self) -> list[Standing]:
        return sorted(self.standings, key=self.gain_in, reverse=True)


def round_length(kind: str) -> int:
    return min(max(_ROUND_SECONDS // SECTIONS[kind].seconds, _SHORTEST_ROUND), _LONGEST_ROUND)


def diagnostic_of(paper: Format) -> list[str]:
    """The section of each question in a diagnostic: about a minute of each, the quickest first."""
    return [
        kind
        for kind in sorted(paper.sections, key=lambda kind: SECTIONS[kind].seconds)
        for _ in range(min(_DIAGNOSTIC_SECONDS // SECTIONS[kind].seconds, _MOST_IN_DIAGNOSTIC) or 1)
    ]
