"""A teacher's page for one student on one assignment."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from trainer.accounts.visitors import Request
from trainer.classes import access, allowances
from trainer.classes.allowance_form import AllowanceForm
from trainer.classes.results import result_of
from trainer.classes.screens.allowances import StudentTerms
from trainer.classes.terms import Terms
from trainer.web.forms import posted


def of_student(request: Request, assignment_id: UUID, member_id: UUID) -> HttpResponse:
    assignment = access.taught_assignment(request, assignment_id)
    member = get_object_or_404(assignment.classroom.members, id=member_id)
    work = member.works.filter(assignment=assignment).first()
    terms = Terms.for_student(assignment, member.student_id, work)
    form = AllowanceForm(posted(request), terms)
    is_undone = "undo" in request.POST
    if is_undone or form.is_valid():
        allowances.allow(assignment, member, **({} if is_undone else form.values()))
        messages.success(request, gettext("Saved."))
        return redirect("student_terms", assignment_id, member_id)
    result, replaced = result_of(assignment, member), allowances.replaced_go(assignment, member)
    page = StudentTerms(assignment.classroom, member, terms, result, form, work, replaced)
    return page.render(request)


@require_POST
def fresh_try(request: Request, assignment_id: UUID, member_id: UUID) -> HttpResponse:
    assignment = access.taught_assignment(request, assignment_id)
    member = get_object_or_404(assignment.classroom.members, id=member_id)
    work = member.works.filter(assignment=assignment).first()
    if "undo" in request.POST:
        allowances.undo_fresh_try(assignment, member)
        if work and Terms.of(work).fresh_tries:
            messages.error(request, gettext("A fresh try that has begun cannot be undone."))
    elif work and request.POST.get("work") == str(work.pk) and Terms.of(work).is_open:
        allowances.give_fresh_try(assignment, member, work.pk)
    return redirect("student_terms", assignment_id, member_id)
