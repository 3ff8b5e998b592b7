"""Dealing practice questions."""

from random import Random

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from trainer.accounts.visitors import Request
from trainer.practice import stage
from trainer.practice.drill_form import DrillForm, drill_query, read_drill
from trainer.practice.models import Round
from trainer.practice.recording import history_of
from trainer.practice.rounds import catch_up
from trainer.practice.tickets import Ticket
from trainer.practice.views.answering import answer, asking, refuse
from trainer.teaching import coach
from trainer.teaching.coach import PLACEMENT
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.drills import Drill
from trainer.words.orders import IMPOSSIBLE_ORDERS

_PLAYS = (Round.Mode.SPRINT, Round.Mode.STREAK, Round.Mode.PLACEMENT)


def home(request: Request) -> HttpResponse:
    if request.method == "POST":
        return answer(request)
    return _deal(request, Drill(rules=request.visitor.preferences.rules), "practice/home.html")


def practice(request: Request) -> HttpResponse:
    if request.method == "POST":
        return answer(request)
    rules, play = request.visitor.preferences.rules, request.GET.get("play", "")
    drill = read_drill(request.GET.urlencode(), rules)
    if drill is None:
        return refuse(request, DrillForm(request.GET, rules).reasons())
    mode = play if play in _PLAYS else Round.Mode.PRACTICE
    if mode == Round.Mode.PLACEMENT:
        drill = Drill(rules=drill.rules)
    if "" in request.GET.values():  # as a form sends it: tidy the address for sharing
        return redirect(f"{request.path}?{drill_query(drill)}{f'&play={play}' * (mode == play)}")
    return _deal(request, drill, "practice/stage.html", mode)


def _deal(
    request: Request, drill: Drill, page: str, mode: str = Round.Mode.PRACTICE
) -> HttpResponse:
    rng, pick, skill = Random(), None, PLACEMENT[0][0] if mode == Round.Mode.PLACEMENT else ""
    if mode == Round.Mode.PRACTICE and drill.is_coached:
        if not request.htmx:  # on arriving, not between one hand and the next
            catch_up(request.visitor.learner)
        pick = coach.pick(history_of(request.visitor.learner), drill.rules, timezone.now(), rng)
        skill = pick.skill
    try:
        question = drill.aimed_at(skill).question(rng)
    except ImpossibleOrderError as error:
        return refuse(request, [str(IMPOSSIBLE_ORDERS[error.reason])])
    ticket = Ticket(question, mode, drill_query(drill), request.visitor.identity, pick=pick)
    return stage.show(request, asking(request, ticket), page)
