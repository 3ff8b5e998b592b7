"""Two players declare ron on one tile: what each receives, and what the discarder pays."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Self

from scoring import Rules
from scoring.payments import DEPOSIT
from trainer.teaching.dealer.endings import two_rons, with_sticks
from trainer.teaching.game.endings import Ending
from trainer.teaching.marking.diagnosis import Diagnosis
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import STICK_SETTINGS, Answer, Box, Marks, Question
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.slips import SLIPS
from trainer.teaching.slips.double_ron import RULES, Excess


@dataclass(frozen=True)
class DoubleRonQuestion(Question):
    """A question on two rons. It gives each one's han and fu, and with `shows_points` its score."""

    kind = "double_ron"
    settings = STICK_SETTINGS

    ending: Ending
    rules: Rules
    shows_points: bool = False

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return double_ron(drill.rules, rng, drill.honba, drill.deposits)

    @cached_property
    def boxes(self) -> list[Box]:
        ending, entry = self.ending, entries.POINTS
        return [
            *(
                Box(f"gets_{seat}", "", entry, ending.changes[seat], "seat_receives", seat)
                for seat, _, _ in ending.claims
            ),
            Box("pays", "", entry, ending.discarder_pays, "discarder_pays", ending.discarder),
        ]

    @property
    def hints(self) -> list[Hint]:
        return [Hint("look_turns"), Hint(self.ending.ron_rule)]

    @property
    def slides(self) -> list[str]:
        return ["turns", "rons"]

    def diagnose_miss(self, answer: Answer, marks: Marks) -> Diagnosis:
        if None in answer.values():
            return Diagnosis()
        ending = self.ending
        first, second = (answer[f"gets_{each.claim.seat}"] - each.total for each in ending.takings)
        excess = Excess(first, second, answer["pays"] - ending.discarder_pays)
        findings = [slip.found() for slip, fits in RULES if fits(ending, excess)]
        honba = sum(taking.honba for taking in ending.takings)
        if honba and excess.paid == -honba:
            findings.append(SLIPS["honba_missed"].found(right=honba))
        if ending.sticks and excess.paid == ending.sticks * DEPOSIT:
            findings.append(SLIPS["deposit_charged"].found(right=excess.paid))
        return Diagnosis(findings)

    def to_data(self) -> dict[str, Any]:
        return {**self.ending.to_data(), "shows_points": self.shows_points}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(Ending.from_data(data, rules), rules, data["shows_points"])


def double_ron(
    rules: Rules,
    rng: Random,
    honba: bool | None = None,
    deposits: bool | None = None,
    *,
    shows_points: bool = False,
) -> DoubleRonQuestion:
    ending = with_sticks(two_rons(rules, rng), rng, honba, deposits)
    return DoubleRonQuestion(ending, rules, shows_points)
