"""Whether a teacher's page should refresh by itself, and whether it has anything new to show."""

from hashlib import sha256
from typing import NamedTuple

from django.db.models import Count, F, Max, Q, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from trainer.accounts.visitors import Request
from trainer.classes.models import Allowance, Assignment, Classroom, Work


class Watch(NamedTuple):
    """A stamp that changes with the results. Take it before reading them, or a change is lost."""

    stamp: str
    is_under_way: bool

    def is_seen_by(self, request: Request) -> bool:
        return bool(request.htmx) and request.GET.get("seen") == self.stamp


def watch(classroom: Classroom, only: Assignment | None = None) -> Watch:
    """The present `Watch` of a class or one assignment. Finished work is fixed, so only counted."""
    assignments = classroom.assignments.filter(pk=only.pk) if only else classroom.assignments.all()
    listed = list(assignments.only("classroom", "title", "opens_at", "due_at").order_by("pk"))
    works = Work.objects.done_for(listed)
    begun = dict(works.order_by("assignment").values_list("assignment").annotate(Count("pk")))
    students = classroom.members.aggregate(count=Count("pk"), last=Max("joined_at"))
    unfinished = works.filter(round__finished_at=None).with_standing().filter(Q(status="under_way"))
    answers = sorted(unfinished.values_list("pk", F("is_late"), Cast("grades", TextField())))
    now = timezone.now()
    current = [each for each in listed if each.opens_at <= now < each.due_at]
    # An empty class waits for its first student.
    is_awaited = any(begun.get(each.pk, 0) < max(students["count"], 1) for each in current)
    allowances = Allowance.objects.filter(assignment__in=listed).order_by("pk")
    exceptions = list(
        allowances.values("pk", "due_at", "extra_minutes", "is_excused", "fresh_tries")
    )
    is_awaited |= any(own["due_at"] and now < own["due_at"] for own in exceptions)
    is_under_way = not classroom.is_archived and (is_awaited or bool(answers))
    terms = [(each.pk, each.title, each.due_at, each in current) for each in listed]
    state = repr((terms, exceptions, begun, students, answers, is_under_way))
    return Watch(sha256(state.encode()).hexdigest()[:16], is_under_way)
