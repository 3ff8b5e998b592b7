"""What a teacher sees of the work done for their class."""

from http import HTTPStatus
from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from django.http import Http404, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request
from trainer.classes.access import taught_assignment, taught_class
from trainer.classes.gradebook import gradebook
from trainer.classes.models import Assignment, Classroom, Work
from trainer.classes.results import result_of, rows_by_question, rows_of
from trainer.classes.screens.results import AssignmentResults, ClassResults, StudentAnswers
from trainer.classes.watching import watch
from trainer.rounds.models import Attempt
from trainer.web.spreadsheet import csv_response


@require_safe
def of_assignment(
    request: Request, assignment_id: UUID, *, is_by_skill: bool = False
) -> HttpResponse:
    assignment = taught_assignment(request, assignment_id)
    watched = watch(assignment.classroom, assignment)
    if watched.is_seen_by(request):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    rows = rows_by_question(assignment)
    screen = AssignmentResults(assignment.classroom, rows, watched, is_by_skill, assignment)
    return screen.render(request)


@require_safe
def of_class(request: Request, class_id: UUID, *, by: str = "assignment") -> HttpResponse:
    classroom = taught_class(request, class_id)
    watched = watch(classroom)
    if watched.is_seen_by(request):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    assignments = _given(classroom)
    rows = rows_of(classroom, [] if by == "step" else assignments)  # that page shows no marks
    return ClassResults(classroom, rows, watched, by, assignments).render(request)


@require_safe
def export(request: Request, class_id: UUID) -> StreamingHttpResponse:
    classroom = taught_class(request, class_id)
    assignments = _given(classroom)
    name = slugify(f"{classroom.name} {timezone.localdate()}", allow_unicode=True)
    return csv_response(f"{name}.csv", gradebook(assignments, rows_of(classroom, assignments)))


@require_safe
def answers(request: Request, assignment_id: UUID, member_id: UUID) -> HttpResponse:
    """Every try of one student at one question."""
    assignment = taught_assignment(request, assignment_id)
    member = get_object_or_404(assignment.classroom.members, id=member_id)
    work = get_object_or_404(Work.objects.done_for([assignment]), member=member)
    result = result_of(assignment, member)
    numbers = [str(number) for number in range(1, len(result.questions) + 1)]
    if (number := request.GET.get("question", "1")) not in numbers:
        raise Http404
    attempts = Attempt.objects.filter(
        question__round=work.round_id, question__position=int(number) - 1
    )
    tries = attempts.select_related("question__round").order_by("number")
    shown = next((t for t in tries if str(t.number) == request.GET.get("try")), tries.first())
    return StudentAnswers(
        assignment.classroom,
        assignment,
        member,
        result,
        number=int(number),
        tries=list(tries),
        shown=shown,
        looks=request.visitor.preferences.looks,
    ).render(request)


def _given(classroom: Classroom) -> list[Assignment]:
    """Those that have opened, even if the opening has since been put off."""
    begun = Work.objects.filter(assignment=OuterRef("pk"), member__isnull=False)
    given = classroom.assignments.filter(Q(opens_at__lte=timezone.now()) | Exists(begun))
    return given.defer("questions").by_due_time()
