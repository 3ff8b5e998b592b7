"""How one hand of a game ended, by seat, and what follows from it. East is the dealer."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

from scoring import Rules, game
from scoring.game import GameHand, GameWin, Outcome, Table, play
from scoring.points import MANGAN_HAN
from scoring.tiles import DEALER, Wind
from trainer.teaching.cells import Cell

_SEAT_LISTS = ("riichi", "ready", "nagashi")


class Claim(NamedTuple):
    """A declared win. A head bump may leave it unpaid."""

    seat: Wind
    han: int
    fu: int

    @property
    def counts_fu(self) -> bool:
        return self.han < MANGAN_HAN

    def ron(self, rules: Rules) -> int:
        return Cell(self.han, self.fu, self.seat is DEALER, tsumo=False).call(rules)[0]


class Taking(NamedTuple):
    """The points that one claim receives."""

    claim: Claim
    hand: int
    honba: int
    deposits: int

    @property
    def total(self) -> int:
        return self.hand + self.honba + self.deposits


@dataclass(frozen=True)
class Ending:
    """How a hand ended: a draw, if it has no `claims`. `deposits` are from earlier hands."""

    rules: Rules
    honba: int = 0
    deposits: int = 0
    riichi: tuple[Wind, ...] = ()
    ready: tuple[Wind, ...] = ()
    nagashi: tuple[Wind, ...] = ()
    claims: tuple[Claim, ...] = ()
    discarder: Wind | None = None

    @cached_property
    def _outcome(self) -> Outcome:
        player = self.rules.seats.index
        loser = player(self.discarder) if self.discarder else None
        hand = GameHand(
            riichi=tuple(map(player, self.riichi)),
            wins=tuple(GameWin(player(seat), loser, han, fu) for seat, han, fu in self.claims),
            ready=tuple(map(player, self.ready)),
            nagashi=tuple(map(player, self.nagashi)),
        )
        before = Table(Table.start(self.rules).scores, player(DEALER), self.honba, self.deposits)
        return play(before, hand, self.rules)

    @property
    def after(self) -> Table:
        return self._outcome.table

    @cached_property
    def changes(self) -> dict[Wind, int]:
        """What the ending does to each score. Riichi was paid for before it."""
        return self._by_seat((*game.FOR_THE_HAND, *game.FOR_HONBA, *game.FOR_DEPOSITS))

    def _by_seat(self, reasons: tuple[str, ...]) -> dict[Wind, int]:
        return dict(zip(self.rules.seats, self._outcome.changes(reasons), strict=True))

    @property
    def next_dealer(self) -> Wind:
        return self.rules.seats[self.after.dealer]

    @property
    def sticks(self) -> int:
        """The deposits on the table as the hand ends."""
        return self.deposits + len(self.riichi)

    @property
    def is_shared(self) -> bool:
        """Whether those who are not ready pay those who are."""
        return not self.nagashi and 0 < len(self.ready) < len(self.rules.seats)

    @property
    def each_receives(self) -> int:
        return max(self.changes.values())

    @property
    def each_pays(self) -> int:
        return -min(self.changes.values())

    @property
    def is_head_bump(self) -> bool:
        return self.rules.game.most_rons < len(self.claims)

    @property
    def is_each_given_sticks(self) -> bool:
        return self.rules.game.ron_sticks == "each_winner"

    @property
    def ron_rule(self) -> str:
        """The key of the words for how its rons are paid."""
        if self.is_head_bump:
            return "head_bump"
        return "rons_each" if self.is_each_given_sticks else "rons_first"

    @property
    def rons(self) -> dict[Wind, int]:
        """What each claim would be paid by itself, without honba."""
        return {claim.seat: claim.ron(self.rules) for claim in self.claims}

    @property
    def turns(self) -> list[Wind]:
        """The other seats in the order of play, from the discarder on."""
        seats = self.rules.seats
        at = seats.index(self.discarder)
        return [*seats[at + 1 :], *seats[:at]]

    @cached_property
    def takings(self) -> list[Taking]:
        """What each ron on one tile receives, in the order of play."""
        lines = list(map(self._by_seat, (game.FOR_THE_HAND, game.FOR_HONBA, game.FOR_DEPOSITS)))
        in_turn = sorted(self.claims, key=lambda claim: self.turns.index(claim.seat))
        return [Taking(claim, *(line[claim.seat] for line in lines)) for claim in in_turn]

    @property
    def discarder_pays(self) -> int:
        return sum(taking.hand + taking.honba for taking in self.takings)

    def to_data(self) -> dict[str, Any]:
        data = {
            "honba": self.honba,
            "deposits": self.deposits,
            **{name: "".join(getattr(self, name)) for name in _SEAT_LISTS},
            "claims": [[str(seat), han, fu] for seat, han, fu in self.claims],
            "discarder": self.discarder and str(self.discarder),
        }
        return {name: value for name, value in data.items() if value}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        riichi, ready, nagashi = (tuple(map(Wind, data.get(name, ""))) for name in _SEAT_LISTS)
        claims = tuple(Claim(Wind(seat), han, fu) for seat, han, fu in data.get("claims", ()))
        discarder = Wind(data["discarder"]) if "discarder" in data else None
        honba, deposits = data.get("honba", 0), data.get("deposits", 0)
        return cls(rules, honba, deposits, riichi, ready, nagashi, claims, discarder)
