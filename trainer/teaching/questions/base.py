"""What all questions share: boxes to fill in, reading an answer, and marks."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from scoring import Rules
from scoring.rules import DEFAULT_RULES
from scoring.tiles import Tile
from scoring.win import Situation
from trainer.teaching.learner.evidence import Demand, Evidence
from trainer.teaching.marking.diagnosis import Diagnosis
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions.entries import Entry
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.reading import typed
from trainer.teaching.skills import DRILL_SKILLS
from trainer.teaching.slips import Finding

NO_YAKU = "no_yaku"
PARTS = ("han", "fu", "pay")
# The settings of a drill that narrow the winning hands that it deals, and those for their sticks.
HAND_SETTINGS = ("mix", "hard", "skill", "like", "han", "fu", "dealer", "tsumo", "closed")
STICK_SETTINGS = ("honba", "deposits")
_MOST_MARKS = 5  # han, fu and three payments

# As typed: one string a box, with several choices joined by commas.
Typed = Mapping[str, str]
Answer = Mapping[str, Any]


class Box(NamedTuple):
    """One thing asked. `entry` says how it is typed, and `part` which part it counts towards.

    `label` is the key of its words, which may mention `about`.
    """

    name: str
    part: str
    entry: Entry
    expected: Any
    label: str
    about: Any = None
    tiles: Sequence[Tile] = ()
    options: Sequence[str] = ()
    decides: bool = True
    also_right: Sequence[Any] = ()

    def accepts(self, given: Any) -> bool:
        return bool(given == self.expected or given in self.also_right)

    def read(self, text: str, rules: Rules = DEFAULT_RULES) -> Any:
        return self.entry.read(text, self.options, rules)


@dataclass(frozen=True)
class Mark:
    """The mark for one box. `right` is None if it did not count, as with fu at mangan."""

    name: str
    part: str
    given: Any
    expected: Any
    right: bool | None
    # What was typed, if it could not be read. An explanation fills it in; it is not stored.
    unread: str = ""


class Verdict(StrEnum):
    """What became of an answer. One that is `HINTED` was right, with a hint."""

    RIGHT = auto()
    HINTED = auto()
    WRONG = auto()
    SHOWN = auto()

    @property
    def look(self) -> str:
        """Its class on a page, and the value of `data-verdict`."""
        return Verdict.RIGHT if self is Verdict.HINTED else self

    @property
    def is_wrong(self) -> bool:
        return self is Verdict.WRONG


@dataclass(frozen=True)
class Marks:
    """The verdict and each box's mark. `assess` adds the rest when the attempt is recorded."""

    right: bool
    items: list[Mark] = field(default_factory=list)
    # The marks that the answer earns on a paper, out of those that the question is worth.
    earned: int = 0
    worth: int = 1
    # Whether the payment is right for the learner's own han and fu.
    follows: bool = False
    # The slips that fit, the likeliest first, and each one's share among those of its part.
    slips: list[str] = field(default_factory=list)
    slip_shares: dict[str, float] = field(default_factory=dict)
    # The skills at fault, each with the chance that it failed, as it seemed at the time.
    blame: dict[str, float] = field(default_factory=dict)
    # What it says of the learner's skills. Marks from before the learner model have none.
    evidence: Evidence | None = None
    cell: str = ""
    # How many hints were taken, and whether the learner then asked to be shown the answer.
    hints: int = 0
    was_shown: bool = False
    # The slips in detail, while the answer is fresh. They are not stored.
    findings: Sequence[Finding] = field(default=(), compare=False)

    @property
    def verdict(self) -> Verdict:
        if self.was_shown:
            return Verdict.SHOWN
        if not self.right:
            return Verdict.WRONG
        return Verdict.HINTED if self.hints else Verdict.RIGHT

    @property
    def telling(self) -> list[Mark]:
        """The marks worth showing: no idle box, no right 0, and in a long list no right one."""
        counted = [m for m in self.items if m.right is False or (m.right and m.expected != 0)]
        return counted if len(counted) <= _MOST_MARKS else [m for m in counted if not m.right]

    def are_right_in(self, boxes: Sequence[Box]) -> bool:
        return {box.name for box in boxes} <= {mark.name for mark in self.items if mark.right}

    @property
    def was_helped(self) -> bool:
        return self.was_shown or self.hints > 0

    @property
    def is_own_success(self) -> bool:
        return self.right and not self.was_helped

    @property
    def parts(self) -> dict[str, bool]:
        """Whether han, fu and payment were each right, for those that counted."""
        counted = [mark for mark in self.items if mark.right is not None]
        return {
            part: all(mark.right for mark in counted if mark.part == part)
            for part in PARTS
            if any(mark.part == part for mark in counted)
        }


class UnreadableAnswerError(ValueError):
    """An answer that cannot be read. `reasons` holds a message key for each such box."""

    def __init__(self, reasons: dict[str, str]) -> None:
        super().__init__(reasons)
        self.reasons = reasons


KINDS: dict[str, type["Question"]] = {}


class Question(ABC):
    """A kind of question. A subclass that names its `kind` enters `KINDS` under that name.

    `drills` are the keys of the drills that it deals: just its `kind`, unless it says otherwise.
    `settings` are the fields of a `Drill` that it follows, besides the rules.
    """

    kind: ClassVar[str]
    drills: ClassVar[tuple[str, ...]]
    settings: ClassVar[tuple[str, ...]] = ()
    rules: Rules

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" in vars(cls):
            cls.drills = vars(cls).get("drills", (cls.kind,))
            KINDS[cls.kind] = cls

    @classmethod
    def settings_of(cls, drill: str) -> tuple[str, ...]:
        return cls.settings

    @classmethod
    @abstractmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> "Question":
        """Deals a question. Raises `ImpossibleOrderError` if the drill's settings allow none."""

    @classmethod
    def deal_beside(
        cls, asked: Sequence["Question"], drill: DrillSettings, rng: Random
    ) -> "Question":
        """Deals one more for a sheet or an assignment, which those `asked` must not give away."""
        return cls.deal(drill, rng)

    @classmethod
    def most_together(cls, rules: Rules) -> int | None:
        """How many can be asked together before one gives another away, if there is a limit."""
        return None

    @property
    @abstractmethod
    def boxes(self) -> list[Box]: ...

    @property
    def compared_boxes(self) -> list[Box]:
        """The boxes by which different people's marks line up, each under its mark's name."""
        return [box for box in self.boxes if box.decides]

    @property
    def headline_boxes(self) -> list[Box]:
        return self.boxes

    @property
    def right_answers(self) -> list[list[Box]]:
        """Its boxes once for each different answer that is right, the usual one first."""
        return [self.boxes]

    def box(self, name: str) -> Box:
        return next(box for box in self.boxes if box.name == name)

    @abstractmethod
    def to_data(self) -> dict[str, Any]:
        """What defines the question besides its rules. Never any part of the answer."""

    @classmethod
    @abstractmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self: ...

    @property
    def record(self) -> dict[str, Any] | None:
        """The hand as the `score` command reads it, if the question is about one win."""
        return None

    @property
    def notation(self) -> str:
        """The hand as mpsz, if the question is about counting tiles."""
        return ""

    @property
    def has_yaku(self) -> bool:
        return True

    @property
    def offers_no_yaku(self) -> bool:
        return False

    @property
    def worth(self) -> int:
        return 1

    @property
    def hints(self) -> list[Hint]:
        """Its hints, the least telling first. The default points at the first part asked."""
        part = self.boxes[0].part
        return [Hint(f"look_{part}")] if part in PARTS else []

    def earned(self, marks: Marks) -> int:
        """The marks that an answer earns: the worth, shared among the boxes and rounded down."""
        counted = [mark.right for mark in marks.items if mark.right is not None]
        return self.worth if marks.right else self.worth * sum(counted) // max(len(counted), 1)

    def ways(self, answer: Answer) -> list["Way"]:
        """The simple questions that a compound one is made of. They are diagnosed one by one."""
        return []

    def read(self, entered: Typed, *, as_on_paper: bool = False) -> Answer:
        """Reads what was typed. On paper nobody is asked again, so an unreadable box is None."""
        if self.offers_no_yaku and NO_YAKU in entered:
            return {NO_YAKU: True}
        answer: dict[str, Any] = {}
        reasons = {}
        for box in self.boxes:
            try:
                answer[box.name] = box.read(entered.get(box.name, ""), self.rules)
            except typed.UnreadableError as error:
                answer[box.name], reasons[box.name] = None, error.reason
        is_blank = all(typed.is_blank(entered.get(box.name, "")) for box in self.boxes)
        if is_blank and not reasons:
            reasons = {self.boxes[0].name: "blank"}
        if reasons and not as_on_paper:
            raise UnreadableAnswerError(reasons)
        return answer

    def faults(self, entered: Typed) -> dict[str, str]:
        """Why each box is not yet an answer. This says nothing of whether an answer is right."""
        try:
            self.read(entered)
        except UnreadableAnswerError as error:
            return error.reasons
        return {}

    def unread(self, entered: Typed) -> dict[str, str]:
        """The text that could not be read, by the name of its mark."""
        texts = {name: entered.get(name, "").strip() for name in self.faults(entered)}
        return {name: text for name, text in texts.items() if text}

    def mark(self, answer: Answer) -> Marks:
        return mark_boxes(self.boxes, answer)

    def diagnose(self, answer: Answer) -> Diagnosis:
        marks = self.mark(answer)
        return Diagnosis(follows=True) if marks.right else self.diagnose_miss(answer, marks)

    def diagnose_miss(self, answer: Answer, marks: Marks) -> Diagnosis:
        """The slips that would give this wrong answer."""
        return Diagnosis()

    def tiles_of(self, finding: Finding) -> list[Tile]:
        """The tiles on the table that a finding is about."""
        return [tile for block in finding.blocks for tile in block]

    @property
    def skills(self) -> list[str]:
        """The skills that would change the answer if they were got wrong."""
        return [self.kind] if self.kind in DRILL_SKILLS else []

    @property
    def needs(self) -> set[str]:
        """The skills that must have been taught before it is asked."""
        return set(self.skills)

    @property
    def demand(self) -> Demand:
        needs, skills = self.needs, set(self.skills)
        return Demand(sorted(needs & skills), sorted(skills - needs), sorted(needs - skills))

    @property
    def has_givens(self) -> bool:
        """Whether it states a number that the learner would have to find at a table."""
        return False

    @property
    def pays_for_counts(self) -> bool:
        """Whether its payment also answers for any han or fu that have no box."""
        return False

    @property
    def table_cell(self) -> str:
        """Where on the score table the answer belongs, if anywhere."""
        return ""

    @property
    def table_situation(self) -> Situation | None:
        """The situation whose quarter of the score table an open book shows."""
        return None

    @property
    def slides(self) -> list[str]:
        """The slides in which a projector shows the working."""
        return ["answer"]

    def counted(self, marks: Marks) -> "Question | None":
        """The same hand asked item by item, which settles which of several slips it was."""
        return None


class Way(NamedTuple):
    """One simple question of a compound one, which asks it in `box`. `answer` may be None."""

    box: Box
    question: Question
    answer: Answer | None


def mark_boxes(boxes: Sequence[Box], answer: Answer) -> Marks:
    items = [
        Mark(
            box.name,
            box.part,
            answer.get(box.name),
            box.expected,
            box.accepts(answer.get(box.name)) if box.decides else None,
        )
        for box in boxes
    ]
    return Marks(all(mark.right is not False for mark in items), items)
