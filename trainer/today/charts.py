"""Lays out the maps of the table and the weekly charts from a learner's totals."""

from collections.abc import Callable
from datetime import date, timedelta
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from scoring import Rules
from trainer.teaching.cells import FU_ROWS, HAN_COLUMNS, LIMIT_HAN, Cell, reachable_cells
from trainer.teaching.coach import course_under
from trainer.teaching.history import History, Tally
from trainer.teaching.pace import INSTANT_MILLIS, RECALL_MILLIS, SLOW_MILLIS

# With fewer answers, a share that was right is mostly chance.
ENOUGH = 5
FAIR_PERCENT, STRONG_PERCENT = 60, 85
FEWEST_WEEKS, MOST_WEEKS = 4, 12
_LIMITS = ("mangan", "haneman", "baiman", "sanbaiman")
_AXIS_STEP_SECONDS = 20


class Bounds(NamedTuple):
    """The answers that a rating needs, and the percentages and seconds that divide the ratings."""

    enough: int
    fair: int
    strong: int
    quick_seconds: int
    slow_seconds: int


BOUNDS = Bounds(ENOUGH, FAIR_PERCENT, STRONG_PERCENT, INSTANT_MILLIS // 1000, RECALL_MILLIS // 1000)


class Patch(NamedTuple):
    """One cell of the heat map. `query` starts its drill, and is empty if no hand gets there.

    `recall` is the time in milliseconds of its last right answer with the han and fu given.
    """

    tally: Tally
    query: str
    recall: int | None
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

    @property
    def recall_seconds(self) -> int:
        return max(1, ceil((self.recall or 0) / 1000))

    @property
    def recall_heat(self) -> str:
        if self.recall is None:
            return "unrated"
        if self.recall > RECALL_MILLIS:
            return "weak"
        return "fair" if self.recall > INSTANT_MILLIS else "strong"

    @property
    def recall_query(self) -> str:
        """The drill that asks it with the han and fu given."""
        cell = f"han={self.han}&fu={self.fu}" if self.fu else f"han={self.han}"
        return f"drill=table&{cell}&shot_clock={BOUNDS.slow_seconds}"


def fu_rows(history: History, rules: Rules) -> list[tuple[int, list[Patch]]]:
    reachable = {(cell.han, cell.fu) for cell in reachable_cells(rules)}

    def patch(han: int, fu: int) -> Patch:
        query = f"han={han}&fu={fu}" if (han, fu) in reachable else ""
        key = f"{han}/{fu}"
        return Patch(history.tally(key), query, history.recalls.get(key), han, fu)

    return [(fu, [patch(han, fu) for han in HAN_COLUMNS]) for fu in FU_ROWS]


def limit_patches(history: History, rules: Rules) -> list[Patch]:
    queries = {limit: f"skill={limit}" for limit in _LIMITS}
    # Mangan at 3 or 4 han is counted in its own cell above.
    queries["mangan"] = f"han={LIMIT_HAN[0]}"
    if "counted_limit" in course_under(rules):
        counted = Cell(LIMIT_HAN[-1], 30, False, False).points(rules).limit
        queries.setdefault(str(counted), "skill=counted_limit")
    queries["yakuman"] = "skill=yakuman"
    cells = (Cell(han, 30, False, False) for han in reversed(LIMIT_HAN))
    least_han = {str(c.points(rules).limit): c.han for c in cells if c.is_confirmed(rules)}
    return [
        Patch(history.tally(key), query, history.recalls.get(key), least_han.get(key, 0), limit=key)
        for key, query in queries.items()
    ]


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
