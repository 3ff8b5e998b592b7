"""The rounds of the path: a step's questions, a unit's or a lesson's check, a day's review."""

from collections.abc import Callable, Sequence, Set
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, ClassVar

from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from trainer.practice.drill_form import stored_drill
from trainer.practice.leading import Stop
from trainer.practice.models import Attempt
from trainer.practice.policy import Dealt, Mode
from trainer.teaching import lesson_checks
from trainer.teaching.grading import QuestionGrade
from trainer.teaching.history import History
from trainer.teaching.lessons import LESSONS
from trainer.teaching.path import STEP_OF, STEPS, UNITS, Step, Unit
from trainer.teaching.path.passing import (
    CHECK_PERCENT,
    STEP_PERCENT,
    is_eased,
    is_passed,
    pass_mark,
    right_unaided,
)
from trainer.teaching.path.standing import note_result, taught_steps
from trainer.teaching.questions.base import Question
from trainer.teaching.skills import ALL_SKILLS
from trainer.web.tiles import Looks
from trainer.words.lessons import LESSON_TITLES
from trainer.words.path import STEP_TITLES, UNIT_TITLES

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def step_stop(step: Step) -> Stop:
    return Stop(str(STEP_TITLES[step.key]), reverse("step", args=[step.key]), step.unit)


def check_stop(unit: Unit) -> Stop:
    title = gettext("Unit check: %(unit)s") % {"unit": UNIT_TITLES[unit.number]}
    return Stop(title, reverse("check", args=[unit.number]), unit.number)


class Passable(Mode):
    """A round of the path with a pass mark."""

    key = "passable"
    percent: ClassVar[int]
    passed: ClassVar["StrOrPromise"]
    keeps_result = counts_questions = True

    def untaught(self, question: Question, history: History) -> Set[str]:
        return ALL_SKILLS.keys() - self.drill.steps[-1].known

    def keep_result(self, history: History, grades: Sequence[QuestionGrade]) -> None:
        note_result(history, self.drill, grades)

    def remarks(self, grades: Sequence[QuestionGrade]) -> list[str]:
        if is_passed(grades, self.percent):
            return [str(self.passed)]
        words = gettext("To pass, you need %(mark)s right answers without help. You had %(right)s.")
        mark = pass_mark(len(grades), self.percent)
        return [words % {"mark": mark, "right": right_unaided(grades)}]


class StepRound(Passable):
    key, name = "step", _("Step of the path")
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

    def deal(self, position: int, rng: Random, history: Callable[[], History]) -> Dealt:
        so_far = Attempt.objects.seen_in(self.round) if position else ()
        eased = is_eased(attempt.marks for attempt in so_far)
        return Dealt(self.step.question(position, self.drill.rules, rng, eased=eased))

    @property
    def side_road(self) -> Stop:
        return Stop(gettext("Read this step again"), self.stop.address)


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
    """Its round's `drill` names the lesson and the rules."""

    key, name = "lesson", _("Lesson check")
    length = lesson_checks.LENGTH
    is_narrow = True

    @property
    def lesson(self) -> str:
        return QueryDict(self.round.drill).get("lesson", "")

    @property
    def title(self) -> str:
        return str(LESSON_TITLES[self.lesson])

    @property
    def focus(self) -> Sequence[str]:
        return LESSONS[self.lesson]

    @property
    def teaches(self) -> Sequence[str]:
        return [key for key in self.focus if key in lesson_checks.taught_by(self.lesson)]

    @property
    def side_road(self) -> Stop:
        later = list(LESSONS)[list(LESSONS).index(self.lesson) + 1 :]
        if not later:
            return Stop(gettext("Lessons"), reverse("lessons"))
        return Stop(gettext("Next lesson"), reverse("lesson", args=[later[0]]))

    def deal(self, position: int, rng: Random, history: Callable[[], History]) -> Dealt:
        return Dealt(lesson_checks.check_question(self.lesson, position, self.drill.rules, rng))


def _unit_of(drill: str) -> Unit:
    number = stored_drill(drill).unit
    assert number is not None
    return UNITS[number]


class Today(Mode):
    """Its questions are all dealt when it begins."""

    key, name = "today", _("Today’s review")

    def untaught(self, question: Question, history: History) -> Set[str]:
        steps = taught_steps(history, question.rules)
        return STEP_OF.keys() - question.needs - {key for step in steps for key in step.teaches}
