from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from django.http import Http404, HttpResponse
from django.utils import timezone

from scoring import Rules, Score
from trainer.accounts.visitors import Request
from trainer.practice.drill_form import read_drill
from trainer.practice.recording import history_of
from trainer.reference.course import COURSE, Lesson, lesson_level
from trainer.reference.figures import Figures, figures, hands
from trainer.reference.yaku_list import Entry, entries
from trainer.teaching import lesson_checks
from trainer.teaching.examples import RULES
from trainer.teaching.lessons import LESSONS, THREE_PLAYERS
from trainer.teaching.skills import skills_under
from trainer.web.addresses import on_this_site, url
from trainer.web.screens import Screen
from trainer.words.progress import LEVEL_NAMES


@dataclass(frozen=True)
class CourseScreen(Screen):
    template = "reference/lessons/index.html"

    levels: dict[str, str]

    @property
    def rows(self) -> list[tuple[Lesson, str, str]]:
        """Each lesson with the learner's level, and the word for that level."""
        return [(Lesson(key), at, str(LEVEL_NAMES[at])) for key, at in self.levels.items()]


@dataclass(frozen=True)
class LessonScreen(Screen):
    course_length = len(COURSE)
    check_length = lesson_checks.LENGTH

    lesson: Lesson
    hands: dict[str, Score]
    figures: Figures
    back: str
    own_rules: Rules

    @property
    def rules(self) -> Rules:
        return THREE_PLAYERS if self.lesson.key == "three-players" else RULES

    @property
    def drills(self) -> list[tuple[str, str]]:
        """Those of the lesson's that the learner's rules can deal."""
        return [each for each in self.lesson.drills if read_drill(each[1], self.own_rules)]

    @property
    def template(self) -> str:  # type: ignore[override]
        return f"reference/lessons/{self.lesson.key}.html"


@dataclass(frozen=True)
class YakuScreen(Screen):
    template = "reference/lessons/yaku.html"

    rules: Rules

    @property
    def by_han(self) -> dict[int, list[Entry]]:
        return {han: list(group) for han, group in groupby(entries(), lambda entry: entry.han)}

    @cached_property
    def _in_play(self) -> set[str]:
        return set(skills_under(self.rules))

    def drill_address(self, yaku: str) -> str:
        """A yaku that the learner's rules lack is drilled under rules that have it."""
        if yaku in self._in_play:
            return url("practice", skill=yaku)
        return url("practice", skill=yaku, rules=RULES.base)


def index(request: Request) -> HttpResponse:
    knowledge, today = history_of(request.visitor.learner).knowledge, timezone.localdate()
    in_play = {*skills_under(request.visitor.preferences.rules), *LESSONS["three-players"]}
    levels = {key: lesson_level(key, knowledge, in_play, today) for key in LESSONS}
    return CourseScreen(levels).render(request)


def lesson(request: Request, key: str) -> HttpResponse:
    if key not in LESSONS:
        raise Http404
    back = on_this_site(request.GET.get("back", ""))
    own = request.visitor.preferences.rules
    return LessonScreen(Lesson(key), hands(), figures(), back, own).render(request)


def yaku_reference(request: Request) -> HttpResponse:
    return YakuScreen(request.visitor.preferences.rules).render(request)
