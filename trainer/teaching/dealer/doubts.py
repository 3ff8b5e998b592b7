"""Keeping hands out whose result rests on an unconfirmed rule."""

from collections.abc import Callable

from scoring import Score
from scoring.differences import unconfirmed_switches
from scoring.points import KIRIAGE_BASE
from scoring.rules import SWITCHES
from trainer.teaching.dealer.budget import scoring_work, spend

# Scoring a hand again is dear, so a switch is tried only on the hands that it could touch.
_COULD_TOUCH: dict[str, Callable[[Score], object]] = {
    "kiriage": lambda score: score.best.points.base >= KIRIAGE_BASE,
    "counted_limit": lambda score: score.best.points.limit,
    "double_wind_fu": lambda score: score.win.seat is score.win.round,
    "renhou": lambda score: "renhou" in score.win.flags,
    **{name: lambda score: score.win.liable for name in SWITCHES if name.startswith("liability")},
}


def is_confirmed(score: Score) -> bool:
    """Whether the hand's result rests on no unconfirmed rule."""
    doubts = [
        name
        for name in score.rules.unconfirmed
        if name not in _COULD_TOUCH or _COULD_TOUCH[name](score)
    ]
    if not doubts:
        return True
    spend(scoring_work(score) * (1 + sum(len(SWITCHES[name]) - 1 for name in doubts)))
    return not unconfirmed_switches(score.win, score.rules, doubts)
