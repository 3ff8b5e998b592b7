"""From one hand to the next: deposits, wins, draws, the dealer and the honba.

Players are numbered from 0, the first dealer, in the order of play.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from scoring.errors import InvalidError
from scoring.payments import DEPOSIT, Settlement, settle
from scoring.points import MANGAN, Points, base_points, yakuman_points
from scoring.rules import Rules
from scoring.tiles import Wind
from scoring.win import Situation

# The reasons for a transfer, by the line of a score sheet that they fall under.
FOR_RIICHI = ("riichi",)
FOR_THE_HAND = ("ron", "tsumo", "draw", "nagashi")
FOR_HONBA = ("honba",)
FOR_DEPOSITS = ("deposits", "own_deposit")


class Table(NamedTuple):
    """The table between two hands. `deposits` counts sticks, which the scores already lack."""

    scores: tuple[int, ...]
    dealer: int = 0
    honba: int = 0
    deposits: int = 0

    @staticmethod
    def start(rules: Rules) -> "Table":
        return Table((rules.game.start,) * len(rules.seats))

    @property
    def players(self) -> range:
        return range(len(self.scores))

    def seat_of(self, player: int) -> Wind:
        return list(Wind)[(player - self.dealer) % len(self.scores)]

    def player_at(self, seat: Wind) -> int:
        return (self.dealer + list(Wind).index(seat)) % len(self.scores)


class GameWin(NamedTuple):
    """A win in a game: a tsumo, if it has no `loser`. `yakuman` stands for `han` and `fu`.

    A `liable` player answers for `liable_for` of the yakuman, or for all if the rules say so.
    """

    winner: int
    loser: int | None = None
    han: int = 0
    fu: int = 0
    yakuman: int = 0
    liable: int | None = None
    liable_for: int = 1

    def points(self, rules: Rules) -> Points:
        if self.yakuman:
            return yakuman_points(self.yakuman)
        return base_points(self.han, self.fu, rules)

    def covered(self, rules: Rules) -> int:
        """The base points that the liable player answers for."""
        if self.liable is None:
            return 0
        is_all = rules.liability_covers == "hand"
        return yakuman_points(self.yakuman if is_all else self.liable_for).base


class GameHand(NamedTuple):
    """How a hand ended. Without `wins`, an `abort` or a `chombo`, it is a draw."""

    riichi: tuple[int, ...] = ()
    wins: tuple[GameWin, ...] = ()
    ready: tuple[int, ...] = ()
    nagashi: tuple[int, ...] = ()
    chombo: bool = False
    offenders: tuple[int, ...] = ()  # those who pay a chombo's penalty
    abort: bool = False


class Transfer(NamedTuple):
    """Points that change hands. None is the middle of the table, where the deposits lie.

    `reason` is one of `FOR_THE_HAND`, `FOR_RIICHI`, `FOR_HONBA` or `FOR_DEPOSITS`.
    """

    payer: int | None
    receiver: int | None
    amount: int
    reason: str


class Outcome(NamedTuple):
    """The table after a hand, and every transfer that led to it."""

    table: Table
    transfers: list[Transfer]

    def change(self, player: int | None) -> int:
        """What the hand does to a score, riichi included. With the middle's, these sum to zero."""
        return _change(player, self.transfers)

    def changes(self, reasons: Container[str]) -> list[int]:
        """What the transfers with these reasons do to each player's score."""
        transfers = [transfer for transfer in self.transfers if transfer.reason in reasons]
        return [_change(player, transfers) for player in self.table.players]


def play(table: Table, hand: GameHand, rules: Rules) -> Outcome:
    """Settles one hand. Raises `InvalidError` for an ending that the rules do not have."""
    _check(hand, rules)
    if hand.chombo:
        # The hand is replayed with its deposits returned. Its penalty comes at the end.
        return Outcome(table, [])
    transfers = [Transfer(player, None, DEPOSIT, "riichi") for player in hand.riichi]
    if hand.wins:
        wins = standing_wins(hand.wins, rules)
        transfers += _win_payments(table, wins, rules)
        transfers += _deposits_won(table, hand.riichi, wins, rules)
        dealer_stays = any(win.winner == table.dealer for win in wins)
    elif hand.abort:
        dealer_stays = True
    else:
        transfers += _draw_payments(table, hand, rules)
        dealer_stays = table.dealer in hand.ready
    after = Table(
        scores=tuple(table.scores[player] + _change(player, transfers) for player in table.players),
        dealer=table.dealer if dealer_stays else table.player_at(Wind.SOUTH),
        honba=table.honba + 1 if dealer_stays or not hand.wins else 0,
        deposits=table.deposits + _change(None, transfers) // DEPOSIT,
    )
    return Outcome(after, transfers)


def standing_wins(wins: Sequence[GameWin], rules: Rules) -> list[GameWin]:
    """The wins that are paid, in order from the discarder. Under the head bump, only the first."""
    in_turn = sorted(wins, key=lambda win: (win.winner - (win.loser or 0)) % len(rules.seats))
    return in_turn[: rules.game.most_rons]


def _check(hand: GameHand, rules: Rules) -> None:
    winners, losers = {win.winner for win in hand.wins}, {win.loser for win in hand.wins}
    if winners & losers:
        raise InvalidError("winner_discards")
    if len(hand.wins) > 1 and (len(losers) > 1 or None in losers):
        raise InvalidError("wins_on_two_tiles")
    if len(winners) < len(hand.wins):
        raise InvalidError("player_twice", field="wins")
    if len(hand.wins) > rules.game.most_rons > 1:
        raise InvalidError("three_rons_draw")
    if hand.abort and not rules.game.abortive_draws:
        raise InvalidError("no_abortive_draws")
    for win in (win for win in hand.wins if win.liable is not None):
        if not (rules.liability and 0 < win.liable_for <= win.yakuman) or win.liable == win.winner:
            raise InvalidError("bad_liability")
    if hand.nagashi and not rules.game.nagashi:
        raise InvalidError("no_nagashi")


def _win_payments(table: Table, wins: list[GameWin], rules: Rules) -> Iterator[Transfer]:
    for win in wins:
        gets_honba = win is wins[0] or rules.game.ron_sticks == "each_winner"
        situation = Situation(
            seat=table.seat_of(win.winner),
            tsumo=win.loser is None,
            discarder=None if win.loser is None else table.seat_of(win.loser),
            liable=None if win.liable is None else table.seat_of(win.liable),
            honba=table.honba if gets_honba else 0,
        )
        reason = "tsumo" if situation.tsumo else "ron"
        settled = settle(win.points(rules).base, situation, rules, win.covered(rules))
        yield from _payments(table, settled, reason)


def _deposits_won(
    table: Table, riichi: Sequence[int], wins: list[GameWin], rules: Rules
) -> Iterator[Transfer]:
    first, *others = (win.winner for win in wins)
    sticks = table.deposits + len(riichi)
    for winner in others:
        if winner in riichi and rules.game.ron_sticks == "each_winner":
            sticks -= 1
            yield Transfer(None, winner, DEPOSIT, "own_deposit")
    if sticks:
        yield Transfer(None, first, sticks * DEPOSIT, "deposits")


def _draw_payments(table: Table, hand: GameHand, rules: Rules) -> Iterator[Transfer]:
    if hand.nagashi:
        for player in hand.nagashi:
            situation = Situation(seat=table.seat_of(player), tsumo=True)
            yield from _payments(table, settle(MANGAN, situation, rules), "nagashi")
        return
    ready = [player for player in table.players if player in hand.ready]
    unready = [player for player in table.players if player not in hand.ready]
    # Two who pay two pair off, as at a table, and do not hand over four lots of 750.
    is_even = len(ready) == len(unready)
    pairs = list(zip(unready, ready, strict=True) if is_even else product(unready, ready))
    for payer, receiver in pairs:
        yield Transfer(payer, receiver, rules.game.draw_total // len(pairs), "draw")


def _payments(table: Table, settled: Settlement, reason: str) -> Iterator[Transfer]:
    winner = table.player_at(settled.winner)
    for payment in settled.payments:
        payer = table.player_at(payment.seat)
        yield Transfer(payer, winner, payment.total - payment.honba, reason)
        if payment.honba:
            yield Transfer(payer, winner, payment.honba, "honba")


def _change(player: int | None, transfers: list[Transfer]) -> int:
    received = sum(transfer.amount for transfer in transfers if transfer.receiver == player)
    return received - sum(transfer.amount for transfer in transfers if transfer.payer == player)
