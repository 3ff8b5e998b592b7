"""Final results: places, uma, oka, ties and the deposits left at the end."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from scoring.game_rules import GameRules
from scoring.payments import DEPOSIT
from scoring.rules import Rules

# Three players who share first place may each hold a third of a point.
Amount = int | Fraction


class Final(NamedTuple):
    """One player's result: `total` is `score`, less the return, plus `uma` and `oka`.

    `score` includes `deposits`, the points that this player takes from the sticks left over.
    Players who share places all have the highest of them as their `place`.
    """

    place: int
    score: Amount
    uma: Amount
    oka: Amount
    total: Amount
    deposits: Amount = 0
    # What rounding to thousands adds, and what chombos take away. `total` has both.
    rounding: Amount = 0
    penalty: int = 0


def final_results(
    scores: Sequence[int], rules: Rules, deposits: int = 0, offenders: Sequence[int] = ()
) -> list[Final]:
    """The results in the order of `scores`, which starts with the first dealer.

    `offenders` has a player once for each of their chombos.
    """
    game = rules.game
    uma_by_place = game.uma_for(scores)
    leftover = deposits * DEPOSIT if game.leftover_deposits == "to_first" else 0
    firsts = [each for each in range(len(scores)) if 1 in places_of(each, scores, rules)]
    rounded = [
        0 if at in firsts else _to_thousands(score, game) - score for at, score in enumerate(scores)
    ]
    finals = []
    for player, score in enumerate(scores):
        places = places_of(player, scores, rules)
        is_first = places[0] == 1
        share = partial(
            _share, ways=len(places), is_nearest=scores.index(score) == player, game=game
        )
        uma = share(sum(uma_by_place[place - 1] for place in places))
        oka = share(game.oka) if is_first else 0
        taken = share(leftover) if is_first else 0
        # First place takes what makes the results add up as before.
        rounding = share(-sum(rounded)) if is_first else rounded[player]
        penalty = offenders.count(player) * game.chombo_penalty
        total = _plain(score + taken + rounding - game.return_score + uma + oka - penalty)
        finals.append(Final(places[0], score + taken, uma, oka, total, taken, rounding, penalty))
    return finals


def places_of(player: int, scores: Sequence[int], rules: Rules) -> range:
    """The player's place, or all the places that they share with others."""
    own = scores[player]
    highest = 1 + sum(score > own for score in scores)
    if rules.game.ties == "shared":
        return range(highest, highest + scores.count(own))
    place = highest + scores[:player].count(own)
    return range(place, place + 1)


def _to_thousands(score: int, game: GameRules) -> int:
    if game.rounding == "none":
        return score
    return (score + (500 if game.rounding == "nearest" else 400)) // 1000 * 1000


def _share(points: int, ways: int, is_nearest: bool, game: GameRules) -> Amount:
    """One player's part. `is_nearest` says that no other who shares is nearer the first dealer."""
    if ways == 1:
        return points
    if ways == 3 and game.thirds == "to_nearest_seat":
        each = points // 300 * 100
        return points - 2 * each if is_nearest else each
    return points // ways if game.thirds == "rounded_down" else _plain(Fraction(points, ways))


def _plain(amount: Amount) -> Amount:
    return int(amount) if amount.denominator == 1 else amount
