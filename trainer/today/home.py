"""The home page, Today, the aim, and the list of what the tabs have no room for."""

from dataclasses import dataclass
from itertools import groupby

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from scoring import RULE_SETS, Score
from trainer.accounts.visitors import Request
from trainer.classes.assignments.due import Reminder, reminder_for, reminder_of_next
from trainer.rounds.models import Round
from trainer.rounds.origins import LEVEL_TEST
from trainer.teaching.cells import call_of
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.learner.constants import SHAKY
from trainer.teaching.learner.forecast import forecast
from trainer.teaching.path.aims import can_score
from trainer.today.aiming import AimForm
from trainer.today.day import Day
from trainer.today.first_question import ANSWERS, TESTED, start_of
from trainer.today.where import has_chosen_rules
from trainer.web.forms import onward, posted
from trainer.web.screens import Screen
from trainer.words.aims import GOAL_NAMES, START_NAMES, news_of, time_needed
from trainer.words.rules import rules_name


@dataclass(frozen=True)
class Welcome(Screen):
    template = "today/welcome.html"
    answers = ANSWERS

    start: str
    reminder: Reminder | None
    example: Score

    @property
    def announced(self) -> list[int]:
        return call_of(self.example.settlement)


@dataclass(frozen=True)
class Home(Screen):
    template = "today/home.html"

    day: Day
    reminder: Reminder | None

    @property
    def track(self) -> list[list[bool]]:
        """Whether each step is done, stage by stage."""
        stages = groupby(self.day.steps, lambda step: step.stage)
        return [[step.key in self.day.done for step in steps] for _stage, steps in stages]

    @property
    def may_skip_ahead(self) -> bool:
        """Whether they say or show that they can score, and the path may not yet know it."""
        history, visitor = self.day.history, self.day.visitor
        if history.path or not (visitor.learner and self.day.left) or self.can_score:
            return False
        if Round.objects.filter(learner=visitor.learner).of(LEVEL_TEST).finished().exists():
            return False
        chance = forecast(history.knowledge, visitor.preferences.rules, timezone.localdate())
        return start_of(visitor) in TESTED or chance >= SHAKY

    @property
    def can_score(self) -> bool:
        """Whether they are a candidate whose plan passes over the path."""
        day, today = self.day, timezone.localdate()
        is_candidate = day.aim.exam_day and day.aim.exam_day >= today
        return bool(is_candidate) and can_score(day.history, day.visitor.preferences.rules, today)

    @property
    def league_unused(self) -> str:
        """The name of their exam's rules, if they have since chosen others to practise under."""
        league = self.day.aim.league
        is_unused = league and self.day.visitor.preferences.rules != RULE_SETS[league]
        return rules_name(RULE_SETS[league]) if is_unused else ""

    @property
    def start_name(self) -> str:
        return str(START_NAMES.get(start_of(self.day.visitor), ""))

    @property
    def rules_name(self) -> str:
        return rules_name(self.day.visitor.preferences.rules)

    @property
    def has_chosen_rules(self) -> bool:
        return has_chosen_rules(self.day.visitor)

    @property
    def goal_name(self) -> str:
        return str(GOAL_NAMES.get(self.day.aim.goal, ""))

    @property
    def news(self) -> str:
        return news_of(self.day.aim, self.day.estimate, timezone.localdate())

    @property
    def time_needed(self) -> list[str]:
        return time_needed(self.day.aim, self.day.estimate)


@dataclass(frozen=True)
class AimScreen(Screen):
    template = "today/aim.html"

    form: AimForm


@dataclass(frozen=True)
class More(Screen):
    template = "today/more.html"


@require_safe
def home(request: Request) -> HttpResponse:
    day, learner = Day(request.visitor), request.visitor.learner
    reminder = reminder_for(learner) or reminder_of_next(learner)
    if day.history.answered or start_of(request.visitor) or day.aim.goal or day.running_exam:
        return Home(day, reminder).render(request)
    return Welcome(day.stop.address, reminder, EXAMPLES[2].score).render(request)


@require_safe
def today(request: Request) -> HttpResponse:
    day = Day(request.visitor)
    if day.running_exam:
        return redirect(day.running_exam)
    if review := day.open_review():
        return redirect(review)
    return redirect(day.after_review.address)


@require_http_methods(["GET", "HEAD", "POST"])
def aim(request: Request) -> HttpResponse:
    form = AimForm(
        posted(request), initial=AimForm.showing(request.visitor.aim) | request.GET.dict()
    )
    if not form.is_valid():
        return AimScreen(form).render(request)
    form.save(request.visitor)
    return onward(request, "home")


@require_safe
def more(request: Request) -> HttpResponse:
    return More().render(request)
