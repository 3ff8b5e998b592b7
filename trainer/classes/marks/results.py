"""The results of a class's work: keeping each mark sheet up to date, and reading them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, partial
from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import TextField
from django.db.models.functions import Cast

from trainer.classes.assignments.terms import StudentTerms, own_terms
from trainer.classes.marks.mark_sheet import mark_sheet, slip_counts
from trainer.classes.marks.summaries import class_histories
from trainer.classes.models import Assignment, Classroom, Membership, SlipCount, Work, WorkQuerySet
from trainer.rounds.grades import marks_in
from trainer.rounds.models import Round
from trainer.teaching.marking.grading import Grade, QuestionGrade, total
from trainer.words.results import cut_off_note


class Result(NamedTuple):
    """One student on one assignment. `questions` is filled only where one assignment is shown."""

    status: str = "not_started"
    is_late: bool = False
    grade: Grade = Grade(0, 0)
    questions: Sequence[QuestionGrade] = ()
    exceptions: Sequence[str] = ()
    cut_off: str = ""  # why it ended unfinished; only where one student is shown

    @property
    def is_begun(self) -> bool:
        """Whether the work is under way or done, and so has a mark. Excused work has none."""
        return self.status in ("under_way", "done")

    def under(self, terms: StudentTerms) -> "Result":
        if terms.is_excused:
            return Result("excused")
        return self._replace(exceptions=terms.exceptions)

    @property
    def outcomes(self) -> list[str]:
        return [question.outcome for question in self.questions]


_NOT_STARTED = Result()
_FIGURES: tuple[str, ...] = ("status", "is_late", "earned", "possible")


class StudentRow(NamedTuple):
    """A student, with a result for each of the assignments that were asked for."""

    member: Membership
    results: list[Result]

    @property
    def grade(self) -> Grade:
        return done_grade(self.results)


def done_grade(results: Iterable[Result]) -> Grade:
    """The total of the finished work only, since a question not yet reached is no mistake."""
    return total(result.grade for result in results if result.status == "done")


def update_mark_sheet(round_: Round, **kwargs: Any) -> None:
    """Updates a round's mark sheet. It runs in the answer's transaction, so the two agree."""
    works = Work.objects.filter(round=round_)
    for work_id, grades in works.values_list("pk", "grades"):
        tries, worths = marks_in(round_), [QuestionGrade(*each).possible for each in grades]
        worths += [each[0].worth for each in tries[len(worths) :]]  # dealt as it adapted
        works.update(**mark_sheet(round_.source, tries, worths, round_.counts_first_try))
        if counts := slip_counts(work_id, tries):
            SlipCount.objects.filter(work=work_id).delete()
            SlipCount.objects.bulk_create(counts)
        if round_.finished_at:  # so that the teacher's page has little left to read
            own = Work.objects.that_count().filter(member__works__round=round_)
            transaction.on_commit(partial(class_histories, own), robust=True)


def rows_of(classroom: Classroom, assignments: Sequence[Assignment]) -> list[StudentRow]:
    works = Work.objects.done_for(assignments).with_standing()
    ids = [assignment.id for assignment in assignments]
    # A big class has thousands of results but few different ones, so each is built only once.
    result, column = cache(_result), cache(lambda text: ids.index(UUID(text)))
    found: dict[int, list[Result]] = defaultdict(lambda: [_NOT_STARTED] * len(ids))
    for student, assignment, *figures in works.values_list(
        "member__student", Cast("assignment", TextField()), *_FIGURES
    ):
        found[student][column(assignment)] = result(*figures)
    for student, terms in own_terms(assignments):
        at = ids.index(terms.assignment.id)
        found[student][at] = found[student][at].under(terms)
    return [StudentRow(member, found[member.student_id]) for member in _members(classroom)]


def rows_by_question(assignment: Assignment) -> list[StudentRow]:
    found = _by_question(assignment, Work.objects.all())
    members = _members(assignment.classroom)
    return [StudentRow(member, [found.get(member.student_id, _NOT_STARTED)]) for member in members]


def result_of(assignment: Assignment, member: Membership) -> Result:
    found = _by_question(assignment, Work.objects.filter(member=member))
    result = found.get(member.student_id, _NOT_STARTED)
    work = member.works.filter(assignment=assignment).select_related("round").first()
    if work and result.is_begun and work.round.is_cut_off:
        return result._replace(cut_off=cut_off_note(is_stopped=work.is_stopped))
    return result


def _by_question(assignment: Assignment, among: WorkQuerySet) -> dict[int, Result]:
    works = among.done_for([assignment])
    found = {
        student: _result(*figures)._replace(questions=[QuestionGrade(*each) for each in grades])
        for student, grades, *figures in works.with_standing().values_list(
            "member__student", "grades", *_FIGURES
        )
    }
    for student, terms in own_terms([assignment]):
        found[student] = found.get(student, _NOT_STARTED).under(terms)
    return found


def _result(status: str, is_late: bool, earned: int, possible: int) -> Result:
    return Result(status, is_late, Grade(earned, possible))


def _members(classroom: Classroom) -> list[Membership]:
    return classroom.members.select_related("student").by_name()


def question_grades(results: Sequence[Result], length: int) -> list[Grade]:
    """How each question went for those who answered it."""
    return [
        total(
            r.questions[at]
            for r in results
            if at < len(r.questions) and r.questions[at].is_answered
        )
        for at in range(length)
    ]
