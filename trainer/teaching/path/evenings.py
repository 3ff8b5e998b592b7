"""The path as a course of one, three or six evenings. The minutes are our own estimates."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import chain, cycle, islice
from random import Random
from typing import NamedTuple

from scoring import Rules
from trainer.teaching.dealer import Order
from trainer.teaching.path import STEPS, Step
from trainer.teaching.path.passing import awaited_skills
from trainer.teaching.path.review import Syllabus
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.hand import HandQuestion

HANDS_TO_LAY_OUT = 6
HOMEWORK_LIMIT = 20
_SLIDES_A_STEP = 5  # minutes


class Doing(StrEnum):
    """What the room does for a while."""

    WELCOME = auto()
    WARM_UP = auto()
    SLIDES = auto()
    LIVE = auto()
    BREAK = auto()
    TILES = auto()
    GAME = auto()
    REVIEW = auto()
    HOMEWORK = auto()


class Activity(NamedTuple):
    doing: Doing
    minutes: int
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Programme:
    """One evening. Each of its `blocks` names some steps, shown as slides and then asked live.

    `earlier` is the evening before. An evening with a game has that many `game_minutes`.
    """

    key: str
    blocks: tuple[str, ...]
    earlier: "Programme | None" = None
    game_minutes: int = 0

    def steps_under(self, rules: Rules) -> list[Step]:
        return [step for block in self._blocks_under(rules) for step in block]

    def taught_under(self, rules: Rules) -> list[Step]:
        """Its steps and those of the evenings before."""
        before = self.earlier.taught_under(rules) if self.earlier else []
        return before + self.steps_under(rules)

    def activities(self, rules: Rules) -> Iterator[Activity]:
        if self.earlier:
            yield Activity(Doing.WARM_UP, 10, tuple(self.earlier.steps_under(rules)))
        else:
            yield Activity(Doing.WELCOME, 10)
        for steps in self._blocks_under(rules):
            yield Activity(Doing.SLIDES, _SLIDES_A_STEP * len(steps), steps)
            yield Activity(Doing.LIVE, 10, steps)
        if self.blocks and not self.game_minutes:
            yield Activity(Doing.BREAK, 10)
        yield Activity(Doing.TILES, 15 if self.game_minutes else 25)
        if self.game_minutes:
            yield Activity(Doing.GAME, self.game_minutes)
            yield Activity(Doing.REVIEW, 15)
        yield Activity(Doing.HOMEWORK, 5)

    def skills_under(self, rules: Rules) -> list[str]:
        """The skills that its own steps wait for."""
        return [skill for step in self.steps_under(rules) for skill in awaited_skills(step, rules)]

    def hands_to_lay_out(self, rules: Rules, rng: Random) -> list[Question]:
        """Whole hands that need only what has been taught, on this evening's steps in turn."""
        taught = Syllabus(self.taught_under(rules), rules)
        assert taught.scope, "the first evening comes to whole hands"
        wanted = list(filter(taught.reaches, self.skills_under(rules)))
        skills = islice(cycle(rng.sample(wanted, len(wanted))), HANDS_TO_LAY_OUT)
        aimed = (hand for skill in skills for hand in taught.whole_hands(skill, rng, 1))
        others = map(HandQuestion.about, taught.scope.hands("real", None, Order(), rules, rng))
        return list(islice(chain(aimed, others), HANDS_TO_LAY_OUT))

    def _blocks_under(self, rules: Rules) -> list[tuple[Step, ...]]:
        blocks = ([STEPS[key] for key in block.split()] for block in self.blocks)
        return [tuple(step for step in steps if step.is_under(rules)) for steps in blocks]


def _in_turn(*evenings: tuple[str, tuple[str, ...], int]) -> tuple[Programme, ...]:
    course: list[Programme] = []
    for key, blocks, game_minutes in evenings:
        course.append(Programme(key, blocks, course[-1] if course else None, game_minutes))
    return tuple(course)


_WHOLE_HAND = (
    "mangan-ron dealer-ron mangan-tsumo",
    "first-yaku value-tiles pinfu dora",
    "row-30 row-40 two-questions",
)
_REAL_HANDS = ("deposits honba announcing", "pinfu-tsumo after-riichi higher-limits kiriage")
# A class stores the length of its course and the number of each evening.
COURSES = {
    1: _in_turn(("one_evening", _WHOLE_HAND, 40)),
    3: _in_turn(
        ("whole_hand", _WHOLE_HAND, 0),
        ("real_hands", (*_REAL_HANDS, "open-yaku run-yaku seven-pairs"), 0),
        ("game", ("draws next-hand",), 60),
    ),
    6: _in_turn(
        ("whole_hand", _WHOLE_HAND, 0),
        ("real_hands", _REAL_HANDS, 0),
        ("more_yaku", ("open-yaku run-yaku", "seven-pairs no-yaku"), 0),
        ("counting_fu", ("set-fu pair-fu wait-fu", "adding-up guess-fails"), 0),
        ("keeping_score", ("draws next-hand", "keeping-score making-change final-results"), 0),
        ("game", (), 75),
    ),
}
