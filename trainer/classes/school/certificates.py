"""The certificate for a passed final check. Nothing is stored: it is read from the work."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from scoring import Rules
from trainer.accounts.visitors import Request
from trainer.classes import access
from trainer.classes.assignments.due import Task
from trainer.classes.models import Allowance, Assignment, Membership, Work, WorkQuerySet
from trainer.rounds.models import Round
from trainer.teaching.marking.grading import QuestionGrade
from trainer.teaching.path.passing import is_passed, pass_mark, right_unaided
from trainer.teaching.sources.final import FinalCheck
from trainer.web.screens import Screen
from trainer.words.numbers import day_and_year
from trainer.words.rules import house_terms


@dataclass(frozen=True)
class Certificate:
    member: Membership
    work: Work
    day: date
    grades: Sequence[QuestionGrade]

    @property
    def address(self) -> str:
        return reverse("certificate", args=[self.work.assignment_id, self.member.id])

    @property
    def right(self) -> int:
        return right_unaided(self.grades)

    @property
    def pass_mark(self) -> int:
        return pass_mark(len(self.grades), FinalCheck.pass_percent)

    @property
    def rules(self) -> Rules:
        """The rules that the hands were dealt under, whatever the class plays by now."""
        return self.work.round.source.rules

    @property
    def house_rules(self) -> list[str]:
        return house_terms(self.rules)

    @property
    def dated(self) -> str:
        return day_and_year(self.day)

    @property
    def try_number(self) -> int:
        """Which of the student's final checks in this class it was, finished or not."""
        student, round_ = self.member.student_id, self.work.round
        so_far = Round.objects.filter(
            learner=student,
            work__assignment__classroom=self.member.classroom_id,
            started_at__lte=round_.started_at,
        )
        begun = sum(isinstance(each.source, FinalCheck) for each in so_far.only("source"))
        # A merge leaves replaced tries with the other account, but passes on their number.
        own = Allowance.objects.filter(assignment=self.work.assignment_id, student=student).first()
        return max(begun, 1 + (own.fresh_tries if own else 0))


@dataclass(frozen=True)
class CertificateSheets(Screen):
    """Certificates to print, one a page. `back` is where their reader came from."""

    template = "classes/school/certificates.html"

    assignment: Assignment
    certificates: Sequence[Certificate]
    back: str


def certificates_for(works: WorkQuerySet) -> list[Certificate]:
    """The certificates that these pieces of work have earned, in the order of the class list."""
    found = []
    for work in works.that_count().select_related("round", "member__classroom"):
        round_, grades = work.round, [QuestionGrade(*each) for each in work.grades]
        if not (work.member and round_.finished_at and _is_reportable(round_)):
            continue
        if is_passed(grades, FinalCheck.pass_percent):
            day = timezone.localdate(round_.finished_at, work.member.classroom.zone)
            found.append(Certificate(work.member, work, day, grades))
    return sorted(found, key=lambda each: each.member.place_in_list())


def certificate_of(round_: Round) -> Certificate | None:
    if not isinstance(round_.source, FinalCheck):
        return None
    return next(iter(certificates_for(Work.objects.filter(round=round_))), None)


def certificates_among(tasks: Iterable[Task]) -> list[Certificate]:
    return [found for task in tasks if task.work and (found := certificate_of(task.work.round))]


def _is_reportable(round_: Round) -> bool:
    """Whether it is a final check with one try a hand, whose marks its student may see."""
    # Marks that are due stay unrevealed until the student's next visit.
    is_due = round_.reveal_at is not None and round_.reveal_at <= timezone.now()
    is_shown = round_.is_revealed or is_due
    return isinstance(round_.source, FinalCheck) and round_.tries == 1 and is_shown


@require_safe
def one(request: Request, assignment_id: UUID, member_id: UUID) -> HttpResponse:
    learner = request.visitor.learner
    if Membership.objects.filter(id=member_id, student=learner).exists():
        assignment = get_object_or_404(Assignment, id=assignment_id)
        back = assignment.classroom.get_absolute_url()
    else:
        assignment = access.taught_assignment(request, assignment_id)
        back = assignment.get_absolute_url()
    if not (found := certificates_for(assignment.works.filter(member=member_id))):
        raise Http404
    return CertificateSheets(assignment, found, back).render(request)


@require_safe
def of_class(request: Request, assignment_id: UUID) -> HttpResponse:
    assignment = access.taught_assignment(request, assignment_id)
    found = certificates_for(assignment.works.all())
    return CertificateSheets(assignment, found, assignment.get_absolute_url()).render(request)
