"""The three examples: studied, worked, tested and varied."""

from dataclasses import dataclass
from functools import cached_property

from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from scoring import Score
from trainer.accounts.visitors import Request
from trainer.practice.screens import Tabs
from trainer.practice.tickets import serve
from trainer.rounds.examples import answers_of, note_seen, open_test_key, ways_of
from trainer.rounds.models import HintsTaken
from trainer.rounds.origins import EXAMPLE
from trainer.rounds.tickets import NAMING, Ticket
from trainer.teaching.examples import EXAMPLES, RULES, VARIATIONS, Example
from trainer.teaching.marking.working import Working
from trainer.teaching.questions.hand import MOVES, HandQuestion, MoveQuestion
from trainer.teaching.sources.hands import ExampleHand
from trainer.web.addresses import url
from trainer.web.screens import Screen
from trainer.words.comparison import compared_with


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
    def moves(self) -> list[str]:
        return list(MOVES)[: self.shown]

    @property
    def next_move(self) -> int | None:
        return self.shown + 1 if self.shown < len(MOVES) else None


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
    done = Tabs.of(request.visitor, _example(number).number).ways["study"].done
    shown = _place(request, max(done, default=1))
    if "step" in request.GET:
        note_seen(request.visitor, number, "study", range(1, shown + 1))
    return Study(Tabs.of(request.visitor, number, "study"), shown).render(request)


def work(request: Request, number: int) -> HttpResponse:
    win = _example(number).score.win

    def deal() -> Ticket:
        place = _place(request, ways_of(request.visitor)[number]["work"].first_undone)
        question = MoveQuestion(win, RULES, (list(MOVES.values())[place - 1],))
        return Ticket(
            question, EXAMPLE, ExampleHand(rules=RULES, number=number), request.visitor.identity
        )

    return serve(request, deal)


def test(request: Request, number: int) -> HttpResponse:
    question, visitor = HandQuestion.about(_example(number).score), request.visitor

    def deal() -> Ticket | HttpResponse:
        answered = len(answers_of(visitor.learner)[number].at_test)
        key = open_test_key(visitor.identity, number, answered)
        ticket = Ticket(
            question, EXAMPLE, ExampleHand(rules=RULES, number=number), visitor.identity, key
        )
        if visitor.learner and HintsTaken.objects.at(key):  # its own address shows them again
            return redirect(url("example_test", number, **{NAMING: ticket.token}))
        return ticket

    return serve(request, deal)


def vary(request: Request, number: int) -> HttpResponse:
    unseen = Tabs.of(request.visitor, _example(number).number).ways["vary"].first_undone
    if (change := request.GET.get("change", "")) not in VARIATIONS:
        return redirect(f"{request.path}?change={VARIATIONS[unseen - 1]}")
    note_seen(request.visitor, number, "vary", [VARIATIONS.index(change) + 1])
    return Vary(Tabs.of(request.visitor, number, "vary"), change).render(request)


def _example(number: int) -> Example:
    if number not in EXAMPLES:
        raise Http404
    return EXAMPLES[number]


def _place(request: Request, default: int) -> int:
    places = {str(place): place for place in range(1, len(MOVES) + 1)}
    return places.get(request.GET.get("step", ""), default)
