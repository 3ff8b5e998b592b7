"""A learner's running totals. Folding their attempts in order rebuilds them exactly."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple, Self

from scoring import Rules
from trainer.teaching import pace
from trainer.teaching.learner.belief import Belief
from trainer.teaching.learner.evidence import Evidence
from trainer.teaching.learner.forecast import forecast
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.path import STEP_OF
from trainer.teaching.path.passing import steps_known
from trainer.teaching.questions.base import Marks
from trainer.teaching.storing.formats import refuse_newer

# Raised whenever the fields or their meaning change: stored totals are then rebuilt.
VERSION = 9
# An answer that took longer was left on the screen, not worked on.
LONGEST_MILLIS = 180_000
WEEKS_KEPT = 26
# A longer pause ends a sitting.
BREAK = timedelta(minutes=30)
_SITTINGS_KEPT, _CELLS_KEPT = 10, 3
_SKILL, _KNOWLEDGE = "skill ", "knowledge "
_as_text = json.JSONEncoder(separators=(",", ":")).encode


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


class Recorded(NamedTuple):
    """An attempt, as far as the totals care. `day` is in the learner's time zone.

    `round` names the round, and is empty for all endless practice. `step` is the step that the
    round teaches, if any.
    """

    marks: Marks
    evidence: Evidence
    rules: Rules
    millis: int
    at: datetime
    day: date
    round: str = ""
    step: str = ""
    is_left_blank: bool = False


@dataclass
class History:
    """A learner's running totals. They do not grow with the answers, so nor does answering's cost.

    `tallies` is keyed by `all`, by han, fu and pay, and by cell: `3/30`, or `haneman`.
    `weeks` is keyed by each week's Monday. A slip that fitted along with others counts in part.
    `rivals` are the slips that fitted the latest answer alike.
    `bests` has the most right answers in one round, by origin and source, the latest played last.
    `hand_millis` has the times of the latest whole hands, and `paces` their median as each week
    ended. `slow` has the cells whose last right answer was slow, with its time, and
    `slow_kinds` the same for kinds of hand, by skill. `recalls` has each cell's last time with the
    han and fu given, and `latest_cells` the cells of the last few answers.
    `path` says of each finished step and check whether it was ever passed, the latest last.
    `passed_over` has the steps that were done by showing their skills, and `rounds_mixed` counts
    the rounds of mixed hands since the last step.
    `sittings` has when each of the latest began, with the forecast just before. `latest` has the
    round and the time of the latest answer.
    """

    knowledge: Knowledge = field(default_factory=Knowledge)
    tallies: dict[str, list[int]] = field(default_factory=dict)
    weeks: dict[str, list[int]] = field(default_factory=dict)
    slips: dict[str, float] = field(default_factory=dict)
    rivals: list[list[str]] = field(default_factory=list)
    bests: dict[str, int] = field(default_factory=dict)
    hand_millis: list[int] = field(default_factory=list)
    first_pace: int = 0
    paces: dict[str, int] = field(default_factory=dict)
    slow: dict[str, int] = field(default_factory=dict)
    slow_kinds: dict[str, int] = field(default_factory=dict)
    recalls: dict[str, int] = field(default_factory=dict)
    latest_cells: list[str] = field(default_factory=list)
    path: dict[str, bool] = field(default_factory=dict)
    passed_over: list[str] = field(default_factory=list)
    rounds_mixed: int = 0
    sittings: list[list[float]] = field(default_factory=list)
    latest: tuple[str, int] = ("", 0)
    streak: int = 0
    best_streak: int = 0
    last_day: str = ""
    days_running: int = 0

    def tally(self, key: str) -> Tally:
        return Tally(*self.tallies.get(key, ()))

    def week(self, monday: date) -> Tally:
        return Tally(*self.weeks.get(monday.isoformat(), ()))

    @property
    def answered(self) -> int:
        return self.tally("all").asked

    def forecast_before(self, at: datetime) -> float | None:
        """The forecast as the sitting that held this moment began. None if it was too long ago."""
        begun = [sitting for sitting in self.sittings if sitting[0] <= at.timestamp()]
        return max(begun)[1] if begun else None

    def add(self, outcome: Recorded) -> None:
        if outcome.is_left_blank:
            return
        marks, millis = outcome.marks, min(outcome.millis, LONGEST_MILLIS)
        cell = {marks.cell: marks.right} if marks.cell else {}
        for key, right in {"all": marks.right, **marks.parts, **cell}.items():
            self.tallies[key] = list(self.tally(key).plus(right, millis))
        if not marks.was_helped:
            self.streak = self.streak + 1 if marks.right else 0
        self.best_streak = max(self.best_streak, self.streak)
        self._add_day(outcome.day, marks.right, millis)
        self._add_sitting(outcome)
        self.learn(outcome)
        for slip, share in marks.slip_shares.items():
            self.slips[slip] = round(self.slips.get(slip, 0) + share, 2)
        self.rivals = list(map(list, self.knowledge.rivals(outcome.evidence, outcome.day)))
        self.latest_cells = [*self.latest_cells, marks.cell][-_CELLS_KEPT:]
        if marks.right and marks.cell and millis < LONGEST_MILLIS:
            self._add_time(outcome, millis)

    def learn(self, outcome: Recorded) -> None:
        """The part of `add` that says what is known. A teacher's view needs no other."""
        self.knowledge.learn(outcome.evidence, outcome.day)
        if outcome.evidence.shown:
            # A step's own round decides that step.
            decided = {outcome.step, *self.passed_over}
            known = steps_known(self.knowledge, outcome.rules, outcome.day, but=decided)
            shown = {STEP_OF[skill].key for skill in outcome.evidence.shown if skill in STEP_OF}
            self.passed_over += [key for key in known if key in shown]

    def note_round(self, origin: str, source: str, right: int) -> None:
        key = f"{origin} {source}"
        self.bests[key] = max(right, self.bests.pop(key, 0))

    def note_walked(self, key: str, is_passed: bool) -> None:
        self.path[key] = self.path.pop(key, False) or is_passed
        self.rounds_mixed = 0

    @property
    def personal_bests(self) -> dict[tuple[str, str], int]:
        """The best scores by origin and stored source, the latest played first."""
        latest_first = ((key.partition(" "), best) for key, best in reversed(self.bests.items()))
        return {(origin, source): best for (origin, _, source), best in latest_first}

    def days_in_a_row(self, today: date) -> int:
        """Days of practice up to today or yesterday, without a gap."""
        return self.days_running if self.last_day >= (today - timedelta(1)).isoformat() else 0

    def _add_day(self, day: date, right: bool, millis: int) -> None:
        if day.isoformat() > self.last_day:
            self.days_running = self.days_in_a_row(day) + 1
            self.last_day = day.isoformat()
        monday = day - timedelta(day.weekday())
        self.weeks[monday.isoformat()] = list(self.week(monday).plus(right, millis))
        if len(self.weeks) > WEEKS_KEPT:
            del self.weeks[min(self.weeks)]

    def _add_sitting(self, outcome: Recorded) -> None:
        (round_, last), at = self.latest, int(outcome.at.timestamp())
        if outcome.round != round_ or abs(at - last) > BREAK.total_seconds():
            before = round(forecast(self.knowledge, outcome.rules, outcome.day), 4)
            self.sittings = [*self.sittings, [outcome.at.timestamp(), before]][-_SITTINGS_KEPT:]
        self.latest = outcome.round, at

    def _add_time(self, outcome: Recorded, millis: int) -> None:
        day, usual = outcome.day, pace.median_of(self.hand_millis)
        is_slow = millis > pace.time_allowed(outcome.evidence, usual)
        self._time_cell(outcome, millis, is_slow)
        if usual:  # a kind is slow only beside the learner's other hands
            self._time_kinds(outcome, millis, is_slow)
        if not pace.is_whole_hand(outcome.evidence):
            return
        self.hand_millis = [*self.hand_millis, millis][-pace.HANDS_TIMED :]
        if usual := pace.median_of(self.hand_millis):
            self.first_pace = self.first_pace or usual
            self.paces[(day - timedelta(day.weekday())).isoformat()] = usual
            if len(self.paces) > WEEKS_KEPT:
                del self.paces[min(self.paces)]

    def _time_cell(self, outcome: Recorded, millis: int, is_slow: bool) -> None:
        cell = outcome.marks.cell
        if pace.is_recall(outcome.evidence):
            self.recalls[cell] = millis
        if is_slow:
            self.slow[cell] = millis
        elif self.recalls.get(cell, 0) <= pace.RECALL_MILLIS:  # a quick hand does not show recall
            self.slow.pop(cell, None)

    def _time_kinds(self, outcome: Recorded, millis: int, is_slow: bool) -> None:
        """A quick hand clears all its kinds. A slow one blames any slow one, or its rarest."""
        kinds = pace.kinds_of_hand(outcome.evidence, outcome.rules)
        already = [kind for kind in kinds if kind in self.slow_kinds]
        if is_slow:
            self.slow_kinds |= dict.fromkeys(already or kinds[:1], millis)
        else:
            for kind in already:
                del self.slow_kinds[kind]

    def to_parts(self) -> dict[str, str]:
        """JSON for each field and for each skill, so that only what has changed is written."""
        known = {_KNOWLEDGE + name: value for name, value in vars(self.knowledge).items()}
        fields = {"version": VERSION, **vars(self), **known}
        del fields["knowledge"], fields[_KNOWLEDGE + "beliefs"]
        parts = {name: _as_text(value) for name, value in fields.items()}
        return parts | {_SKILL + k: _belief_text(b) for k, b in self.knowledge.beliefs.items()}

    @classmethod
    def from_parts(cls, parts: Mapping[str, str]) -> Self | None:
        """The stored history, or None if an earlier version kept it and it needs rebuilding."""
        version = int(parts.get("version", 0))
        refuse_newer("this summary", version, VERSION)
        if version < VERSION:
            return None
        history = cls()
        for name, text in parts.items():
            if name.startswith(_SKILL):
                history.knowledge.beliefs[name.removeprefix(_SKILL)] = _read_belief(text)
            elif name.startswith(_KNOWLEDGE):
                setattr(history.knowledge, name.removeprefix(_KNOWLEDGE), json.loads(text))
            elif name != "version":
                setattr(history, name, json.loads(text))
        history.latest = history.latest[0], history.latest[1]
        return history


# Every answer reads and writes all the beliefs, and few have changed since the last.
@lru_cache(maxsize=8192)
def _read_belief(text: str) -> Belief:
    return Belief(*json.loads(text))


@lru_cache(maxsize=8192)
def _belief_text(belief: Belief) -> str:
    return _as_text(belief)
