"""What a teacher does for one student on one assignment, whether or not they have begun."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from trainer.classes.assignments.applying import apply_terms
from trainer.classes.assignments.assigning import set_aside
from trainer.classes.models import Allowance, Assignment, Membership, OwnHands, Work, WorkQuerySet
from trainer.rounds.recording import lock_learners


def allow(
    assignment: Assignment,
    member: Membership,
    *,
    due_at: datetime | None = None,
    extra_minutes: int = 0,
    is_excused: bool = False,
) -> None:
    """Sets one student's own terms. Whatever is left out goes back to the class's."""
    with _changing(assignment, member.student_id) as own:
        own.due_at, own.extra_minutes, own.is_excused = due_at, extra_minutes, is_excused


def give_fresh_try(assignment: Assignment, member: Membership, work_id: int) -> None:
    """Ends this go and takes it out of the results. Naming it makes a repeat harmless."""
    with _changing(assignment, member.student_id) as own:
        go = Work.objects.filter(pk=work_id)
        if go.filter(assignment=assignment, member=member).update(replaced_at=timezone.now()):
            set_aside(go)
            own.fresh_tries += 1


def replaced_go(assignment: Assignment, member: Membership) -> Work | None:
    """The go that can come back, as long as the fresh try is not begun."""
    if member.works.filter(assignment=assignment).exists():
        return None
    goes = _goes(assignment.id, member.student_id).exclude(replaced_at=None)
    return goes.order_by("replaced_at").last()


def undo_fresh_try(assignment: Assignment, member: Membership) -> None:
    with _changing(assignment, member.student_id) as own:
        if go := replaced_go(assignment, member):
            go.member, go.replaced_at, go.set_aside_at = member, None, None
            go.save(update_fields=["member", "replaced_at", "set_aside_at"])
            own.fresh_tries = max(0, own.fresh_tries - 1)


def pass_on(assignments: QuerySet[Assignment], giver_id: int, taker_id: int) -> None:
    """Copies one learner's terms and hands to another. Where both have them, the taker's stand."""
    for model in (Allowance, OwnHands):
        for row in model.objects.filter(assignment__in=assignments, student=giver_id):
            if not model.objects.filter(assignment=row.assignment_id, student=taker_id).exists():
                row.pk, row.student_id = None, taker_id
                row.save()
    _follow(Allowance.objects.filter(assignment__in=assignments, student=taker_id), taker_id)


@contextmanager
def _changing(assignment: Assignment, student_id: int) -> Iterator[Allowance]:
    with transaction.atomic():
        assignment.lock()
        lock_learners([student_id])
        own, _is_new = assignment.allowances.get_or_create(student_id=student_id)
        yield own
        own.save()
        _follow(Allowance.objects.filter(pk=own.pk), student_id)


def _follow(allowances: QuerySet[Allowance], student_id: int) -> None:
    """Applies allowances to every go, even earlier ones, whose marks would give the hands away."""
    if ids := list(allowances.values_list("assignment", flat=True)):
        is_excused = Exists(allowances.filter(assignment=OuterRef("assignment"), is_excused=True))
        goes = Work.objects.filter(assignment__in=ids, round__learner=student_id)
        goes.update(is_excused=is_excused)
        apply_terms(Assignment.objects.filter(id__in=ids), student_id)


def _goes(assignment_id: UUID, student_id: int) -> WorkQuerySet:
    return Work.objects.filter(assignment=assignment_id, round__learner=student_id)
