"""What the working of a score shows, beyond the score's own fields."""

from collections.abc import Iterable
from urllib.parse import urlencode

from django import template

from scoring import Score
from scoring.differences import unconfirmed_switches
from scoring.engine import Value
from scoring.payments import Payment, settle
from scoring.tiles import Wind
from scoring.win import FLAGS
from trainer.teaching.cells import FU_ROWS, HAN_COLUMNS, LIMIT_HAN, Cell
from trainer.teaching.links import hand_query
from trainer.teaching.questions.asks import shortcut_fu
from trainer.teaching.questions.cell import CellQuestion
from trainer.teaching.questions.hand import HandQuestion

register = template.Library()


@register.filter
def flags_in_order(flags: Iterable[str]) -> list[str]:
    return sorted(flags, key=FLAGS.index)


@register.filter
def before_honba(payment: Payment) -> int:
    return payment.total - payment.honba


@register.filter
def ledger(score: Score) -> list[tuple[Wind, int]]:
    return [(seat, score.settlement.change(seat)) for seat in score.rules.seats]


@register.filter
def ledger_sum(score: Score) -> int:
    return sum(change for _, change in ledger(score)) - score.settlement.deposits


@register.filter
def other_readings(score: Score) -> list[tuple[Value, int]]:
    """Each other reading with what it would be paid. Those that read the same are listed once."""

    def worth(value: Value) -> object:
        return value.yaku, value.fu, value.reading.wait

    kept: list[Value] = []
    for value in score.values:
        if worth(value) not in map(worth, kept):
            kept.append(value)
    return [(value, settle(value.points.base, score.win, score.rules).paid) for value in kept[1:]]


@register.filter
def open_book(question: HandQuestion | CellQuestion) -> list[tuple[int, list[list[int]]]]:
    """The quarter of the table that the question needs, a row for each fu."""
    rules = question.rules
    at = question.win if isinstance(question, HandQuestion) else question.cell.situation
    rows = [[Cell(han, fu, at.is_dealer, at.tsumo) for han in HAN_COLUMNS] for fu in FU_ROWS]
    calls = [(row[0].fu, [[] if c.obstacle(rules) else c.call(rules) for c in row]) for row in rows]
    return [(fu, row) for fu, row in calls if any(row)]


@register.filter
def open_book_limits(question: HandQuestion | CellQuestion) -> list[tuple[int, list[int]]]:
    at = question.win if isinstance(question, HandQuestion) else question.cell.situation
    return [(han, Cell(han, 30, at.is_dealer, at.tsumo).call(question.rules)) for han in LIMIT_HAN]


register.filter(shortcut_fu)


@register.filter
def unconfirmed(score: Score) -> list[str]:
    return unconfirmed_switches(score.win, score.rules)


@register.filter
def permanent_query(score: Score) -> str:
    return urlencode(hand_query(score.win, score.rules))
