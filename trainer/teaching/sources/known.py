"""The source that asks about some skills until the learner knows them.

It reads only the answers in its own round, never the learner's history. So its length, its
questions and its mark tell a teacher nothing of private practice.
"""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from random import Random
from typing import NamedTuple

from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.history import History
from trainer.teaching.learner.evidence import Evidence
from trainer.teaching.marking.grading import Grade
from trainer.teaching.path import STEP_OF, Step, pacing, steps_under
from trainer.teaching.path.review import Syllabus
from trainer.teaching.questions.base import Marks, Question
from trainer.teaching.skills import ALL_SKILLS
from trainer.teaching.sources.base import Choices, SoFar, Source

RIGHT_IN_A_ROW = 2


class SkillRun(NamedTuple):
    """How one skill has gone in a round. `right` counts the unaided answers since its last miss."""

    right: int = 0
    was_missed: bool = False
    last_asked: int = -1

    @property
    def wanted(self) -> int:
        """How many more right answers it needs."""
        return max(RIGHT_IN_A_ROW - self.right, 0)

    @property
    def earns_mark(self) -> bool:
        """Whether it is known, or was never missed: a short limit must not cost a mark."""
        return not self.wanted or (self.right > 0 and not self.was_missed)


@dataclass(frozen=True, kw_only=True)
class UntilKnown(Source):
    """Questions on some skills of the path, until each has been right twice in a row."""

    kind, is_adaptive = "until known", True

    skills: tuple[str, ...]

    @classmethod
    def choices(cls) -> Choices:
        return {"skills": STEP_OF}

    @cached_property
    def focus(self) -> Sequence[str]:
        """The skills that it asks, in the path's order: those that its rules have."""
        taught = (key for step in steps_under(self.rules) for key in step.skills_under(self.rules))
        return [key for key in taught if key in self.skills]

    @property
    def steps(self) -> list[Step]:
        return list(dict.fromkeys(STEP_OF[key] for key in self.focus))

    @property
    def least_limit(self) -> int:
        """The lowest limit at which even skills that share no question can all become known."""
        return RIGHT_IN_A_ROW * len(self.focus)

    @property
    def is_narrow(self) -> bool:
        return len(self.steps) == 1

    @property
    def shows_indicators(self) -> bool:
        return not {"dora", "dora_wrap", "ura_dora"}.isdisjoint(self.focus)

    def untaught(self, question: Question, history: History) -> Set[str]:
        return ALL_SKILLS.keys() - self._syllabus.taught

    def check(self) -> None:
        if not self.focus:
            raise ImpossibleOrderError("step_not_in_rules")

    def question_at(self, position: int, rng: Random) -> Question:
        """A question on each skill in turn, for a sheet or a preview, which cannot adapt."""
        self.check()
        return self._syllabus.question_for(self.focus[position % len(self.focus)], {}, rng)

    def question_after(self, so_far: SoFar, rng: Random) -> Question:
        """A question on the unknown skill that has waited longest. A missed one comes with help."""
        runs = self.runs(so_far.answers)
        skill = min(runs, key=lambda key: (not runs[key].wanted, runs[key].last_asked))
        if runs[skill].was_missed and not runs[skill].right:
            return STEP_OF[skill].question_with_help(skill, self.rules, rng)
        wanted = {key: run.wanted for key, run in runs.items()}
        return self._syllabus.question_for(skill, wanted, rng)

    def is_satisfied(self, so_far: SoFar) -> bool:
        is_wanting = any(run.wanted for run in self.runs(so_far.answers).values())
        return len(so_far.answers) >= pacing.FEWEST and not is_wanting

    def likely_left(self, answers: Sequence[Marks]) -> int:
        wanted = [run.wanted for run in self.runs(answers).values()]
        # A question often shows two of the skills.
        return max(*wanted, ceil(sum(wanted) / 2), pacing.FEWEST - len(answers), 1)

    def own_grade(self, answers: Sequence[Marks]) -> Grade:
        """One mark for each skill, however many questions it took."""
        return Grade(len(self.focus) - len(self.still_to_learn(answers)), len(self.focus))

    def still_to_learn(self, answers: Sequence[Marks]) -> list[str]:
        return [key for key, run in self.runs(answers).items() if not run.earns_mark]

    def runs(self, answers: Sequence[Marks]) -> dict[str, SkillRun]:
        runs = dict.fromkeys(self.focus, SkillRun())
        for position, marks in enumerate(answers):
            evidence = marks.evidence or Evidence()
            shown, missed = set(evidence.shown), set(_missed(evidence))
            asked = {k for each in evidence.observations for k in each.demand.shown_if_right}
            for key in runs.keys() & (asked | missed):
                run = runs[key]._replace(last_asked=position)
                if key in missed:
                    run = run._replace(right=0, was_missed=True)
                elif key in shown and not marks.was_helped:
                    run = run._replace(right=run.right + 1)
                runs[key] = run
        return runs

    @cached_property
    def _syllabus(self) -> Syllabus:
        """The path as far as the last of its steps."""
        path = steps_under(self.rules)
        return Syllabus(path[: max(map(path.index, self.steps), default=-1) + 1], self.rules)


def _missed(evidence: Evidence) -> Iterator[str]:
    """The skills at fault in each wrong part: those of the slips that fit, or else all."""
    for part in evidence.observations:
        if not part.is_right:
            yield from [suspect.skill for suspect in part.suspects] or part.demand.shown_if_right
