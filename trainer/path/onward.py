"""The one place at which a learner carries on."""

from typing import Any

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from trainer.accounts.visitors import Visitor
from trainer.path.aiming import aim_of
from trainer.path.exam_plan import exam_plan
from trainer.path.modes import MixedRound, StepRound, UnitCheck, step_stop
from trainer.practice.leading import Stop
from trainer.practice.models import Attempt
from trainer.practice.recording import history_of
from trainer.teaching.path.review import wants_mixed_round
from trainer.teaching.path.standing import next_step

_MEANT = 2  # answers in a round, from which it is one that they meant to take


def next_stop(visitor: Visitor, **kwargs: Any) -> Stop:
    """What they left unfinished, or else mixed hands if they need those, or else the next step."""
    if stop := _left_unfinished(visitor):
        return stop
    history, rules = history_of(visitor.learner), visitor.preferences.rules
    if step := next_step(history, rules, aim_of(visitor).stages):
        is_mixed = wants_mixed_round(history, rules, timezone.localdate())
        return _mixed_stop(step.stage) if is_mixed else step_stop(step)
    return exam_plan(visitor).stop or Stop(gettext("Practice with real hands"), reverse("practice"))


def continue_address(visitor: Visitor) -> str:
    return next_stop(visitor).address


def _mixed_stop(stage: str) -> Stop:
    return Stop(str(MixedRound.name), reverse("mixed_round"), stage)


def _left_unfinished(visitor: Visitor) -> Stop | None:
    """Only the latest round counts, and not if they only looked in."""
    if visitor.learner is None:
        return None
    rounds = visitor.learner.rounds.filter(mode__in=[StepRound.key, UnitCheck.key, MixedRound.key])
    latest = rounds.order_by("started_at").last()
    if latest is None or latest.is_over or Attempt.objects.seen_in(latest).count() < _MEANT:
        return None
    policy, rules = latest.policy, visitor.preferences.rules
    if isinstance(policy, StepRound):
        return policy.stop if policy.step.is_under(rules) else None
    return policy.stop if isinstance(policy, UnitCheck) else _mixed_stop("most_hands")
