"""Who is at fault for a miss: which mistake it most likely was, and which skills failed.

A mistake's run is how many wrong answers in a row it has fitted. Only fitting counts, not being
named first, so a guess cannot feed on itself.
"""

from collections.abc import Callable, Mapping, Sequence
from math import prod

from trainer.teaching.learner import constants
from trainer.teaching.learner.evidence import Evidence, Suspect
from trainer.teaching.slips import SLIPS

Runs = Mapping[str, int]
Chance = Callable[[str], float]
# Stands among the skills for every other cause: a slip of the finger, or a mistake in a skill that
# the question did not call for, such as a yaku that is not there.
CARE = ""


def runs_after(runs: Runs, evidence: Evidence) -> dict[str, int]:
    """The runs after an answer. A wrong part ends the runs of its mistakes that do not fit."""
    fitted = {suspect.slip for suspect in evidence.suspects if suspect.slip in SLIPS}
    parts = {SLIPS[slip].part for slip in fitted}
    kept = {slip: run for slip, run in runs.items() if SLIPS[slip].part not in parts}
    return kept | {slip: runs.get(slip, 0) + 1 for slip in sorted(fitted)}


def ranked(suspects: Sequence[Suspect], runs: Runs, chance: Chance) -> dict[Suspect, float]:
    """Each suspect's share in one miss, the most likely first."""
    weights = {
        suspect: fit * (constants.LEAST_DOUBT + 1 - chance(suspect.skill))
        for suspect, fit in _fits(suspects, runs).items()
    }
    total = sum(weights.values())
    return {each: weights[each] / total for each in sorted(weights, key=lambda s: -weights[s])}


def failures(
    chances: Mapping[str, float], suspects: Sequence[Suspect], runs: Runs
) -> dict[str, float]:
    """The chance that each skill failed, given that at least one did: Bayes' rule.

    A shaky skill takes most of the blame, and a solid one almost none (Koedinger and others, 2011).
    Where known mistakes fit the answer, the skills that they are not in take less.
    """
    fits = dict.fromkeys(chances, constants.UNNAMED if suspects else 1.0)
    for suspect, fit in _fits(suspects, runs).items():
        cause = suspect.skill if suspect.skill in chances else CARE
        fits[cause] = max(fits[cause], fit)
    doubts = {key: max(1 - chance, constants.LAPSE) * fits[key] for key, chance in chances.items()}
    failing = {skill: doubt / (doubt + chances[skill]) for skill, doubt in doubts.items()}
    any_failing = 1 - prod(1 - each for each in failing.values())
    return {skill: each / any_failing for skill, each in failing.items()}


def _fits(suspects: Sequence[Suspect], runs: Runs) -> dict[Suspect, float]:
    """How well each suspect explains this learner's answer, with 1 for the best."""
    habits = {
        slip: max(runs.get(slip, 0) - constants.FITS_BY_CHANCE.get(slip, 0), 0)
        for slip, _skill in suspects
    }
    longest, order = max(habits.values(), default=0), sorted(habits, key=lambda s: -habits[s])
    return {
        each: constants.NEXT_IN_RANK ** order.index(each.slip)
        / constants.HABIT ** min(longest - habits[each.slip], constants.LONGEST_HABIT)
        for each in suspects
    }
