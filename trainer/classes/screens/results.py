"""What a teacher sees of the work done for their class."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from uuid import UUID

from django.utils import timezone

from trainer.asking.explaining import Explanation
from trainer.classes import places, summaries, weaknesses
from trainer.classes.models import Assignment, Membership, Work, WorkQuerySet
from trainer.classes.results import Result, Row, done_grade, question_grades
from trainer.classes.screens.grid_words import GridWords, OutcomeWords
from trainer.classes.screens.tabs import ClassTab
from trainer.classes.watching import Watch
from trainer.rounds.models import Attempt
from trainer.teaching.grading import Grade
from trainer.teaching.history import History
from trainer.teaching.path import Step
from trainer.teaching.questions.base import NO_YAKU, Box
from trainer.web.addresses import url
from trainer.web.tiles import Looks


@dataclass(frozen=True)
class _Overview(ClassTab):
    rows: Sequence[Row]
    watch: Watch
    words: GridWords = field(default_factory=GridWords, init=False)

    @property
    def works(self) -> WorkQuerySet:
        raise NotImplementedError

    @property
    def histories(self) -> dict[UUID, History]:
        return summaries.histories_from(self.works)

    @cached_property
    def slips(self) -> list[weaknesses.ClassSlip]:
        return weaknesses.common_slips(self.works)

    @property
    def to_drill(self) -> list[str]:
        return weaknesses.skills_to_drill(self.slips, self.classroom.rules)

    @property
    def skill_grid(self) -> weaknesses.SkillGrid:
        return weaknesses.skill_grid(self.rows, self.histories, timezone.localdate())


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
    def histories(self) -> dict[UUID, History]:
        return summaries.class_histories(self.works)

    @cached_property
    def placed(self) -> list[places.Placed]:
        return places.places_of([row.member for row in self.rows], self.works, self.classroom.rules)

    @property
    def stuck(self) -> list[tuple[Step, list[Membership]]]:
        return places.who_is_stuck(self.placed)

    @property
    def linked_rows(self) -> list[tuple[Row, list[tuple[Result, str]]]]:
        """Each result with the address of its answers. Reversing one for every cell is slow."""
        nobody = str(UUID(int=0))
        around = [url("student_answers", a.id, nobody).rpartition(nobody) for a in self.assignments]

        def linked(row: Row) -> list[tuple[Result, str]]:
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
        """Work begun before an edit can be longer than the assignment is now."""
        length = max([self.assignment.length, *(len(each.questions) for each in self.results)])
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

    def as_typed(self, attempt: Attempt) -> list[tuple[Box, str]]:
        return [(box, attempt.typed.get(box.name, "")) for box in attempt.question.question.boxes]

    def says_no_yaku(self, attempt: Attempt) -> bool:
        return NO_YAKU in attempt.typed
