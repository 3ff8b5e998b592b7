"""What a round came to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from uuid import UUID

from trainer.accounts.models import User
from trainer.accounts.visitors import Visitor
from trainer.practice.footnotes import Footnotes, footnotes_on
from trainer.practice.leading import Stop, stop_for
from trainer.practice.models import Attempt, Round
from trainer.practice.recording import history_of
from trainer.teaching import stored_marks
from trainer.teaching.grading import Grade, counted_try, grade_questions, total
from trainer.teaching.questions.base import Marks
from trainer.teaching.recap import Recap
from trainer.web.screens import Screen


@dataclass(frozen=True)
class RoundResult(Screen):
    template = "practice/result.html"

    round: Round
    stop: Stop
    best: int = 0

    @cached_property
    def footnotes(self) -> Footnotes:
        return footnotes_on(self.round)

    @cached_property
    def tried(self) -> list[Attempt]:
        """The first try at each question."""
        return list(Attempt.objects.seen_in(self.round).filter(number=1))

    @property
    def recap(self) -> Recap:
        return recap_of(self.tried, self.round.policy.focus)

    @cached_property
    def attempts(self) -> list[Attempt]:
        """The try that counts at each question."""
        by_question: dict[UUID, list[Attempt]] = defaultdict(list)
        for attempt in Attempt.objects.seen_in(self.round):
            by_question[attempt.question_id].append(attempt)
        return [
            tries[counted_try([each.marks for each in tries], self.round.counts_first_try)]
            for tries in by_question.values()
        ]

    @cached_property
    def grade(self) -> Grade:
        """Of a round with a set length."""
        worths = [stored.question.worth for stored in self.round.questions.order_by("position")]
        return total(grade_questions(marks_in(self.round), worths, self.round.counts_first_try))

    @property
    def right(self) -> int:
        """Of a round that goes on until the time is up, or until a miss."""
        closes_at = self.round.closes_at
        return sum(a.is_right for a in self.attempts if not closes_at or a.answered_at <= closes_at)


def marks_in(round_: Round) -> list[list[Marks]]:
    """The marks of each try at each of the round's questions, whether or not they are held."""
    asked = round_.questions.order_by("position", "attempts__number")
    rows = asked.values_list("position", "attempts__marks_data")
    return [
        [stored_marks.load(data) for _position, data in tries if data]
        for _position, tries in groupby(rows, itemgetter(0))
    ]


def recap_of(attempts: Sequence[Attempt], focus: Sequence[str] = ()) -> Recap:
    return Recap([(attempt.question.question, attempt.marks) for attempt in attempts], focus)


def result_of(round_: Round, visitor: Visitor) -> RoundResult:
    """A round that ran out of time with no answer was never stored, and has a result too."""
    bests = personal_bests(visitor.learner) if round_.policy.keeps_best else {}
    best = bests.get((round_.mode, round_.drill), 0)
    return RoundResult(round_, stop_after(round_, visitor), best)


def stop_after(round_: Round, visitor: Visitor) -> Stop:
    return round_.policy.own_stop or stop_for(visitor)


def personal_bests(learner: User | None) -> dict[tuple[str, str], int]:
    """The most right answers in one round, by mode and drill, the latest played first."""
    return history_of(learner).personal_bests
