"""What a step, a stage and a unit are, and how they deal."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from scoring import Rules, Score
from trainer.teaching.dealer import ImpossibleOrderError, Order
from trainer.teaching.path.forms import Form, Material
from trainer.teaching.path.scope import Scope
from trainer.teaching.questions.base import Question
from trainer.teaching.skills import DRILL_SKILLS, SKILLS, skills_under

_ANY_HAND = Order()
_MOST_TRIES, _TRIES_WITH_HELP = 200, 6
_CHECK_PER_STEP, _SHORTEST_CHECK, _LONGEST_CHECK = 2, 6, 10


class StepAim(NamedTuple):
    """One sort of question in a step. With a `form`, it is always asked that way."""

    skill: str | None = None
    order: Order = _ANY_HAND
    form: Form | None = None


@dataclass(frozen=True, eq=False)
class Step:
    """One step of the path: the skills that it teaches, and how it asks about them.

    `forms` go from the most help to the least. Without `aims`, it aims at each skill it teaches.
    `order` holds for all its hands. The course fills in the rest. `reached` are the skills taught
    up to here. A question may need those that are `known`: also taught when going unit by unit.
    """

    key: str
    teaches: tuple[str, ...]
    forms: tuple[Form, ...] = field(repr=False)
    aims: tuple[StepAim, ...] = field(default=(), repr=False)
    order: Order = field(default=_ANY_HAND, repr=False)
    example: int | None = None
    length: int = 8
    unit: int = 0
    stage: str = ""
    reached: frozenset[str] = field(default=frozenset(), repr=False)
    known: frozenset[str] = field(default=frozenset(), repr=False)

    @property
    def deals_hands(self) -> bool:
        """Whether it ends on whole hands, to be scored in whole or in part."""
        return self.forms[-1].is_scored

    @property
    def rungs(self) -> list[Form]:
        """Its distinct forms, from the most help to the least."""
        return list(dict.fromkeys(self.forms))

    def is_under(self, rules: Rules) -> bool:
        return not self.teaches or bool(self.skills_under(rules))

    def skills_under(self, rules: Rules) -> list[str]:
        return list(filter(_dealable(rules).__contains__, self.teaches))

    def question(self, position: int, rules: Rules, rng: Random) -> Question:
        """The question at this place in a full round. Aims rotate if all fit before the last."""
        aims = self.aims_under(rules)
        aim = aims[position] if position < len(aims) < self.length else rng.choice(aims)
        form = min(position, self.length - 1) * len(self.forms) // self.length
        return self.question_for(aim, self.forms[form], rules, rng)

    def questions_for(self, skill: str, rules: Rules, rng: Random) -> Iterator[Question]:
        """Questions that call for one of its skills, with the least help."""
        aims = self._aims_at(skill, rules)
        for aim in (rng.choice(aims) for _ in range(_MOST_TRIES)):
            question = self.question_for(aim, self.forms[-1], rules, rng)
            if skill in question.needs or skill in question.skills:
                yield question

    def question_with_help(self, skill: str, rules: Rules, rng: Random) -> Question:
        """A question that tests one of its skills, with the most help under which it still does."""
        aims = self._aims_at(skill, rules)
        for form in (form for form in self.rungs if form.shows_skills):
            for _try in range(_TRIES_WITH_HELP):
                question = self.question_for(rng.choice(aims), form, rules, rng)
                if skill in question.demand.shown_if_right:
                    return question
        return next(self.questions_for(skill, rules, rng))

    def question_for(self, aim: StepAim, form: Form, rules: Rules, rng: Random) -> Question:
        form = aim.form or form

        def hand() -> Score:
            return next(self._hands(aim, form, rules, rng))

        return form.question(Material(rules, self.known, self.teaches, aim.skill, hand), rng)

    def last_question(self, rules: Rules, rng: Random) -> Question:
        """A question on any of its aims, with the least help."""
        return self.question(self.length - 1, rules, rng)

    def hand(self, rules: Rules, rng: Random) -> Score:
        """A hand such as its last question has."""
        aim = rng.choice(self.aims_under(rules))
        return next(self._hands(aim, aim.form or self.forms[-1], rules, rng))

    def hands(
        self, mix: str, skill: str | None, order: Order, rules: Rules, rng: Random
    ) -> Iterator[Score]:
        """Endless hands as `hand` deals them, evenly among the aims that skill and order allow."""
        Scope(self.known, self.forms[-1]).check(skill, order.yaku, order.bonus)

        def narrowed(aim: StepAim, way: Order) -> Iterator[Score]:
            aim = aim._replace(order=aim.order & order & way)
            yield from self._hands(aim, aim.form or self.forms[-1], rules, rng, mix)

        ways = SKILLS[skill].orders if skill else [_ANY_HAND]
        streams = [narrowed(*both) for both in product(self.aims_under(rules), ways)]
        while True:
            for stream in rng.sample(streams, len(streams)):
                try:
                    yield next(stream)
                except ImpossibleOrderError:
                    streams.remove(stream)
                    if not streams:
                        raise ImpossibleOrderError("not_in_step") from None

    def aims_under(self, rules: Rules) -> list[StepAim]:
        if not self.is_under(rules):
            raise ImpossibleOrderError("step_not_in_rules")
        aims = (
            self.aims
            or [StepAim(skill) for skill in self.teaches if skill in SKILLS]
            or [StepAim()]
        )
        return [aim for aim in aims if aim.skill is None or aim.skill in _dealable(rules)]

    def _aims_at(self, skill: str, rules: Rules) -> list[StepAim]:
        aims = self.aims_under(rules)
        return [aim for aim in aims if aim.skill == skill] or aims

    def _hands(
        self, aim: StepAim, form: Form, rules: Rules, rng: Random, mix: str = "real"
    ) -> Iterator[Score]:
        return Scope(self.known, form).hands(mix, aim.skill, self.order & aim.order, rules, rng)


@dataclass(frozen=True, eq=False)
class Stage:
    """A stretch of the path. The optional one is for those who have never played."""

    key: str
    steps: tuple[Step, ...]
    is_optional: bool = False

    def steps_under(self, rules: Rules) -> list[Step]:
        return [step for step in self.steps if step.is_under(rules)]


@dataclass(frozen=True, eq=False)
class Unit:
    """The steps on one subject, wherever they stand on the path. Its check covers them all."""

    number: int
    steps: tuple[Step, ...]

    @property
    def check_length(self) -> int:
        wanted = min(max(_CHECK_PER_STEP * len(self.steps), _SHORTEST_CHECK), _LONGEST_CHECK)
        return max(wanted, len(self.steps))

    def steps_under(self, rules: Rules) -> list[Step]:
        return [step for step in self.steps if step.is_under(rules)]

    def check_question(self, position: int, rules: Rules, rng: Random) -> Question:
        """The check's question at this position. The steps rotate, so that none is left out."""
        steps = self.steps_under(rules)
        return steps[position % len(steps)].last_question(rules, rng)

    def any_question(self, rules: Rules, rng: Random) -> Question:
        return rng.choice(self.steps_under(rules)).last_question(rules, rng)


@lru_cache(maxsize=64)
def _dealable(rules: Rules) -> frozenset[str]:
    return frozenset([*skills_under(rules), *DRILL_SKILLS])
