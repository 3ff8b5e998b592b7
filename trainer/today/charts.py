"""Lays out the heat map and the weekly charts from a learner's totals."""

from collections.abc import Callable
from datetime import date, timedelta
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from scoring import Rules
from trainer.teaching.cells import FU_ROWS, HAN_COLUMNS, LIMIT_HAN, Cell, reachable_cells
from trainer.teaching.coach import course_under
from trainer.teaching.history import History, Tally
from trainer.teaching.pace import SLOW_MILLIS

# With fewer answers, a share that was right is mostly chance.
ENOUGH = 5
FAIR_PERCENT, STRONG_PERCENT = 60, 85
FEWEST_WEEKS, MOST_WEEKS = 4, 12
_LIMITS = ("mangan", "haneman", "baiman", "sanbaiman")
_AXIS_STEP_SECONDS = 20


class Bounds(NamedTuple):
    """The answers that a rating needs, and the percentages at which it is fair and strong."""

    enough: int
    fair: int
    strong: int


BOUNDS = Bounds(ENOUGH, FAIR_PERCENT, STRONG_PERCENT)


class Patch(NamedTuple):
    """One cell of the heat map. `query` starts its drill, and is empty if no hand gets there."""

    tally: Tally
    query: str
    han: int = 0
    fu: int = 0
    limit: str = ""

    @property
    def is_rated(self) -> bool:
        return self.tally.asked >= ENOUGH

    @property
    def heat(self) -> str:
        if not self.is_rated:
            return "unrated"
        percent = self.tally.percent
        return (
            "strong" if percent >= STRONG_PERCENT else "fair" if percent >= FAIR_PERCENT else "weak"
        )

    @property
    def slowness(self) -> int:
        """The length of its time bar, out of 100."""
        return min(100, round(100 * self.tally.seconds * 1000 / SLOW_MILLIS))


def fu_rows(history: History, rules: Rules) -> list[tuple[int, list[Patch]]]:
    reachable = {(cell.han, cell.fu) for cell in reachable_cells(rules)}

    def patch(han: int, fu: int) -> Patch:
        query = f"han={han}&fu={fu}" if (han, fu) in reachable else ""
        return Patch(history.tally(f"{han}/{fu}"), query, han, fu)

    return [(fu, [patch(han, fu) for han in HAN_COLUMNS]) for fu in FU_ROWS]


def limit_patches(history: History, rules: Rules) -> list[Patch]:
    queries = {limit: f"skill={limit}" for limit in _LIMITS}
    # Mangan at 3 or 4 han is counted in its own cell above.
    queries["mangan"] = f"han={LIMIT_HAN[0]}"
    if "counted_limit" in course_under(rules):
        counted = Cell(LIMIT_HAN[-1], 30, False, False).points(rules).limit
        queries.setdefault(str(counted), "skill=counted_limit")
    queries["yakuman"] = "skill=yakuman"
    return [Patch(history.tally(limit), query, limit=limit) for limit, query in queries.items()]


class Week(NamedTuple):
    """A week's totals. `pace` is its closing median seconds for a whole hand, if any was timed."""

    monday: date
    tally: Tally
    pace: int | None


class Dot(NamedTuple):
    """A point on a chart. `x` and `y` are percentages, so that text keeps its size at any width."""

    x: int
    y: int
    value: int
    week: Week

    @property
    def is_rated(self) -> bool:
        return self.week.tally.asked >= ENOUGH


class Trend(NamedTuple):
    top: int
    dots: list[Dot]

    @property
    def middle(self) -> int:
        return self.top // 2

    @property
    def lines(self) -> list[tuple[Dot, Dot]]:
        """The lines between the dots. A line claims a trend, so it skips weeks with few answers."""
        return list(pairwise(dot for dot in self.dots if dot.is_rated))


def recent_weeks(history: History, today: date) -> list[Week]:
    """The weeks to chart, the oldest first. After a long break they end at the last practice."""
    practised = sorted(map(date.fromisoformat, history.weeks))
    if not practised:
        return []
    # A learner who has travelled west may have practised in what is now next week.
    last = max(today - timedelta(today.weekday()), practised[-1])
    if last - practised[-1] >= timedelta(weeks=MOST_WEEKS):
        last = practised[-1]
    count = min(max((last - practised[0]).days // 7 + 1, FEWEST_WEEKS), MOST_WEEKS)
    mondays = [last - timedelta(weeks=ago) for ago in reversed(range(count))]
    paces = {monday: round(millis / 1000) for monday, millis in history.paces.items()}
    return [Week(day, history.week(day), paces.get(day.isoformat())) for day in mondays]


def accuracy_trend(weeks: list[Week]) -> Trend:
    return _trend(weeks, 100, lambda week: week.tally.percent)


def time_trend(weeks: list[Week]) -> Trend:
    slowest = max((week.pace or 0 for week in weeks), default=0)
    top = _AXIS_STEP_SECONDS * max(1, ceil(slowest / _AXIS_STEP_SECONDS))
    return _trend(weeks, top, lambda week: week.pace)


def _trend(weeks: list[Week], top: int, measure: Callable[[Week], int | None]) -> Trend:
    dots = []
    for at, week in enumerate(weeks):
        if week.tally.asked and (value := measure(week)) is not None:
            x, y = 100 * (at + 0.5) / len(weeks), 100 - 100 * value / top
            dots.append(Dot(round(x), round(y), value, week))
    return Trend(top, dots)
