"""Which sets of a hand score fu? The hand is shown in sets, and the learner taps them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from random import Random
from typing import Any, Self

from scoring import Rules, Score, Win
from scoring.fu import FuItem
from scoring.shapes.readings import Reading
from trainer.teaching.learner.evidence import Demand
from trainer.teaching.marking.diagnosis import Diagnosis
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import Answer, Box, Marks, Question
from trainer.teaching.questions.one_win import WinQuestion
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.skills.fu import item_skills
from trainer.teaching.slips import Finding
from trainer.teaching.slips.fu import group_at, item_findings

# In the order of a reading's groups.
_OPTIONS = ("set_1", "set_2", "set_3", "set_4", "the_pair")
# Of the rules for sets, a tap shows only the first: that a triplet scores at all.
_SET_SKILL = "open_triplet"


@dataclass(frozen=True)
class FuSetsQuestion(WinQuestion):
    """A question on which sets score fu. With `has_pair`, the pair can be tapped too."""

    kind = "fu_sets"
    drills = ()
    has_givens = True

    has_pair: bool = False

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return deal_fu_sets(lambda: drill.hand(rng), has_pair=True)

    @property
    def reading(self) -> Reading:
        return self.score.best.reading

    @cached_property
    def items(self) -> dict[str, FuItem]:
        """The fu of each group that can be tapped, by its option."""
        parts = ("set", "pair") if self.has_pair else ("set",)
        asked = (item for item in self.score.best.fu_items if item.part in parts)
        return dict(zip(_OPTIONS, asked, strict=False))

    @cached_property
    def scoring(self) -> list[str]:
        return [option for option, item in self.items.items() if item.fu]

    @cached_property
    def boxes(self) -> list[Box]:
        label = "fu_groups" if self.has_pair else "fu_sets"
        return [Box("sets", "fu", entries.CHOICES, self.scoring, label, options=list(self.items))]

    @property
    def hints(self) -> list[Hint]:
        return [Hint("look_runs"), *([Hint("look_pair")] if self.has_pair else [])]

    def to_data(self) -> dict[str, Any]:
        return {"hand": self.win.to_dict(), "pair": self.has_pair}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(Win.from_dict(data["hand"]), rules, data["pair"])

    def diagnose_miss(self, answer: Answer, marks: Marks) -> Diagnosis:
        """The slips that give no fu to a group that has some, or the reverse."""
        found: dict[str, Finding] = {}
        for option, item in self.items.items():
            for finding in item_findings(item, group_at(self.score.best, item)):
                if bool(finding.wrong) == (option in answer["sets"]) != bool(item.fu):
                    skill = _SET_SKILL if item.part == "set" else finding.skill
                    found.setdefault(finding.slip, finding._replace(skill=skill))
        return Diagnosis(list(found.values()))

    @property
    def skills(self) -> list[str]:
        pair = item_skills(item for item in self.items.values() if item.part == "pair")
        has_triplet = any(item.fu for item in self.items.values() if item.part == "set")
        return sorted(pair | {_SET_SKILL} if has_triplet else pair)

    @property
    def needs(self) -> set[str]:
        """The skills needed, with those of each group's fu, since the explanation gives them."""
        return item_skills(self.items.values()) | set(self.skills)

    @property
    def demand(self) -> Demand:
        return Demand(self.skills)


def deal_fu_sets(hand: Callable[[], Score], *, has_pair: bool) -> FuSetsQuestion:
    """Deals a question in which something scores, so that an empty answer is never right."""
    dealt = (FuSetsQuestion.about(hand(), has_pair) for _ in count())
    return next(question for question in dealt if question.scoring)
