"""The question on a hand's ending: who pays what at a draw, and how the next hand begins."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Self

from scoring import Rules
from scoring.payments import DEPOSIT
from trainer.teaching.dealer.endings import a_draw, a_draw_to_pay, a_win, with_sticks
from trainer.teaching.game.endings import Ending
from trainer.teaching.marking.diagnosis import Diagnosis
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import STICK_SETTINGS, Answer, Box, Marks, Question, Typed
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.reading import typed
from trainer.teaching.slips import draw as slips

_NAGASHI_SHARE, _WIN_SHARE = 0.2, 0.3
_UNIT = re.compile(
    r"(?<=\S)(?: ?(?:honba|deposits?|sticks?|本[場场]?|본장?|[根支个개]))\s*$", re.IGNORECASE
)
_SKILL_OF_ASK = {"pay": "draw", "next": "next_hand"}
_SLIPS_OF_BOX = {
    "dealer": slips.NEXT_DEALER,
    "honba": slips.NEXT_HONBA,
    "deposits": slips.NEXT_DEPOSITS,
}


@dataclass(frozen=True)
class DrawQuestion(Question):
    """A question on an ending. `asks` holds "pay", "next" or both; after a win, only "next"."""

    kind = "draw"
    settings = STICK_SETTINGS

    ending: Ending
    asks: tuple[str, ...]
    rules: Rules

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return whole_ending(drill.rules, rng, drill.honba, drill.deposits)

    @cached_property
    def boxes(self) -> list[Box]:
        asked = {"pay": _payment_boxes, "next": _next_hand_boxes}
        return [box for ask in self.asks for box in asked[ask](self.ending)]

    @property
    def right_answers(self) -> list[list[Box]]:
        """The one right answer, whose deposits may be typed in points."""
        return [
            [
                box._replace(also_right=[box.expected * DEPOSIT]) if box.name == "deposits" else box
                for box in self.boxes
            ]
        ]

    def read(self, entered: Typed, *, as_on_paper: bool = False) -> Answer:
        """Reads the answer. Where only payments are asked, a blank says that nobody pays."""
        first = self.boxes[0].name
        if self.asks == ("pay",) and typed.is_blank(entered.get(first, "")):
            entered = {**entered, first: "0"}
        return super().read(entered, as_on_paper=as_on_paper)

    @property
    def hints(self) -> list[Hint]:
        hints = []
        if "pay" in self.asks:
            hints.append(Hint("look_nagashi" if self.ending.nagashi else "look_draw"))
        if "next" in self.asks:
            hints += [Hint("look_next_dealer"), Hint("look_next_sticks")]
        return hints

    @property
    def skills(self) -> list[str]:
        return [_SKILL_OF_ASK[ask] for ask in self.asks]

    @property
    def slides(self) -> list[str]:
        return list(self.asks)

    def diagnose_miss(self, answer: Answer, marks: Marks) -> Diagnosis:
        """The slips behind the first wrong box only, so that they are rivals for one answer."""
        if None in answer.values():
            return Diagnosis()
        first = next(mark.name for mark in marks.items if not mark.right)
        rules = _SLIPS_OF_BOX.get(first, slips.PAYMENT)
        total = self.rules.game.draw_total
        variant = "win" if self.ending.claims else ""
        fitting = (slip for slip, fits in rules if fits(self.ending, answer))
        return Diagnosis([slip.found(right=total, variant=variant) for slip in fitting])

    def to_data(self) -> dict[str, Any]:
        return {**self.ending.to_data(), "asks": list(self.asks)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(Ending.from_data(data, rules), tuple(data["asks"]), rules)


def _payment_boxes(ending: Ending) -> list[Box]:
    if ending.nagashi:
        return [
            Box(f"pay_{seat}", "", entries.POINTS, -ending.changes[seat], "pays", seat)
            for seat in ending.rules.opponents_of(ending.nagashi[0])
        ]
    return [
        Box("receives", "", entries.POINTS, ending.each_receives, "ready_receives"),
        Box("pays", "", entries.POINTS, ending.each_pays, "not_ready_pays"),
    ]


def _next_hand_boxes(ending: Ending) -> list[Box]:
    seats, after = tuple(map(str, ending.rules.seats)), ending.after
    return [
        Box("dealer", "", entries.CHOICE, str(ending.next_dealer), "next_dealer", options=seats),
        Box("honba", "", entries.COUNT.read_by(_read_honba), after.honba, "next_honba"),
        Box("deposits", "", entries.COUNT.read_by(_read_deposits), after.deposits, "next_deposits"),
    ]


def _read_honba(text: str) -> int:
    return typed.read_count(_UNIT.sub("", text[: typed.LONGEST + 1]))


def _read_deposits(text: str) -> int:
    """Reads a number of deposits, which players count in sticks or in points."""
    number = typed.read_points(_UNIT.sub("", text[: typed.LONGEST + 1]))
    return number if number % DEPOSIT else number // DEPOSIT


def plain_draw(rules: Rules, rng: Random) -> DrawQuestion:
    return DrawQuestion(a_draw_to_pay(rules, rng, 0), ("pay",), rules)


def draw_with_sticks(rules: Rules, rng: Random) -> DrawQuestion:
    ending = with_sticks(a_draw_to_pay(rules, rng, 2 * _NAGASHI_SHARE), rng)
    return DrawQuestion(ending, ("pay",), rules)


def next_hand(rules: Rules, rng: Random, deposits: bool | None = None) -> DrawQuestion:
    ending = rng.choice((a_draw, a_win))(rules, rng)
    return DrawQuestion(with_sticks(ending, rng, deposits=deposits), ("next",), rules)


def whole_ending(
    rules: Rules, rng: Random, honba: bool | None = None, deposits: bool | None = None
) -> DrawQuestion:
    if rng.random() < _WIN_SHARE:
        ending = a_win(rules, rng)
    elif rng.random() < _NAGASHI_SHARE:
        ending = a_draw_to_pay(rules, rng, 1)
    else:
        ending = a_draw(rules, rng)
    asks = ("next",) if ending.claims else ("pay", "next")
    return DrawQuestion(with_sticks(ending, rng, honba, deposits), asks, rules)
