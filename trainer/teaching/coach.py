"""Chooses a hand that should raise a learner's forecast, and that they can probably score."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from math import prod, sqrt
from random import Random
from typing import NamedTuple

from scoring import Rules, Score
from trainer.teaching.dealer import ImpossibleOrderError, Order
from trainer.teaching.history import History
from trainer.teaching.learner.constants import KNOWN, PROBABLE, SHAKY
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.learner.real_wins import real_wins
from trainer.teaching.marking.diagnosis import wrong_answers
from trainer.teaching.mixes import deal_within
from trainer.teaching.path import STEP_OF
from trainer.teaching.questions.base import Marks, Question
from trainer.teaching.questions.cell import CellQuestion, cells_of
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.skills import SKILLS, order_without, skills_of, skills_under
from trainer.teaching.sources.drill import Drill
from trainer.teaching.widths import WIDEST, barred_at, order_at, width_of

# The path's order, and then any skill that no step names.
COURSE = tuple(dict.fromkeys([*(key for key in STEP_OF if key in SKILLS), *SKILLS]))

_MOST_TRIES, _TRIES_TO_TELL = 4, 8
_RIGHT_TO_STRETCH = 2
_SLOW_SHARE = 0.3  # of the questions, while something is slow
_RARE = 0.0004  # the share of wins that a skill counts for if the sample has none
_CURIOSITY = 0.1  # a skill whose chance is borrowed may be worse than it seems


class Pick(NamedTuple):
    """Why a hand was chosen: missed, suspected, due, new, unproven, mastered, slow, or the mix."""

    reason: str
    skill: str = ""


@lru_cache(maxsize=64)
def course_under(rules: Rules) -> tuple[str, ...]:
    return tuple(sorted(skills_under(rules), key=COURSE.index))


def deal(drill: Drill, history: History, day: date, rng: Random) -> tuple[Question, Pick]:
    """A whole hand, and the reason for it."""
    coach = _Coach(history, drill.rules, day, rng)
    score, pick = coach.hand_to_tell_apart() or coach.slow_hand() or coach.best_hand()
    return HandQuestion.about(score, ("call",) if drill.drill == "call" else drill.ask), pick


def deal_ahead(
    drill: Drill, history: History, day: date, count: int, rng: Random
) -> list[tuple[Question, Pick]]:
    """Hands for when no answer can guide the next. Every third may be on a shaky skill."""
    streaks = (place % (_RIGHT_TO_STRETCH + 1) for place in range(count))
    return [deal(drill, replace(history, rivals=[], streak=each), day, rng) for each in streaks]


def slow_cell(drill: Drill, history: History, rng: Random) -> Question | None:
    """Now and then, a slow cell within a drill of the table. One that was just asked waits."""
    slow = history.slow.keys() - history.latest_cells
    if not slow or rng.random() >= _SLOW_SHARE:
        return None
    within = (CellQuestion(cell, drill.rules) for cell in cells_of(drill))
    questions = [each for each in within if each.table_cell in slow]
    return rng.choice(questions) if questions else None


def stuck_on(knowledge: Knowledge, marks: Marks) -> str:
    """The skill of the path that these marks blame most, among those that keep being missed."""
    blamed = (
        key for key in sorted(marks.blame, key=lambda key: -marks.blame[key]) if key in STEP_OF
    )
    return next((k for k in blamed if marks.blame[k] > PROBABLE and knowledge.is_stuck_on(k)), "")


def _width(chances: dict[str, float], rules: Rules) -> int:
    """The width to deal at. It grows while all but the weakest skill would probably be right."""
    shares = real_wins(rules).shares
    for width in range(WIDEST):
        safe = sorted(1 - shares.get(k, 0) * (1 - chances[k]) for k in _course_within(rules, width))
        if prod(safe[1:]) < SHAKY:
            return width
    return WIDEST


class _Coach:
    def __init__(self, history: History, rules: Rules, day: date, rng: Random) -> None:
        self.history, self.knowledge = history, history.knowledge
        self.rules, self.day, self.rng = rules, day, rng
        self.chances = {key: self.knowledge.chance(key, day) for key in course_under(rules)}
        self.width = _width(self.chances, rules)

    def hand_to_tell_apart(self) -> tuple[Score, Pick] | None:
        """A hand on which two mistakes that fitted alike would give different answers."""
        rivals = [each for each in self.history.rivals if each[1] in self.chances]
        if len(rivals) < 2:
            return None
        (likelier, its_skill), (slip, skill) = rivals
        with suppress(ImpossibleOrderError):
            for _ in range(_TRIES_TO_TELL):
                score = self._hand_for(
                    skill, order_without(its_skill) if its_skill != skill else None
                )
                own = wrong_answers(score, slip)
                if own and own.isdisjoint(wrong_answers(score, likelier)):
                    return score, Pick("suspected", skill)
        return None

    def slow_hand(self) -> tuple[Score, Pick] | None:
        """Now and then, a kind of hand that was right but slow. Being right comes first."""
        within = _course_within(self.rules, self.width)
        kinds = [key for key in within if key in self.history.slow_kinds]
        if kinds and self.history.streak and self.rng.random() < _SLOW_SHARE:
            kind = self.rng.choice(kinds)
            with suppress(ImpossibleOrderError):
                return self._hand_for(kind), Pick("slow", kind)
        return None

    def best_hand(self) -> tuple[Score, Pick]:
        """The hand most likely to be right, of a few dealt for the skills with most to gain."""
        dealt = []
        for skill in self._aims():
            with suppress(ImpossibleOrderError):
                dealt.append((self._hand_for(skill), Pick(self._reason(skill), skill)))
            if any(self._chance(score) >= PROBABLE for score, _pick in dealt):
                break
        dealt = dealt or [(self._hand_for(None), Pick("mix"))]
        return max(dealt, key=lambda each: self._chance(each[0]))

    def _aims(self) -> Sequence[str]:
        """A few skills, drawn by their gain. A shaky skill waits for two right answers."""
        skills = list(_course_within(self.rules, self.width))
        if not self._may_stretch:
            skills = [key for key in skills if self.chances[key] >= SHAKY]
        weights = [self._gain(key) ** 2 for key in skills]
        return self.rng.choices(skills, weights, k=_MOST_TRIES) if any(weights) else ()

    @property
    def _may_stretch(self) -> bool:
        return self.history.streak >= _RIGHT_TO_STRETCH

    def _gain(self, skill: str) -> float:
        """How much a skill has to gain. The root lets rare ones come up once others are safe."""
        doubt = 1 - self.chances.get(skill, 1) + _CURIOSITY * self.knowledge.belief(skill).borrowed
        return sqrt(real_wins(self.rules).shares.get(skill, _RARE)) * doubt

    def _chance(self, score: Score) -> float:
        """The chance of a right answer. A hand that stretches them omits its hardest skill."""
        chances = sorted(self.chances.get(key, 1) for key in skills_of(score))
        return prod(chances[1:] if self._may_stretch else chances)

    def _reason(self, skill: str) -> str:
        belief = self.knowledge.belief(skill)
        if not belief.answers:
            return "new"
        if belief.trouble > PROBABLE and belief.day == self.day.toordinal():
            return "missed" if belief.trouble >= KNOWN else "suspected"
        if self.chances[skill] >= KNOWN:
            return "mastered"
        return "due" if belief.day < self.day.toordinal() else "unproven"

    def _hand_for(self, skill: str | None, also: Order | None = None) -> Score:
        bounds = order_at(self.width) & also if also else order_at(self.width)
        return deal_within(bounds, barred_at(self.width), skill, self.rules, self.rng)


@lru_cache(maxsize=256)
def _course_within(rules: Rules, width: int) -> tuple[str, ...]:
    return tuple(key for key in course_under(rules) if width_of(key) <= width)
