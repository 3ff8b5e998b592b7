"""The score of a hand that is told in words, without its tiles."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Self

from scoring import Rules, Win
from scoring.points import base_points
from scoring.win import Situation
from trainer.teaching.cells import Cell, cell_key
from trainer.teaching.dealer import Order
from trainer.teaching.marking.diagnosis import Diagnosis, diagnose_hand
from trainer.teaching.marking.hints import Hint, on_the_table
from trainer.teaching.questions.asks import call_box
from trainer.teaching.questions.base import HAND_SETTINGS, Answer, Box, Marks
from trainer.teaching.questions.one_win import WinQuestion
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.skills import SKILLS, skills_of
from trainer.teaching.slips.given import as_called

# An announced score cannot say who is liable.
_CAN_BE_TOLD = Order(has_yaku=True, liable=False)
_YAKU_THAT_FIX_FU = frozenset({"pinfu", "chiitoitsu"})
# Besides those of the payment, the slips that can be made without seeing a tile.
_HAN_SLIPS = ("open_han_kept", "dora_missed", "yaku_missed", "two_extra_han")
_FU_SLIPS = ("pinfu_tsumo_30", "seven_pairs_rounded", "closed_ron_missed")


@dataclass(frozen=True)
class ToldQuestion(WinQuestion):
    """A question told in words. They come from a real `win`, so its yaku and fu can meet."""

    kind = "told"
    settings = (*HAND_SETTINGS, "honba", "book")
    pays_for_counts = True

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Self:
        return cls.about(drill.hand(rng, _CAN_BE_TOLD))

    @property
    def states_fu(self) -> bool:
        """Whether hands with these same words could score differently."""
        best = self.score.best
        if best.yakuman or not _YAKU_THAT_FIX_FU.isdisjoint(best.yaku):
            return False
        least_fu = 40 if self.win.is_closed and not self.win.tsumo else 30
        return not base_points(best.han, least_fu, self.rules).limit

    @cached_property
    def boxes(self) -> list[Box]:
        return [call_box(self.score.settlement, self.win)]

    @property
    def hints(self) -> list[Hint]:
        best, win = self.score.best, self.win
        if best.yakuman:
            return [Hint("look_pay")]
        cell = Cell(best.han, best.fu, win.is_dealer, win.tsumo)
        return [Hint("look_told"), Hint("han", {"han": best.han}), *on_the_table(cell, self.rules)]

    def diagnose_miss(self, answer: Answer, marks: Marks) -> Diagnosis:
        if answer.get("call") is None:
            return Diagnosis()
        given = as_called(answer["call"], self.win, self.rules)
        findings, _ = diagnose_hand(
            self.score, answer, {"call"}, given, saw_items=False, saw_counts=False
        )
        possible = _HAN_SLIPS if self.states_fu else _HAN_SLIPS + _FU_SLIPS
        return Diagnosis(
            [
                found._replace(variant="told", blocks=()) if found.slip == "dora_missed" else found
                for found in findings
                if found.part == "pay" or found.slip in possible
            ]
        )

    @property
    def skills(self) -> list[str]:
        return [
            *super().skills,
            *(key for key in skills_of(self.score) if SKILLS[key].part == "pay"),
        ]

    @property
    def table_cell(self) -> str:
        best = self.score.best
        return cell_key(best.han, best.fu, best.points)

    @property
    def table_situation(self) -> Situation:
        return self.win

    @property
    def slides(self) -> list[str]:
        return ["han", "base", "payers"]

    def to_data(self) -> dict[str, Any]:
        return {"hand": self.win.to_dict()}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(Win.from_dict(data["hand"]), rules)
