"""A mode is a round's policy: what is dealt, when it ends, when marks show, and where it leads."""

from collections.abc import Callable, Sequence, Set
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from django.urls import reverse

from trainer.practice.drill_form import practice_address, stored_drill
from trainer.practice.leading import Stop
from trainer.teaching.assessment import Circumstances
from trainer.teaching.coach import Pick
from trainer.teaching.drills import Drill
from trainer.teaching.grading import QuestionGrade
from trainer.teaching.history import History
from trainer.teaching.path.standing import untaught
from trainer.teaching.questions.base import Question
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
    # In a round whose length is not fixed, about how many questions are still unanswered.
    left: int | None = None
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
    # Whether its questions were asked before, so that their answers may have been read.
    is_second_go: ClassVar[bool] = False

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
    def is_narrow(self) -> bool:
        """Whether the learner can tell beforehand what a question will need."""
        return not self.drill.is_mixed

    @property
    def teaches(self) -> Sequence[str]:
        """The skills whose teaching comes before its first question."""
        return ()

    def untaught(self, question: Question, history: History) -> Set[str]:
        """The skills in which no mistake is named."""
        return untaught(history, question.rules) - {*question.skills, *question.needs}

    @property
    def allows_hints(self) -> bool:
        """Hints and "Show me" are never for a contest, nor while the marks are kept back."""
        return self.is_open_to_help and not self.keeps_best

    @property
    def allows_giving_up(self) -> bool:
        """Whether the learner may ask for the answer without giving one."""
        return self.allows_hints

    @property
    def is_open_to_help(self) -> bool:
        """Otherwise a question does not even link its terms, whose definitions give values away."""
        return self.round.is_revealed and not self.is_paper

    def looks(self, preferred: Looks) -> Looks:
        return replace(preferred, rules_address=self.rules_address)

    def deal(self, position: int, rng: Random, history: Callable[[], History]) -> Dealt:
        return Dealt(self.drill.question(rng))

    def circumstances(
        self, stored: "StoredQuestion", number: int, hints: int, history: History
    ) -> Circumstances:
        """Of that try at a question, after so many hints."""
        return Circumstances(
            is_narrow=self.is_narrow,
            has_book=self.drill.book,
            is_retry=number > 1 or self.is_second_go,
            is_on_paper=self.is_paper,
            hints=hints,
            taught=self.teaches if (stored.position, number) == (0, 1) else (),
            untaught=self.untaught(stored.question, history),
        )

    def is_ended_by(self, attempt: "Attempt", history: History) -> bool:
        """Besides running out of questions or of time."""
        return False

    def keep_result(self, history: History, grades: Sequence[QuestionGrade]) -> None:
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

    def is_passed(self, grades: Sequence[QuestionGrade]) -> bool | None:
        """None if it has no pass mark."""
        return None

    def remarks(self, grades: Sequence[QuestionGrade]) -> list[str]:
        """What its result says under the count of right answers."""
        return []


def modes_that(test: Callable[[type[Mode]], bool]) -> list[str]:
    return [key for key, mode in MODES.items() if test(mode)]
