"""What a teacher sees of the work done for their class."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from http import HTTPStatus
from uuid import UUID

from django.http import Http404, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request
from trainer.asking.explaining import Explanation
from trainer.classes.access import taught_assignment, taught_class
from trainer.classes.marks import places, summaries, weaknesses
from trainer.classes.marks.forecasts import StudentForecast, student_forecasts
from trainer.classes.marks.gradebook import file_name, given_assignments, gradebook
from trainer.classes.marks.grid_words import GridWords, OutcomeWords
from trainer.classes.marks.results import (
    Result,
    StudentRow,
    done_grade,
    question_grades,
    result_of,
    rows_by_question,
    rows_of,
)
from trainer.classes.models import Assignment, Membership, Work, WorkQuerySet
from trainer.classes.pieces import showing_progress
from trainer.classes.tabs import ClassTab
from trainer.classes.watching import Watch, watch
from trainer.rounds.grades import first_tries_in
from trainer.rounds.models import Attempt
from trainer.teaching.history import History
from trainer.teaching.marking.grading import Grade
from trainer.teaching.path import Step
from trainer.teaching.questions.base import NO_YAKU, Box
from trainer.web.addresses import url
from trainer.web.spreadsheet import csv_response
from trainer.web.tiles import Looks
from trainer.words.results import WORKING_OUT_RESULTS, skills_remark


@dataclass(frozen=True)
class _Overview(ClassTab):
    rows: Sequence[StudentRow]
    histories: dict[UUID, History]
    watch: Watch
    words: GridWords = field(default_factory=GridWords, init=False)

    @property
    def works(self) -> WorkQuerySet:
        raise NotImplementedError

    @cached_property
    def slips(self) -> list[weaknesses.ClassSlip]:
        return weaknesses.common_slips(self.works)

    @property
    def to_drill(self) -> list[str]:
        return weaknesses.skills_to_drill(self.slips, self.classroom.rules)

    @cached_property
    def skill_grid(self) -> weaknesses.SkillGrid:
        return weaknesses.skill_grid(self.rows, self.histories, timezone.localdate())

    @property
    def weak_skills(self) -> list[str]:
        return weaknesses.weakest_skills(self.skill_grid, self.classroom.rules)


@dataclass(frozen=True)
class ClassResults(_Overview):
    template = "classes/results/class.html"
    tab = "results"

    by: str  # "assignment", "skill" or "step"
    assignments: Sequence[Assignment]

    @property
    def works(self) -> WorkQuerySet:
        return Work.objects.done_for(self.assignments)

    @property
    def forecasts(self) -> dict[UUID, StudentForecast]:
        return student_forecasts(self.histories, self.classroom.rules)

    @cached_property
    def placed(self) -> list[places.PlacedStudent]:
        members = [row.member for row in self.rows]
        return places.places_of(members, self.works, self.histories, self.classroom.rules)

    @property
    def stuck(self) -> list[tuple[Step, list[Membership]]]:
        return places.who_is_stuck(self.placed)

    @property
    def linked_rows(self) -> list[tuple[StudentRow, list[tuple[Result, str]]]]:
        """Each result with the address of its answers. Reversing one for every cell is slow."""
        nobody = str(UUID(int=0))
        around = [url("student_answers", a.id, nobody).rpartition(nobody) for a in self.assignments]

        def linked(row: StudentRow) -> list[tuple[Result, str]]:
            member = str(row.member.id)
            addresses = [before + member + after for before, _nobody, after in around]
            return list(zip(row.results, addresses, strict=True))

        return [(row, linked(row)) for row in self.rows]

    @property
    def averages(self) -> list[Grade]:
        columns = zip(*(row.results for row in self.rows), strict=True)
        return [done_grade(column) for column in columns]


@dataclass(frozen=True)
class AssignmentResults(_Overview):
    template = "classes/results/assignment.html"
    tab = "assignments"

    is_by_skill: bool
    assignment: Assignment

    @property
    def works(self) -> WorkQuerySet:
        return Work.objects.done_for([self.assignment])

    @cached_property
    def results(self) -> list[Result]:
        return [row.results[0] for row in self.rows]

    @cached_property
    def statuses(self) -> Counter[str]:
        return Counter(result.status for result in self.results)

    @property
    def late(self) -> int:
        return sum(result.is_late and result.status == "done" for result in self.results)

    @cached_property
    def average(self) -> int | None:
        return done_grade(self.results).percent

    @property
    def question_grades(self) -> list[Grade]:
        """The class's grade on each question. Work begun before an edit can have more of them."""
        least = 0 if self.assignment.source.is_adaptive else self.assignment.length
        length = max([least, *(len(each.questions) for each in self.results)])
        return question_grades(self.results, length)

    @property
    def key(self) -> list[OutcomeWords]:
        used = {"right", "wrong", "unanswered"}.union(*(each.outcomes for each in self.results))
        return [outcome for outcome in self.words.outcomes.values() if outcome.key in used]


@dataclass(frozen=True)
class StudentAnswers(ClassTab):
    """Every try of one student at the question with this `number`. One is `shown` explained."""

    template = "classes/results/answers.html"
    tab = "assignments"

    assignment: Assignment
    member: Membership
    result: Result
    number: int
    tries: Sequence[Attempt]
    shown: Attempt | None
    looks: Looks
    words: GridWords = field(default_factory=GridWords, init=False)

    @property
    def explained(self) -> Explanation | None:
        return Explanation(self.shown) if self.shown else None

    @property
    def remark(self) -> str:
        """Names the skills that finished work left unknown, where the mark counts skills."""
        if not (self.shown and self.result.status == "done"):
            return ""
        round_ = self.shown.question.round
        left = round_.source.still_to_learn(first_tries_in(round_))
        return skills_remark(left) if left else ""

    def as_typed(self, attempt: Attempt) -> list[tuple[Box, str]]:
        return [(box, attempt.typed.get(box.name, "")) for box in attempt.question.question.boxes]

    def says_no_yaku(self, attempt: Attempt) -> bool:
        return NO_YAKU in attempt.typed


@require_safe
@showing_progress(WORKING_OUT_RESULTS)
def of_assignment(
    request: Request, assignment_id: UUID, *, is_by_skill: bool = False
) -> HttpResponse:
    assignment = taught_assignment(request, assignment_id)
    watched = watch(assignment.classroom, assignment)
    if watched.is_seen_by(request):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    works = Work.objects.done_for([assignment])
    histories = summaries.assignment_histories(works) if is_by_skill else {}
    rows = rows_by_question(assignment)
    screen = AssignmentResults(
        assignment.classroom, rows, histories, watched, is_by_skill, assignment
    )
    return screen.render(request)


@require_safe
@showing_progress(WORKING_OUT_RESULTS)
def of_class(request: Request, class_id: UUID, *, by: str = "assignment") -> HttpResponse:
    classroom = taught_class(request, class_id)
    watched = watch(classroom)
    if watched.is_seen_by(request):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    assignments = given_assignments(classroom)
    histories = summaries.class_histories(Work.objects.done_for(assignments))
    rows = rows_of(classroom, [] if by == "step" else assignments)  # that page shows no marks
    return ClassResults(classroom, rows, histories, watched, by, assignments).render(request)


@require_safe
def export(request: Request, class_id: UUID) -> StreamingHttpResponse:
    classroom = taught_class(request, class_id)
    assignments = given_assignments(classroom)
    name = file_name(classroom)
    return csv_response(f"{name}.csv", gradebook(assignments, rows_of(classroom, assignments)))


@require_safe
def answers(request: Request, assignment_id: UUID, member_id: UUID) -> HttpResponse:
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
