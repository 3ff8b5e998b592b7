"""What a handed-in paper came to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet

from scoring import Rules
from trainer.accounts.models import User
from trainer.asking.drill_form import drill_query
from trainer.exams.models import Paper
from trainer.exams.papers import name_of, paper_of
from trainer.rounds.models import Attempt, Round
from trainer.rounds.origins import EXAM
from trainer.teaching.coach import course_under
from trainer.teaching.exam.papers import format_with
from trainer.teaching.exam.sections import section_drill
from trainer.teaching.learner.mistakes import most_blamed
from trainer.teaching.marking.grading import grade_question, total
from trainer.teaching.sources.drill import Drill

DRILLED_SKILLS = 8


class Total(NamedTuple):
    earned: int
    worth: int
    seconds: int

    @classmethod
    def of(cls, attempts: Sequence[Attempt]) -> "Total":
        marks = [attempt.marks for attempt in attempts]
        grade = total(grade_question([each], each.worth, counts_first_try=True) for each in marks)
        return cls(*grade, sum(attempt.millis for attempt in attempts) // 1000)

    @property
    def percent(self) -> int:
        return round(100 * self.earned / self.worth) if self.worth else 0


class SectionResult(NamedTuple):
    kind: str
    attempts: list[Attempt]

    @property
    def total(self) -> Total:
        return Total.of(self.attempts)

    @property
    def query(self) -> str:
        """The address's query for more of its questions, under the same rules."""
        return drill_query(section_drill(self.kind, self.attempts[0].question.question.rules))


@dataclass(frozen=True)
class Report:
    round: Round
    attempts: list[Attempt]

    @property
    def name(self) -> str:
        return name_of(self.round)

    @property
    def paper(self) -> Paper | None:
        return paper_of(self.round)

    @property
    def rules(self) -> Rules:
        return self.round.source.rules

    @property
    def total(self) -> Total:
        return Total.of(self.attempts)

    @property
    def seconds(self) -> int:
        started_at = self.round.started_at
        return round(((self.round.finished_at or started_at) - started_at).total_seconds())

    @property
    def is_timed_out(self) -> bool:
        return self.round.is_cut_off

    @property
    def format(self) -> str:
        """The key of the paper's format. An assigned paper's is worked out from its questions."""
        counts = {section.kind: len(section.attempts) for section in self.sections}
        return self.paper.format if self.paper else format_with(counts)

    @property
    def wrong(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if not attempt.is_right]

    @property
    def sections(self) -> list[SectionResult]:
        by_kind: dict[str, list[Attempt]] = {}
        for attempt in self.attempts:
            by_kind.setdefault(attempt.question.kind, []).append(attempt)
        return [SectionResult(*section) for section in by_kind.items()]

    @cached_property
    def missed(self) -> tuple[str, ...]:
        blames = (attempt.marks.blame for attempt in self.attempts)
        return tuple(most_blamed(blames, course_under(self.rules))[:DRILLED_SKILLS])

    @property
    def missed_query(self) -> str:
        return drill_query(Drill(rules=self.rules, drill="call", skill=self.missed))


def marked_papers(learner: User | None) -> QuerySet[Round]:
    """The learner's papers whose marks are out, the latest first."""
    marked = Round.objects.filter(learner=learner, is_revealed=True).of(EXAM)
    rounds = marked.finished().select_related("sitting__paper")
    return rounds.defer("sitting__paper__questions").order_by("-finished_at")


def reports_of(rounds: Iterable[Round]) -> list[Report]:
    reports = {round_.id: Report(round_, []) for round_ in rounds}
    for attempt in Attempt.objects.filter(question__round__in=reports).select_related("question"):
        reports[attempt.question.round_id].attempts.append(attempt)
    return list(reports.values())
