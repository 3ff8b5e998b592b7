"""Preparing for an exam: how each section stands, and which to practise next."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from statistics import mean
from typing import NamedTuple

from trainer.teaching.cells import FU_ROWS
from trainer.teaching.exam.sections import SECTIONS
from trainer.teaching.learner.constants import KNOWN
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.skills import DRILL_SKILLS

DAYS_BETWEEN_MOCKS = 7
LATEST_QUESTIONS = 20  # of each section, by which its pace is judged
_TAKING_TURNS = 3
_ROUND_SECONDS, _SHORTEST_ROUND, _LONGEST_ROUND = 300, 2, 10


class Standing(NamedTuple):
    """The chance of getting a section's question right, and its `seconds` beside the `target`.

    None is not yet asked, or not timed.
    """

    kind: str
    chance: float | None
    seconds: int | None
    target: int

    @property
    def percent(self) -> int:
        return min(round(100 * (self.chance or 0)), 99)

    @property
    def is_slow(self) -> bool:
        return (self.seconds or 0) > self.target

    @property
    def is_weak(self) -> bool:
        return self.is_slow or (self.chance is not None and self.chance < KNOWN)


def chance_in(kind: str, knowledge: Knowledge, day: date) -> float | None:
    """The chance of a section's question, or None if unmet. The table's is the mean of its rows."""
    skills = [kind] if kind in DRILL_SKILLS else [f"row_{fu}" for fu in FU_ROWS]
    if not any(map(knowledge.has_met, skills)):
        return None
    return mean(knowledge.chance(skill, day) for skill in skills)


def weakest_first(standings: Iterable[Standing]) -> list[Standing]:
    """The standings by chance, then by pace. One never asked comes just before the known ones."""

    def strength(each: Standing) -> tuple[float, bool, float]:
        chance = KNOWN if each.chance is None else min(each.chance, KNOWN)
        return chance, each.chance is not None, -(each.seconds or 0) / each.target

    return sorted(standings, key=strength)


def next_section(ranked: Sequence[Standing], practised: Mapping[str, int]) -> str:
    """The section to practise: of the weakest few, the least `practised` since the last exam."""
    wanting = [each for each in ranked if each.is_weak or each.chance is None] or ranked
    kinds = [each.kind for each in wanting[:_TAKING_TURNS]]
    return min(kinds, key=lambda kind: practised.get(kind, 0))


def round_length(kind: str) -> int:
    return min(max(_ROUND_SECONDS // SECTIONS[kind].seconds, _SHORTEST_ROUND), _LONGEST_ROUND)
