"""The question that plays a few hands and asks everyone's score after each."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from random import Random
from typing import Any, Self

from scoring import Rules
from scoring.game import GameHand, GameWin, Table
from trainer.teaching.game.score_keeping import Played, deal_run, letter, played
from trainer.teaching.marking.diagnosis import Diagnosis
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import Answer, Box, Marks, Question
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.slips import keeping

LONGEST_RUN = 3


@dataclass(frozen=True)
class RunOfHandsQuestion(Question):
    """A question on a run of hands. With `shows_state`, each shows its dealer and sticks."""

    kind = "run_of_hands"

    table: Table
    hands: tuple[GameHand, ...]
    rules: Rules
    shows_state: bool = False

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return deal_run_of_hands(drill.rules, rng)

    @cached_property
    def run(self) -> list[Played]:
        return list(played(self.table, self.hands, self.rules))

    @cached_property
    def boxes(self) -> list[Box]:
        return [box for hand in self.run for box in self.row(hand)]

    def row(self, hand: Played) -> list[Box]:
        label = f"after_{hand.number}"
        return [
            Box(f"{label}_{letter(at)}", "pay", entries.SCORE, score, label, letter(at))
            for at, score in enumerate(hand.after.scores)
        ]

    @property
    def worth(self) -> int:
        return len(self.hands)

    def earned(self, marks: Marks) -> int:
        """One mark for each hand that is worked rightly from the learner's own scores before it."""
        own = self._own_changes(marks)
        return sum(changes == hand.changes for hand, changes in zip(self.run, own, strict=True))

    @property
    def headline_boxes(self) -> list[Box]:
        return self.row(self.run[-1])

    def first_missed(self, marks: Marks) -> Played | None:
        wrong = {mark.name for mark in marks.items if mark.right is False}
        return next((h for h in self.run if any(box.name in wrong for box in self.row(h))), None)

    def of_first_miss(self, marks: Marks) -> Marks:
        hand = self.first_missed(marks)
        names = [box.name for box in self.row(hand)] if hand else []
        return replace(marks, items=[mark for mark in marks.items if mark.name in names])

    def diagnose_miss(self, answer: Answer, marks: Marks) -> Diagnosis:
        """The slips in the first hand that went wrong, since the rest are built on it."""
        if not (this := self.first_missed(marks)):
            return Diagnosis()
        last = self.run[this.number - 2] if this.number > 1 else None
        changes = self._own_changes(marks)[this.number - 1]
        return Diagnosis(keeping.findings(this, last, changes) if changes else ())

    def _own_changes(self, marks: Marks) -> list[list[int] | None]:
        """What the answer has each hand do. None where a blank hides it."""
        given = {mark.name: mark.given for mark in marks.items}
        rows: list[list[Any]] = [list(self.table.scores)]
        rows += [[given[box.name] for box in self.row(hand)] for hand in self.run]
        return [
            None if None in old + new else [b - a for a, b in zip(old, new, strict=True)]
            for old, new in pairwise(rows)
        ]

    @property
    def hints(self) -> list[Hint]:
        wins = [hand for hand in self.run if hand.win][-2:]
        return [
            Hint("look_run"),
            *(Hint("run_win", {"hand": h.number, "points": max(h.payments)}) for h in wins),
        ]

    @property
    def slides(self) -> list[str]:
        return [f"hand{hand.number}" for hand in self.run]

    def to_data(self) -> dict[str, Any]:
        table = self.table
        return {
            "scores": list(table.scores),
            "dealer": table.dealer,
            "honba": table.honba,
            "deposits": table.deposits,
            "hands": list(map(_hand_data, self.hands)),
            "state": self.shows_state,
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        table = Table(tuple(data["scores"]), data["dealer"], data["honba"], data["deposits"])
        return cls(table, tuple(map(_hand_from, data["hands"])), rules, data["state"])


def deal_run_of_hands(
    rules: Rules, rng: Random, *, length: int = LONGEST_RUN, shows_state: bool = False
) -> RunOfHandsQuestion:
    return RunOfHandsQuestion(*deal_run(length, rules, rng), rules, shows_state)


def _hand_data(hand: GameHand) -> dict[str, Any]:
    wins = [[win.winner, win.loser, win.han, win.fu] for win in hand.wins]
    return {"riichi": list(hand.riichi), "wins": wins, "ready": list(hand.ready)}


def _hand_from(data: Mapping[str, Any]) -> GameHand:
    wins = tuple(GameWin(*win) for win in data["wins"])
    return GameHand(riichi=tuple(data["riichi"]), wins=wins, ready=tuple(data["ready"]))
