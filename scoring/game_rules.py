"""What each rule set says about the whole game. No house rule changes these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Literal


@dataclass(frozen=True, slots=True, kw_only=True)
class GameRules:
    """The rules of a whole game. Amounts are in points, and uma is listed from first place down."""

    start: int
    return_score: int
    uma: tuple[int, ...]
    # In place of `uma`, when one, two or three players end with the return score or more.
    floating_uma: tuple[tuple[int, ...], ...] = ()
    # Players who end level share their places, or the one nearer the first dealer is ahead.
    ties: Literal["shared", "by_seat"] = "shared"
    leftover_deposits: Literal["lost", "to_first"] = "lost"
    # What three level players cannot share evenly stays as thirds of a point, is rounded down to
    # a point, or is shared in hundreds with the rest going to the one nearest the first dealer.
    thirds: Literal["exact", "rounded_down", "to_nearest_seat"] = "exact"
    most_rons: int = 1
    # With several rons the next in turn takes all the sticks, or else each winner gets the honba
    # and their own deposit of this hand.
    ron_sticks: Literal["next_in_turn", "each_winner"] = "next_in_turn"
    nagashi: bool = False
    draw_total: int = 3000
    # Play goes on past the last hand unless somebody has this score.
    score_to_end: int | None = None
    # Fields whose value has one source, or sources that disagree.
    unconfirmed: tuple[str, ...] = ()

    @property
    def oka(self) -> int:
        """What the return exceeds the start by, from every player."""
        return (self.return_score - self.start) * len(self.uma)

    def uma_for(self, scores: Sequence[int]) -> tuple[int, ...]:
        afloat = sum(score >= self.return_score for score in scores)
        return dict(enumerate(self.floating_uma, 1)).get(afloat, self.uma)


def _thousands(*amounts: int) -> tuple[int, ...]:
    return tuple(1000 * amount for amount in amounts)


_WRC = GameRules(start=30_000, return_score=30_000, uma=_thousands(15, 5, -5, -15))
_TENHOU = GameRules(
    start=25_000,
    return_score=30_000,
    uma=_thousands(20, 10, -10, -20),
    ties="by_seat",
    leftover_deposits="to_first",
    most_rons=2,
    nagashi=True,
    score_to_end=30_000,
)
_KYOKAI = GameRules(
    start=25_000,
    return_score=30_000,
    uma=_thousands(30, 10, -10, -30),
    unconfirmed=("ties", "leftover_deposits"),
)
_TENHOU_3P = replace(
    _TENHOU,
    start=35_000,
    return_score=40_000,
    uma=_thousands(20, 0, -20),
    draw_total=2000,
    score_to_end=40_000,
)
GAME_RULES: Mapping[str, GameRules] = MappingProxyType(
    {
        "wrc-2025": _WRC,
        "tenhou": _TENHOU,
        "mahjong-soul": replace(
            _TENHOU, return_score=25_000, uma=_thousands(15, 5, -5, -15), most_rons=3
        ),
        "ema-2025": replace(
            _WRC,
            leftover_deposits="to_first",
            most_rons=3,
            ron_sticks="each_winner",
            thirds="rounded_down",
            unconfirmed=("thirds",),
        ),
        "m-league": replace(
            _KYOKAI, leftover_deposits="to_first", thirds="to_nearest_seat", unconfirmed=()
        ),
        "jpml": GameRules(
            start=30_000,
            return_score=30_000,
            uma=(0, 0, 0, 0),
            floating_uma=(
                _thousands(12, -1, -3, -8),
                _thousands(8, 4, -4, -8),
                _thousands(8, 3, 1, -12),
            ),
            unconfirmed=("leftover_deposits",),
        ),
        "kyokai": _KYOKAI,
        "saikouisen": replace(_KYOKAI, start=30_000),
        "tenhou-3p": _TENHOU_3P,
        "mahjong-soul-3p": replace(_TENHOU_3P, return_score=35_000, uma=_thousands(15, 0, -15)),
    }
)
