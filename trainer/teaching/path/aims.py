"""What a learner is aiming at, and the pace that gets them there."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from math import ceil
from typing import Any, NamedTuple, Self

from trainer.teaching.formats import refuse_newer
from trainer.teaching.path import STAGES

VERSION = 1
FOR_A_TABLE = ("basics", "most_hands", "more_yaku", "counting_fu", "whole_game")
MOST_A_DAY = 4  # more steps than this are not learnt in a day


@dataclass(frozen=True)
class Aim:
    """`goal` is table or exam, or empty while none is chosen. Only an exam has a day.

    `league` is the key of the mock that is like the exam, if one is.
    """

    goal: str = ""
    exam_day: date | None = None
    league: str = ""

    @property
    def stages(self) -> Collection[str]:
        return FOR_A_TABLE if self.goal == "table" else STAGES.keys()

    def to_data(self) -> dict[str, Any]:
        day = self.exam_day and self.exam_day.isoformat()
        return {"version": VERSION, "goal": self.goal, "exam_day": day, "league": self.league}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        refuse_newer("this aim", data.get("version", VERSION), VERSION)
        day = data.get("exam_day")
        exam_day = date.fromisoformat(day) if day else None
        return cls(data.get("goal", ""), exam_day, data.get("league", ""))


class Pace(NamedTuple):
    """`days` run from today to the eve of the exam, and are None without one.

    Rates count the steps `done_today` too, so that they hold still during the day.
    """

    steps_left: int
    done_today: int = 0
    days: int | None = None

    @property
    def a_day(self) -> int:
        return self._steps_every(1)

    @property
    def a_week(self) -> int | None:
        """None where only a daily rate would be true or useful."""
        is_weekly = self.days is not None and self.days >= 7 and self.a_day == 1
        return self._steps_every(7) if is_weekly else None

    @property
    def is_too_fast(self) -> bool:
        return self.a_day > MOST_A_DAY

    @property
    def for_today(self) -> int:
        return min(self.a_day, MOST_A_DAY)

    def _steps_every(self, days: int) -> int:
        if self.days is None or self.days < 1:
            return days
        # Only whole periods count, so the rate holds whenever in the week the steps are done.
        return max(ceil((self.steps_left + self.done_today) / (self.days // days)), 1)
