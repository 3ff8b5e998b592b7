"""The rounds of the path: a step, a check, the level test, mixed hands and a day's review."""

from collections.abc import Callable, Sequence, Set
from dataclasses import replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING, ClassVar

from django.http import QueryDict
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from trainer.practice.drill_form import stored_drill
from trainer.practice.leading import Stop
from trainer.practice.models import Attempt, Round
from trainer.practice.policy import Bar, Dealt, Mode
from trainer.practice.recording import history_of
from trainer.teaching import lessons
from trainer.teaching.drills import Drill
from trainer.teaching.grading import QuestionGrade
from trainer.teaching.history import History
from trainer.teaching.path import STEPS, UNITS, Step, Unit, pacing, placing
from trainer.teaching.path.passing import (
    CHECK_PERCENT,
    STEP_PERCENT,
    is_passed,
    pass_mark,
    right_unaided,
)
from trainer.teaching.path.review import MIXED_LENGTH, mixed_question
from trainer.teaching.path.standing import done_steps, not_on_path_yet, note_result
from trainer.teaching.questions.base import Marks, Question
from trainer.teaching.skills import ALL_SKILLS
from trainer.web.tiles import Looks
from trainer.words.lessons import LESSON_TITLES
from trainer.words.path import STEP_TITLES, UNIT_TITLES

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def step_stop(step: Step) -> Stop:
    return Stop(str(STEP_TITLES[step.key]), reverse("step", args=[step.key]), step.stage)


def check_stop(unit: Unit) -> Stop:
    title = gettext("Unit check: %(unit)s") % {"unit": UNIT_TITLES[unit.number]}
    return Stop(title, reverse("check", args=[unit.number]), unit.steps[0].stage)


def _answers_in(round_: Round) -> list[Marks]:
    attempts = Attempt.objects.seen_in(round_) if round_.is_stored else ()
    return [replace(attempt.marks, evidence=attempt.evidence) for attempt in attempts]


def _unfixed(bar: Bar, round_: Round, left: Callable[[list[Marks]], int]) -> Bar:
    """The bar of a round that ends when enough is known."""
    return bar._replace(length=None, left=0 if round_.finished_at else left(_answers_in(round_)))


class Passable(Mode):
    """A round of the path with a pass mark."""

    key = "passable"
    percent: ClassVar[int]
    passed: ClassVar["StrOrPromise"]
    keeps_result = counts_questions = True

    def untaught(self, question: Question, history: History) -> Set[str]:
        return ALL_SKILLS.keys() - {key for step in self.drill.steps for key in step.known}

    def keep_result(self, history: History, grades: Sequence[QuestionGrade]) -> None:
        note_result(history, self.drill, grades)

    def is_passed(self, grades: Sequence[QuestionGrade]) -> bool | None:
        """Work that was cut short is neither passed nor failed."""
        return is_passed(grades, self.percent) if self.round.finished_at else None

    def remarks(self, grades: Sequence[QuestionGrade]) -> list[str]:
        if not self.round.finished_at:
            return []
        if self.is_passed(grades):
            return [str(self.passed)]
        words = gettext("To pass, you need %(mark)s right answers without help. You had %(right)s.")
        mark = pass_mark(len(grades), self.percent)
        return [words % {"mark": mark, "right": right_unaided(grades)}]


class OnStep(Passable):
    """Questions of one step."""

    key, name = "on_step", _("Step of the path")
    percent, passed = STEP_PERCENT, _("You passed this step.")

    @classmethod
    def length_of(cls, drill: str) -> int:
        return STEPS[stored_drill(drill).step].length

    @property
    def step(self) -> Step:
        return STEPS[self.drill.step]

    @property
    def stop(self) -> Stop:
        return step_stop(self.step)

    @property
    def title(self) -> str:
        return self.stop.title

    @property
    def focus(self) -> Sequence[str]:
        return tuple(self.step.teaches)

    @property
    def teaches(self) -> Sequence[str]:
        return self.step.skills_under(self.drill.rules)

    def looks(self, preferred: Looks) -> Looks:
        """A step about reading indicators shows them, whatever the learner prefers."""
        if not {"dora", "ura_dora"}.isdisjoint(self.step.teaches):
            preferred = replace(preferred, dora_itself=False)
        return super().looks(preferred)

    @property
    def side_road(self) -> Stop:
        return Stop(gettext("Read this step again"), self.stop.address)


class StepRound(OnStep):
    """A learner's own round of a step, which goes at their pace."""

    key = "step"

    def deal(self, position: int, rng: Random, history: Callable[[], History]) -> Dealt:
        state = history().knowledge, self.drill.rules, timezone.localdate()
        return Dealt(pacing.next_question(self.step, _answers_in(self.round), *state, rng))

    def is_ended_by(self, attempt: Attempt, history: History) -> bool:
        state = history.knowledge, self.drill.rules, attempt.day
        return attempt.is_right and pacing.is_over(self.step, _answers_in(self.round), *state)

    def bar(self, position: int) -> Bar | None:
        left = partial(pacing.likely_left, self.step, rules=self.drill.rules)
        return (bar := super().bar(position)) and _unfixed(bar, self.round, left)


class UnitCheck(Passable):
    key, name = "check", _("Unit check")
    percent, passed = CHECK_PERCENT, _("You passed. Every step of this unit is done.")
    is_narrow = False  # its steps take turns

    @property
    def allows_hints(self) -> bool:
        return False

    @classmethod
    def length_of(cls, drill: str) -> int:
        return _unit_of(drill).check_length

    @property
    def unit(self) -> Unit:
        return _unit_of(self.round.drill)

    @property
    def stop(self) -> Stop:
        return check_stop(self.unit)

    @property
    def title(self) -> str:
        return self.stop.title

    def deal(self, position: int, rng: Random, history: Callable[[], History]) -> Dealt:
        return Dealt(self.unit.check_question(position, self.drill.rules, rng))

    @property
    def side_road(self) -> Stop:
        return Stop(gettext("Take the check again"), self.stop.address)


class LessonCheck(Mode):
    """A check that release 0.2.0 began. Its round's `drill` names the lesson and the rules."""

    key, name = "lesson", _("Lesson check")
    length = 6
    is_narrow = True

    @property
    def lesson(self) -> str:
        return QueryDict(self.round.drill).get("lesson", "")

    @property
    def title(self) -> str:
        return str(LESSON_TITLES[self.lesson])

    def deal(self, position: int, rng: Random, history: Callable[[], History]) -> Dealt:
        rules = lessons.rules_of(self.lesson, self.drill.rules)
        if steps := lessons.steps_of(self.lesson, rules):
            return Dealt(steps[position % len(steps)].last_question(rules, rng))
        return Dealt(Drill(rules=rules).question(rng))


def _unit_of(drill: str) -> Unit:
    number = stored_drill(drill).unit
    assert number is not None
    return UNITS[number]


class LevelTest(Mode):
    key, name = "placement", _("Level test")
    is_play = allows_giving_up = True
    allows_hints = False
    length = placing.MOST

    @classmethod
    def settings(cls, wanted: Drill) -> Drill:
        return Drill(rules=wanted.rules)

    def deal(self, position: int, rng: Random, history: Callable[[], History]) -> Dealt:
        state = history().knowledge, self.drill.rules, timezone.localdate()
        return Dealt(placing.next_question(_answers_in(self.round), *state, rng))

    def is_ended_by(self, attempt: Attempt, history: History) -> bool:
        state = history.knowledge, self.drill.rules, attempt.day
        return placing.is_over(_answers_in(self.round), *state)

    def untaught(self, question: Question, history: History) -> Set[str]:
        return frozenset()  # it is there to find out what they were taught elsewhere

    def bar(self, position: int) -> Bar | None:
        bar = super().bar(position)
        return bar and _unfixed(bar, self.round, lambda answers: placing.MOST - len(answers))

    def remarks(self, grades: Sequence[QuestionGrade]) -> list[str]:
        if not (done := len(done_steps(history_of(self.round.learner), self.drill.rules))):
            return [gettext("Your path starts at the beginning.")]
        words = ngettext(
            "You know %(count)s step already, so your path passes over it.",
            "You know %(count)s steps already, so your path passes over them.",
            done,
        )
        return [words % {"count": done}]


class Today(Mode):
    """Its questions are all dealt when it begins."""

    key, name = "today", _("Today’s review")

    def untaught(self, question: Question, history: History) -> Set[str]:
        return not_on_path_yet(history, question.rules) - question.needs


class MixedRound(Today):
    """Between steps, a few hands on whichever taught skills are costing most."""

    key, name = "mixed", _("Mixed hands")
    length = MIXED_LENGTH
    keeps_result = counts_questions = True

    def deal(self, position: int, rng: Random, history: Callable[[], History]) -> Dealt:
        return Dealt(mixed_question(history(), self.drill.rules, timezone.localdate(), rng))

    def keep_result(self, history: History, grades: Sequence[QuestionGrade]) -> None:
        history.rounds_mixed += 1
