"""Drills: the sources that say what to deal and what to ask of it."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from random import Random
from typing import Any

from trainer.teaching.cells import LIMIT_HAN
from trainer.teaching.dealer import ImpossibleOrderError, Order
from trainer.teaching.dealer.budget import (
    Cost,
    OverBudgetError,
    cached,
    giving_up_after,
    question_limit,
    spend,
)
from trainer.teaching.dealer.obstacles import plain_obstacle
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.mixes import MIXES
from trainer.teaching.path import STEPS, UNITS, Step
from trainer.teaching.questions import KINDS
from trainer.teaching.questions.base import PARTS, Question
from trainer.teaching.questions.hand import WHOLE_HAND
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.skills import ALL_SKILLS, SKILLS
from trainer.teaching.sources.base import Choices, Source


@dataclass(frozen=True, kw_only=True)
class Drill(DrillSettings, Source):
    """Questions of one kind without end, narrowed by its settings."""

    kind = "drill"

    @classmethod
    def choices(cls) -> Choices:
        dealing = {"drill": drill_keys(), "ask": PARTS, "mix": MIXES, "skill": SKILLS}
        return {**dealing, "like": EXAMPLES, "step": STEPS, "unit": UNITS}

    def as_it_was_set(self) -> "Drill":
        """The drill without idle settings, and still dealing by a rule value doubted since."""
        drill = self.without_unused()
        skills = STEPS[drill.step].teaches if drill.step else drill.skill
        aims = [order for skill in skills for order in ALL_SKILLS[skill].orders]
        for orders in ([Order(han=drill.han, fu=drill.fu)], aims):
            if {plain_obstacle(order, drill.rules) for order in orders} == {"unconfirmed"}:
                return replace(drill, rules=replace(drill.rules, unconfirmed=()))
        return drill

    def check(self) -> None:
        if self.unused:
            raise ImpossibleOrderError("unused_setting")
        if self.range == "limits" and self.han and self.han < LIMIT_HAN[0]:
            raise ImpossibleOrderError("contradiction")
        self._proven_question()

    def question(self, rng: Random, beside: Sequence[Question] = ()) -> Question:
        """A fresh question, or the one that passed the check if the search gives up.

        Raises `OverBudgetError` if earlier dealing has spent the budget.
        """
        spend(Cost.QUESTION)
        try:
            with giving_up_after(question_limit()):
                return _deal(self, rng, beside)
        except ImpossibleOrderError:
            return self._proven_question()

    def question_at(self, position: int, rng: Random) -> Question:
        return self.question(rng)

    def deal(self, length: int, rng: Random, kept: Sequence[Question] = ()) -> list[Question]:
        questions = list(kept[:length])
        while len(questions) < length:
            questions.append(self.question(rng, questions))
        return questions

    @property
    def most_together(self) -> int | None:
        return _kinds_by_drill()[self.drill].most_together(self.rules)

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
        """The chosen settings that would make no difference to its questions."""
        if self.step or self.unit is not None:
            used: tuple[str, ...] = ("step" if self.step else "unit", "book")
        else:
            used = ("drill", *settings_of(self.drill))
        return [name for name in self.chosen if name not in (*used, "shot_clock")]

    def without_unused(self) -> "Drill":
        return replace(self, **{name: _DEFAULTS[name] for name in self.unused})

    @property
    def steps(self) -> list[Step]:
        if self.step:
            return [STEPS[self.step]]
        return [] if self.unit is None else UNITS[self.unit].steps_under(self.rules)

    @property
    def is_narrow(self) -> bool:
        return not self.is_mixed

    @property
    def shows_table(self) -> bool:
        return self.book

    @property
    def seconds_each(self) -> int | None:
        return self.shot_clock

    @property
    def focus(self) -> Sequence[str]:
        return self.skill

    @property
    def is_coached(self) -> bool:
        """Whether the settings leave the choice of hands to the coach."""
        asks_all = self.drill == "call" or (self.drill == "hand" and self.ask == WHOLE_HAND)
        leaves_sticks = self.honba is None and self.deposits is None
        return asks_all and leaves_sticks and self.is_mixed and not self.mix


class WholeHands(Source):
    """A source that falls back on whole hands of the real mix, where it has none of its own."""

    @property
    def endless(self) -> Drill:
        return Drill(rules=self.rules)

    def question_at(self, position: int, rng: Random) -> Question:
        return self.endless.question(rng)


_DEFAULTS: dict[str, Any] = {
    each.name: each.default for each in fields(Drill) if each.name != "rules"
}


def _deal(drill: Drill, rng: Random, beside: Sequence[Question] = ()) -> Question:
    if drill.step:
        return STEPS[drill.step].last_question(drill.rules, rng)
    if drill.unit is not None:
        return UNITS[drill.unit].any_question(drill.rules, rng)
    return _kinds_by_drill()[drill.drill].deal_beside(beside, drill, rng)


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
