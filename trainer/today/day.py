"""One day of a learner's, in their own time zone: a review, steps, and any exam practice."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone

from trainer.accounts.visitors import Visitor
from trainer.exams.planning import ExamPlan, exam_plan
from trainer.hands.missed import returning_hands
from trainer.practice.onward import next_stop
from trainer.rounds.models import LONGEST_CLOCK, Round
from trainer.rounds.origins import REVIEW, STEP
from trainer.rounds.playing import store_round
from trainer.rounds.recording import history_of
from trainer.teaching.history import History
from trainer.teaching.path import Step, steps_under
from trainer.teaching.path.aims import Aim, Estimate
from trainer.teaching.path.review import due_skills, has_review, review
from trainer.teaching.path.standing import done_steps
from trainer.teaching.questions.base import Question
from trainer.teaching.sources.path import DaysReview
from trainer.web.addresses import Stop
from trainer.web.once import repeatable_id


@dataclass(frozen=True)
class Day:
    visitor: Visitor

    @cached_property
    def history(self) -> History:
        return history_of(self.visitor.learner)

    @cached_property
    def aim(self) -> Aim:
        return self.visitor.aim

    @cached_property
    def stop(self) -> Stop:
        return next_stop(self.visitor, self.history)

    @cached_property
    def exam_plan(self) -> ExamPlan:
        return exam_plan(self.visitor)

    @cached_property
    def running_exam(self) -> Round | None:
        """The paper whose clock is running, which comes before all else."""
        if (learner := self.visitor.learner) is None:
            return None
        papers = Round.objects.filter(learner=learner, is_paper=True).still_open()
        running = papers.filter(closes_at__lte=timezone.now() + LONGEST_CLOCK)
        return running.order_by("closes_at").first()

    @property
    def after_review(self) -> Stop:
        """Where to go after the review: today's steps, then exam practice, then the path again."""
        return self.stop if self.is_step_to_do else self.exam_plan.stop or self.stop

    @cached_property
    def left(self) -> list[Step]:
        rules = self.visitor.preferences.rules
        return self.aim.steps_left(self.history, rules, timezone.localdate())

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
        rounds = Round.objects.filter(learner=learner, finished_at__date=timezone.localdate())
        return len(self.done & {step.key for each in rounds.of(STEP) for step in each.source.steps})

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
        is_due = has_review(self.history, self.visitor.preferences.rules, timezone.localdate())
        return is_due or bool(self.missed_hands)

    @cached_property
    def missed_hands(self) -> list[Question]:
        """The saved hands that return today, with which the review begins."""
        return returning_hands(self.visitor.learner, timezone.localdate())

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
        due = review(self.history, rules, timezone.localdate(), Random())
        if questions := [*self.missed_hands, *due]:
            whose = {"id": self._review_id, "learner": self.visitor.learner}
            with suppress(IntegrityError), transaction.atomic():
                store_round(
                    Round.beginning(REVIEW, DaysReview(rules=rules), None, **whose), questions
                )
        return self._stored_review()

    @property
    def _review_id(self) -> UUID:
        return repeatable_id("review", self.visitor.identity, timezone.localdate())

    def _stored_review(self) -> Round | None:
        """Today's review. The id alone misses one begun as a guest, and the date one abroad."""
        if (learner := self.visitor.learner) is None:
            return None
        is_todays = Q(id=self._review_id) | Q(started_at__date=timezone.localdate())
        return (
            Round.objects.filter(is_todays, learner=learner)
            .of(REVIEW)
            .order_by("started_at")
            .last()
        )
