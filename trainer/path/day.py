"""One day of a learner's, in their own time zone: a review, steps, and any exam practice."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any
from uuid import UUID, uuid5

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone

from trainer.accounts.visitors import Visitor
from trainer.path.aiming import aim_of
from trainer.path.exam_plan import ExamPlan, exam_plan
from trainer.path.modes import StepRound, Today
from trainer.path.onward import next_stop
from trainer.practice.drill_form import drill_query
from trainer.practice.leading import Review, Stop
from trainer.practice.models import LONGEST_CLOCK, Round
from trainer.practice.policy import modes_that
from trainer.practice.recording import history_of
from trainer.practice.rounds import create_round
from trainer.teaching.drills import Drill
from trainer.teaching.history import History
from trainer.teaching.path import Step, steps_under
from trainer.teaching.path.aims import Aim, Estimate
from trainer.teaching.path.review import due_skills, has_review, review
from trainer.teaching.path.standing import done_steps, steps_to_do

_REVIEWS = UUID(int=2)


@dataclass(frozen=True)
class Day:
    visitor: Visitor

    @cached_property
    def history(self) -> History:
        return history_of(self.visitor.learner)

    @cached_property
    def aim(self) -> Aim:
        return aim_of(self.visitor)

    @cached_property
    def stop(self) -> Stop:
        return next_stop(self.visitor)

    @cached_property
    def exam_plan(self) -> ExamPlan:
        return exam_plan(self.visitor)

    @cached_property
    def running_exam(self) -> Round | None:
        """The paper whose clock is running, which comes before all else."""
        if (learner := self.visitor.learner) is None:
            return None
        now, papers = timezone.now(), modes_that(lambda mode: mode.is_paper)
        open_papers = learner.rounds.filter(mode__in=papers, finished_at=None)
        running = open_papers.filter(closes_at__gt=now, closes_at__lte=now + LONGEST_CLOCK)
        return running.order_by("closes_at").first()

    @property
    def after_review(self) -> Stop:
        """Exam practice comes after today's share of the steps, and then the path goes on."""
        return self.stop if self.is_step_to_do else self.exam_plan.stop or self.stop

    @cached_property
    def left(self) -> list[Step]:
        return steps_to_do(self.history, self.visitor.preferences.rules, self.aim.stages)

    @cached_property
    def steps(self) -> list[Step]:
        """The steps that the aim asks for, and any other that is done."""
        steps = steps_under(self.visitor.preferences.rules)
        return [step for step in steps if step in self.left or step.key in self.done]

    @cached_property
    def done(self) -> set[str]:
        return done_steps(self.history, self.visitor.preferences.rules)

    @cached_property
    def done_today(self) -> int:
        """How many steps were passed today."""
        if (learner := self.visitor.learner) is None:
            return 0
        rounds = learner.rounds.filter(mode=StepRound.key, finished_at__date=timezone.localdate())
        return len(self.done & {round_.policy.drill.step for round_ in rounds})

    @cached_property
    def estimate(self) -> Estimate:
        days = (self.aim.day - timezone.localdate()).days if self.aim.day else 0
        return Estimate(self.left, self.history.tally("all"), max(days, 1), self.done_today)

    @property
    def share(self) -> int:
        """The steps for today that keep the learner in time for their aim's day. 0 without one."""
        today = timezone.localdate()
        is_ahead = self.aim.day and self.aim.day >= today and self.aim.exam_day != today
        return self.estimate.steps_today if is_ahead else 0

    @cached_property
    def review(self) -> Round | None:
        return self._stored_review()

    @property
    def is_review_to_do(self) -> bool:
        if self.review:
            return not self.review.is_over
        return has_review(self.history, self.visitor.preferences.rules, timezone.localdate())

    @cached_property
    def due(self) -> list[str]:
        """The skills that today's review is still to ask."""
        due = due_skills(self.history, self.visitor.preferences.rules, timezone.localdate())
        if not self.review:
            return due
        left = [each.question for each in self.review.questions.filter(attempts=None)]
        return [key for key in due if any(key in (*each.needs, *each.skills) for each in left)]

    @property
    def is_step_to_do(self) -> bool:
        return self.done_today < self.share

    def open_review(self) -> Round | None:
        """The review if it is still to finish. Two tabs that begin it get the same one."""
        if not self.is_review_to_do:
            return None
        if self.review:
            return self.review
        rules = self.visitor.preferences.rules
        if questions := review(self.history, rules, timezone.localdate(), Random()):
            with suppress(IntegrityError), transaction.atomic():
                create_round(
                    questions,
                    id=self._review_id,
                    learner=self.visitor.learner,
                    mode=Today.key,
                    drill=drill_query(Drill(rules=rules)),
                )
        return self._stored_review()

    @property
    def _review_id(self) -> UUID:
        return uuid5(_REVIEWS, f"{self.visitor.identity} {timezone.localdate()}")

    def _stored_review(self) -> Round | None:
        """The id alone would miss one that was begun as a guest, and the date one from abroad."""
        if (learner := self.visitor.learner) is None:
            return None
        is_todays = Q(id=self._review_id) | Q(started_at__date=timezone.localdate())
        return learner.rounds.filter(is_todays, mode=Today.key).order_by("started_at").last()


def review_for(visitor: Visitor, **kwargs: Any) -> Review:
    day = Day(visitor)
    return Review(day.is_review_to_do, day.due)
