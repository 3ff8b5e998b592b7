"""The forms of a step's questions: what each asks, and what it gives."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import ClassVar, NamedTuple

from scoring import Rules, Score
from scoring.yaku import ORDINARY_KEYS
from trainer.teaching.cells import Cell
from trainer.teaching.questions.asks import has_tiles_for
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.cell import CellQuestion
from trainer.teaching.questions.choice import deal_choice
from trainer.teaching.questions.fu_sets import FuSetsQuestion, deal_fu_sets
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.questions.item import deal_item
from trainer.teaching.questions.needs import needed_for
from trainer.teaching.questions.settlement import with_scores

_MOST_OPTIONS = 9


class Material(NamedTuple):
    """What a question is made from. `skill` is the one aimed at, and `hand` deals a hand for it."""

    rules: Rules
    known: frozenset[str]
    teaches: tuple[str, ...]
    skill: str | None
    hand: Callable[[], Score]


class Form(ABC):
    is_scored: ClassVar[bool] = False
    # Otherwise it only leads in, and a right answer is no sign of the step's skills.
    shows_skills: ClassVar[bool] = True

    @abstractmethod
    def question(self, material: Material, rng: Random) -> Question: ...

    @property
    def gives_han(self) -> bool:
        return False

    def needs(self, score: Score) -> set[str]:
        """What must have been taught before it shows this hand."""
        return set()


@dataclass(frozen=True)
class Choosing(Form):
    shows_skills = False

    topic: str

    def question(self, material: Material, rng: Random) -> Question:
        return deal_choice(self.topic, material.hand, material.rules, rng)


@dataclass(frozen=True)
class Dealing(Form):
    """A question that shows no hand, and deals itself."""

    deal: Callable[[Rules, Random], Question]

    def question(self, material: Material, rng: Random) -> Question:
        return self.deal(material.rules, rng)


@dataclass(frozen=True)
class OnItem(Form):
    """A question on the fu of one set, pair or wait."""

    part: str

    def question(self, material: Material, rng: Random) -> Question:
        dealt = (deal_item(self.part, material.rules, rng) for _ in count())
        taught = (each for each in dealt if each.needs <= material.known)
        return next(each for each in taught if material.skill in (None, *each.needs))


@dataclass(frozen=True)
class TappingSets(Form):
    """A question on which sets score fu, and with `has_pair` whether the pair does."""

    has_pair: bool = False

    def needs(self, score: Score) -> set[str]:
        return FuSetsQuestion.about(score, self.has_pair).needs

    def question(self, material: Material, rng: Random) -> Question:
        return deal_fu_sets(material.hand, has_pair=self.has_pair)


@dataclass(frozen=True)
class OnHand(Form):
    is_scored = True

    asks: tuple[str, ...]
    givens: tuple[str, ...] = ()

    @property
    def gives_han(self) -> bool:
        return "han" in self.givens

    def needs(self, score: Score) -> set[str]:
        """The skills needed. Yaku count even if only fu are asked, as they are explained."""
        named = set() if self.gives_han else needed_for(score, {"han"})
        return named | HandQuestion.about(score, self.asks, self.givens).needs

    def question(self, material: Material, rng: Random) -> Question:
        question = HandQuestion.about(material.hand(), self.asks, self.givens)
        if "yaku" not in self.asks:
            return question
        taught = [key for key in question.box("yaku").options if key in material.known]
        new = [key for key in material.teaches if key in ORDINARY_KEYS and key not in taught]
        new = [key for key in new if has_tiles_for(key, material.rules)]
        offered = {*taught, *new[: max(_MOST_OPTIONS - len(taught), 0)]}
        return replace(question, offered=tuple(key for key in ORDINARY_KEYS if key in offered))


@dataclass(frozen=True)
class OnCell(OnHand):
    """A question that gives a hand's han and fu, without its tiles."""

    asks: tuple[str, ...] = ("call",)
    givens: tuple[str, ...] = ("han", "fu")

    def question(self, material: Material, rng: Random) -> Question:
        score = material.hand()
        cell = Cell(score.best.han, score.best.fu, score.win.is_dealer, score.win.tsumo)
        return CellQuestion(cell, material.rules)


@dataclass(frozen=True)
class Settling(OnHand):
    """A question on everyone's score after a win."""

    asks: tuple[str, ...] = ("pay",)

    def question(self, material: Material, rng: Random) -> Question:
        return replace(with_scores(material.hand(), rng), givens=self.givens)
