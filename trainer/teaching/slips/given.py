"""The payment in an answer, in whichever form it was asked."""

from collections.abc import Callable
from typing import NamedTuple

from scoring.tiles import DEALER
from scoring.win import Situation
from trainer.teaching.questions.base import Answer, Question
from trainer.teaching.questions.cell import CellQuestion
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.questions.settlement import SettlementQuestion
from trainer.teaching.slips.payment import Bill, Pays


class GivenPayment(NamedTuple):
    """`fits` says whether payments, or else base points, would have been answered this way.

    `pays` is what the answer has each seat pay, as far as it tells.
    """

    fits: Callable[[Pays, int | None], bool]
    pays: Pays

    def is_due(self, bill: Bill) -> bool:
        return self.fits(bill.due.pays, bill.points.base)


def given_payment(question: HandQuestion | CellQuestion, answer: Answer) -> GivenPayment | None:
    if any(answer.get(box.name) is None for box in question.boxes if box.part == "pay"):
        return None  # unreadable on a paper
    if isinstance(question, SettlementQuestion):
        rows = [row for row in question.standings if row[0] is not question.win.seat]
        return _by_seat({seat: before - answer[f"score_{seat}"] for seat, before, _, _ in rows})
    if pays := {box.about: answer[box.name] for box in question.boxes if box.label == "pays"}:
        return _by_seat(pays)
    if "call" in answer:
        situation = question.win if isinstance(question, HandQuestion) else question.cell.situation
        return _as_called(answer["call"], situation, question)
    if "base" in answer:
        return GivenPayment(lambda pays, base: base == answer["base"], {})
    if "total" in answer and isinstance(question, HandQuestion):
        paid = answer["total"] - question.score.settlement.deposits
        return GivenPayment(lambda pays, base: sum(pays.values()) == paid, {})
    return None


def _by_seat(amounts: Pays) -> GivenPayment:
    given = {seat: amount for seat, amount in amounts.items() if amount}
    return GivenPayment(lambda pays, base: pays == given, given)


def _as_called(call: list[int], situation: Situation, question: Question) -> GivenPayment:
    payers = [seat for seat in question.rules.seats if seat is not situation.seat]
    shares = {seat: call[-1 if seat is DEALER else 0] for seat in payers if situation.tsumo}
    return GivenPayment(lambda pays, base: set(pays.values()) == set(call), shares)
