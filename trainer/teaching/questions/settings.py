"""The settings of a drill, from which a kind of question deals."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from scoring import Rules, Score
from trainer.teaching.dealer import ImpossibleOrderError, Order
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.mixes import deal_from
from trainer.teaching.skills.hard import HARD

_REDEALS = 50


@dataclass(frozen=True, kw_only=True)
class DrillSettings(ABC):
    """A drill's settings, which are the parameters of its address. None leaves a thing to chance.

    `like` is the number of an example whose kind of hand to deal, and `book` opens the table.
    `step` deals the last form of a step of the path, and `unit` the questions of a unit's check.
    `hard` deals only hard hands, and `shot_clock` is the seconds for each question.
    """

    rules: Rules
    drill: str = "hand"
    ask: tuple[str, ...] = ("han", "fu", "pay")
    mix: str = ""
    hard: bool = False
    skill: tuple[str, ...] = ()
    like: int | None = None
    han: int | None = None
    fu: int | None = None
    dealer: bool | None = None
    tsumo: bool | None = None
    closed: bool | None = None
    honba: bool | None = None
    deposits: bool | None = None
    range: str = "70"
    book: bool = False
    shot_clock: int | None = None
    step: str = ""
    unit: int | None = None

    @abstractmethod
    def check(self) -> None:
        """Checks that the drill deals. It raises `ImpossibleOrderError` either always or never."""

    @property
    def order(self) -> Order:
        names = ("han", "fu", "dealer", "tsumo", "closed", "honba", "deposits")
        order = Order(**{name: getattr(self, name) for name in names})
        order = order & HARD if self.hard else order
        return order & EXAMPLES[self.like].alike if self.like else order

    @property
    def is_mixed(self) -> bool:
        """Whether the learner cannot tell from the settings what a hand will need."""
        fixed = (self.like, self.han, self.fu, self.dealer, self.tsumo, self.closed, self.unit)
        is_aimed = self.skill or self.step or self.hard
        return not is_aimed and all(setting is None for setting in fixed)

    def aimed_at(self, *skills: str) -> Self:
        return replace(self, skill=skills) if any(skills) else self

    def hand(self, rng: Random, suited: Order | None = None) -> Score:
        """A hand `suited` to the question, for any of the skills that the settings allow."""
        refusal = ImpossibleOrderError("no_such_hand")
        for skill in rng.sample(self.skill, len(self.skill)) or [""]:
            try:
                if len(self.skill) > 1:
                    self.aimed_at(skill).check()  # so that a hopeless skill is searched only once
                return self._hand_for(skill or None, suited, rng)
            except ImpossibleOrderError as error:
                refusal = error
        raise refusal

    def _hand_for(self, skill: str | None, suited: Order | None, rng: Random) -> Score:
        """A suited hand, picked from the mix to keep its proportions, or if rare built to order."""
        mix, order = self.mix or "real", self.order
        if suited is None:
            return deal_from(mix, skill, order, self.rules, rng)
        for _ in range(_REDEALS):
            if suited.is_met_by(score := deal_from(mix, skill, order, self.rules, rng)):
                return score
        return deal_from(mix, skill, order & suited, self.rules, rng)
