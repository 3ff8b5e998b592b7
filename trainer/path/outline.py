"""The whole path as one learner stands on it."""

from collections.abc import Iterator
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext

from trainer.accounts.visitors import Visitor
from trainer.practice.onward import check_stop, step_stop
from trainer.rounds.examples import ways_of
from trainer.teaching.history import History
from trainer.teaching.path import STAGES, UNITS, Step
from trainer.teaching.path.standing import done_steps, has_passed
from trainer.words.examples import EXAMPLE_TITLES
from trainer.words.path import STAGE_AIMS, STAGE_TITLES, UNIT_TITLES


class Row(NamedTuple):
    """A step, example or check in the outline. A step done without its round `is_passed_over`."""

    sort: str
    title: str
    address: str
    is_done: bool
    is_passed_over: bool = False


class StageOutline(NamedTuple):
    key: str
    title: str
    aim: str
    is_optional: bool
    rows: list[Row]

    @property
    def length(self) -> int:
        return sum(row.sort == "step" for row in self.rows)

    @property
    def done(self) -> int:
        return sum(row.sort == "step" and row.is_done for row in self.rows)


def outline(visitor: Visitor, history: History) -> list[StageOutline]:
    rules = visitor.preferences.rules
    done, ways = done_steps(history, rules), ways_of(visitor)

    def rows(step: Step) -> Iterator[Row]:
        stop, is_done = step_stop(step), step.key in done
        yield Row(
            "step", stop.title, stop.address, is_done, is_done and step.key not in history.path
        )
        if step.example:
            is_scored = ways[step.example]["test"].is_done
            yield Row("example", *example_stop(step.example), is_scored)

    return [
        StageOutline(
            key,
            str(STAGE_TITLES[key]),
            str(STAGE_AIMS[key]),
            stage.is_optional,
            [row for step in stage.steps_under(rules) for row in rows(step)],
        )
        for key, stage in STAGES.items()
    ]


def checks(history: History) -> list[Row]:
    """A row for each unit's check, in the order of the units."""
    return [
        Row("check", str(UNIT_TITLES[number]), check_stop(unit).address, has_passed(history, unit))
        for number, unit in UNITS.items()
    ]


def example_stop(number: int) -> tuple[str, str]:
    """An example's title, and the address of its first page."""
    words = gettext("Example %(number)s: %(title)s")
    title = words % {"number": number, "title": EXAMPLE_TITLES[number]}
    return title, reverse("example_study", args=[number])
