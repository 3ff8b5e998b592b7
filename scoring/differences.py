"""Which rule switches decide a result."""

from collections.abc import Callable, Iterable, Sequence

from scoring.engine import appraise, score
from scoring.errors import ScoringError
from scoring.rules import Rules
from scoring.win import Win


def outcome(win: Win, rules: Rules) -> dict[str, int] | str:
    """The payments, or the code of the refusal."""
    try:
        return score(win, rules).pays
    except ScoringError as refusal:
        return refusal.code


def deciding_switches(win: Win, rules: Rules) -> list[str]:
    """The switches that, set otherwise, would change who pays what."""
    return _changing(outcome, win, rules, rules.options)


def unconfirmed_switches(win: Win, rules: Rules, among: Sequence[str] | None = None) -> list[str]:
    """The unconfirmed rule values that this hand's payments or its count of fu rest on."""
    doubts = rules.unconfirmed if among is None else among
    return _changing(_working, win, rules, doubts) if doubts else []


def _working(win: Win, rules: Rules) -> object:
    try:
        result = appraise(win, rules)
    except ScoringError as refusal:
        return refusal.code
    return result.pays, result.best.fu_sum


def _changing(
    result: Callable[[Win, Rules], object], win: Win, rules: Rules, among: Iterable[str]
) -> list[str]:
    actual = result(win, rules)
    return [
        name
        for name in among
        if any(result(win, other) != actual for other in rules.alternatives([name]))
    ]
