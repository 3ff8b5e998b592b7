"""The sources of exams: a whole paper, a diagnostic for one, and a short round of a section."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from random import Random
from typing import Self

from scoring import Rules
from trainer.teaching.exam.papers import BUILT, FORMATS, rules_of, set_paper
from trainer.teaching.exam.preparing import diagnostic_of, round_length
from trainer.teaching.exam.sections import SECTIONS, section_drill
from trainer.teaching.history import History
from trainer.teaching.questions.base import Question
from trainer.teaching.sources.base import Choices, Source
from trainer.teaching.sources.drill import Drill, WholeHands


@dataclass(frozen=True, kw_only=True)
class ExamPaper(WholeHands):
    """A paper in one format. One that was built from sections cannot be dealt again."""

    kind = "paper"

    format: str

    @classmethod
    def choices(cls) -> Choices:
        return {"format": {*FORMATS, BUILT}}

    def under(self, rules: Rules) -> Self:
        return super().under(rules_of(self.format, rules))

    def deal(self, length: int, rng: Random, kept: Sequence[Question] = ()) -> list[Question]:
        return list(kept) or set_paper(self.format, self.rules, rng)


@dataclass(frozen=True, kw_only=True)
class ExamSection(Source):
    """A few questions of one section, without the clock."""

    kind = "section"

    section: str

    @classmethod
    def choices(cls) -> Choices:
        return {"section": SECTIONS}

    @property
    def length(self) -> int:
        return round_length(self.section)

    @property
    def endless(self) -> Drill:
        return section_drill(self.section, self.rules)

    def question_at(self, position: int, rng: Random) -> Question:
        return self.endless.question(rng)


@dataclass(frozen=True, kw_only=True)
class Diagnostic(WholeHands):
    """A question or a few from each section of a paper, without the clock."""

    kind = "diagnostic"

    format: str

    @classmethod
    def choices(cls) -> Choices:
        return {"format": FORMATS}

    @property
    def length(self) -> int:
        return len(diagnostic_of(FORMATS[self.format]))

    def question_at(self, position: int, rng: Random) -> Question:
        kinds = diagnostic_of(FORMATS[self.format])
        # A round that is under way keeps its length, whatever becomes of the format.
        return section_drill(kinds[position % len(kinds)], self.rules).question(rng)

    def untaught(self, question: Question, history: History) -> Set[str]:
        return frozenset()  # it is there to find out what they were taught elsewhere
