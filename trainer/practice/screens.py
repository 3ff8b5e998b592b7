"""The screens of endless practice and of the examples, and which screen a round has."""

from dataclasses import replace
from datetime import timedelta
from functools import cached_property
from math import ceil
from typing import NamedTuple, cast

from django.utils import timezone
from django.utils.translation import ngettext

from trainer.accounts.visitors import Visitor
from trainer.asking.drill_form import practice_address
from trainer.asking.explaining import Onward
from trainer.asking.screen import Bar, RoundScreen, TurnScreen
from trainer.classes.assignments.due import Reminder, reminder_for
from trainer.rounds.examples import ExampleWay, answers_of, ways_of
from trainer.rounds.models import Attempt, Round
from trainer.rounds.origins import EXAMPLE, PRACTICE
from trainer.teaching.examples import EXAMPLES, Example
from trainer.teaching.questions.hand import MOVES, MoveQuestion
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.hands import ExampleHand
from trainer.web.addresses import url
from trainer.web.tiles import Looks
from trainer.words.drills import short_title


def screen_of(round_: Round) -> type[TurnScreen]:
    usual = TurnScreen if round_.is_endless else RoundScreen
    return {PRACTICE: PracticeScreen, EXAMPLE: ExampleScreen}.get(round_.origin, usual)


class PracticeScreen(TurnScreen):
    """A turn of endless practice, from which the drill and the rules can be changed."""

    template = "practice/endless.html"

    @classmethod
    def onward(cls, visitor: Visitor, attempt: Attempt) -> Onward:
        return super().onward(visitor, attempt)._replace(is_swapped_in=True)

    @property
    def drill(self) -> Drill:
        return cast(Drill, self.round.source)

    @cached_property
    def bar(self) -> Bar:
        form = self.round.onward.replace(url("practice"), url("drills"), 1)
        return Bar(short_title(self.drill), form)

    @property
    def looks(self) -> Looks:
        return replace(
            super().looks, rules_address=url("settings", next=practice_address(self.drill))
        )

    @property
    def reminder(self) -> Reminder | None:
        return reminder_for(self.visitor.learner)


class Tabs(NamedTuple):
    """An example with how far the learner is in it. `current` is the way on the screen."""

    example: Example
    ways: dict[str, ExampleWay]
    current: str = ""

    @classmethod
    def of(cls, visitor: Visitor, number: int, current: str = "") -> "Tabs":
        return cls(EXAMPLES[number], ways_of(visitor)[number], current)

    @property
    def resume(self) -> ExampleWay | None:
        return next((way for way in self.ways.values() if not way.is_done), None)


class ExampleScreen(TurnScreen):
    """A turn at an example, which is worked a move at a time and then tested."""

    template = "practice/examples/question.html"
    fragment = "practice/examples/turn_in_place.html"

    @property
    def tabs(self) -> Tabs:
        shown = self.asking or self.explanation
        current = "work" if shown and isinstance(shown.question, MoveQuestion) else "test"
        return Tabs.of(self.visitor, cast(ExampleHand, self.round.source).number, current)

    @classmethod
    def onward(cls, visitor: Visitor, attempt: Attempt) -> Onward:
        number = cast(ExampleHand, attempt.question.round.source).number
        work, test, vary = (url(f"example_{way}", number) for way in ("work", "test", "vary"))
        if isinstance(question := attempt.question.question, MoveQuestion):
            step = question.move + 1
            again = f"{work}?step={step}"
            onward = f"{work}?step={step + 1}" if step < len(MOVES) else test
        elif attempt.is_right and (remark := _why_not_passed(visitor, number)):
            return Onward(vary, remark=remark)
        else:
            again, onward = test, vary
        again = "" if attempt.marks.is_own_success else again
        return Onward(onward, is_swapped_in=onward != vary, again=again)


def _why_not_passed(visitor: Visitor, number: int) -> str:
    """What to say of a right answer that recent help keeps from passing the test."""
    left = answers_of(visitor.learner)[number].help_left(timezone.now())
    if not left or ways_of(visitor)[number]["test"].is_done:
        return ""
    minutes = ceil(left / timedelta(minutes=1))
    words = ngettext(
        "You had help with this hand. To pass, take the test again in %(count)s minute.",
        "You had help with this hand. To pass, take the test again in %(count)s minutes.",
        minutes,
    )
    return words % {"count": minutes}
