"""A learner's running totals. Folding their attempts in order rebuilds them exactly."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple, Self

from trainer.teaching.questions.base import Marks

# Raised whenever the fields or their meaning change: stored totals are then rebuilt.
VERSION = 1
# An answer that took longer was left on the screen, not worked on.
LONGEST_MILLIS = 180_000


class Tally(NamedTuple):
    asked: int = 0
    right: int = 0
    millis: int = 0

    def plus(self, right: bool, millis: int) -> "Tally":
        return Tally(self.asked + 1, self.right + right, self.millis + millis)

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.asked) if self.asked else 0

    @property
    def seconds(self) -> float:
        return self.millis / self.asked / 1000 if self.asked else 0


class Outcome(NamedTuple):
    """An attempt, as far as the totals care. `day` is in the learner's time zone."""

    marks: Marks
    millis: int
    at: datetime
    day: date


@dataclass
class History:
    """`tallies` is keyed by `all`, and by han, fu and pay."""

    tallies: dict[str, list[int]] = field(default_factory=dict)
    streak: int = 0
    best_streak: int = 0
    last_day: str = ""
    days_running: int = 0

    def tally(self, key: str) -> Tally:
        return Tally(*self.tallies.get(key, ()))

    def add(self, outcome: Outcome) -> None:
        marks, millis = outcome.marks, min(outcome.millis, LONGEST_MILLIS)
        for key, right in {"all": marks.right, **marks.parts}.items():
            self.tallies[key] = list(self.tally(key).plus(right, millis))
        self.streak = self.streak + 1 if marks.right else 0
        self.best_streak = max(self.best_streak, self.streak)
        if outcome.day.isoformat() > self.last_day:
            self.days_running = self.days_in_a_row(outcome.day) + 1
            self.last_day = outcome.day.isoformat()

    def days_in_a_row(self, today: date) -> int:
        """Days of practice up to today or yesterday, without a gap."""
        return self.days_running if self.last_day >= (today - timedelta(1)).isoformat() else 0

    def to_data(self) -> dict[str, Any]:
        return {"version": VERSION, **vars(self)}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self | None:
        """None if the totals were kept by another version and need rebuilding."""
        if data.get("version") != VERSION:
            return None
        return cls(**{name: value for name, value in data.items() if name != "version"})
