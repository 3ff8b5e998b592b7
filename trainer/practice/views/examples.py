"""The three examples: studied, worked, tested and varied."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from scoring import Score
from trainer.accounts.visitors import Request, Visitor
from trainer.practice.example_mode import ExampleMode
from trainer.practice.example_ways import Way, answers_of, note_seen, open_test_key, ways_of
from trainer.practice.models import HintsTaken
from trainer.practice.stage import Stage
from trainer.practice.tickets import NAMING, Ticket
from trainer.practice.views.answering import serve
from trainer.teaching.examples import EXAMPLES, RULES, VARIATIONS, Example
from trainer.teaching.questions.hand import STEPS, HandQuestion, StepQuestion
from trainer.teaching.working import Working
from trainer.web.addresses import url
from trainer.web.screens import Screen
from trainer.words.comparison import compared_with


class Tabs(NamedTuple):
    """An example with how far the learner is in it. `current` is the way on the screen."""

    example: Example
    ways: dict[str, Way]
    current: str = ""

    @classmethod
    def of(cls, visitor: Visitor, number: int, current: str = "") -> "Tabs":
        return cls(_example(number), ways_of(visitor)[number], current)

    @property
    def resume(self) -> Way | None:
        return next((way for way in self.ways.values() if not way.is_done), None)


@dataclass(frozen=True)
class Examples(Screen):
    template = "practice/examples/index.html"

    rows: list[Tabs]


@dataclass(frozen=True)
class Study(Screen):
    template = "practice/examples/study.html"

    tabs: Tabs
    shown: int

    @property
    def working(self) -> Working:
        return Working(self.tabs.example.score)

    @property
    def steps(self) -> list[str]:
        return list(STEPS)[: self.shown]

    @property
    def next_step(self) -> int | None:
        return self.shown + 1 if self.shown < len(STEPS) else None


@dataclass(frozen=True, kw_only=True)
class Exercise(Stage):
    template = "practice/examples/question.html"
    fragment = "practice/examples/on_stage.html"

    number: int
    current: str

    @property
    def tabs(self) -> Tabs:
        return Tabs.of(self.visitor, self.number, self.current)


@dataclass(frozen=True)
class Vary(Screen):
    template = "practice/examples/vary.html"
    variations = VARIATIONS

    tabs: Tabs
    change: str

    @cached_property
    def before(self) -> Score:
        return self.tabs.example.score

    @cached_property
    def after(self) -> Score:
        return self.tabs.example.varied(self.change)

    @property
    def working(self) -> Working:
        return Working(self.after)

    @property
    def comparison(self) -> list[tuple[str, str, str]]:
        return compared_with(self.before, self.after)

    @property
    def next_change(self) -> str | None:
        return next(iter(VARIATIONS[VARIATIONS.index(self.change) + 1 :]), None)


def index(request: Request) -> HttpResponse:
    rows = [Tabs(EXAMPLES[number], ways) for number, ways in ways_of(request.visitor).items()]
    return Examples(rows).render(request)


def study(request: Request, number: int) -> HttpResponse:
    done = Tabs.of(request.visitor, number).ways["study"].done
    shown = _place(request, max(done, default=1))
    if "step" in request.GET:
        note_seen(request.visitor, number, "study", range(1, shown + 1))
    return Study(Tabs.of(request.visitor, number, "study"), shown).render(request)


def work(request: Request, number: int) -> HttpResponse:
    win = _example(number).score.win

    def deal() -> Ticket:
        place = _place(request, ways_of(request.visitor)[number]["work"].first_undone)
        question = StepQuestion(win, RULES, (list(STEPS.values())[place - 1],))
        return Ticket(question, ExampleMode.key, str(number), request.visitor.identity)

    return serve(request, deal, partial(Exercise, number=number, current="work"))


def test(request: Request, number: int) -> HttpResponse:
    question, visitor = HandQuestion.about(_example(number).score), request.visitor

    def deal() -> Ticket | HttpResponse:
        answered = len(answers_of(visitor.learner)[number].at_test)
        key = open_test_key(visitor.identity, number, answered)
        ticket = Ticket(question, ExampleMode.key, str(number), visitor.identity, key)
        if visitor.learner and HintsTaken.objects.at(key):  # its own address shows them again
            return redirect(url("example_test", number, **{NAMING: ticket.token}))
        return ticket

    return serve(request, deal, partial(Exercise, number=number, current="test"))


def vary(request: Request, number: int) -> HttpResponse:
    unseen = Tabs.of(request.visitor, number).ways["vary"].first_undone
    if (change := request.GET.get("change", "")) not in VARIATIONS:
        return redirect(f"{request.path}?change={VARIATIONS[unseen - 1]}")
    note_seen(request.visitor, number, "vary", [VARIATIONS.index(change) + 1])
    return Vary(Tabs.of(request.visitor, number, "vary"), change).render(request)


def _example(number: int) -> Example:
    if number not in EXAMPLES:
        raise Http404
    return EXAMPLES[number]


def _place(request: Request, default: int) -> int:
    places = {str(place): place for place in range(1, len(STEPS) + 1)}
    return places.get(request.GET.get("step", ""), default)
