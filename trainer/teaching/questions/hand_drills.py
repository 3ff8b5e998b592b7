"""The drills on one winning hand: which hand each deals, and what it asks of it."""

from collections.abc import Callable
from functools import partial
from random import Random

from scoring import Score
from trainer.teaching.dealer import Order
from trainer.teaching.marking.working import shortcut_fu
from trainer.teaching.mixes import NO_YAKU_SHARE
from trainer.teaching.questions.settings import DrillSettings

Dealt = tuple[Score, tuple[str, ...]]

_EXCEPTION_SHARE = 0.3
_LOOKS_FOR_EXCEPTION = 50
_BELOW_MANGAN = Order(has_yaku=True, below_mangan=True)
_WITH_HAN = Order(has_yaku=True, needs=lambda score: score.han)


def _asking(asks: tuple[str, ...], drill: DrillSettings, rng: Random) -> Dealt:
    """Deals a hand for a question that offers "no yaku", which is now and then the answer."""
    if drill.is_mixed and drill.mix != "table" and rng.random() < NO_YAKU_SHARE:
        drill = drill.aimed_at("no_yaku")
    score = drill.hand(rng)
    if score.win.liable and "call" in asks:
        asks = ("pay",)  # a call cannot say who is liable
    return score, asks


def _whole_hand(drill: DrillSettings, rng: Random) -> Dealt:
    if drill.ask == ("fu",):
        return drill.hand(rng, _BELOW_MANGAN), drill.ask
    return _asking(drill.ask, drill, rng)


def _fu_items(drill: DrillSettings, rng: Random) -> Dealt:
    score = drill.hand(rng, _WITH_HAN)
    return score, ("fu_items", "rounded_fu")


def _shortcut(drill: DrillSettings, rng: Random) -> Dealt:
    # Real play breaks the shortcut too seldom to teach when it does.
    looks = _LOOKS_FOR_EXCEPTION if rng.random() < _EXCEPTION_SHARE else 1
    for _ in range(looks):
        score = drill.hand(rng, _WITH_HAN)
        if shortcut_fu(score.best) != score.fu:
            break
    return score, ("shortcut",)


HAND_DRILLS: dict[str, Callable[[DrillSettings, Random], Dealt]] = {
    "hand": _whole_hand,
    "call": partial(_asking, ("call",)),
    "yaku": partial(_asking, ("yaku", "dora", "han")),
    "items": _fu_items,
    "shortcut": _shortcut,
}
