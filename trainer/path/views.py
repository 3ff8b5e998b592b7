from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request
from trainer.asking.teaching import Teaching
from trainer.classes.showing.step_slides import slides_address
from trainer.path.outline import checks, outline
from trainer.path.screens import CheckScreen, PathScreen, StepScreen
from trainer.practice.onward import next_stop, step_stop
from trainer.practice.starting import Start
from trainer.practice.tickets import serve
from trainer.rounds.origins import CHECK, MIXED, STEP
from trainer.rounds.recording import history_of
from trainer.rounds.tickets import Ticket
from trainer.teaching.path import STEPS, UNITS, steps_under
from trainer.teaching.path.standing import done_steps, has_passed
from trainer.teaching.sources.path import MixedHands, StepRound, UnitCheck
from trainer.words.path import STEP_LEFT_OUT


@require_safe
def learn(request: Request) -> HttpResponse:
    visitor = request.visitor
    history = history_of(visitor.learner)
    stages, stop = outline(visitor, history), next_stop(visitor, history)
    return PathScreen(stages, checks(history), stop, history.answered > 0).render(request)


@require_safe
def step(request: Request, step: str) -> HttpResponse:
    if not (start := _step_start(request, step)):
        return _left_out(request)
    rules = request.visitor.preferences.rules
    is_done = step in done_steps(history_of(request.visitor.learner), rules)
    slides = slides_address(request, STEPS[step])
    return StepScreen(Teaching(STEPS[step], rules), start, is_done, slides).render(request)


def step_round(request: Request, step: str) -> HttpResponse:
    start = _step_start(request, step)

    def enter() -> Ticket | HttpResponse:
        return start.enter() if start else _left_out(request)

    return serve(request, enter)


@require_safe
def check(request: Request, unit: int) -> HttpResponse:
    start, rules = _check_start(request, unit), request.visitor.preferences.rules
    steps = [step_stop(step) for step in steps_under(rules) if step.unit == unit]
    is_passed = has_passed(history_of(request.visitor.learner), UNITS[unit])
    return CheckScreen(UNITS[unit], steps, start, is_passed).render(request)


def check_round(request: Request, unit: int) -> HttpResponse:
    return serve(request, _check_start(request, unit).enter)


def mixed_round(request: Request) -> HttpResponse:
    source = MixedHands(rules=request.visitor.preferences.rules)
    return serve(request, Start(request.visitor, MIXED, source).enter)


def _step_start(request: Request, key: str) -> Start | None:
    """The way into a step's round, or None if the learner's rules leave the step out."""
    if key not in STEPS:
        raise Http404
    rules = request.visitor.preferences.rules
    if all(step.key != key for step in steps_under(rules)):
        return None
    return Start(request.visitor, STEP, StepRound(rules=rules, step=key))


def _check_start(request: Request, number: int) -> Start:
    if number not in UNITS:
        raise Http404
    source = UnitCheck(rules=request.visitor.preferences.rules, unit=number)
    return Start(request.visitor, CHECK, source)


def _left_out(request: Request) -> HttpResponse:
    messages.info(request, str(STEP_LEFT_OUT))
    return redirect("learn")
