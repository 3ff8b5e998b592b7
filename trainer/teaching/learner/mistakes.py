"""The one tally of mistakes, for a learner, a sitting, a class or a room."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from trainer.teaching.learner.constants import SUSPECTED
from trainer.teaching.slips import SLIPS

MOST_SHOWN = 5


class Counted(NamedTuple):
    """How often a mistake was made. Shared fits count in part, so `times` is 0 for a mere guess.

    `share` is its count as a percentage of the most common mistake's.
    """

    slip: str
    times: int
    people: int
    share: int


def most_common(by_person: Iterable[Mapping[str, float]]) -> list[Counted]:
    """The commonest mistakes, from each person's counts. Guesses are listed only if all are."""
    counts: dict[str, list[float]] = defaultdict(list)
    for own in by_person:
        for slip in SLIPS.keys() & own.keys():
            counts[slip].append(own[slip])
    totals = {slip: total for slip, each in counts.items() if (total := round(sum(each), 2))}
    listed = [slip for slip in totals if totals[slip] >= 1] or list(totals)
    listed.sort(key=lambda slip: (-totals[slip], slip))
    # Counts that are shown alike get bars alike.
    shown = {slip: round(totals[slip]) if totals[slip] >= 1 else totals[slip] for slip in listed}
    return [
        Counted(
            slip,
            int(shown[slip]),
            round(sum(min(times, 1) for times in counts[slip])),
            round(100 * shown[slip] / shown[listed[0]]),
        )
        for slip in listed[:MOST_SHOWN]
    ]


def summed(shares: Iterable[Mapping[str, float]]) -> dict[str, float]:
    totals: dict[str, float] = defaultdict(float)
    for each in shares:
        for key, share in each.items():
            totals[key] += share
    return {key: round(total, 2) for key, total in totals.items()}


def most_blamed(blames: Iterable[Mapping[str, float]], among: Container[str]) -> list[str]:
    """The skills at fault in some answers, the most blamed first."""
    totals = Counter(summed(blames)).most_common()
    return [skill for skill, total in totals if total >= SUSPECTED and skill in among]
