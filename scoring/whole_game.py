"""A game from its first hand to its last: the rounds, its end and its results."""

from typing import NamedTuple

from scoring.game import GameHand, Table, Transfer, play
from scoring.results import Final, final_results, places_of
from scoring.rules import Rules
from scoring.tiles import Wind

_ROUNDS = {"east": 1, "south": 2}


class GameState(NamedTuple):
    """A game between two hands. `deals` counts how often the deal has passed on.

    `transfers` are those of the last hand. A game that `is_over` stays so, if play goes on.
    """

    rules: Rules
    table: Table
    deals: int = 0
    offenders: tuple[int, ...] = ()
    is_over: bool = False
    transfers: tuple[Transfer, ...] = ()

    @staticmethod
    def start(rules: Rules) -> "GameState":
        return GameState(rules, Table.start(rules))

    @property
    def round(self) -> Wind:
        return list(Wind)[self.deals // len(self.table.scores) % len(Wind)]

    @property
    def deals_left(self) -> int:
        """How many deals remain after this one, of the game's usual length. Below 0 beyond it."""
        return _ROUNDS[self.rules.game.length] * len(self.table.scores) - self.deals - 1

    @property
    def results(self) -> list[Final]:
        """The final results, were the game to stop here."""
        return final_results(self.table.scores, self.rules, self.table.deposits, self.offenders)

    def after(self, hand: GameHand) -> "GameState":
        """Raises `InvalidError` for an ending that the rules do not have."""
        table, transfers = play(self.table, hand, self.rules)
        return GameState(
            self.rules,
            table,
            self.deals + (table.dealer != self.table.dealer),
            self.offenders + hand.offenders,
            self.is_over or self._is_ended_by(hand, table),
            tuple(transfers),
        )

    def _is_ended_by(self, hand: GameHand, table: Table) -> bool:
        game, dealer = self.rules.game, self.table.dealer
        if game.ends_at_a_bust and min(table.scores) < 0:
            return True
        if self.deals_left > 0:
            return False
        if table.dealer != dealer:
            if game.score_to_end is None or self.deals_left <= -len(table.scores):
                return True  # there is one extra round at most
            return max(table.scores) >= game.score_to_end
        if game.score_to_end is None or hand.abort or hand.chombo:
            return False
        is_first = 1 in places_of(dealer, table.scores, self.rules)
        return is_first and table.scores[dealer] >= game.score_to_end
