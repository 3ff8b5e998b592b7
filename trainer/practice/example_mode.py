"""The mode in which an example is worked and tested."""

from datetime import timedelta
from math import ceil

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from trainer.accounts.visitors import Visitor
from trainer.practice import example_ways
from trainer.practice.models import Attempt
from trainer.practice.policy import Mode, Onward
from trainer.teaching.questions.hand import STEPS, StepQuestion


class ExampleMode(Mode):
    """Its round's `drill` is the example's number."""

    key, name = example_ways.MODE, _("Example")
    is_endless = is_narrow = is_second_go = True

    @property
    def number(self) -> int:
        return int(self.round.drill)

    def onward(self, visitor: Visitor, attempt: Attempt) -> Onward:
        work, test, vary = (
            reverse(f"example_{way}", args=[self.number]) for way in ("work", "test", "vary")
        )
        if isinstance(question := attempt.question.question, StepQuestion):
            step = question.step + 1
            again = f"{work}?step={step}"
            onward = f"{work}?step={step + 1}" if step < len(STEPS) else test
        elif attempt.is_right and (remark := self._why_not_passed(visitor)):
            return Onward(vary, remark=remark)
        else:
            again, onward = test, vary
        return Onward(onward, again="" if attempt.marks.is_own_success else again)

    def bar(self, position: int) -> None:
        return None

    def _why_not_passed(self, visitor: Visitor) -> str:
        """What to say of a right answer that recent help keeps from passing the test."""
        left = example_ways.answers_of(visitor.learner)[self.number].help_left(timezone.now())
        if not left or example_ways.ways_of(visitor)[self.number]["test"].is_done:
            return ""
        minutes = ceil(left / timedelta(minutes=1))
        words = ngettext(
            "You had help with this hand. To pass, take the test again in %(count)s minute.",
            "You had help with this hand. To pass, take the test again in %(count)s minutes.",
            minutes,
        )
        return words % {"count": minutes}
