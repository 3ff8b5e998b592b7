"""What a round came to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast
from uuid import UUID

from django.utils.translation import gettext, ngettext

from scoring import Rules
from trainer.accounts.visitors import Visitor
from trainer.asking.drill_form import practice_address
from trainer.classes.assignments.footnotes import Footnotes, footnotes_on
from trainer.classes.school.certificates import Certificate, certificate_of
from trainer.exams.planning import prospect_of
from trainer.practice.forecasting import Forecast, forecast_for
from trainer.practice.onward import stop_after, stop_of
from trainer.rounds.grades import grade_of, grades_in
from trainer.rounds.models import Attempt, Round
from trainer.rounds.origins import DIAGNOSTIC, HOMEWORK, LEVEL_TEST
from trainer.rounds.recording import history_of
from trainer.teaching.exam.preparing import Prospect
from trainer.teaching.history import History
from trainer.teaching.links import rules_query
from trainer.teaching.marking.grading import Grade, QuestionGrade, counted_try
from trainer.teaching.marking.recap import Recap
from trainer.teaching.path.passing import is_passed, pass_mark, right_unaided
from trainer.teaching.path.standing import done_steps
from trainer.teaching.sources import stored
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.final import FinalCheck
from trainer.teaching.sources.path import StepRound
from trainer.web.addresses import Stop
from trainer.web.screens import Screen
from trainer.words.results import skills_remark


@dataclass(frozen=True)
class RoundResult(Screen):
    template = "practice/result.html"

    visitor: Visitor
    round: Round

    @cached_property
    def history(self) -> History:
        return history_of(self.visitor.learner)

    @cached_property
    def stop(self) -> Stop:
        return stop_after(self.round, self.visitor, self.history)

    @property
    def side_road(self) -> Stop | None:
        """A link to take the step or check again, which the result offers besides carrying on."""
        if (own := stop_of(self.round.source)) is None:
            return None
        again = (
            gettext("Read this step again") if self._is_step else gettext("Take the check again")
        )
        return Stop(again, own.address)

    @cached_property
    def footnotes(self) -> Footnotes:
        return footnotes_on(self.round)

    @property
    def certificate(self) -> Certificate | None:
        return certificate_of(self.round)

    @cached_property
    def tried(self) -> list[Attempt]:
        """The first try at each question."""
        return list(Attempt.objects.seen_in(self.round).filter(number=1))

    @property
    def recap(self) -> Recap:
        return recap_of(self.tried, self.round.source.focus)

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
        """The total grade, for a round with a set length."""
        return grade_of(self.round)

    @cached_property
    def forecast(self) -> Forecast | None:
        """The forecast for real hands, of which a diagnostic says too little."""
        if self.round.origin is DIAGNOSTIC:
            return None
        return forecast_after(self.tried, self.history, self.visitor.preferences.rules)

    @property
    def prospect(self) -> Prospect | None:
        """After a diagnostic, what it says of the exam."""
        if self.round.origin is not DIAGNOSTIC:
            return None
        return prospect_of(self.visitor, self.history)

    @property
    def right(self) -> int:
        """The number right in time, for a round that ends on the clock or at a miss."""
        closes_at = self.round.closes_at
        return sum(a.is_right for a in self.attempts if not closes_at or a.answered_at <= closes_at)

    @property
    def counts_questions(self) -> bool:
        """Whether the result counts right answers. Homework counts marks, as its teacher does."""
        return self.round.source.keeps_result and self.round.origin is not HOMEWORK

    @cached_property
    def is_passed(self) -> bool | None:
        """Whether the round passed. None without a pass mark, or if it was cut short."""
        round_ = self.round
        percent = round_.finished_at and round_.is_revealed and round_.source.pass_percent
        return is_passed(self.grades, percent) if percent else None

    @property
    def remark(self) -> str:
        """The sentence under the count."""
        if self.round.origin is LEVEL_TEST:
            return self._placing
        left = self.round.source.still_to_learn([each.marks for each in self.tried])
        if left is not None:
            return skills_remark(left)
        if self.is_passed is None:
            return ""
        if self.is_passed and self._is_step:
            return gettext("You passed this step.")
        if self.is_passed and isinstance(self.round.source, FinalCheck):
            return gettext("You passed the final check.")
        if self.is_passed:
            return gettext("You passed. Every step of this unit is done.")
        words = gettext("To pass, you need %(mark)s right answers without help. You had %(right)s.")
        mark = pass_mark(len(self.grades), self.round.source.pass_percent or 0)
        return words % {"mark": mark, "right": right_unaided(self.grades)}

    @property
    def drill(self) -> Drill:
        """The drill that a contest was played on."""
        return cast(Drill, self.round.source)

    @property
    def replay_address(self) -> str:
        return practice_address(self.drill, rules_query(self.drill.rules), self.round.origin_key)

    @cached_property
    def best(self) -> int:
        bests = self.history.personal_bests
        return bests.get((self.round.origin_key, stored.dump(self.drill)), 0)

    @property
    def _is_step(self) -> bool:
        return isinstance(self.round.source, StepRound)

    @property
    def _placing(self) -> str:
        if not (done := len(done_steps(self.history, self.round.source.rules))):
            return gettext("Your path starts at the beginning.")
        words = ngettext(
            "You know %(count)s step already, so your path passes over it.",
            "You know %(count)s steps already, so your path passes over them.",
            done,
        )
        return words % {"count": done}


def recap_of(attempts: Sequence[Attempt], focus: Sequence[str] = ()) -> Recap:
    return Recap([(attempt.marks, attempt.evidence) for attempt in attempts], focus)


def forecast_after(attempts: Sequence[Attempt], history: History, rules: Rules) -> Forecast | None:
    """The forecast with how it has moved since the first of these attempts. None without any."""
    if not attempts:
        return None
    return forecast_for(history, rules, min(attempt.answered_at for attempt in attempts))
