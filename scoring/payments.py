"""Who pays what: shares, rounding, honba, liability and deposits."""

from typing import NamedTuple

from scoring.rules import Rules
from scoring.tiles import DEALER, Wind
from scoring.win import Situation

DEPOSIT = 1000


def round_up(points: int) -> int:
    return -(-points // 100) * 100


class Share(NamedTuple):
    """A multiple of base points, owed as discarder, dealer, non_dealer or liable.

    The role missing_seat is one payer's half of what a fourth player would owe.
    """

    role: str
    times: int
    base: int

    @property
    def exact(self) -> int:
        return self.times * self.base

    @property
    def rounded(self) -> int:
        return round_up(self.times * self.base)


class Payment(NamedTuple):
    """All that one seat pays. It has several shares only under liability or without tsumo loss."""

    seat: Wind
    shares: list[Share]
    honba: int
    total: int


class Settlement(NamedTuple):
    """A win's payments. `deposits` is the points taken from the table; nobody pays them again."""

    winner: Wind
    payments: list[Payment]
    deposits: int

    @property
    def pays(self) -> dict[Wind, int]:
        return {payment.seat: payment.total for payment in self.payments}

    @property
    def paid(self) -> int:
        return sum([payment.total for payment in self.payments])

    @property
    def receives(self) -> int:
        return self.paid + self.deposits

    def change(self, seat: Wind) -> int:
        """What the win does to a seat's score. These and the table's `-deposits` sum to zero."""
        return self.receives if seat is self.winner else -self.pays.get(seat, 0)


def settle(base: int, situation: Situation, rules: Rules, covered: int = 0) -> Settlement:
    """Splits a hand's base points, of which the liable seat answers for `covered`."""
    shares: dict[Wind, list[Share]] = {}
    discarder, liable, is_dealer = situation.discarder, situation.liable, situation.is_dealer
    ron_times = 6 if is_dealer else 4
    if usual := base - covered:
        if discarder:
            shares[discarder] = [Share("discarder", ron_times, usual)]
        else:
            for seat in rules.opponents_of(situation.seat):
                times = 2 if is_dealer or seat is DEALER else 1
                shares[seat] = [Share("dealer" if seat is DEALER else "non_dealer", times, usual)]
                if not rules.tsumo_loss:
                    half = usual if is_dealer else usual // 2
                    shares[seat].append(Share("missing_seat", 1, half))
    pays_all_honba = discarder
    if liable and covered:
        if discarder and discarder is not liable:
            shares[liable] = [Share("liable", ron_times // 2, covered)]
            shares.setdefault(discarder, []).append(Share("discarder", ron_times // 2, covered))
        else:
            shares.setdefault(liable, []).append(Share("liable", ron_times, covered))
        if not discarder or rules.liability_honba == "liable":
            pays_all_honba = liable
    honba = situation.honba * (rules.honba_value if pays_all_honba else rules.honba_per_payer)
    payments = []
    for seat in sorted(shares, key=rules.seats.index):
        total = its_honba = honba if pays_all_honba in (None, seat) else 0
        for share in shares[seat]:
            total += share.rounded
        payments.append(Payment(seat, shares[seat], its_honba, total))
    return Settlement(situation.seat, payments, situation.deposits * DEPOSIT)
