"""What is believed of one skill, and how it moves with answers and with time."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

from trainer.teaching.learner import constants

# It is asked only about whole days.
_FSRS = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_DAY_ZERO = datetime(2000, 1, 1, tzinfo=UTC)


class Belief(NamedTuple):
    """What is believed of one skill: its chance is `own`, plus `borrowed` times its topic's level.

    A skill that is not yet met is all borrowed, and each answer makes more of it the skill's own.
    `misses` is the blame since it was last right, and `trouble` all recent blame. `day` is the
    ordinal of the learner's last day with it, and `stability` and `difficulty` are fsrs's.
    """

    own: float = 0
    borrowed: float = 1
    misses: float = 0
    trouble: float = 0
    answers: int = 0
    day: int = 0
    stability: float = 0
    difficulty: float = 0

    def chance(self, level: float, day: int) -> float:
        now = self.faded(level, day)
        return max(now.own + now.borrowed * level, constants.LEAST)

    def faded(self, level: float, day: int) -> "Belief":
        """The belief on that day. It fades to the level: nobody forgets what they came with."""
        if day <= self.day or self.own + self.borrowed * level <= level:
            return self
        kept = _retained(self.stability, day - self.day)
        return self._replace(own=self.own * kept, borrowed=1 - kept * (1 - self.borrowed))

    def after_reading(self) -> "Belief":
        return self._moved(1, constants.TAUGHT)

    def after_right(self, weight: float, *, is_mean: bool) -> "Belief":
        trouble = self.trouble * constants.TROUBLE_KEPT**weight
        share = self._share_of_mean if is_mean else constants.RIGHT / self._inertia
        after = self._moved(1, share * weight)
        return after._replace(misses=0, trouble=trouble, answers=self.answers + 1)

    def after_miss(self, failure: float, *, is_mean: bool, is_explained: bool) -> "Belief":
        """The belief after a miss: moved to the chance that it was right, then taught again."""
        share = constants.MISS / max(self._inertia - self.misses, 1)
        after = self._moved(1 - failure, self._share_of_mean if is_mean else share)
        if is_explained and not is_mean:
            after = after._moved(1, constants.EXPLAINED * failure / (1 + self.trouble) ** 2)
        misses, trouble = self.misses + failure, min(self.trouble + failure, constants.MOST_TROUBLE)
        return after._replace(misses=misses, trouble=trouble, answers=self.answers + 1)

    def rated(self, day: int, *, is_missed: bool) -> "Belief":
        """The belief after an fsrs review. Only a day's first meeting is one, as fsrs expects."""
        if day <= self.day:
            return self
        if not self.day:  # what was never learnt cannot lapse
            card, rating = Card(card_id=0), Rating.Hard if is_missed else Rating.Good
        else:
            card = _card(self.stability, self.difficulty)
            rating = Rating.Again if is_missed else Rating.Good
        card, _ = _FSRS.review_card(card, rating, _DAY_ZERO + timedelta(day - (self.day or day)))
        stability, difficulty = card.stability or 0, card.difficulty or 0
        return self._replace(day=day, stability=stability, difficulty=difficulty)

    def rounded(self) -> "Belief":
        """The belief rounded as it is stored, so that a replay gives the very same state."""
        return self._replace(**{name: round(n, 4) for name, n in self._asdict().items()})

    @property
    def _inertia(self) -> float:
        return max(self.trouble, 1)

    @property
    def _share_of_mean(self) -> float:
        """A half, then a third and so on. Time away makes it greater again."""
        return max(self.borrowed / (1 + self.borrowed), constants.LATEST)

    def _moved(self, target: float, share: float) -> "Belief":
        own, borrowed = self.own + share * (target - self.own), self.borrowed * (1 - share)
        return self._replace(own=own, borrowed=borrowed)


def _card(stability: float, difficulty: float | None = None) -> Card:
    return Card(0, State.Review, None, stability, difficulty, _DAY_ZERO, _DAY_ZERO)


@lru_cache(maxsize=8192)
def _retained(stability: float, days: int) -> float:
    return _FSRS.get_card_retrievability(_card(stability), _DAY_ZERO + timedelta(days))
