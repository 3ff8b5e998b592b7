"""What an assignment asks, apart from its terms and from the hands that were dealt for it."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from scoring import Rules, Win
from trainer.classes.models import Assignment
from trainer.practice.drill_form import stored_drill
from trainer.teaching.dealer.budget import REQUEST_BUDGET, budget
from trainer.teaching.drills import Drill
from trainer.teaching.exam.papers import rules_of, set_paper
from trainer.teaching.path import STEPS, UNITS
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.hand import HandQuestion

# Each assignment has a budget of its own, since one request may set a whole course.
SET_BUDGET = 4 * REQUEST_BUDGET


@dataclass(frozen=True)
class Plan:
    """A drill, or else a `paper` of that format or the `picked` hands, under the drill's rules."""

    drill: Drill
    paper: str = ""
    picked: tuple[Win, ...] = ()

    @classmethod
    def of(cls, assignment: Assignment) -> Self:
        chosen = assignment.shared_questions() if assignment.is_handpicked else []
        picked = tuple(each.win for each in chosen if isinstance(each, HandQuestion))
        return cls(stored_drill(assignment.drill), assignment.paper, picked)

    @property
    def rules(self) -> Rules:
        return self.drill.rules

    def under(self, rules: Rules) -> Self:
        return replace(self, drill=replace(self.drill, rules=rules_of(self.paper, rules)))

    @property
    def path_length(self) -> int:
        """The number of questions that its step or its unit's check has on the path, if any."""
        if self.drill.step:
            return STEPS[self.drill.step].length
        return 0 if self.drill.unit is None else UNITS[self.drill.unit].check_length

    def question(self, position: int, rng: Random) -> Question:
        """As on the path, a step's help fades and a unit's steps take turns."""
        if self.drill.step:
            return STEPS[self.drill.step].question(position, self.rules, rng)
        if self.drill.unit is not None:
            return UNITS[self.drill.unit].check_question(position, self.rules, rng)
        return self.drill.question(rng)

    @budget(SET_BUDGET)
    def deal(self, length: int, kept: list[Question]) -> list[Question]:
        """Deals only what `kept` lacks. Only a plain drill has no length of its own.

        Raises `ImpossibleOrderError` for a drill that some student might not be dealt.
        """
        if self.picked:
            return kept or [HandQuestion(win, self.rules) for win in self.picked]
        rng = Random()
        if self.paper:
            return kept or set_paper(self.paper, self.rules, rng)
        length = self.path_length or length
        if len(kept) < length:
            self.drill.check()
        return kept[:length] + [self.question(at, rng) for at in range(len(kept), length)]
