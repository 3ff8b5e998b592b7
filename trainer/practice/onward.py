"""The one place at which a learner carries on."""

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from trainer.accounts.visitors import Visitor
from trainer.classes.assignments.due import reminder_for
from trainer.exams.planning import exam_plan
from trainer.rounds.models import Attempt, Round
from trainer.rounds.origins import CHECK, EXAM, HOMEWORK, MIXED, STEP
from trainer.teaching.history import History
from trainer.teaching.path import STEPS, UNITS, Step, Unit
from trainer.teaching.path.review import wants_mixed_round
from trainer.teaching.sources.base import Source
from trainer.teaching.sources.path import StepRound, UnitCheck
from trainer.web.addresses import Stop, url
from trainer.words.path import STEP_TITLES
from trainer.words.sources import check_title

_MEANT = 2  # answers in a round, from which it is one that they meant to take


def step_stop(step: Step) -> Stop:
    return Stop(str(STEP_TITLES[step.key]), url("step", step.key), step.stage)


def check_stop(unit: Unit) -> Stop:
    return Stop(check_title(unit.number), url("check", unit.number), unit.steps[0].stage)


def stop_of(source: Source) -> Stop | None:
    """The page of a step or of a unit's check."""
    if isinstance(source, StepRound):
        return step_stop(STEPS[source.step])
    return check_stop(UNITS[source.unit]) if isinstance(source, UnitCheck) else None


def next_stop(visitor: Visitor, history: History) -> Stop:
    """What they left unfinished, or else mixed hands if they need those, or else the next step."""
    if stop := _left_unfinished(visitor):
        return stop
    rules = visitor.preferences.rules
    for step in visitor.aim.steps_left(history, rules, timezone.localdate())[:1]:
        is_mixed = wants_mixed_round(history, rules, timezone.localdate())
        return _mixed_stop(step.stage) if is_mixed else step_stop(step)
    plan, practice = exam_plan(visitor), gettext("Practice with real hands")
    return plan.stop or plan.further or Stop(practice, reverse("practice"))


def stop_after(round_: Round, visitor: Visitor, history: History) -> Stop:
    """Where a result leads. After homework, the path's own step would look like more of it."""
    waiting = round_.origin in (HOMEWORK, EXAM) and reminder_for(visitor.learner)
    return Stop(waiting.title, waiting.address) if waiting else next_stop(visitor, history)


def _mixed_stop(stage: str) -> Stop:
    return Stop(str(MIXED.name), reverse("mixed_round"), stage)


def _left_unfinished(visitor: Visitor) -> Stop | None:
    """The page of their latest round on the path, unless it is over or they only looked in."""
    rounds = Round.objects.filter(learner=visitor.learner).of(STEP, CHECK, MIXED)
    latest = rounds.order_by("started_at").last() if visitor.learner else None
    if latest is None or latest.is_over or Attempt.objects.seen_in(latest).count() < _MEANT:
        return None
    source = latest.source
    if isinstance(source, StepRound) and not STEPS[source.step].is_under(visitor.preferences.rules):
        return None
    return stop_of(source) or _mixed_stop("most_hands")
