"""What each rule set says about the whole game. A club may set those in `CLUB_RULES`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any, Literal

from scoring.errors import InvalidError

MOST_POINTS = 1_000_000
ROUNDINGS, LENGTHS = ("none", "nearest", "goshu_rokunyu"), ("east", "south")
# The name of each rule that a club may set, with its field.
CLUB_RULES = {
    **{"start": "start", "return": "return_score", "uma": "uma"},
    **{name: name for name in ("chombo_penalty", "rounding", "length")},
}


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
    abortive_draws: bool = False
    # It comes off the offender's final result, and goes to nobody.
    chombo_penalty: int = 0
    rounding: Literal["none", "nearest", "goshu_rokunyu"] = "none"
    length: Literal["east", "south"] = "south"
    # A score below 0 ends the game.
    ends_at_a_bust: bool = False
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

    def with_club_rules(self, club: Mapping[str, Any]) -> "GameRules":
        """These rules with a club's own values, by the names in `CLUB_RULES`."""
        own = {CLUB_RULES[name]: value for name, value in club.items()}
        settled = tuple(name for name in self.unconfirmed if name not in own)
        floating = () if "uma" in own else self.floating_uma
        game = replace(self, **own, floating_uma=floating, unconfirmed=settled)
        if game.return_score < game.start:
            raise InvalidError("return_below_start")
        return game

    def checked(self, name: str, value: Any) -> Any:
        """A club's value for one rule. Raises `InvalidError` for one that it cannot have."""
        if choices := {"rounding": ROUNDINGS, "length": LENGTHS}.get(name):
            if value not in choices:
                raise InvalidError("bad_choice", field=name, text=value, choices=", ".join(choices))
        elif name == "uma":
            is_list = isinstance(value, list | tuple) and len(value) == len(self.uma)
            if not (is_list and all(_is_points(each, -MOST_POINTS) for each in value)) or sum(
                value
            ):
                raise InvalidError("bad_uma", count=len(self.uma))
            return tuple(value)
        elif not _is_points(value, least := 0 if name == "chombo_penalty" else 1000):
            raise InvalidError("bad_points", field=name, least=least, most=MOST_POINTS)
        return value


def _is_points(value: object, least: int) -> bool:
    return type(value) is int and least <= value <= MOST_POINTS and not value % 100


def _thousands(*amounts: int) -> tuple[int, ...]:
    return tuple(1000 * amount for amount in amounts)


_WRC = GameRules(
    start=30_000, return_score=30_000, uma=_thousands(15, 5, -5, -15), chombo_penalty=30_000
)
_TENHOU = GameRules(
    start=25_000,
    return_score=30_000,
    uma=_thousands(20, 10, -10, -20),
    ties="by_seat",
    leftover_deposits="to_first",
    most_rons=2,
    nagashi=True,
    abortive_draws=True,
    ends_at_a_bust=True,
    score_to_end=30_000,
)
_KYOKAI = GameRules(
    start=25_000,
    return_score=30_000,
    uma=_thousands(30, 10, -10, -30),
    chombo_penalty=40_000,
    unconfirmed=("ties", "leftover_deposits", "chombo_penalty"),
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
            chombo_penalty=20_000,
            unconfirmed=("thirds",),
        ),
        "m-league": replace(
            _KYOKAI,
            leftover_deposits="to_first",
            thirds="to_nearest_seat",
            chombo_penalty=20_000,
            unconfirmed=(),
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
            chombo_penalty=20_000,
            unconfirmed=("leftover_deposits", "chombo_penalty"),
        ),
        "kyokai": replace(
            _KYOKAI, unconfirmed=(*_KYOKAI.unconfirmed, "ends_at_a_bust", "score_to_end")
        ),
        "saikouisen": replace(_KYOKAI, start=30_000),
        "tenhou-3p": _TENHOU_3P,
        "mahjong-soul-3p": replace(_TENHOU_3P, return_score=35_000, uma=_thousands(15, 0, -15)),
    }
)
