"""The end of a game: closing scores to ask about, and each player's result line by line."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from scoring import Rules
from scoring.payments import DEPOSIT
from scoring.results import Final, final_results
from scoring.tiles import Wind

# Seats move with the deal, so the players have letters. A is the first dealer.
PLAYERS = "ABCD"
_TIE_SHARE, _DEPOSIT_SHARE = 0.2, 0.25


class ResultLine(NamedTuple):
    """One player's final result in parts. `deposits` is the points taken from the table."""

    player: str
    place: int
    score: int
    over_return: int
    uma: int
    oka: int
    deposits: int
    rounding: int = 0

    @property
    def total(self) -> int:
        return self.over_return + self.uma + self.oka + self.deposits + self.rounding


class Closing(NamedTuple):
    """A game's last scores, from the first dealer's on. `deposits` counts the sticks left."""

    scores: tuple[int, ...]
    deposits: int
    rules: Rules

    @property
    def _finals(self) -> Sequence[Final]:
        return final_results(self.scores, self.rules, self.deposits)

    @property
    def ranking(self) -> list[tuple[Wind, int, Final]]:
        """Each player's first seat, score and result, from first place down."""
        rows = zip(self.rules.seats, self.scores, self._finals, strict=True)
        return sorted(rows, key=lambda row: row[-1].place)

    @property
    def lines(self) -> list[ResultLine]:
        back = self.rules.game.return_score
        # Two at most are tied, so every share is whole.
        return [
            ResultLine(
                player,
                own.place,
                score,
                score - back,
                *map(int, (own.uma, own.oka, own.deposits, own.rounding)),
            )
            for player, score, own in zip(PLAYERS, self.scores, self._finals, strict=False)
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

    @property
    def total(self) -> int:
        return sum(self.scores) + self.deposits * DEPOSIT

    @property
    def expected(self) -> int:
        return self.rules.game.start * len(self.scores)

    @property
    def excess(self) -> int:
        return self.total - self.expected

    @property
    def missing_deposits(self) -> int:
        """The number of forgotten sticks that would explain a small shortfall."""
        sticks, rest = divmod(-self.excess, DEPOSIT)
        return sticks if not rest and 0 < sticks <= len(self.scores) else 0

    @property
    def has_three_in_first(self) -> bool:
        return [final.place for final in self._finals].count(1) == 3

    @property
    def unconfirmed(self) -> list[str]:
        """The unconfirmed values of the game's rules that these results use."""
        used = {
            **dict.fromkeys(("chombo_penalty", "ends_at_a_bust", "score_to_end"), False),
            "ties": bool(self.tied),
            "leftover_deposits": bool(self.deposits),
            "thirds": self.has_three_in_first and self.deposits % 3 != 0,
        }
        return [name for name in self.rules.game.unconfirmed if used.get(name, True)]


def scores_in_play(rules: Rules, deposits: int, spread: int, rng: Random) -> tuple[int, ...]:
    """Different scores, in hundreds, that add up with the deposits to what the game began with."""
    start, players = rules.game.start, len(rules.seats)
    while True:
        scores = [start + rng.randrange(-spread, spread, 100) for _ in range(players - 1)]
        scores.append(start * players - deposits * DEPOSIT - sum(scores))
        if len(set(scores)) == players and abs(scores[-1] - start) <= spread:
            return tuple(rng.sample(scores, players))


def deal_closing(rules: Rules, rng: Random, *, is_plain: bool) -> Closing:
    """Deals a game's end. A plain one has no tie and no deposit left, and no other has both."""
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
