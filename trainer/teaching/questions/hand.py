"""A question about one winning hand."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Self

from scoring import Rules, Win
from scoring.engine import Value
from scoring.tiles import Tile
from scoring.win import Situation
from trainer.teaching.cells import cell_key, han_of
from trainer.teaching.marking.diagnosis import (
    Diagnosis,
    box_that_shows,
    diagnose_hand,
    diagnose_no_yaku,
)
from trainer.teaching.marking.hints import Hint
from trainer.teaching.marking.lighting import tiles_at_fault
from trainer.teaching.questions.asks import ASKS, ITEM_ASKS
from trainer.teaching.questions.base import (
    HAND_SETTINGS,
    NO_YAKU,
    PARTS,
    STICK_SETTINGS,
    Answer,
    Box,
    Mark,
    Marks,
    Question,
    mark_boxes,
)
from trainer.teaching.questions.hand_drills import HAND_DRILLS
from trainer.teaching.questions.hand_hints import hand_hints
from trainer.teaching.questions.needs import needed_for
from trainer.teaching.questions.one_win import WinQuestion
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.skills import SKILLS, skills_of
from trainer.teaching.skills.fu import item_skills
from trainer.teaching.slips import SLIPS, Finding
from trainer.teaching.slips.given import GivenPayment, as_base, as_called, as_sum, by_seat

WHOLE_HAND = ("han", "fu", "pay")


class Upshot(StrEnum):
    """What the line of a hand's verdict leads with: the last thing that its boxes work out."""

    NO_YAKU = auto()
    TOTAL = auto()
    BASE = auto()
    PAYMENT = auto()
    ITEMS = auto()
    HAN = auto()
    FU = auto()
    WORTH = auto()


@dataclass(frozen=True)
class HandQuestion(WinQuestion):
    """A question that asks for some or all of a winning hand's score.

    `givens` are the numbers that it states: han, fu or both. `offered` are any yaku to pick from.
    """

    kind = "hand"
    settings = (*HAND_SETTINGS, *STICK_SETTINGS, "book")
    drills = tuple(HAND_DRILLS)
    _shows_counts: ClassVar[bool] = False
    _payment_slides: ClassVar[tuple[str, ...]] = ("base", "payers", "total")

    asks: tuple[str, ...] = WHOLE_HAND
    givens: tuple[str, ...] = ()
    offered: tuple[str, ...] = ()

    @classmethod
    def settings_of(cls, drill: str) -> tuple[str, ...]:
        return (*cls.settings, "ask") if drill == "hand" else cls.settings

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return cls.about(*HAND_DRILLS[drill.drill](drill, rng))

    @cached_property
    def boxes(self) -> list[Box]:
        return self._boxes_for(self.score.best)

    @property
    def right_answers(self) -> list[list[Box]]:
        if not self.has_yaku:
            return []
        return [self.boxes, *map(self._boxes_for, self._other_accepted_values())]

    @property
    def has_yaku(self) -> bool:
        return self.score.best.points.base > 0

    @property
    def offers_no_yaku(self) -> bool:
        return "han" not in self.givens and not {"han", "pay", "call"}.isdisjoint(self.asks)

    @property
    def asks_only_items(self) -> bool:
        return bool(self.asks) and ITEM_ASKS.keys() >= set(self.asks)

    @property
    def shows_sets(self) -> bool:
        return "fu_items" in self.asks or self.asks_only_items

    @property
    def first_part(self) -> str:
        """The part at which the learner's own work begins."""
        return "han" if self.tests_payment and not self.givens else self.boxes[0].part

    @property
    def headline_boxes(self) -> list[Box]:
        """The boxes that head the verdict. Where they lead up to one count, only that count."""
        is_one_count = {box.part for box in self.boxes} in ({"han"}, {"fu"})
        return self.boxes[-1:] if is_one_count and self.boxes[-1].name in PARTS else self.boxes

    @property
    def upshot(self) -> Upshot:
        parts = {box.part for box in self.boxes}
        fitting = {
            Upshot.NO_YAKU: not self.has_yaku,
            Upshot.TOTAL: self.asks[-1:] == ("total",),
            Upshot.BASE: self.asks[-1:] == ("base",),
            Upshot.PAYMENT: "pay" in parts,
            Upshot.ITEMS: self.asks_only_items,
            Upshot.HAN: self.score.han and "fu" not in parts,
            Upshot.FU: self.score.han and "han" not in parts,
        }
        return next((upshot for upshot, fits in fitting.items() if fits), Upshot.WORTH)

    @cached_property
    def record(self) -> dict[str, Any]:
        return {"rules": self.rules.to_value(), **self.win.to_dict()}

    @property
    def hints(self) -> list[Hint]:
        return hand_hints(self.score, self.asks, self.givens, leads_to_payment=self.tests_payment)

    def to_data(self) -> dict[str, Any]:
        helps = {"givens": self.givens, "offered": self.offered}
        present = {name: list(keys) for name, keys in helps.items() if keys}
        return {"hand": self.win.to_dict(), "asks": list(self.asks), **present}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        givens, offered = (tuple(data.get(name, ())) for name in ("givens", "offered"))
        return cls(Win.from_dict(data["hand"]), rules, tuple(data["asks"]), givens, offered)

    def mark(self, answer: Answer) -> Marks:
        says_no_yaku = bool(answer.get(NO_YAKU))
        if says_no_yaku or not self.has_yaku:
            right = says_no_yaku != self.has_yaku
            unmarked = [replace(mark, right=None) for mark in super().mark(answer).items]
            verdict = Mark(NO_YAKU, "han", says_no_yaku, not self.has_yaku, right)
            return Marks(right, [verdict, *(unmarked if self.has_yaku else [])])
        return max(
            (mark_boxes(boxes, answer) for boxes in self.right_answers),
            key=lambda marks: -sum(mark.right is False for mark in marks.items),
        )

    def diagnose_miss(self, answer: Answer, marks: Marks) -> Diagnosis:
        findings, follows = self._diagnose({**answer, **self._given_by(self.score.best)}, marks)
        right = {mark.name for mark in marks.items if mark.right}
        own = [found for found in findings if found.part not in self.givens]
        return Diagnosis([found for found in own if box_that_shows(found) not in right], follows)

    def _diagnose(self, answer: Answer, marks: Marks) -> Diagnosis:
        if answer.get(NO_YAKU):
            return diagnose_no_yaku(self.score)
        # On a paper, a box that could not be read is None.
        is_read = all(answer.get(box.name) is not None for box in self.boxes if box.part == "pay")
        return diagnose_hand(
            self.score,
            answer,
            {mark.name for mark in marks.items if mark.right is False},
            self._given_payment(answer) if is_read else None,
            saw_items="rounded_fu" in self.asks,
            saw_counts=self._shows_counts,
        )

    def tiles_of(self, finding: Finding) -> list[Tile]:
        return tiles_at_fault(finding, self.score)

    @property
    def skills(self) -> list[str]:
        if self.asks_only_items:
            return sorted(self.needs)
        own = [key for key in skills_of(self.score) if SKILLS[key].part not in self.givens]
        # Without the button, nothing in the answer shows that the learner saw there was no yaku.
        return [key for key in own if key != NO_YAKU or self.offers_no_yaku]

    @property
    def needs(self) -> set[str]:
        if self.asks_only_items:
            asked = [ITEM_ASKS[ask] for ask in self.asks]
            return item_skills(item for item in self.score.best.fu_items if item.part in asked)
        parts = {box.part for box in self.boxes}
        if "pay" in parts:
            parts = set(PARTS)
        return needed_for(self.score, parts - set(self.givens), item_by_item=self.shows_sets)

    @property
    def has_givens(self) -> bool:
        return bool(self.givens) or self._shows_counts

    @property
    def tests_payment(self) -> bool:
        """Whether it leads from a hand to its payment, so that a right answer shows every part."""
        return not {"pay", "call"}.isdisjoint(self.asks)

    @property
    def pays_for_counts(self) -> bool:
        if self.tests_payment:
            return True
        if "han" in self.givens and not self.score.best.points.formula:
            return False  # the fu play no part
        return not {"han", "fu"} <= {*self.asks, *self.givens}

    @property
    def table_cell(self) -> str:
        best = self.score.best
        is_on_table = self.tests_payment and self.has_yaku
        return cell_key(best.han, best.fu, best.points) if is_on_table else ""

    @property
    def table_situation(self) -> Situation:
        return self.win

    @property
    def slides(self) -> list[str]:
        if not self.has_yaku:
            return ["sets", "han"]
        steps = ["sets", "fu", "han"] if self.score.han else ["sets", "han"]
        if "shortcut" in self.asks:
            steps.insert(2, "shortcut")
        return [*steps, *self._payment_slides]

    def counted(self, marks: Marks) -> Question | None:
        if self.shows_sets or self.givens:
            return None
        parts = [SLIPS[slip].part for slip in marks.slips if slip in SLIPS]
        counts_fu = self.score.han and parts.count("fu") >= parts.count("han")
        asks = ("fu_items", "rounded_fu") if counts_fu else ("yaku", "dora", "han")
        return HandQuestion.about(self.score, asks)

    def _given_payment(self, answer: Answer) -> GivenPayment | None:
        if pays := {box.about: answer[box.name] for box in self.boxes if box.label == "pays"}:
            return by_seat(pays)
        if "call" in answer:
            return as_called(answer["call"], self.win, self.rules)
        if "base" in answer:
            return as_base(answer["base"])
        if "total" in answer:
            return as_sum(answer["total"] - self.score.settlement.deposits)
        return None

    def _other_accepted_values(self) -> list[Value]:
        """Other readings that reach the top payment, unless the question shows the sets."""
        best, *others = self.score.values
        if self.shows_sets:
            return []
        as_good = [value for value in others if value.points.base == best.points.base]
        return [value for value in as_good if self._given_by(value) == self._given_by(best)]

    def _given_by(self, value: Value) -> dict[str, int]:
        numbers = {"han": han_of(value), "fu": value.fu}
        return {name: numbers[name] for name in self.givens}

    def _boxes_for(self, value: Value) -> list[Box]:
        return [
            box._replace(options=self.offered) if ask == "yaku" and self.offered else box
            for ask in self.asks
            for box in ASKS[ask](self.score, value)
        ]


@dataclass(frozen=True)
class MoveQuestion(HandQuestion):
    """One move of a worked hand: the moves before it are shown, and those after stay hidden."""

    kind = "step"
    drills = ()
    tests_payment = False
    offers_no_yaku = False
    _shows_counts = True

    def counted(self, marks: Marks) -> None:
        return None

    @property
    def hints(self) -> list[Hint]:
        return [Hint("look_sum")] if self.move_name in ("fu", "base", "total") else super().hints

    @property
    def move(self) -> int:
        return list(MOVES.values()).index(self.asks[0])

    @property
    def moves_before(self) -> list[str]:
        return list(MOVES)[: self.move]

    @property
    def move_name(self) -> str:
        return list(MOVES)[self.move]


# Each move of the working, and what is asked to supply it.
MOVES = {
    "han": "yaku",
    "sets": "fu_items",
    "fu": "rounded_fu",
    "base": "base",
    "payers": "pay",
    "total": "total",
}
