"""What a round came to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from trainer.accounts.models import User
from trainer.accounts.visitors import Visitor
from trainer.practice.footnotes import Footnotes, footnotes_on
from trainer.practice.forecasting import Forecast, forecast_for
from trainer.practice.grades import grades_in
from trainer.practice.leading import Stop, stop_for
from trainer.practice.models import Attempt, Round
from trainer.practice.recording import history_of
from trainer.teaching.grading import Grade, QuestionGrade, counted_try, total
from trainer.teaching.recap import Recap
from trainer.web.screens import Screen


@dataclass(frozen=True)
class RoundResult(Screen):
    template = "practice/result.html"

    visitor: Visitor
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
    def grades(self) -> list[QuestionGrade]:
        return grades_in(self.round)

    @property
    def grade(self) -> Grade:
        """Of a round with a set length."""
        return total(self.grades)

    @property
    def forecast(self) -> Forecast | None:
        return forecast_after(self.tried, self.visitor)

    @property
    def right(self) -> int:
        """Of a round that goes on until the time is up, or until a miss."""
        closes_at = self.round.closes_at
        return sum(a.is_right for a in self.attempts if not closes_at or a.answered_at <= closes_at)


def recap_of(attempts: Sequence[Attempt], focus: Sequence[str] = ()) -> Recap:
    return Recap([(attempt.marks, attempt.evidence) for attempt in attempts], focus)


def forecast_after(attempts: Sequence[Attempt], visitor: Visitor) -> Forecast | None:
    """With how it has moved since the first of these. None without any."""
    if not attempts:
        return None
    history, rules = history_of(visitor.learner), visitor.preferences.rules
    return forecast_for(history, rules, min(attempt.answered_at for attempt in attempts))


def result_of(round_: Round, visitor: Visitor) -> RoundResult:
    """A round that ran out of time with no answer was never stored, and has a result too."""
    bests = personal_bests(visitor.learner) if round_.policy.keeps_best else {}
    best = bests.get((round_.mode, round_.drill), 0)
    return RoundResult(visitor, round_, stop_after(round_, visitor), best)


def stop_after(round_: Round, visitor: Visitor) -> Stop:
    return round_.policy.own_stop or stop_for(visitor)


def personal_bests(learner: User | None) -> dict[tuple[str, str], int]:
    """The most right answers in one round, by mode and drill, the latest played first."""
    return history_of(learner).personal_bests
