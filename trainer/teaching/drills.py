"""A drill says what to deal and what to ask of it."""

from dataclasses import dataclass, fields, replace
from random import Random
from typing import Any

from scoring import Rules, Score
from trainer.teaching.cells import LIMIT_HAN
from trainer.teaching.dealer import ImpossibleOrderError, Order
from trainer.teaching.dealer.budget import (
    OverBudgetError,
    Work,
    cached,
    giving_up_after,
    question_limit,
    spend,
)
from trainer.teaching.dealer.obstacles import plain_obstacle
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.mixes import deal_from
from trainer.teaching.path import STEPS, UNITS, Step
from trainer.teaching.questions import KINDS
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.hand import WHOLE_HAND
from trainer.teaching.skills import ALL_SKILLS

RANGES = ("70", "110", "limits")
_REDEALS = 50


@dataclass(frozen=True, kw_only=True)
class Drill:
    """The fields are the parameters of the drill's address. None leaves a thing to chance.

    `like` is the number of an example whose kind of hand to deal, and `book` opens the table.
    `step` deals the last form of a step of the path, and `unit` the questions of a unit's check.
    """

    rules: Rules
    drill: str = "hand"
    ask: tuple[str, ...] = WHOLE_HAND
    mix: str = ""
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
    step: str = ""
    unit: int | None = None

    def check(self) -> None:
        """Raises `ImpossibleOrderError`, always or never. Once it passes, the drill deals."""
        if self.unused:
            raise ImpossibleOrderError("unused_setting")
        if self.range == "limits" and self.han and self.han < LIMIT_HAN[0]:
            raise ImpossibleOrderError("contradiction")
        self._proven_question()

    def question(self, rng: Random) -> Question:
        """A fresh question, or the one that passed the check if the search gives up.

        Raises `OverBudgetError` if earlier dealing has spent the budget.
        """
        spend(Work.QUESTION)
        try:
            with giving_up_after(question_limit()):
                return _deal(self, rng)
        except ImpossibleOrderError:
            return self._proven_question()

    def _proven_question(self) -> Question:
        outcome = _trial(self, question_limit())
        if isinstance(outcome, str):
            raise ImpossibleOrderError(outcome)
        return outcome

    @property
    def chosen(self) -> list[str]:
        """The names of the settings that differ from their defaults, the rules apart."""
        return [name for name, default in _DEFAULTS.items() if getattr(self, name) != default]

    @property
    def unused(self) -> list[str]:
        """Those of the chosen settings that would make no difference to its questions."""
        if self.step or self.unit is not None:
            used: tuple[str, ...] = ("step" if self.step else "unit", "book")
        else:
            used = ("drill", *settings_of(self.drill))
        return [name for name in self.chosen if name not in used]

    def without_unused(self) -> "Drill":
        return replace(self, **{name: _DEFAULTS[name] for name in self.unused})

    @property
    def order(self) -> Order:
        names = ("han", "fu", "dealer", "tsumo", "closed", "honba", "deposits")
        order = Order(**{name: getattr(self, name) for name in names})
        return order & EXAMPLES[self.like].alike if self.like else order

    @property
    def steps(self) -> list[Step]:
        """The steps of the path that it deals from."""
        if self.step:
            return [STEPS[self.step]]
        return [] if self.unit is None else UNITS[self.unit].steps_under(self.rules)

    @property
    def is_mixed(self) -> bool:
        """Whether the learner cannot tell from the settings what a hand will need."""
        fixed = (self.like, self.han, self.fu, self.dealer, self.tsumo, self.closed, self.unit)
        return not (self.skill or self.step) and all(setting is None for setting in fixed)

    @property
    def is_coached(self) -> bool:
        """Whether the settings leave the choice of hands to the coach."""
        asks_all = self.drill == "call" or (self.drill == "hand" and self.ask == WHOLE_HAND)
        leaves_sticks = self.honba is None and self.deposits is None
        return asks_all and leaves_sticks and self.is_mixed and not self.mix

    def as_it_was_set(self) -> "Drill":
        """A stored drill on a rule value that is doubted since goes on with that value."""
        skills = STEPS[self.step].teaches if self.step else self.skill
        aims = [order for skill in skills for order in ALL_SKILLS[skill].orders]
        for orders in ([Order(han=self.han, fu=self.fu)], aims):
            if {plain_obstacle(order, self.rules) for order in orders} == {"unconfirmed"}:
                return replace(self, rules=replace(self.rules, unconfirmed=()))
        return self

    def aimed_at(self, skill: str) -> "Drill":
        return replace(self, skill=(skill,)) if skill else self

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
        """Picking suited hands from the mix keeps its proportions. Rare ones are built to order."""
        mix, order = self.mix or "real", self.order
        if suited is None:
            return deal_from(mix, skill, order, self.rules, rng)
        for _ in range(_REDEALS):
            if suited.is_met_by(score := deal_from(mix, skill, order, self.rules, rng)):
                return score
        return deal_from(mix, skill, order & suited, self.rules, rng)


_DEFAULTS: dict[str, Any] = {
    each.name: each.default for each in fields(Drill) if each.name != "rules"
}


def _deal(drill: Drill, rng: Random) -> Question:
    if drill.step:
        return STEPS[drill.step].last_question(drill.rules, rng)
    if drill.unit is not None:
        return UNITS[drill.unit].any_question(drill.rules, rng)
    return _kinds_by_drill()[drill.drill].deal(drill, rng)


@cached(512)
def _trial(drill: Drill, most_work: float) -> Question | str:
    """A question from a fixed seed, so that every process agrees, or the reason for none."""
    try:
        with giving_up_after(most_work):
            return _deal(drill, Random(0))
    except OverBudgetError:
        raise
    except ImpossibleOrderError as error:
        return error.reason


def settings_of(drill: str) -> tuple[str, ...]:
    """The names of the settings that the drill of this key follows, besides the rules."""
    return _kinds_by_drill()[drill].settings_of(drill)


def drill_keys() -> list[str]:
    return list(_kinds_by_drill())


def _kinds_by_drill() -> dict[str, type[Question]]:
    return {key: kind for kind in KINDS.values() for key in kind.drills}
