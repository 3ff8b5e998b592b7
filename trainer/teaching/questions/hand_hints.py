"""The rungs of help with one hand: the part to look at, the hand in sets, and one number."""

from collections.abc import Collection

from scoring import Score
from scoring.yaku import DORA_KEYS
from trainer.teaching.cells import Cell
from trainer.teaching.marking.hints import Hint, on_the_table
from trainer.teaching.marking.working import shortcut_fu
from trainer.teaching.questions.asks import ITEM_ASKS

_COUNT_FU = {"fu", "fu_items", "rounded_fu"}


def hand_hints(
    score: Score, asks: Collection[str], given: Collection[str], *, leads_to_payment: bool
) -> list[Hint]:
    """The hints for a question on this hand. `given` holds those of han and fu that it states.

    A hand without a yaku is helped like any other, or its hints would give that away.
    """
    if "shortcut" in asks:
        return [Hint("look_shortcut"), *split(score)]
    if "fu_items" in asks:  # its boxes show the sets already
        return [Hint("look_items"), *_wait_fu(score)]
    if items := [ITEM_ASKS[ask] for ask in asks if ask in ITEM_ASKS]:
        return [Hint(f"look_{part}") for part in items]
    counts_han = "han" not in given and (leads_to_payment or "han" in asks or "yaku" in asks)
    counts_fu = "fu" not in given and (leads_to_payment or not _COUNT_FU.isdisjoint(asks))
    if "han" in given and leads_to_payment and not score.best.points.formula:
        counts_fu = False  # from 5 han, the han alone decide
    if counts_han and counts_fu:
        return [_harder_count(score), *split(score), _han_or_fu(score)]
    if counts_han:
        return [Hint("look_han"), *split(score), *_dora(score)]
    if counts_fu:
        look = _look_at_fu(score)
        return [look, *split(score), *(_set_fu(score) if look.key == "look_count" else ())]
    if "base" in asks:
        return [Hint("look_base")]
    return [_look_at_payment(score, asks), *_towards_payment(score)]


def split(score: Score) -> list[Hint]:
    reading = score.best.reading
    return [] if reading.is_thirteen_orphans else [Hint("split", split=reading)]


def _look_at_fu(score: Score) -> Hint:
    """The hint for fu: the two questions, unless they fail and the fu must be counted."""
    value = score.best
    needs_counting = value.fu != shortcut_fu(value) and not value.reading.is_seven_pairs
    return Hint("look_count" if needs_counting else "look_fu")


def _look_at_payment(score: Score, asks: Collection[str]) -> Hint:
    if score.win.liable:
        return Hint("look_liable")
    if score.win.deposits and {"pay", "call"}.isdisjoint(asks):
        return Hint("look_deposits")
    return Hint("look_honba" if score.win.honba else "look_pay")


def _harder_count(score: Score) -> Hint:
    value = score.best
    is_unusual = value.fu != shortcut_fu(value) or value.fu == 20
    return _look_at_fu(score) if is_unusual and not value.points.limit else Hint("look_han")


def _han_or_fu(score: Score) -> Hint:
    value = score.best
    if value.yakuman:
        return Hint("limit", {"limit": "yakuman"})
    return Hint("han", {"han": value.han}) if value.points.limit else Hint("fu", {"fu": value.fu})


def _dora(score: Score) -> list[Hint]:
    count = sum(score.best.yaku.get(key, 0) for key in DORA_KEYS)
    return [Hint("dora", {"han": count})] if count else []


def _set_fu(score: Score) -> list[Hint]:
    fu = sum(item.fu for item in score.best.fu_items if item.part == "set")
    return [Hint("set_fu", {"fu": fu})] if fu else []


def _wait_fu(score: Score) -> list[Hint]:
    return [Hint("wait_fu", {"fu": item.fu}) for item in score.best.fu_items if item.part == "wait"]


def _towards_payment(score: Score) -> list[Hint]:
    value, win = score.best, score.win
    if not value.han:
        return []
    return on_the_table(Cell(value.han, value.fu, win.is_dealer, win.tsumo), score.rules)
