"""What one learner knows: for each skill, the chance that they would apply it rightly now."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from math import prod

from trainer.teaching.learner import blame, constants
from trainer.teaching.learner.belief import Belief
from trainer.teaching.learner.evidence import Demand, Evidence, Observation, Suspect
from trainer.teaching.skills import ALL_SKILLS, RARE_SKILLS

_UNMET = Belief()


@dataclass
class Knowledge:
    """What one learner knows. Only `learn` changes it, by folding in each attempt's evidence.

    `pools` has the right answers and all answers that speak of the level in each topic and part.
    `care` has the same for each part, of the answers that no shaky skill accounts for.
    `runs` has each mistake's run, and `answers` counts those that were about a hand.
    `start` is what the learner said of themselves, as a key of `STARTS`.
    """

    beliefs: dict[str, Belief] = field(default_factory=dict)
    pools: dict[str, list[float]] = field(default_factory=dict)
    care: dict[str, list[float]] = field(default_factory=dict)
    runs: dict[str, int] = field(default_factory=dict)
    answers: int = 0
    start: str = ""

    def belief(self, skill: str) -> Belief:
        return self.beliefs.get(skill, _UNMET)

    def has_met(self, skill: str) -> bool:
        return skill in self.beliefs

    def chance(self, skill: str, day: date) -> float:
        return self.belief(skill).chance(self.level(skill), day.toordinal())

    def knows(self, skill: str, day: date) -> bool:
        return self.chance(skill, day) >= constants.KNOWN

    def standing_in(self, skills: Iterable[str], day: date) -> str:
        """The word for some skills: new, shaky, learning or known, going by the weakest."""
        chances = {skill: self.chance(skill, day) for skill in skills}
        missed = [skill for skill in chances if self.belief(skill).trouble > constants.PROBABLE]
        if not any(map(self.has_met, chances)):
            return "new"
        if any(chances[skill] < constants.SHAKY for skill in missed):
            return "shaky"
        return "known" if min(chances.values()) >= constants.KNOWN else "learning"

    def is_stuck_on(self, skill: str) -> bool:
        return self.belief(skill).misses >= constants.STUCK

    def care_in(self, part: str) -> float:
        """The chance of getting that part right when all its skills are applied rightly."""
        return _rate(self.care.get(part), constants.CARE, constants.CARE_PRIOR)

    def applied(self, demand: Demand) -> list[str]:
        """The skills on which this learner's answer depends."""
        spares = (key for key in demand.spares if self.belief(key).trouble < constants.WRONG_RULE)
        return [*demand.needs, *filter(self.has_met, demand.extras), *spares]

    def expected(self, evidence: Evidence, day: date) -> float:
        """The chance that the answer was going to be right, after any teaching before it."""
        after = replace(self, beliefs=dict(self.beliefs))
        after._note_reading(evidence.taught, day)
        skills = {skill for each in evidence.observations for skill in after.applied(each.demand)}
        cares = map(self.care_in, {each.part for each in evidence.observations})
        return prod(after.chance(skill, day) for skill in skills) * prod(cares)

    def ranked(self, missed: Observation, day: date) -> dict[Suspect, float]:
        """Each mistake's share in this miss, the most likely first."""
        return blame.ranked(missed.suspects, self.runs, partial(self.chance, day=day))

    def rivals(self, evidence: Evidence, day: date) -> list[Suspect]:
        """The two most likely mistakes behind the first miss that two fit alike, if any."""
        for missed in evidence.observations:
            shares = self.ranked(missed, day)
            for first in list(shares)[:1]:
                rival = next((each for each in shares if each.slip != first.slip), None)
                if rival and shares[rival] > constants.RIVAL * shares[first]:
                    return [first, rival]
        return []

    def blame(self, evidence: Evidence, day: date) -> dict[str, float]:
        """The chance that each skill of the wrong parts failed."""
        return self._shared(evidence, day)[0]

    def learn(self, evidence: Evidence, day: date) -> None:
        self._note_reading(evidence.taught, day)
        failures, careless = self._shared(evidence, day)
        rights = [each for each in evidence.observations if each.is_right]
        shown = {skill for each in rights for skill in self.applied(each.demand)} - failures.keys()
        for skill in sorted(shown):
            self._note_right(skill, evidence.weight, day)
        for skill, failure in failures.items():
            self._note_miss(skill, failure, evidence, day)
        for part in {each.part for each in rights} - careless.keys():
            self._note_care(part, evidence.weight, evidence.weight)
        for part, failure in careless.items():
            self._note_care(part, 0, failure)
        self.runs = blame.runs_after(self.runs, evidence)
        self.answers += any(each.part for each in evidence.observations)

    def level(self, skill: str) -> float:
        """The share of its topic that the learner knows without having been taught it here."""
        topic, part = _pools_of(skill)
        in_topic = _rate(self.pools.get(topic), self.level_in(part), constants.TOPIC_PRIOR)
        return in_topic * constants.RARE if skill in RARE_SKILLS else in_topic

    def level_in(self, part: str) -> float:
        """The same for all of a part, such as han."""
        guess = constants.STARTS.get(self.start, {}).get(part, constants.NEWCOMER)
        return _rate(self.pools.get(part), guess, constants.PART_PRIOR)

    def _shared(self, evidence: Evidence, day: date) -> tuple[dict[str, float], dict[str, float]]:
        """The blame for the wrong parts: that of each skill, and that of care in each part."""
        skills: dict[str, float] = {}
        careless: dict[str, float] = {}
        for missed in (each for each in evidence.observations if not each.is_right):
            # A mistake that fits shows that they tried that skill, met here or not.
            named = {each.skill for each in missed.suspects}.intersection(missed.demand.extras)
            applied = (*self.applied(missed.demand), *sorted(named))
            chances = {skill: self.chance(skill, day) for skill in applied}
            chances[blame.CARE] = self.care_in(missed.part)
            failed = blame.failures(chances, missed.suspects, self.runs)
            careless[missed.part] = failed.pop(blame.CARE)
            skills |= {skill: max(share, skills.get(skill, 0)) for skill, share in failed.items()}
        return skills, careless

    def _note_reading(self, skills: Iterable[str], day: date) -> None:
        for skill in skills:
            self._keep(skill, self._on(skill, day, is_missed=False).after_reading())

    def _note_right(self, skill: str, weight: float, day: date) -> None:
        belief = self._on(skill, day, is_missed=False)
        self._pool(skill, belief, 0, weight, day)
        self._keep(skill, belief.after_right(weight, is_mean=_is_mean(skill)))

    def _note_miss(self, skill: str, failure: float, evidence: Evidence, day: date) -> None:
        belief = self._on(skill, day, is_missed=failure > constants.PROBABLE)
        self._pool(skill, belief, failure, 1, day)
        how = {"is_mean": _is_mean(skill), "is_explained": evidence.is_explained}
        self._keep(skill, belief.after_miss(failure, **how))

    def _pool(self, skill: str, belief: Belief, failure: float, weight: float, day: date) -> None:
        """Counts an answer towards the level, as far as the skill's chance was borrowed from it."""
        level = self.level(skill)
        chance = belief.chance(level, day.toordinal())
        right = (1 - failure) * belief.borrowed * level / chance
        wrong = failure * belief.borrowed * (1 - level) / max(1 - chance, constants.LEAST)
        for pool in _pools_of(skill):
            self.pools[pool] = _plus(self.pools.get(pool), weight * right, weight * (right + wrong))

    def _note_care(self, part: str, right: float, answers: float) -> None:
        kept = constants.CARE_KEPT**answers
        self.care[part] = _plus(self.care.get(part), right, answers, kept)

    def _on(self, skill: str, day: date, *, is_missed: bool) -> Belief:
        faded = self.belief(skill).faded(self.level(skill), day.toordinal())
        return faded.rated(day.toordinal(), is_missed=is_missed)

    def _keep(self, skill: str, belief: Belief) -> None:
        self.beliefs[skill] = belief.rounded()


def _is_mean(skill: str) -> bool:
    """Whether its chance is the mean of its answers, as for a kind of exam question."""
    return ALL_SKILLS[skill].topic == "exam"


def _pools_of(skill: str) -> tuple[str, str]:
    topic = ALL_SKILLS[skill].topic
    return topic, ALL_SKILLS[skill].part or f"all {topic}"


def _rate(tally: list[float] | None, guess: float, prior: float) -> float:
    right, answers = tally or (0, 0)
    return (right + prior * guess) / (answers + prior)


def _plus(tally: list[float] | None, right: float, answers: float, kept: float = 1) -> list[float]:
    old_right, old_answers = tally or (0, 0)
    return [round(old_right * kept + right, 4), round(old_answers * kept + answers, 4)]
