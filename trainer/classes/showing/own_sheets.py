"""Each student's own questions on paper, and their key."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request
from trainer.asking.sheets import PaperHead, Sheet
from trainer.classes import access
from trainer.classes.assignments.terms import own_terms
from trainer.classes.assignments.undealable import refusing_undealable
from trainer.classes.models import Assignment, Membership
from trainer.classes.pieces import showing_progress
from trainer.classes.showing.own_hands import hands_of
from trainer.web.screens import Screen

QUESTIONS_AT_ONCE = 1000


class Batch(NamedTuple):
    """Students whose sheets print together, by the first and the last of their names."""

    first: str
    last: str


@dataclass(frozen=True)
class OwnSheets(Screen):
    """The page of students' own sheets. `number` is the batch that is shown, from 1."""

    template = "classes/sheets.html"

    sheets: Sequence[Sheet]
    batches: Sequence[Batch] = ()
    number: int = 1


@require_safe
@refusing_undealable
def of_student(
    request: Request, assignment_id: UUID, member_id: UUID, *, is_key: bool = False
) -> HttpResponse:
    assignment = access.taught_assignment(request, assignment_id)
    member = get_object_or_404(assignment.classroom.members, id=member_id)
    ids = [assignment_id, member_id]
    other_side = reverse("student_sheet" if is_key else "student_key", args=ids)
    back = reverse("student_terms", args=ids)
    sheets = _sheets(request, assignment, [member], is_key, other_side, back)
    return OwnSheets(sheets).render(request)


@require_safe
@refusing_undealable
@showing_progress(_("Dealing each student’s questions"))
def of_class(request: Request, assignment_id: UUID, *, is_key: bool = False) -> HttpResponse:
    assignment = access.taught_assignment(request, assignment_id)
    excused = assignment.allowances.filter(is_excused=True).values("student")
    members = assignment.classroom.members.exclude(student__in=excused).by_name()
    if not members:
        return redirect("assignment_key" if is_key else "assignment_sheet", assignment_id)
    pages = Paginator(members, QUESTIONS_AT_ONCE // assignment.length)
    shown = pages.get_page(request.GET.get("batch"))
    route = "class_sheets" if is_key else "class_keys"
    other_side = reverse(route, args=[assignment_id], query={"batch": shown.number})
    back = assignment.get_absolute_url()
    sheets = _sheets(request, assignment, list(shown), is_key, other_side, back)
    batches = [Batch(page[0].name, page[-1].name) for page in pages]
    return OwnSheets(sheets, batches, shown.number).render(request)


def _sheets(
    request: Request,
    assignment: Assignment,
    members: Sequence[Membership],
    is_key: bool,
    other_side: str,
    back: str,
) -> list[Sheet]:
    minutes = {student: own.minutes for student, own in own_terms([assignment])}
    return [
        Sheet(
            title=assignment.title,
            name=member.name,
            questions=questions,
            looks=request.visitor.preferences.looks,
            is_key=is_key,
            other_side=other_side,
            back=back,
            head=PaperHead(assignment.id, minutes.get(member.student_id, assignment.minutes))
            if assignment.is_paper
            else None,
        )
        for member, questions in zip(members, hands_of(assignment, members), strict=True)
    ]
