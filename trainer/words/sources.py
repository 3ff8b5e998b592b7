"""The titles of sources."""

from functools import singledispatch

from django.utils.translation import gettext

from trainer.teaching.sources.base import Source
from trainer.teaching.sources.exam import ExamSection
from trainer.teaching.sources.known import UntilKnown
from trainer.teaching.sources.path import LessonCheck, StepRound, UnitCheck
from trainer.words.exams import PAPER_NAMES
from trainer.words.lessons import LESSON_TITLES
from trainer.words.path import STEP_TITLES, UNIT_TITLES
from trainer.words.skills import SKILL_NAMES

_MOST_NAMED = 2


def check_title(unit: int) -> str:
    return gettext("Unit check: %(unit)s") % {"unit": UNIT_TITLES[unit]}


def section_title(kind: str) -> str:
    return gettext("Exam practice: %(section)s") % {"section": PAPER_NAMES[kind]}


@singledispatch
def round_title(source: Source) -> str:
    """The title of a round on this source, or nothing if its origin's name says it."""
    return ""


@round_title.register
def _of_step(source: StepRound) -> str:
    return str(STEP_TITLES[source.step])


@round_title.register
def _of_check(source: UnitCheck) -> str:
    return check_title(source.unit)


@round_title.register
def _of_skills(source: UntilKnown) -> str:
    """Names each step that is asked whole, and the skills of any other."""
    names: list[object] = []
    for step in source.steps:
        taught = step.skills_under(source.rules)
        asked = [key for key in taught if key in source.focus]
        names += [STEP_TITLES[step.key]] if asked == taught else [SKILL_NAMES[k] for k in asked]
    shown = " · ".join(map(str, names[:_MOST_NAMED])) + "…" * (len(names) > _MOST_NAMED)
    return gettext("Until you know it: %(skills)s") % {"skills": shown}


@round_title.register
def _of_lesson(source: LessonCheck) -> str:
    return str(LESSON_TITLES[source.lesson])


@round_title.register
def _of_section(source: ExamSection) -> str:
    return section_title(source.section)
