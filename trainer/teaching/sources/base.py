"""What all sources share."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence, Set
from dataclasses import dataclass, fields, replace
from datetime import date
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from scoring import Rules
from trainer.teaching.history import History
from trainer.teaching.marking.grading import Grade, QuestionGrade
from trainer.teaching.path import Step
from trainer.teaching.path.standing import untaught
from trainer.teaching.questions.base import Marks, Question

SOURCES: dict[str, type["Source"]] = {}
Choices = Mapping[str, Container[Any]]


class SoFar(NamedTuple):
    """What a source can adapt to: the learner's history, and their answers in this round."""

    history: History
    answers: Sequence[Marks]
    day: date


@dataclass(frozen=True, kw_only=True)
class Source(ABC):
    """What a round asks. A subclass that names its `kind` enters `SOURCES` under that name."""

    kind: ClassVar[str]
    # The share of right answers that passes a finished round, if it can be passed.
    pass_percent: ClassVar[int | None] = None
    # Whether a finished round changes the learner's history, by `keep_result`.
    keeps_result: ClassVar[bool] = False
    # Whether it adapts even as homework, which is otherwise dealt whole beforehand.
    is_adaptive: ClassVar[bool] = False

    rules: Rules

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):
            SOURCES[cls.kind] = cls

    # --- Storing

    def to_data(self) -> dict[str, Any]:
        """Its fields besides the rules, without those that have their defaults."""
        own = (each for each in fields(self) if each.name != "rules")
        return {f.name: value for f in own if (value := getattr(self, f.name)) != f.default}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        """Reads a stored source. Raises `ValueError` for a value not among its `choices`."""
        for name, known in cls.choices().items():
            given = data.get(name, [])
            for value in given if isinstance(given, list) else [given]:
                if value not in known:
                    raise ValueError(f"there is no {name} {value!r}")
        values = {name: tuple(v) if isinstance(v, list) else v for name, v in data.items()}
        return cls(rules=rules, **values)

    @classmethod
    def choices(cls) -> Choices:
        """The values that each field may have, for those that name something."""
        return {}

    def as_it_was_set(self) -> "Source":
        """The source that a stored one deals by, where this release would not accept it."""
        return self

    def under(self, rules: Rules) -> Self:
        return replace(self, rules=rules)

    # --- Dealing

    @property
    def length(self) -> int | None:
        """Its own number of questions, if it has one."""
        return None

    @property
    def most_together(self) -> int | None:
        """How many it can ask together before one gives another away, if there is a limit."""
        return None

    @property
    def endless(self) -> "Source":
        """The source of any number of questions like its own."""
        return self

    def aimed_at(self, *skills: str) -> "Source":
        """This source narrowed to questions that need one of these skills, if it can be."""
        return self

    def check(self) -> None:
        """Raises `ImpossibleOrderError` or `ScoringError` if it cannot be dealt."""
        if self.endless is not self:
            self.endless.check()

    @abstractmethod
    def question_at(self, position: int, rng: Random) -> Question: ...

    def deal(self, length: int, rng: Random, kept: Sequence[Question] = ()) -> list[Question]:
        """Deals a whole round beforehand, apart from the questions already `kept`."""
        return [*kept[:length], *(self.question_at(at, rng) for at in range(len(kept), length))]

    def question_after(self, so_far: SoFar, rng: Random) -> Question:
        """The next question of a round that adapts."""
        return self.question_at(len(so_far.answers), rng)

    def is_satisfied(self, so_far: SoFar) -> bool:
        """Whether a round that adapts can end before its length."""
        return False

    def likely_left(self, answers: Sequence[Marks]) -> int | None:
        """About how many questions an adapting round has left. None if it never ends early."""
        return None

    # --- What its answers show

    @property
    def steps(self) -> list[Step]:
        """The steps of the path that it deals from."""
        return []

    @property
    def is_narrow(self) -> bool:
        """Whether the learner can tell beforehand what a question will need."""
        return False

    @property
    def shows_table(self) -> bool:
        """Whether the score table is open beside its questions."""
        return False

    @property
    def seconds_each(self) -> int | None:
        """Its shot clock, if it has one. A late answer is marked like any other."""
        return None

    @property
    def shows_indicators(self) -> bool:
        """Whether dora are shown by their indicators, whatever the learner prefers."""
        return False

    @property
    def focus(self) -> Sequence[str]:
        """The skills that its recap names first."""
        return ()

    def untaught(self, question: Question, history: History) -> Set[str]:
        """The skills in which no mistake is named."""
        return untaught(history, question.rules) - {*question.skills, *question.needs}

    def own_grade(self, answers: Sequence[Marks]) -> Grade | None:
        """The grade for these first tries, if it is not the sum of what the questions earned."""
        return None

    def still_to_learn(self, answers: Sequence[Marks]) -> list[str] | None:
        """The skills that have not earned their mark. None unless its mark counts skills."""
        return None

    def keep_result(self, history: History, grades: Sequence[QuestionGrade]) -> None:  # noqa: B027
        """Notes a finished round. It runs again whenever the history is rebuilt."""
