"""The forecast: the chance of scoring the next real win unaided."""

from collections import defaultdict
from collections.abc import Container, Iterator
from datetime import date
from math import prod
from typing import NamedTuple

from scoring import Rules
from trainer.teaching.learner import constants
from trainer.teaching.learner.evidence import Demand
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.learner.real_wins import real_wins

_PARTS = ("han", "fu", "pay")


class Gain(NamedTuple):
    """What the forecast would gain if this skill never failed."""

    skill: str
    chance: float


def forecast(knowledge: Knowledge, rules: Rules, day: date) -> float:
    """The chance of having all that a win needs, averaged over the real mix."""
    return sum(chance for _skills, chance in _wins(knowledge, rules, day))


def as_percent(chance: float) -> int:
    """A chance as a percentage. It stops at 99, so nobody is told that they cannot miss."""
    return min(round(100 * chance), 99)


def is_rough(knowledge: Knowledge) -> bool:
    return knowledge.answers < constants.ENOUGH_ANSWERS


def outlook(knowledge: Knowledge, rules: Rules, day: date) -> tuple[float, Gain]:
    """The forecast, and the skill that has most to add to it."""
    total, within = 0.0, defaultdict[str, float](float)
    for skills, chance in _wins(knowledge, rules, day):
        total += chance
        for skill in skills:
            within[skill] += chance
    gains = (Gain(k, each / knowledge.chance(k, day) - each) for k, each in within.items())
    return total, max(gains, key=lambda gain: gain.chance)


def lost_to(skills: Container[str], knowledge: Knowledge, rules: Rules, day: date) -> float:
    """What the forecast would gain if none of these skills ever failed."""
    chances = {k: knowledge.chance(k, day) if k in skills else 1 for k in real_wins(rules).shares}
    return sum(
        share / prod(map(chances.__getitem__, applied)) - share
        for applied, share in _wins(knowledge, rules, day)
    )


def _wins(knowledge: Knowledge, rules: Rules, day: date) -> Iterator[tuple[list[str], float]]:
    """The skills that this learner applies in each win, and its part of the forecast."""
    wins, shares = real_wins(rules)
    chance = {skill: knowledge.chance(skill, day) for skill in shares}.__getitem__
    each = prod(map(knowledge.care_in, _PARTS)) / len(wins)
    # Whether an extra or a spare applies is the same in every win, so it is asked only once.
    is_extra = set(knowledge.applied(Demand(extras=list(shares)))).__contains__
    is_spare = set(knowledge.applied(Demand(spares=list(shares)))).__contains__
    for needs, extras, spares in wins:
        skills = [*needs, *filter(is_extra, extras), *filter(is_spare, spares)]
        yield skills, each * prod(map(chance, skills))
