"""The question that gives the scores before a win and asks those after it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from scoring import Rules, Score
from scoring.engine import Value
from scoring.tiles import Wind
from trainer.teaching.dealer import Order
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import Answer, Box, Marks, Question
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.slips.given import GivenPayment, by_seat

_LIABILITY_SHARE = 0.12


@dataclass(frozen=True)
class SettlementQuestion(HandQuestion):
    """A question on the scores after a win. `scores` are in seat order, and lack the deposits."""

    kind = "settlement"
    tests_payment = True
    _payment_slides = ("base", "payers", "total", "scores")

    asks: tuple[str, ...] = ()
    scores: tuple[int, ...] = ()

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        has_liability = drill.rules.liability and "liability" not in drill.rules.unconfirmed
        if drill.is_mixed and has_liability and rng.random() < _LIABILITY_SHARE:
            drill = replace(drill, skill=("liability",), mix="real")
        return with_scores(drill.hand(rng, Order(has_yaku=True)), rng)

    @property
    def standings(self) -> list[tuple[Wind, int, int, int]]:
        """Each seat with its score before, its change and its score after."""
        change = self.score.settlement.change
        seats = zip(self.rules.seats, self.scores, strict=True)
        return [(seat, before, change(seat), before + change(seat)) for seat, before in seats]

    def counted(self, marks: Marks) -> None:
        return None

    def _given_payment(self, answer: Answer) -> GivenPayment:
        rows = [row for row in self.standings if row[0] is not self.win.seat]
        return by_seat({seat: before - answer[f"score_{seat}"] for seat, before, _, _ in rows})

    def _boxes_for(self, value: Value) -> list[Box]:
        return [
            Box(f"score_{seat}", "pay", entries.SCORE, after, "score", seat)
            for seat, _, _, after in self.standings
        ]

    def to_data(self) -> dict[str, Any]:
        return {**super().to_data(), "scores": list(self.scores)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return replace(super().from_data(data, rules), scores=tuple(data["scores"]))


def with_scores(score: Score, rng: Random) -> SettlementQuestion:
    """A question with scores from which all can pay, since a phone's keypad has no minus sign."""
    seats, settlement = score.rules.seats, score.settlement
    spare = max(score.rules.game.start * len(seats) - settlement.receives, 0)
    weights = [rng.uniform(1, 2.5) for _ in seats]
    shares = [int(spare * weight / sum(weights)) // 100 * 100 for weight in weights]
    shares[seats.index(settlement.winner)] += spare - sum(shares)
    scores = [
        share + settlement.pays.get(seat, 0) for seat, share in zip(seats, shares, strict=True)
    ]
    return SettlementQuestion(score.win, score.rules, scores=tuple(scores))
