"""The lessons' pages. A lesson shows its steps' own teaching, and leads to their questions."""

from dataclasses import dataclass
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from scoring import RULE_SETS, Rules
from trainer.accounts.visitors import Request
from trainer.asking.teaching import Teaching
from trainer.practice.onward import step_stop
from trainer.practice.starting import Start
from trainer.reference.addresses import reads
from trainer.reference.rule_choice import chosen_rules
from trainer.rounds.origins import LESSON
from trainer.teaching.lessons import LESSONS, rules_of, steps_of
from trainer.teaching.links import rules_query
from trainer.teaching.sources.path import LessonCheck
from trainer.teaching.step_figures import lesson_figure
from trainer.web.addresses import on_this_site, url
from trainer.web.screens import Screen

# These have no template of their own, since their steps say everything.
_ONLY_STEPS = ("sticks", "sets-pairs-waits", "best-reading", "base-points")


@dataclass(frozen=True)
class LessonsScreen(Screen):
    template = "path/lessons/index.html"

    rules: Rules

    @property
    def rows(self) -> dict[str, list[str]]:
        """Each lesson's key, with the titles of its steps."""
        return {key: [step_stop(s).title for s in steps_of(key, self.rules)] for key in LESSONS}


@dataclass(frozen=True)
class LessonScreen(Screen):
    """A lesson's page. `back` is the address of the hand whose explanation led here, if one did."""

    rule_sets = tuple(RULE_SETS.values())

    key: str
    rules: Rules
    back: str

    @property
    def template(self) -> str:  # type: ignore[override]
        return f"path/lessons/{'lesson' if self.key in _ONLY_STEPS else self.key}.html"

    @property
    def sections(self) -> list[tuple[str, Teaching]]:
        steps = steps_of(self.key, self.rules)
        return [(step_stop(step).title, Teaching(step, self.rules)) for step in steps]

    @property
    def figure(self) -> Any:
        return lesson_figure(self.key, self.rules)

    @property
    def practice_address(self) -> str:
        return url("practice", **rules_query(self.rules))


@require_safe
def index(request: Request) -> HttpResponse:
    return LessonsScreen(request.visitor.preferences.rules).render(request)


@reads("back")
def lesson(request: Request, key: str) -> HttpResponse:
    if key not in LESSONS:
        raise Http404
    rules = rules_of(key, chosen_rules(request.GET, request.visitor.preferences.rules))
    return LessonScreen(key, rules, on_this_site(request.GET.get("back", ""))).render(request)


def check(request: Request, key: str) -> HttpResponse:
    """A lesson check's old address. It leads to one that is under way, or else to the lesson."""
    if key not in LESSONS:
        raise Http404
    source = LessonCheck(rules=request.visitor.preferences.rules, lesson=key)
    return redirect(Start(request.visitor, LESSON, source).under_way or url("lesson", key))
