"""Dealing practice questions."""

from random import Random

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from trainer.accounts.visitors import Request
from trainer.asking.carrying import answered_before
from trainer.asking.drill_form import FROM_FORM, DrillForm, practice_address, read_drill
from trainer.asking.refusing import refuse_drill
from trainer.practice.starting import first_ticket
from trainer.practice.tickets import serve
from trainer.rounds.origins import LEVEL_TEST, PRACTICE, contests
from trainer.rounds.recording import history_of
from trainer.rounds.tickets import Ticket
from trainer.teaching import coach
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.history import History
from trainer.teaching.links import named_rules
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.path import LevelTest
from trainer.words.orders import IMPOSSIBLE_ORDERS


def practice(request: Request) -> HttpResponse:
    try:
        return serve(request, lambda: _as_asked(request))
    except ImpossibleOrderError as error:
        return refuse_drill(request, [str(IMPOSSIBLE_ORDERS[error.reason])])


def _as_asked(request: Request) -> Ticket | HttpResponse:
    visitor, query = request.visitor, request.GET
    rules, named = visitor.preferences.rules, named_rules(query)
    origin = {**contests(), LEVEL_TEST.key: LEVEL_TEST}.get(query.get("play", ""))
    drill = read_drill(query.urlencode(), rules)
    if drill is None or (origin is LEVEL_TEST and drill.chosen):
        form = DrillForm(query, rules)
        form.refuse_settings(drill.chosen if drill else ())
        return refuse_drill(request, form.reasons())
    if FROM_FORM in query or "" in query.values():  # tidy the address for sharing
        return redirect(practice_address(drill, named, origin.key if origin else ""))
    if origin:
        source = LevelTest(rules=drill.rules) if origin is LEVEL_TEST else drill
        return first_ticket(visitor, origin, source, Random())
    return _endless(request, drill, practice_address(drill, named))


def _endless(request: Request, drill: Drill, onward: str) -> Ticket:
    visitor, rng = request.visitor, Random()
    if drill.is_coached:
        question, pick = coach.deal(drill, _history(request), timezone.localdate(), rng)
    else:
        is_table = drill.drill == "table"
        slow = coach.slow_cell(drill, _history(request), rng) if is_table else None
        question, pick = slow or drill.question(rng), None
    return Ticket(question, PRACTICE, drill, visitor.identity, pick=pick, onward=onward)


def _history(request: Request) -> History:
    before = answered_before(request)
    return (before and before.history) or history_of(request.visitor.learner)
