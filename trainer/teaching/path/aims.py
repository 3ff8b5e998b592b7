"""What a learner is aiming at, and an estimate of the time that it takes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from math import ceil, floor
from typing import Any, Self

from scoring import Rules
from trainer.teaching.history import History, Tally
from trainer.teaching.learner.constants import PROBABLE, SHAKY
from trainer.teaching.learner.forecast import forecast
from trainer.teaching.path import STAGES, Step
from trainer.teaching.path.standing import steps_to_do
from trainer.teaching.storing.formats import refuse_newer

VERSION = 2
FOR_A_TABLE = ("basics", "most_hands", "more_yaku", "counting_fu", "whole_game")

# Simulated pupils answer 4.5 questions a step, and half as many again in mixed hands and reviews.
_QUESTIONS_A_STEP = 4.5 * 1.5
# Guesses, in seconds: to read a step, to read a verdict, and to answer until the learner is timed.
_READING_A_STEP, _READING_A_VERDICT, _ANSWERING = 60, 8, 25
_ANSWERS_TO_TIME = 10
# Minutes a day. Past the first the first stage is named, and past the second nothing is planned.
_EASY, _MOST = 30, 60
_ROUNDED_TO = 5


@dataclass(frozen=True)
class Aim:
    """A goal, which is table or exam, and the day of the game or the exam if there is one.

    `goal` is empty while none is chosen. `league` is the key of the mock that is like the exam.
    """

    goal: str = ""
    day: date | None = None
    league: str = ""

    @property
    def exam_day(self) -> date | None:
        return self.day if self.goal == "exam" else None

    @property
    def stages(self) -> Collection[str]:
        return FOR_A_TABLE if self.goal == "table" else STAGES.keys()

    def steps_left(self, history: History, rules: Rules, day: date) -> list[Step]:
        """The steps to do for it. A candidate who can score needs only those that they miss."""
        steps = steps_to_do(history, rules, self.stages)
        if not (self.exam_day and self.exam_day >= day and can_score(history, rules, day)):
            return steps
        standing = partial(history.knowledge.standing_in, day=day)
        return [step for step in steps if standing(step.skills_under(rules)) == "shaky"]

    def to_data(self) -> dict[str, Any]:
        day = self.day and self.day.isoformat()
        return {"version": VERSION, "goal": self.goal, "day": day, "league": self.league}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        version = data.get("version", 1)
        refuse_newer("this aim", version, VERSION)
        written = data.get("exam_day" if version == 1 else "day")
        day = date.fromisoformat(written) if written else None
        return cls(data.get("goal", ""), day, data.get("league", ""))


def can_score(history: History, rules: Rules, day: date) -> bool:
    """Whether they came knowing most of scoring, or have learnt to score most real hands."""
    knowledge = history.knowledge
    came_knowing = all(knowledge.level_in(part) >= PROBABLE for part in ("han", "fu", "pay"))
    return came_knowing or forecast(knowledge, rules, day) >= SHAKY


@dataclass(frozen=True)
class Estimate:
    """The time that the steps `left` will take a learner who has given these `answers`.

    `days` run from today to the eve of the aim's day, or are 1 on the day itself.
    """

    left: Sequence[Step]
    answers: Tally
    days: int = 1
    done_today: int = 0

    @property
    def is_timed(self) -> bool:
        """Whether it goes by the learner's own speed."""
        return self.answers.asked >= _ANSWERS_TO_TIME

    @property
    def minutes_a_step(self) -> float:
        answering = self.answers.seconds if self.is_timed else _ANSWERING
        return (_READING_A_STEP + _QUESTIONS_A_STEP * (answering + _READING_A_VERDICT)) / 60

    @property
    def minutes(self) -> int:
        return _rounded_up(len(self.left) * self.minutes_a_step)

    @property
    def minutes_a_day(self) -> int:
        return self._minutes_a_day(len(self.left))

    @property
    def is_easy(self) -> bool:
        return self.minutes_a_day <= _EASY

    @property
    def first_stage(self) -> Sequence[Step]:
        """The steps up to the end of the next stage. The basics alone score no hand."""
        ends = {step.stage: at + 1 for at, step in enumerate(self.left)}
        required = (end for stage, end in ends.items() if not STAGES[stage].is_optional)
        return self.left[: next(required, None)]

    @property
    def first_stage_minutes_a_day(self) -> int:
        return self._minutes_a_day(len(self.first_stage))

    @property
    def steps_planned(self) -> int:
        """How many steps to aim for: all, or the first stage, or what fits in an hour a day."""
        if self.is_easy:
            return len(self.left)
        if self.first_stage_minutes_a_day <= _MOST:
            return len(self.first_stage)
        today = max(_MOST / self.minutes_a_step - self.done_today, 0)
        return floor(today + (self.days - 1) * _MOST / self.minutes_a_step)

    @property
    def steps_today(self) -> int:
        """Today's share of the planned steps, with those that are done."""
        return ceil((self.steps_planned + self.done_today) / self.days)

    def _minutes_a_day(self, steps: int) -> int:
        """The minutes a day for these steps. It holds still during today's share, then falls."""
        a_day = min((steps + self.done_today) / self.days, steps / max(self.days - 1, 1))
        return _rounded_up(a_day * self.minutes_a_step)


def _rounded_up(minutes: float) -> int:
    return ceil(minutes / _ROUNDED_TO) * _ROUNDED_TO
