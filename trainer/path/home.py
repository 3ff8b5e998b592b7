"""The home page, Today, the aim, and the list of what the tabs have no room for."""

from dataclasses import dataclass
from itertools import groupby

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from scoring import Score
from trainer.accounts.places import has_chosen_rules
from trainer.accounts.views import onward
from trainer.accounts.visitors import Request
from trainer.path.aiming import AimForm, aim_of
from trainer.path.day import Day
from trainer.path.first_question import ANSWERS, TESTED, start_of
from trainer.path.modes import LevelTest
from trainer.practice.reminders import Reminder, reminder_for
from trainer.practice.rounds import catch_up
from trainer.practice.tickets import NAMING, Ticket
from trainer.practice.views.dealing import practice
from trainer.teaching.exam.preparing import LATEST_QUESTIONS
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.learner.constants import SHAKY
from trainer.teaching.learner.forecast import forecast
from trainer.web.screens import Screen
from trainer.words.aims import GOAL_NAMES, START_NAMES, news_of, time_needed
from trainer.words.rules import rules_name


@dataclass(frozen=True)
class Welcome(Screen):
    template = "path/welcome.html"
    answers = ANSWERS

    start: str
    reminder: Reminder | None
    example: Score

    @property
    def announced(self) -> list[int]:
        return sorted(set(self.example.pays.values()))


@dataclass(frozen=True)
class Home(Screen):
    template = "path/home.html"
    latest_questions = LATEST_QUESTIONS

    day: Day
    reminder: Reminder | None

    @property
    def track(self) -> list[list[bool]]:
        """Whether each step is done, stage by stage."""
        stages = groupby(self.day.steps, lambda step: step.stage)
        return [[step.key in self.day.done for step in steps] for _stage, steps in stages]

    @property
    def may_skip_ahead(self) -> bool:
        """They say or show that they can score, and the path may not yet know it."""
        history, visitor = self.day.history, self.day.visitor
        if history.path or not visitor.learner:
            return False
        if visitor.learner.rounds.filter(mode=LevelTest.key).exclude(finished_at=None).exists():
            return False
        chance = forecast(history.knowledge, visitor.preferences.rules, timezone.localdate())
        return start_of(visitor) in TESTED or chance >= SHAKY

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
    template = "path/aim.html"

    form: AimForm


@dataclass(frozen=True)
class More(Screen):
    template = "path/more.html"


def home(request: Request) -> HttpResponse:
    """The first release asked a question here, so its forms and addresses are still taken."""
    if request.method == "POST" or Ticket.read(request.GET.get(NAMING, "")):
        return practice(request)
    if NAMING in request.GET:  # expired, which practice will say
        return redirect(reverse("practice", query=request.GET))
    day, reminder = _day_of(request), reminder_for(request.visitor.learner)
    if day.history.answered or start_of(request.visitor) or day.aim.goal or day.running_exam:
        return Home(day, reminder).render(request)
    return Welcome(day.stop.address, reminder, EXAMPLES[2].score).render(request)


@require_safe
def today(request: Request) -> HttpResponse:
    day = _day_of(request)
    if day.running_exam:
        return redirect(day.running_exam)
    if review := day.open_review():
        return redirect(review)
    return redirect(day.after_review.address)


@require_http_methods(["GET", "HEAD", "POST"])
def aim(request: Request) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    form = AimForm(sent, initial=AimForm.showing(aim_of(request.visitor)) | request.GET.dict())
    if not form.is_valid():
        return AimScreen(form).render(request)
    form.save(request.visitor)
    return onward(request, "home")


@require_safe
def more(request: Request) -> HttpResponse:
    return More().render(request)


def _day_of(request: Request) -> Day:
    catch_up(request.visitor.learner)
    return Day(request.visitor)
