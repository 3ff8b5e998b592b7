"""Giving an evening: its page, its live rounds, its sheets and its games. Only its teachers may."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from scoring import ScoringError, Win
from scoring.engine import appraise
from trainer.accounts.visitors import Request
from trainer.asking.sheets import Sheet
from trainer.asking.teaching import Teaching
from trainer.classes import access
from trainer.classes.models import MOST_QUESTIONS
from trainer.classes.pieces import showing_progress
from trainer.classes.tabs import ClassTab
from trainer.evenings.models import Evening
from trainer.evenings.plans import Briefing, EveningPlan
from trainer.games import keeping
from trainer.games.forms import NewGameForm
from trainer.games.models import Game
from trainer.games.telling import ToldHand, told
from trainer.live import flow
from trainer.live.models import Phase
from trainer.live.teacher_screens import WayBack
from trainer.live.teacher_views import keep_way_back
from trainer.teaching.links import menu_value, read_hand
from trainer.teaching.path.evenings import Doing
from trainer.teaching.sources.base import Source
from trainer.teaching.sources.hands import PickedHands
from trainer.teaching.sources.path import StepsInTurn
from trainer.web.addresses import url
from trainer.web.forms import posted
from trainer.web.once import repeatable_id
from trainer.web.screens import Screen
from trainer.words.results import WORKING_OUT_RESULTS


class PlayedTable(NamedTuple):
    game: Game
    wins: list[ToldHand]


@dataclass(frozen=True)
class EveningPage(ClassTab):
    template = "evenings/evening.html"
    tab = "assignments"

    evening: Evening
    form: NewGameForm

    @cached_property
    def plan(self) -> EveningPlan:
        return EveningPlan(self.evening)

    @cached_property
    def briefing(self) -> Briefing:
        return Briefing(self.evening)

    @cached_property
    def tables(self) -> list[PlayedTable]:
        return _tables(self.evening)

    @property
    def has_tiles(self) -> bool:
        return any(win.hand.tiles for table in self.tables for win in table.wins)


@dataclass(frozen=True)
class Handout(Screen):
    """One page with the teaching of an evening's steps."""

    template = "evenings/handout.html"

    plan: EveningPlan

    @property
    def teachings(self) -> list[Teaching]:
        rules = self.plan.rules
        return [Teaching(step, rules) for step in self.plan.evening.programme.steps_under(rules)]


@showing_progress(WORKING_OUT_RESULTS)
def page(request: Request, evening_id: UUID) -> HttpResponse:
    """The evening's plan. Its form starts the game of one table."""
    evening = _taught(request, evening_id)
    form = NewGameForm(posted(request), evening.classroom.rules)
    if form.is_valid():
        rules, names, batch = (form.cleaned_data[name] for name in ("rules", "names", "batch"))
        try:
            key = repeatable_id(evening.id, names, within=batch)
            game = keeping.start(access.teacher(request), key, rules, names)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            evening.games.add(game)
            return redirect(f"{request.path}#tables")
    return EveningPage(evening.classroom, evening, form).render(request)


@require_POST
def live(request: Request, evening_id: UUID, place: int) -> HttpResponse:
    """Starts the live round at that place in the timetable, or goes back to it if it is running."""
    evening = _taught(request, evening_id)
    if (source := _source_at(evening, place)) is None:
        messages.info(request, gettext("No hand has been entered with its tiles yet."))
        return redirect(evening)
    rounds, key = evening.classroom.live_rounds, repeatable_id(place, within=evening.id)
    while rounds.filter(id=key, phase=Phase.ENDED).exists():
        key = repeatable_id("again", within=key)
    started = flow.start(evening.classroom, source, key=key)
    keep_way_back(request, started, WayBack("evening", evening.get_absolute_url()))
    return redirect("live_screen", started.id)


@require_safe
def tiles(request: Request, evening_id: UUID, *, is_key: bool = False) -> HttpResponse:
    evening = _taught(request, evening_id)
    title = gettext("Evening %(number)s: hands to lay out and score") % {"number": evening.number}
    rng = Random(evening.id.int)  # so that the key matches the sheet
    return Sheet(
        title=title,
        questions=evening.programme.hands_to_lay_out(evening.classroom.rules, rng),
        looks=request.visitor.preferences.looks,
        is_key=is_key,
        other_side=url("evening_tiles" if is_key else "evening_key", evening.id),
        back=evening.get_absolute_url(),
    ).render(request)


@require_safe
def handout(request: Request, evening_id: UUID) -> HttpResponse:
    """The evening's handout. One that teaches no step has the scoring card."""
    evening = _taught(request, evening_id)
    if not evening.programme.blocks:
        return redirect(url("card", rules=menu_value(evening.classroom.rules)))
    return Handout(EveningPlan(evening)).render(request)


def _taught(request: Request, evening_id: UUID) -> Evening:
    own = Evening.objects.filter(classroom__teachers=access.teacher(request))
    evening = get_object_or_404(own.select_related("homework"), id=evening_id)
    evening.classroom = access.taught_class(request, evening.classroom_id)
    return evening


def _tables(evening: Evening) -> list[PlayedTable]:
    def wins(game: Game) -> list[ToldHand]:
        hands = (told(game, number) for number in range(1, len(game.hands) + 1))
        return [each for each in hands if each.calls or each.hand.tiles]

    return [PlayedTable(game, wins(game)) for game in evening.games.order_by("started_at")]


def _source_at(evening: Evening, place: int) -> Source | None:
    rules, timetable = evening.classroom.rules, EveningPlan(evening).timetable
    activity = timetable[place].activity if place < len(timetable) else None
    if activity and activity.doing in (Doing.LIVE, Doing.WARM_UP):
        return StepsInTurn(rules=rules, keys=tuple(step.key for step in activity.steps))
    if not (activity and activity.doing is Doing.REVIEW):
        raise Http404
    wins: list[Win] = []
    for query in (win.hand.tiles for table in _tables(evening) for win in table.wins):
        with suppress(ScoringError):  # no tiles, or the class's rules have changed since
            wins.append(appraise(read_hand(QueryDict(query)), rules).win)
    return PickedHands(rules=rules, hands=tuple(wins[:MOST_QUESTIONS])) if wins else None
