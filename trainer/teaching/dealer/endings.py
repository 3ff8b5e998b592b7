"""Deals the end of a hand: a draw, a win, or two rons on one tile."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from scoring import Rules
from scoring.tiles import Wind
from trainer.teaching.game.endings import Claim, Ending

_COMMON_WINS = ((1, 30), (1, 40), (2, 30), (2, 40), (3, 30), (3, 40), (4, 40), (6, 30))
_RIICHI_SHARE = 0.4


def a_draw(rules: Rules, rng: Random) -> Ending:
    """A random draw, mostly one at which some players are ready and some are not."""
    seats = rules.seats
    count = rng.choice([0, len(seats), *3 * list(range(1, len(seats)))])
    return Ending(rules, ready=_some(seats, count, rng))


def a_draw_to_pay(rules: Rules, rng: Random, nagashi_share: float) -> Ending:
    """A draw, with a nagashi mangan in that share of cases if the rules have it."""
    draw = a_draw(rules, rng)
    if rules.game.nagashi and rng.random() < nagashi_share:
        return replace(draw, nagashi=(rng.choice(rules.seats),))
    return draw


def a_win(rules: Rules, rng: Random) -> Ending:
    winner = rng.choice(rules.seats)
    discarder = rng.choice([None, *rules.opponents_of(winner)])
    return Ending(rules, claims=(Claim(winner, 3, 30),), discarder=discarder)


def two_rons(rules: Rules, rng: Random) -> Ending:
    discarder = rng.choice(rules.seats)
    winners = _some(rules.opponents_of(discarder), 2, rng)
    worths = zip(winners, rng.sample(_COMMON_WINS, 2), strict=True)
    claims = tuple(Claim(seat, *worth) for seat, worth in worths)
    return Ending(rules, claims=claims, discarder=discarder)


def with_sticks(
    ending: Ending, rng: Random, honba: bool | None = None, deposits: bool | None = None
) -> Ending:
    """The ending with honba, riichi and deposits added. None leaves a kind of stick to chance."""
    ending = replace(ending, honba=0 if honba is False else rng.randint(1 if honba else 0, 3))
    if deposits is False:
        return ending
    # With riichi and a second yaku or dora, a win of any of these fu can happen.
    small = [claim.seat for claim in ending.claims if claim.han == 1]
    able = ending.rules.seats if ending.claims else ending.ready
    able = tuple(seat for seat in able if seat not in (*small, *ending.nagashi))
    # A riichi by every player ends the hand early under some rules.
    riichi = tuple(seat for seat in able if rng.random() < _RIICHI_SHARE)[:2]
    # Only a draw leaves deposits, and it also leaves a honba.
    left = rng.choice((0, 1, 1, 2)) if ending.honba else 0
    if deposits and not (left or riichi):
        riichi, left = able[:1], 0 if able else 1
    return replace(ending, riichi=riichi, deposits=left)


def _some(seats: Sequence[Wind], count: int, rng: Random) -> tuple[Wind, ...]:
    return tuple(sorted(rng.sample(seats, count), key=seats.index))
