"""Making change with point sticks: which come back, or which to hand over."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Self

from scoring import Rules
from trainer.teaching.cells import Cell
from trainer.teaching.game.sticks import VALUES, Exchange, Sticks, handfuls_of, ways_to_pay
from trainer.teaching.marking.diagnosis import Diagnosis
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import Answer, Box, Marks, Question, mark_boxes
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.slips.change import Handful, findings

_WAYS_SHOWN = 3
_MOST_HANDED = 6


@dataclass(frozen=True)
class ChangeQuestion(Question):
    """A question on the change for the `sticks` handed over. Any of the right amount is right.

    If the learner `chooses`, they are the sticks held, and any payment that moves fewest is right.
    """

    kind = "change"
    values = VALUES

    owed: int
    sticks: Sticks
    chooses: bool
    rules: Rules

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return rng.choice((change_due, choice_of_sticks))(drill.rules, rng)

    @cached_property
    def exchanges(self) -> list[Exchange]:
        """The possible exchanges, the simplest first."""
        if self.chooses:
            return ways_to_pay(self.owed, self.sticks)
        return [Exchange(self.owed, self.sticks)]

    @property
    def best(self) -> Exchange:
        return self.exchanges[0]

    @property
    def compared(self) -> list[Exchange]:
        """Every right way, and the next best."""
        return self.exchanges[: max(_WAYS_SHOWN, len(self.simplest))]

    @property
    def simplest(self) -> list[Sticks]:
        return [way.handed for way in self.exchanges if way.moved == self.best.moved]

    @property
    def due(self) -> Sticks:
        """One right answer."""
        return self.best.handed if self.chooses else self.best.change

    @cached_property
    def boxes(self) -> list[Box]:
        return _boxes(self.due)

    @property
    def right_answers(self) -> list[list[Box]]:
        return list(map(_boxes, self.simplest if self.chooses else handfuls_of(self.due.points)))

    @property
    def hints(self) -> list[Hint]:
        if self.chooses:
            # With one kind of stick and no change, their number is the answer.
            is_answer = any(self.best.moved in handed for handed in self.simplest)
            count = [] if is_answer else [Hint("sticks_moved", {"count": self.best.moved})]
            return [Hint("look_round_up"), *count]
        return [Hint("look_sticks"), Hint("sticks_handed", {"points": self.sticks.points})]

    def mark(self, answer: Answer) -> Marks:
        """Marks the answer against the right one that is nearest to it."""
        given = _sticks_in(answer)
        if given is None:
            return mark_boxes(self.boxes, answer)
        if self.chooses:
            return mark_boxes(_boxes(min(self.simplest, key=given.distance)), answer)
        return mark_boxes(_boxes(given) if given.points == self.due.points else self.boxes, answer)

    def diagnose_miss(self, answer: Answer, marks: Marks) -> Diagnosis:
        given = _sticks_in(answer)
        if given is None:
            return Diagnosis()
        return Diagnosis(findings(Handful(given, self.best, self.sticks if self.chooses else None)))

    def to_data(self) -> dict[str, Any]:
        return {"owed": self.owed, "sticks": list(self.sticks), "chooses": self.chooses}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(data["owed"], Sticks(*data["sticks"]), data["chooses"], rules)


def _boxes(sticks: Sticks) -> list[Box]:
    return [
        Box(f"sticks_{value}", "", entries.COUNT, count, "sticks", f"{value:,}")
        for value, count in zip(VALUES, sticks, strict=True)
    ]


def _sticks_in(answer: Answer) -> Sticks | None:
    """The sticks in an answer, or None if a box has none given."""
    counts: list[Any] = [answer.get(f"sticks_{value}") for value in VALUES]
    return None if None in counts else Sticks(*counts)


def change_due(rules: Rules, rng: Random) -> ChangeQuestion:
    """Deals a question on the change due, for sticks that a player might really hand over."""
    while True:
        dealt = choice_of_sticks(rules, rng)
        with_change = [way.handed for way in dealt.compared if way.change.number]
        if handfuls := [handed for handed in with_change if handed.number <= _MOST_HANDED]:
            return ChangeQuestion(dealt.owed, rng.choice(handfuls), False, rules)


def choice_of_sticks(rules: Rules, rng: Random) -> ChangeQuestion:
    """Deals a question on which sticks to pay. No one stick is exact, and some way is worse."""
    while True:
        held = Sticks(rng.randint(1, 2), rng.randint(0, 2), rng.randint(1, 5), rng.randint(0, 9))
        question = ChangeQuestion(_payment(rules, rng), held, True, rules)
        ways = question.exchanges
        if ways and 1 < ways[0].moved < ways[-1].moved:
            return question


def _payment(rules: Rules, rng: Random) -> int:
    """What one player pays for an everyday win, sometimes with honba."""
    han = rng.choices(range(1, 7), (2, 4, 5, 4, 1, 1))[0]
    cell = Cell(han, rng.choice((30, 30, 40, 50)), rng.random() < 0.3, rng.random() < 0.3)
    per_honba = rules.honba_per_payer if cell.tsumo else rules.honba_value
    return rng.choice(cell.call(rules)) + per_honba * rng.choice((0, 0, 0, 1, 2))


def change_example(rules: Rules) -> ChangeQuestion:
    """A ron of 3,900, paid out of the sticks with which a game of 25,000 begins."""
    return ChangeQuestion(3900, Sticks(1, 2, 4, 10), True, rules)
