"""Bringing work that is begun, and its rounds, into line with the present terms.

It takes the same few statements for one student as for a whole course of a large class, so that
a change of terms can be one short transaction, which a crash cannot leave half done.
"""

from datetime import UTC, datetime, timedelta

from django.db.models import (
    Case,
    DurationField,
    Exists,
    ExpressionWrapper,
    F,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
    Value,
    When,
)
from django.db.models.functions import Coalesce, Greatest, Least, NullIf
from django.db.models.lookups import GreaterThan
from django.utils import timezone

from trainer.classes.models import Allowance, Assignment, Work, WorkQuerySet
from trainer.rounds.clock import hold_marks, lift_hold
from trainer.rounds.models import Round, RoundQuerySet
from trainer.rounds.recording import lock_learners

# Stands in for no limit, since databases differ on the least of a time and NULL.
_NEVER = Value(datetime(9000, 1, 1, tzinfo=UTC))


def apply_terms(assignments: QuerySet[Assignment], student_id: int | None = None) -> None:
    """Applies the terms to one student's work, or to all. Hold the assignments' locks to call it.

    That takes in replaced work and those who have left, since their rounds are theirs to open.
    """
    now, whose = timezone.now(), Q(round__learner=student_id) if student_id else Q()
    works = Work.objects.filter(whose, assignment__in=assignments)
    rounds = Round.objects.filter(work__assignment__in=assignments)
    rounds = rounds.filter(learner=student_id) if student_id else rounds
    lock_learners(rounds.values_list("learner", flat=True))
    _close(works, rounds, now)
    _set_due_times(works, now)
    is_held = Q(GreaterThan(_due_at("work__"), now), work__assignment__holds_feedback=True)
    is_held &= Q(adapts=False)  # its next question would give each mark away
    until = Work.objects.filter(round=OuterRef("pk")).values_list(_due_at())
    if assignments.filter(holds_feedback=True).exists():
        hold_marks(rounds.filter(is_held), Subquery(until))
    lift_hold(rounds.exclude(is_held))


def _close(works: WorkQuerySet, rounds: RoundQuerySet, now: datetime) -> None:
    """Sets when unfinished work ends: at its time limit, the due time, or now if stopped."""
    # Not `round__in=rounds`: PostgreSQL can take seconds over its joins if it lacks statistics.
    own = Round.objects.filter(pk=OuterRef("round"))
    is_stopped = Q(replaced_at__isnull=False) | Q(assignment__classroom__is_archived=True)
    works.filter(is_stopped, Exists(own.still_open())).update(is_stopped=True)
    works.filter(~is_stopped, Exists(own.unfinished()), is_stopped=True).update(is_stopped=False)

    minutes = F("minutes") + Coalesce(Subquery(_allowance().values("extra_minutes")), 0)
    limit = F("round__started_at") + ExpressionWrapper(
        minutes * timedelta(minutes=1), DurationField()
    )
    closing = Least(
        Case(When(minutes=None, then=_NEVER), default=limit),
        Case(When(assignment__takes_late_work=True, then=_NEVER), default=_due_at()),
    )
    is_to_come = Q(GreaterThan(closing, now)) & ~is_stopped
    # Work never closes before answers that it has taken.
    closed = Least(Coalesce("round__closes_at", Value(now)), Value(now))
    closes_at = Case(When(is_to_come, then=NullIf(closing, _NEVER)), default=closed)
    of_round = Work.objects.filter(round=OuterRef("pk")).values_list(closes_at)
    rounds.unfinished().update(closes_at=Subquery(of_round))


def _set_due_times(works: WorkQuerySet, now: datetime) -> None:
    """Updates the due times of work. An earlier deadline never makes work late that was over."""
    was_over = Q(round__finished_at__isnull=False) | Q(round__closes_at__lt=now)
    due_at = Case(When(was_over, then=Greatest("due_at", _due_at())), default=_due_at())
    unsettled = works.filter(Q(round__finished_at=None) | Q(round__finished_at__gt=F("due_at")))
    unsettled.update(due_at=Subquery(Work.objects.filter(pk=OuterRef("pk")).values_list(due_at)))


def _due_at(work: str = "") -> Coalesce:
    """`StudentTerms.due_at` in SQL. `work` is the path to the work from the queried rows."""
    later = _allowance(work).filter(due_at__gt=OuterRef(f"{work}assignment__due_at"))
    return Coalesce(Subquery(later.values("due_at")), f"{work}assignment__due_at")


def _allowance(work: str = "") -> QuerySet[Allowance]:
    student = OuterRef("learner" if work else "round__learner")
    return Allowance.objects.filter(assignment=OuterRef(f"{work}assignment"), student=student)
