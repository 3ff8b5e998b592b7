"""Setting assignments, and a student's way into them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from http import HTTPStatus
from random import Random
from uuid import UUID, uuid4

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from trainer.accounts.visitors import Request
from trainer.classes import access
from trainer.classes.assignments import assigning
from trainer.classes.assignments.due import Agenda, agenda_of
from trainer.classes.assignments.form import PREVIEWED, AssignmentForm
from trainer.classes.assignments.notices import consequences
from trainer.classes.assignments.terms import StudentTerms
from trainer.classes.assignments.undealable import refusing_undealable
from trainer.classes.models import Assignment, Classroom, Membership
from trainer.classes.school.certificates import Certificate, certificates_among
from trainer.classes.tabs import ClassTab
from trainer.classes.watching import Watch, watch
from trainer.exams.models import Paper
from trainer.live.owners import round_under_way
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.questions.base import Question
from trainer.web.forms import posted, say_once
from trainer.web.screens import Screen
from trainer.web.tiles import Looks
from trainer.words.deadlines import deadline

_EXTENSIONS = {"day": timedelta(days=1), "week": timedelta(weeks=1)}


@dataclass(frozen=True)
class TaskList(Screen):
    template = "classes/student.html"

    member: Membership
    agenda: Agenda

    @property
    def live_address(self) -> str:
        return round_under_way(self.member.classroom, is_teacher=False)

    @property
    def certificates(self) -> list[Certificate]:
        return certificates_among([task for group in self.agenda.groups for task in group.tasks])


@dataclass(frozen=True)
class AssignmentList(ClassTab):
    template = "classes/assignments.html"
    tab = "assignments"

    assignments: Sequence[Assignment]
    students: int
    watch: Watch
    # The same when the form that starts a live round is sent twice.
    batch: UUID = field(default_factory=uuid4, kw_only=True)

    @property
    def live_address(self) -> str:
        return round_under_way(self.classroom, is_teacher=True)

    @property
    def opened(self) -> list[Assignment]:
        """The opened assignments, the latest due first. Those due together keep their order."""
        opened = [each for each in self.assignments if not each.is_upcoming]
        return sorted(opened, key=lambda each: each.due_at, reverse=True)

    @property
    def upcoming(self) -> list[Assignment]:
        return [each for each in self.assignments if each.is_upcoming]


@dataclass(frozen=True)
class ClassChoice(Screen):
    """The page that asks which class to assign to. `query` says what is to be assigned."""

    template = "classes/choose_class.html"

    classes: Sequence[Classroom]
    query: str

    def address_in(self, classroom: Classroom) -> str:
        address = reverse("assignment_new", args=[classroom.id])
        return f"{address}?{self.query}" if self.query else address


@dataclass(frozen=True)
class AssignmentEditor(ClassTab):
    template = "classes/assignment_form.html"
    tab = "assignments"

    form: AssignmentForm
    looks: Looks

    @property
    def has_older_rules(self) -> bool:
        before = self.form.before
        return not self.form.is_new and before is not None and before.rules != self.form.rules

    @property
    def questions(self) -> list[Question]:
        return self.form.dealt[:PREVIEWED]


@dataclass(frozen=True)
class AssignmentPreview(ClassTab):
    template = "classes/preview.html"
    tab = "assignments"

    assignment: Assignment
    questions: Sequence[Question]
    looks: Looks


def classroom(request: Request, class_id: UUID) -> HttpResponse:
    if Classroom.objects.filter(id=class_id, teachers=request.user.pk or 0).exists():
        return _teachers_page(request, access.taught_class(request, class_id))
    member = access.own_membership(request, class_id)
    return TaskList(member, agenda_of(member.student, member.classroom)).render(request)


def _teachers_page(request: Request, taught: Classroom) -> HttpResponse:
    watched = watch(taught)
    if watched.is_seen_by(request):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    assignments = taught.assignments.with_progress().defer("questions").by_due_time()
    return AssignmentList(taught, assignments, taught.members.count(), watched).render(request)


@login_required
def choose_class(request: Request) -> HttpResponse:
    """Where "assign this" leads from outside a class. The query is passed on."""
    choice = ClassChoice(access.open_classes(request), request.GET.urlencode())
    if len(choice.classes) == 1:
        return redirect(choice.address_in(choice.classes[0]))
    return choice.render(request)


def new(request: Request, class_id: UUID) -> HttpResponse:
    taught = access.taught_class(request, class_id)
    assignment = Assignment()
    if "copy" in request.GET:
        assignment = access.assignment_to_copy(request, _id(request, "copy"))
        assignment.id, assignment._state.adding = uuid4(), True
    elif "own_paper" in request.GET:
        paper = get_object_or_404(Paper, id=_id(request, "own_paper"), owner=request.user)
        assignment = Assignment(
            source=paper.source, questions=paper.questions, minutes=paper.minutes
        )
    assignment.classroom = taught
    return _form_page(request, assignment)


def _id(request: Request, name: str) -> UUID:
    try:
        return UUID(request.GET.get(name))
    except ValueError:
        raise Http404 from None


def edit(request: Request, assignment_id: UUID) -> HttpResponse:
    return _form_page(request, access.taught_assignment(request, assignment_id))


def _form_page(request: Request, assignment: Assignment) -> HttpResponse:
    form = AssignmentForm(posted(request), assignment, request.GET)
    form.teacher = access.teacher(request)
    if not form.is_valid() or "preview" in request.POST:
        looks = request.visitor.preferences.looks
        return AssignmentEditor(assignment.classroom, form, looks).render(request)
    if form.is_new:
        assignment.id = form.new_id()
        Assignment.objects.bulk_create([assignment], ignore_conflicts=True)  # a double click
    else:
        assigning.save_with_dates(assignment)
        if form.replaces_hands:
            assignment.own_hands.all().delete()
    say_once(request, gettext("Saved."))
    if notices := " ".join(consequences(form)):
        messages.warning(request, notices)
    return redirect(assignment)


@refusing_undealable
def preview(request: Request, assignment_id: UUID) -> HttpResponse:
    assignment = access.taught_assignment(request, assignment_id)
    questions = assigning.questions_of(assignment, Random(assignment.id.int))
    looks = request.visitor.preferences.looks
    return AssignmentPreview(assignment.classroom, assignment, questions, looks).render(request)


@require_POST
def extend(request: Request, assignment_id: UUID) -> HttpResponse:
    assignment = access.taught_assignment(request, assignment_id)
    due = str(assignment.due_at.timestamp())
    is_repeat = request.POST.get("was_due", due) != due
    if not is_repeat and (extension := _EXTENSIONS.get(request.POST.get("by", ""))):
        # In local time, so that 23:59 stays 23:59 when the clocks change.
        assignment.due_at = timezone.localtime(max(assignment.due_at, timezone.now())) + extension
        assigning.save_with_dates(assignment)
        messages.success(request, gettext("The deadline is extended."))
    return redirect(assignment)


@require_POST
def delete(request: Request, assignment_id: UUID) -> HttpResponse:
    assignment = access.taught_assignment(request, assignment_id)
    assignment.delete()
    messages.success(request, gettext("The assignment is deleted. Students keep their answers."))
    return redirect(assignment.classroom)


@require_POST
def start(request: Request, assignment_id: UUID) -> HttpResponse:
    assignment = get_object_or_404(Assignment, id=assignment_id)
    member = access.own_membership(request, assignment.classroom_id)
    if assignment.is_upcoming:  # the teacher may have moved it while the student was reading
        when = deadline(assignment.opens_at, assignment.classroom.zone)
        messages.info(request, gettext("This assignment opens on %(when)s.") % {"when": when})
        return redirect(assignment.classroom)
    work = member.works.filter(assignment=assignment).first()
    terms = StudentTerms.for_student(assignment, member.student_id)
    if work is None and not terms.is_open:
        messages.error(request, gettext("This assignment is closed."))
        return redirect(assignment.classroom)
    if work is None:
        try:
            work = assigning.start(assignment, member)
        except ImpossibleOrderError:
            problem = gettext("No hands fit this assignment. Ask your teacher to change it.")
            messages.error(request, problem)
            return redirect(assignment.classroom)
        if terms.is_time_short:
            warning = gettext("This ends at the due time, so you have less than %(minutes)s min.")
            messages.warning(request, warning % {"minutes": terms.minutes})
    return redirect(work.round)
