"""The end of a game: closing scores to ask about, and each player's result line by line."""

from random import Random
from typing import NamedTuple

from scoring import Rules
from scoring.payments import DEPOSIT
from scoring.results import final_results

# Seats move with the deal, so the players have letters. A is the first dealer.
PLAYERS = "ABCD"
_TIE_SHARE, _DEPOSIT_SHARE = 0.2, 0.25


class ResultLine(NamedTuple):
    """`deposits` is the points that the player takes from the table."""

    player: str
    place: int
    score: int
    over_return: int
    uma: int
    oka: int
    deposits: int

    @property
    def total(self) -> int:
        return self.over_return + self.uma + self.oka + self.deposits


class Closing(NamedTuple):
    scores: tuple[int, ...]
    deposits: int
    rules: Rules

    @property
    def lines(self) -> list[ResultLine]:
        finals = final_results(self.scores, self.rules, self.deposits)
        back = self.rules.game.return_score
        # Two at most are tied, so every share is whole.
        return [
            ResultLine(
                player, own.place, score, score - back, *map(int, (own.uma, own.oka, own.deposits))
            )
            for player, score, own in zip(PLAYERS, self.scores, finals, strict=False)
        ]

    @property
    def oka(self) -> int:
        return self.rules.game.oka

    @property
    def tied(self) -> list[int]:
        """The players who have the same score as another."""
        return [at for at, score in enumerate(self.scores) if self.scores.count(score) > 1]

    @property
    def umas(self) -> tuple[int, ...]:
        """The uma of each place, before any is shared."""
        return self.rules.game.uma_for(self.scores)


def scores_in_play(rules: Rules, deposits: int, spread: int, rng: Random) -> tuple[int, ...]:
    """Different scores, in hundreds, that add up with the deposits to what the game began with."""
    start, players = rules.game.start, len(rules.seats)
    while True:
        scores = [start + rng.randrange(-spread, spread, 100) for _ in range(players - 1)]
        scores.append(start * players - deposits * DEPOSIT - sum(scores))
        if len(set(scores)) == players and abs(scores[-1] - start) <= spread:
            return tuple(rng.sample(scores, players))


def deal_closing(rules: Rules, rng: Random, *, is_plain: bool) -> Closing:
    """A plain one has no tie and no deposit left. No other has both."""
    luck = 1 if is_plain else rng.random()
    may_leave = "leftover_deposits" not in rules.game.unconfirmed
    deposits = rng.choice((1, 1, 2)) if may_leave and luck < _DEPOSIT_SHARE else 0
    may_tie = "ties" not in rules.game.unconfirmed
    has_tie = may_tie and _DEPOSIT_SHARE <= luck < _DEPOSIT_SHARE + _TIE_SHARE
    while True:
        scores = list(scores_in_play(rules, deposits, 20_000, rng))
        if has_tie:
            one, other = rng.sample(range(len(scores)), 2)
            scores[one] = scores[other] = (scores[one] + scores[other]) // 2
        closing = Closing(tuple(scores), deposits, rules)
        if len(closing.tied) == 2 * has_tie and not any(score % 100 for score in scores):
            return closing
