"""The first question, "What do you know already?", and where each answer leads."""

from dataclasses import dataclass

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from trainer.accounts.visitors import Request, Visitor
from trainer.practice.onward import next_stop
from trainer.rounds.origins import LEVEL_TEST
from trainer.rounds.recording import START, history_of, note_start
from trainer.teaching.learner.constants import STARTS
from trainer.today.where import has_chosen_rules
from trainer.web.addresses import url
from trainer.web.screens import Screen
from trainer.words.aims import START_HINTS, START_NAMES

# Each answer's key, its words, and where it leads.
ANSWERS = [(key, name, START_HINTS[key]) for key, name in START_NAMES.items()]
TESTED = ("scorer", "exam")  # the answers for which the level test is offered


@dataclass(frozen=True)
class FirstQuestion(Screen):
    template = "today/first_question.html"
    answers = ANSWERS

    chosen: str
    is_refused: bool


@require_http_methods(["GET", "HEAD", "POST"])
def first_question(request: Request) -> HttpResponse:
    visitor, start = request.visitor, request.POST.get("start", "")
    if start not in STARTS:
        return FirstQuestion(start_of(visitor), request.method == "POST").render(request)
    if start != start_of(visitor):
        note_start(visitor, start)
    return redirect(_after(visitor, start))


def start_of(visitor: Visitor) -> str:
    """The visitor's answer to the first question, or empty if they have given none."""
    return str(visitor.notes.get(START, ""))


def _after(visitor: Visitor, start: str) -> str:
    """Where an answer leads. Only players are asked where; a candidate's exam sets the rules."""
    if start == "exam":
        return url("aim", goal="exam", next=url("today"))
    if start in TESTED:
        first = url("practice", play=LEVEL_TEST.key)
    else:
        first = next_stop(visitor, history_of(visitor.learner)).address
    return first if start == "new" or has_chosen_rules(visitor) else url("where", next=first)
