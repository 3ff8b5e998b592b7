"""What the dealer can be asked for."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, Literal, NamedTuple

from scoring import Score
from scoring.tiles import Wind
from scoring.win import RIICHI_FLAGS
from scoring.yaku import DORA_KEYS, dora_items
from trainer.teaching.dealer.outlines import Outline

MOST_HAN = 13


class ImpossibleOrderError(ValueError):
    """Raised when no hand meets the order. `reason` is a key for the message."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class _Both(NamedTuple):
    """Two tests joined by "and". Unlike a closure it compares by value, so caches can share it."""

    first: Callable[[Any], object]
    second: Callable[[Any], object]

    def __call__(self, subject: object) -> object:
        return self.first(subject) and self.second(subject)


@dataclass(frozen=True, kw_only=True)
class Order:
    """What a dealt hand must be like. None leaves a thing to chance.

    `shape` narrows the outlines; `needs` has the last word. `bonus` is a sort of dora that must
    count, or `dora_wrap`. A sort of dora given as `yaku` is taken as the bonus. In a `tangled` hand
    the winning tile fits more than one group. `seat` and `round` overrule `dealer` and whatever
    winds the yaku or the pair would like. Without `luck`, a riichi brings no ippatsu and turns no
    ura indicator. Without `nuki`, no North is set aside. `needs_chi` says that `shape` allows only
    hands with one. `rests_on` is a rule switch that decides every hand that `shape` allows.
    """

    yaku: str | None = None
    han: int | None = None
    fu: int | None = None
    dealer: bool | None = None
    seat: Wind | None = None
    round: Wind | None = None
    tsumo: bool | None = None
    closed: bool | None = None
    riichi: bool | None = None
    dora: bool | None = None
    luck: Literal[False] | None = None
    nuki: Literal[False] | None = None
    needs_chi: bool | None = None
    rests_on: str | None = None
    honba: bool | None = None
    deposits: bool | None = None
    liable: bool | None = None
    has_yaku: bool | None = None
    bonus: str | None = None
    below_mangan: bool | None = None
    guest_pair: bool | None = None
    tangled: bool | None = None
    shape: Callable[[Outline], object] | None = None
    needs: Callable[[Score], object] | None = None

    def __post_init__(self) -> None:
        if self.yaku in DORA_KEYS:
            object.__setattr__(self, "bonus", self.yaku)
            object.__setattr__(self, "yaku", None)

    def __and__(self, other: "Order") -> "Order":
        """An order for a hand that meets both."""
        merged: dict[str, Any] = {}
        for field in fields(self):
            mine, theirs = getattr(self, field.name), getattr(other, field.name)
            if mine is None or theirs is None or mine == theirs:
                merged[field.name] = theirs if mine is None else mine
            elif callable(mine):
                merged[field.name] = _Both(mine, theirs)
            else:
                raise ImpossibleOrderError("contradiction")
        return Order(**merged)

    @property
    def needs_riichi(self) -> bool:
        by_yaku = self.yaku in RIICHI_FLAGS or self.yaku == "ippatsu"
        return bool(self.riichi) or by_yaku or self.bonus == "ura_dora"

    def is_met_by(self, score: Score) -> bool:
        """Checks what building the hand leaves open."""
        points = score.best.points
        if bool(points.base) == (self.has_yaku is False):
            return False
        return (
            (self.yaku is None or self.yaku in score.yaku)
            and self.han in (None, score.han)
            and self.fu in (None, score.fu)
            and self.below_mangan in (None, not points.limit)
            and (self.bonus not in DORA_KEYS or self.bonus in score.yaku)
            and (self.dora is None or self.dora == bool(dora_items(score.win, score.rules)))
            and (self.needs is None or bool(self.needs(score)))
        )
