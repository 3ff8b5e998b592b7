"""A game's closing scores: whether they add up, and what their results rest on."""

from collections.abc import Mapping
from dataclasses import dataclass

from scoring import Rules
from scoring.payments import DEPOSIT
from scoring.results import Final, final_results
from scoring.tiles import Wind


@dataclass(frozen=True)
class Closing:
    """`scores` starts with the first dealer. `deposits` counts the sticks left on the table."""

    scores: Mapping[Wind, int]
    deposits: int
    rules: Rules

    @property
    def ranking(self) -> list[tuple[Wind, Final]]:
        finals = final_results(list(self.scores.values()), self.rules, self.deposits)
        return sorted(zip(self.scores, finals, strict=True), key=lambda row: row[1].place)

    @property
    def total(self) -> int:
        return sum(self.scores.values()) + self.deposits * DEPOSIT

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
    def has_tie(self) -> bool:
        return len(set(self.scores.values())) < len(self.scores)

    @property
    def has_three_in_first(self) -> bool:
        return [final.place for _seat, final in self.ranking].count(1) == 3

    @property
    def unconfirmed(self) -> list[str]:
        """The unconfirmed values of the game's rules that these results use."""
        used = {
            "ties": self.has_tie,
            "leftover_deposits": bool(self.deposits),
            "thirds": self.has_three_in_first and self.deposits % 3 != 0,
        }
        return [name for name in self.rules.game.unconfirmed if used.get(name, True)]
