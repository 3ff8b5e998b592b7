"""Slips: known wrong rules. Each is a few lines in `han`, `fu` or `payment`."""

from trainer.teaching.slips import (
    change,
    counting,
    double_ron,
    draw,
    final,
    fu,
    han,
    keeping,
    payment,
)
from trainer.teaching.slips.base import Finding, Slip

__all__ = ["SLIPS", "Finding", "Slip"]

SLIPS: dict[str, Slip] = {
    slip.key: slip
    for rules in (
        han.RULES,
        fu.ITEM_RULES,
        fu.SUM_RULES,
        payment.RULES,
        change.RULES,
        draw.RULES,
        double_ron.RULES,
        keeping.RULES,
        final.RULES,
        counting.RULES,
    )
    for slip, _ in rules
}
