"""A teacher's page for one student on one assignment."""

from dataclasses import dataclass, field
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from trainer.accounts.visitors import Request
from trainer.classes import access
from trainer.classes.assignments import allowances
from trainer.classes.assignments.allowance_form import AllowanceForm
from trainer.classes.assignments.terms import StudentTerms
from trainer.classes.marks.grid_words import GridWords
from trainer.classes.marks.results import Result, result_of
from trainer.classes.models import Membership, Work
from trainer.classes.school.certificates import Certificate, certificate_of
from trainer.classes.tabs import ClassTab
from trainer.web.forms import posted


@dataclass(frozen=True)
class StudentPage(ClassTab):
    """One student's terms and result. `replaced` is the go that undoing a fresh try brings back."""

    template = "classes/results/terms.html"
    tab = "assignments"

    member: Membership
    terms: StudentTerms
    result: Result
    form: AllowanceForm
    work: Work | None
    replaced: Work | None
    words: GridWords = field(default_factory=GridWords, init=False)

    @property
    def is_handed_in(self) -> bool:
        return bool(self.work and self.work.round.finished_at)

    @property
    def certificate(self) -> Certificate | None:
        return certificate_of(self.work.round) if self.work else None


def of_student(request: Request, assignment_id: UUID, member_id: UUID) -> HttpResponse:
    assignment = access.taught_assignment(request, assignment_id)
    member = get_object_or_404(assignment.classroom.members, id=member_id)
    work = member.works.filter(assignment=assignment).first()
    terms = StudentTerms.for_student(assignment, member.student_id, work)
    form = AllowanceForm(posted(request), terms)
    is_undone = "undo" in request.POST
    if is_undone or form.is_valid():
        allowances.allow(assignment, member, **({} if is_undone else form.values()))
        messages.success(request, gettext("Saved."))
        return redirect("student_terms", assignment_id, member_id)
    result, replaced = result_of(assignment, member), allowances.replaced_go(assignment, member)
    page = StudentPage(assignment.classroom, member, terms, result, form, work, replaced)
    return page.render(request)


@require_POST
def fresh_try(request: Request, assignment_id: UUID, member_id: UUID) -> HttpResponse:
    assignment = access.taught_assignment(request, assignment_id)
    member = get_object_or_404(assignment.classroom.members, id=member_id)
    work = member.works.filter(assignment=assignment).first()
    if "undo" in request.POST:
        allowances.undo_fresh_try(assignment, member)
        if work and StudentTerms.of(work).fresh_tries:
            messages.error(request, gettext("A fresh try that has begun cannot be undone."))
    elif work and request.POST.get("work") == str(work.pk) and StudentTerms.of(work).is_open:
        allowances.give_fresh_try(assignment, member, work.pk)
    return redirect("student_terms", assignment_id, member_id)
