"""The sources of the path: a step, a unit's check, the level test and reviews."""

from abc import abstractmethod
from collections.abc import Sequence, Set
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from trainer.teaching import lessons
from trainer.teaching.history import History
from trainer.teaching.marking.grading import QuestionGrade
from trainer.teaching.path import STEPS, UNITS, Step, pacing, placing
from trainer.teaching.path.passing import CHECK_PERCENT, STEP_PERCENT, is_passed
from trainer.teaching.path.review import MIXED_LENGTH, mixed_question
from trainer.teaching.path.standing import check_key, not_on_path_yet
from trainer.teaching.questions.base import Marks, Question
from trainer.teaching.skills import ALL_SKILLS
from trainer.teaching.sources.base import Choices, SoFar, Source
from trainer.teaching.sources.drill import Drill, WholeHands


class PartOfPath(Source):
    """A step or a unit's check, which a round can pass."""

    pass_percent: ClassVar[int]
    keeps_result = True

    @property
    @abstractmethod
    def key(self) -> str:
        """Its name in `History.path`."""

    @property
    @abstractmethod
    def length(self) -> int: ...

    @property
    def steps(self) -> list[Step]:
        return self.endless.steps

    def as_it_was_set(self) -> Source:
        return self.under(self.endless.as_it_was_set().rules)

    def untaught(self, question: Question, history: History) -> Set[str]:
        return ALL_SKILLS.keys() - {key for step in self.steps for key in step.known}

    def keep_result(self, history: History, grades: Sequence[QuestionGrade]) -> None:
        history.note_walked(self.key, is_passed(grades, self.pass_percent))


@dataclass(frozen=True, kw_only=True)
class StepRound(PartOfPath):
    """The questions of one step, with less and less help."""

    kind, pass_percent, is_narrow = "step", STEP_PERCENT, True

    step: str

    @classmethod
    def choices(cls) -> Choices:
        return {"step": STEPS}

    @property
    def key(self) -> str:
        return self.step

    @property
    def length(self) -> int:
        return STEPS[self.step].length

    @property
    def endless(self) -> Drill:
        return Drill(rules=self.rules, step=self.step)

    @property
    def focus(self) -> Sequence[str]:
        return STEPS[self.step].teaches

    @property
    def shows_indicators(self) -> bool:
        return not {"dora", "ura_dora"}.isdisjoint(self.focus)

    def question_at(self, position: int, rng: Random) -> Question:
        return STEPS[self.step].question(position, self.rules, rng)

    def question_after(self, so_far: SoFar, rng: Random) -> Question:
        state = so_far.answers, so_far.history.knowledge, self.rules, so_far.day
        return pacing.next_question(STEPS[self.step], *state, rng)

    def is_satisfied(self, so_far: SoFar) -> bool:
        state = so_far.answers, so_far.history.knowledge, self.rules, so_far.day
        return pacing.is_over(STEPS[self.step], *state)

    def likely_left(self, answers: Sequence[Marks]) -> int:
        return pacing.likely_left(STEPS[self.step], answers, self.rules)


@dataclass(frozen=True, kw_only=True)
class UnitCheck(PartOfPath):
    """A question on each of a unit's steps in turn."""

    kind, pass_percent = "unit", CHECK_PERCENT

    unit: int

    @classmethod
    def choices(cls) -> Choices:
        return {"unit": UNITS}

    @property
    def key(self) -> str:
        return check_key(UNITS[self.unit])

    @property
    def length(self) -> int:
        return UNITS[self.unit].check_length

    @property
    def endless(self) -> Drill:
        return Drill(rules=self.rules, unit=self.unit)

    def question_at(self, position: int, rng: Random) -> Question:
        return UNITS[self.unit].check_question(position, self.rules, rng)


@dataclass(frozen=True, kw_only=True)
class LessonCheck(Source):
    """A check that release 0.2.0 began. No new one can be started."""

    kind, is_narrow = "lesson", True

    lesson: str

    @classmethod
    def choices(cls) -> Choices:
        return {"lesson": lessons.LESSONS}

    def question_at(self, position: int, rng: Random) -> Question:
        rules = lessons.rules_of(self.lesson, self.rules)
        if steps := lessons.steps_of(self.lesson, rules):
            return steps[position % len(steps)].last_question(rules, rng)
        return Drill(rules=rules).question(rng)


class LevelTest(WholeHands):
    """Questions on whichever steps are in doubt, until none is."""

    kind, length = "level test", placing.MOST

    def question_after(self, so_far: SoFar, rng: Random) -> Question:
        state = so_far.answers, so_far.history.knowledge, self.rules, so_far.day
        return placing.next_question(*state, rng)

    def is_satisfied(self, so_far: SoFar) -> bool:
        return placing.is_over(so_far.answers, so_far.history.knowledge, self.rules, so_far.day)

    def likely_left(self, answers: Sequence[Marks]) -> int:
        return placing.MOST - len(answers)

    def untaught(self, question: Question, history: History) -> Set[str]:
        return frozenset()  # it is there to find out what they were taught elsewhere


class DaysReview(WholeHands):
    """The skills that are due. `review.review` deals them all when the round begins."""

    kind = "review"

    def untaught(self, question: Question, history: History) -> Set[str]:
        return not_on_path_yet(history, question.rules) - question.needs


class MixedHands(DaysReview):
    """A few hands between steps, on whichever taught skills are costing most."""

    kind, length, keeps_result = "mixed", MIXED_LENGTH, True

    def question_after(self, so_far: SoFar, rng: Random) -> Question:
        return mixed_question(so_far.history, self.rules, so_far.day, rng)

    def keep_result(self, history: History, grades: Sequence[QuestionGrade]) -> None:
        history.rounds_mixed += 1


@dataclass(frozen=True, kw_only=True)
class StepsInTurn(Source):
    """Questions on a few steps in turn, with the least help, for a room that has just seen them."""

    kind, is_narrow = "steps", True

    keys: tuple[str, ...]

    @classmethod
    def choices(cls) -> Choices:
        return {"keys": STEPS}

    @property
    def endless(self) -> Drill:
        return Drill(rules=self.rules, step=self.keys[-1])

    def question_at(self, position: int, rng: Random) -> Question:
        return STEPS[self.keys[position % len(self.keys)]].last_question(self.rules, rng)
