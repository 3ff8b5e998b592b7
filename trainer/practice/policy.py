"""A mode is a round's policy: what is dealt, when it ends, when marks show, and where it leads."""

from collections.abc import Callable, Sequence, Set
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from django.urls import reverse

from trainer.practice.drill_form import practice_address, stored_drill
from trainer.practice.leading import Stop
from trainer.teaching.assessment import assess
from trainer.teaching.coach import Pick
from trainer.teaching.drills import Drill
from trainer.teaching.history import History
from trainer.teaching.questions.base import Answer, Marks, Question
from trainer.web.tiles import Looks

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from trainer.accounts.visitors import Visitor
    from trainer.practice.models import Attempt, Round, StoredQuestion

MODES: dict[str, type["Mode"]] = {}


class Dealt(NamedTuple):
    """`pick` is the coach's reason for it, if the coach chose."""

    question: Question
    pick: Pick | None = None


class Onward(NamedTuple):
    """Where an explanation leads: on, and after a miss perhaps back for another go.

    `remark` says what the answer means for that.
    """

    address: str = ""
    stays_on_stage: bool = False
    again: str = ""
    remark: str = ""


class Bar(NamedTuple):
    """The line above a question. It has a link to the drills, or else counts."""

    title: str
    drills_address: str = ""
    number: int = 0
    length: int | None = None
    right: int | None = None
    seconds_left: int | None = None
    closes_at: datetime | None = None
    when_time_is_up: str = ""


class Mode:
    """Defining a subclass is all that adds one. `key` is what a round stores as its `mode`."""

    key: ClassVar[str]
    name: ClassVar["StrOrPromise"]
    length: ClassVar[int | None] = None
    time_limit: ClassVar[timedelta | None] = None
    # Anyone may start it, with `?play=KEY` in a drill's address.
    is_play: ClassVar[bool] = False
    # It has one round a drill, and its questions are stored only as they are answered.
    is_endless: ClassVar[bool] = False
    # Its answers are drafts until it is handed in.
    is_paper: ClassVar[bool] = False
    # Otherwise the marks show when the round ends.
    marks_at_once: ClassVar[bool] = True
    # Otherwise each question follows the learner's own rules, unless the address names some.
    fixes_rules: ClassVar[bool] = True
    keeps_best: ClassVar[bool] = False
    # Whether a finished round changes the learner's summary, by `keep_result`.
    keeps_result: ClassVar[bool] = False
    # Otherwise its result counts marks, of which a question may have several.
    counts_questions: ClassVar[bool] = False
    # Whether the learner may be told of other work to do.
    allows_reminders: ClassVar[bool] = False
    # Whether its mixed hands show how wide the coach's hands should be.
    is_gauge: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        MODES[cls.key] = cls

    def __init__(self, round_: "Round") -> None:
        self.round = round_

    @classmethod
    def settings(cls, wanted: Drill) -> Drill:
        """The drill that it plays when this one is asked for."""
        return wanted

    @classmethod
    def length_of(cls, drill: str) -> int | None:
        """How many questions a round of this drill has, if that is fixed."""
        return cls.length

    @property
    def drill(self) -> Drill:
        return stored_drill(self.round.drill)

    @property
    def title(self) -> str:
        return self.round.title or str(self.name)

    @property
    def address(self) -> str:
        """It shows the next question, and in the end the result."""
        return reverse("round", args=[self.round.id])

    @property
    def replay_address(self) -> str:
        """It starts another round like this one, if the mode `is_play`."""
        return practice_address(self.round.drill, self.key)

    @property
    def rules_address(self) -> str:
        """Where the learner may change the rule set, if they may."""
        return ""

    @property
    def is_unaided(self) -> bool:
        """Whether a right first try proves the skills that it needed."""
        return self.drill.is_mixed and not self.drill.book

    @property
    def untaught(self) -> Set[str]:
        """The skills that its learner is not expected to have met."""
        return frozenset()

    @property
    def allows_hints(self) -> bool:
        """Hints and "Show me" are never for a contest, nor while the marks are kept back."""
        return self.is_open_to_help and not self.keeps_best

    @property
    def is_open_to_help(self) -> bool:
        """Otherwise a question does not even link its terms, whose definitions give values away."""
        return self.round.is_revealed and not self.is_paper

    def looks(self, preferred: Looks) -> Looks:
        return replace(preferred, rules_address=self.rules_address)

    def deal(self, position: int, rng: Random, history: Callable[[], History]) -> Dealt:
        return Dealt(self.drill.question(rng))

    def assess(
        self, stored: "StoredQuestion", answer: Answer, history: History, *, is_first_try: bool
    ) -> Marks:
        is_unaided = is_first_try and self.is_unaided
        runs, untaught = history.slip_runs, self.untaught
        return assess(stored.question, answer, runs, is_unaided=is_unaided, untaught=untaught)

    def is_ended_by(self, attempt: "Attempt") -> bool:
        """Besides running out of questions or of time."""
        return False

    def note(self, visitor: "Visitor", attempt: "Attempt") -> None:
        """Keeps whatever the mode remembers of an answer, beyond the attempt."""

    def note_hint(self, visitor: "Visitor", question: Question) -> None:
        """Keeps whatever the mode remembers of a hint, beyond the question that it was taken at."""

    def keep_result(self, history: History, answers: Sequence[Marks]) -> None:
        """It runs again whenever the summary is rebuilt, so it may rest only on what is stored."""

    def onward(self, visitor: "Visitor", attempt: "Attempt") -> Onward:
        return Onward(self.address, stays_on_stage=True)

    def bar(self, position: int) -> Bar | None:
        round_ = self.round
        return Bar(
            self.title,
            number=position + 1,
            length=round_.length,
            right=None if round_.length or not round_.is_revealed else round_.right_so_far,
            seconds_left=None if round_.finished_at else round_.seconds_left,
            closes_at=round_.closes_at,
            when_time_is_up=self.address if round_.is_stored else "",
        )

    @property
    def practice_after(self) -> str:
        """The drill that follows when one of its questions is asked again."""
        return ""

    @property
    def focus(self) -> Sequence[str]:
        """The skills that its recap names first."""
        return self.drill.skill

    @property
    def own_stop(self) -> Stop | None:
        """Where its recap leads, if not along the learner's own path."""
        return None

    @property
    def side_road(self) -> Stop | None:
        """What its recap offers besides carrying on."""
        return None

    def remarks(self, attempts: Sequence["Attempt"]) -> list[str]:
        """What its result says under the count of right answers."""
        return []


def modes_that(test: Callable[[type[Mode]], bool]) -> list[str]:
    return [key for key, mode in MODES.items() if test(mode)]
