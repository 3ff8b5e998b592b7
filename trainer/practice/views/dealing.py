"""Dealing practice questions."""

from collections.abc import Mapping
from random import Random

from django.http import HttpResponse
from django.shortcuts import redirect

from trainer.accounts.visitors import Request
from trainer.practice.drill_form import (
    FROM_FORM,
    DrillForm,
    drill_query,
    practice_address,
    read_drill,
    settings_query,
)
from trainer.practice.models import Round
from trainer.practice.modes import Practice, mode_named
from trainer.practice.policy import Mode, modes_that
from trainer.practice.recording import history_of
from trainer.practice.rounds import catch_up
from trainer.practice.tickets import Ticket
from trainer.practice.views.answering import serve
from trainer.practice.views.refusing import refuse_drill
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.drills import Drill
from trainer.teaching.history import History
from trainer.teaching.links import named_rules
from trainer.words.orders import IMPOSSIBLE_ORDERS


def practice(request: Request) -> HttpResponse:
    return serve(request, lambda: _as_asked(request))


def _as_asked(request: Request) -> Ticket | HttpResponse:
    rules, play = request.visitor.preferences.rules, request.GET.get("play", "")
    wanted = read_drill(request.GET.urlencode(), rules)
    if wanted is None:
        return refuse_drill(request, DrillForm(request.GET, rules).reasons())
    mode = mode_named(play) if play in modes_that(lambda mode: mode.is_play) else Practice
    drill, named = mode.settings(wanted), named_rules(request.GET)
    if drill != wanted:
        form = DrillForm(request.GET, rules)
        form.refuse_settings(name for name in wanted.chosen if name not in drill.chosen)
        return refuse_drill(request, form.reasons())
    if FROM_FORM in request.GET or "" in request.GET.values():  # tidy the address for sharing
        return redirect(
            practice_address(settings_query(drill, named), mode.key if mode.is_play else "")
        )
    return _ticket(request, drill, mode, named)


def _ticket(
    request: Request, drill: Drill, mode: type[Mode], named: Mapping[str, str]
) -> Ticket | HttpResponse:
    def history() -> History:
        if not request.htmx:  # on arriving, not between one hand and the next
            catch_up(request.visitor.learner)
        return history_of(request.visitor.learner)

    whole = drill_query(drill)
    try:
        question, pick = Round(mode=mode.key, drill=whole).policy.deal(0, Random(), history)
    except ImpossibleOrderError as error:
        return refuse_drill(request, [str(IMPOSSIBLE_ORDERS[error.reason])])
    kept = whole if mode.fixes_rules else settings_query(drill, named)
    return Ticket(question, mode.key, kept, request.visitor.identity, pick=pick)
