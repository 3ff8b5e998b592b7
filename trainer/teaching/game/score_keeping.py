"""A short run of hands: dealing one, and what each hand does to the scores."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any, NamedTuple

from scoring import Rules, game
from scoring.game import GameHand, GameWin, Outcome, Table, play
from trainer.teaching.cells import Cell
from trainer.teaching.game.closing import PLAYERS, scores_in_play

_DRAW_SHARE, _TSUMO_SHARE, _RIICHI_SHARE = 0.3, 0.4, 0.3
_READY_SHARE = 0.3


class Played(NamedTuple):
    """One hand, with the table before it. Each list of changes has one amount for each player."""

    number: int
    before: Table
    hand: GameHand
    rules: Rules

    @property
    def outcome(self) -> Outcome:
        return play(self.before, self.hand, self.rules)

    @property
    def after(self) -> Table:
        return self.outcome.table

    @property
    def win(self) -> GameWin | None:
        return self.hand.wins[0] if self.hand.wins else None

    @property
    def changes(self) -> list[int]:
        return list(map(self.outcome.change, self.before.players))

    @property
    def riichi(self) -> list[int]:
        return self.outcome.changes(game.FOR_RIICHI)

    @property
    def payments(self) -> list[int]:
        return self.outcome.changes(game.FOR_THE_HAND)

    @property
    def honba(self) -> list[int]:
        return self.outcome.changes(game.FOR_HONBA)

    @property
    def deposits(self) -> list[int]:
        return self.outcome.changes(game.FOR_DEPOSITS)

    def at(self, **state: Any) -> "Played":
        """The same hand with another dealer, honba or number of deposits."""
        return self._replace(before=self.before._replace(**state))


def letter(player: int) -> str:
    return PLAYERS[player]


def played(table: Table, hands: Iterable[GameHand], rules: Rules) -> Iterator[Played]:
    for number, hand in enumerate(hands, 1):
        yield (this := Played(number, table, hand, rules))
        table = this.after


def deal_run(length: int, rules: Rules, rng: Random) -> tuple[Table, tuple[GameHand, ...]]:
    """Deals a run with a riichi, a win with honba, at most one draw, and no score below zero."""
    while True:
        honba = rng.choice((0, 0, 1, 2))
        deposits = rng.randrange(2) if honba else 0
        scores = scores_in_play(rules, deposits, 8000, rng)
        table = Table(scores, rng.randrange(len(scores)), honba, deposits)
        hands = tuple(_deal_hand(rules, rng) for _ in range(length))
        run = list(played(table, hands, rules))
        if (
            any(hand.riichi for hand in hands)
            and any(each.win and each.before.honba for each in run)
            and sum(not hand.wins for hand in hands) <= 1
            and all(min(each.after.scores) >= 0 for each in run)
        ):
            return table, hands


def _deal_hand(rules: Rules, rng: Random) -> GameHand:
    players = range(len(rules.seats))
    riichi = tuple(player for player in players if rng.random() < _RIICHI_SHARE)[:2]
    if rng.random() < _DRAW_SHARE:
        ready = tuple(
            player for player in players if player in riichi or rng.random() < _READY_SHARE
        )
        return GameHand(riichi=riichi, ready=ready)
    winner, loser = rng.sample(players, 2)
    is_tsumo = rng.random() < _TSUMO_SHARE
    least = 2 if winner in riichi else 1
    cell = Cell(rng.randint(least, 4), rng.choice((30, 40)), False, is_tsumo)
    fu = cell.fu if cell.is_confirmed(rules) else 40
    win = GameWin(winner, None if is_tsumo else loser, cell.han, fu)
    return GameHand(riichi=riichi, wins=(win,))
