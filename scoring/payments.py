"""Who pays what: shares, rounding, honba, liability and deposits."""

from dataclasses import dataclass

from scoring.rules import Rules
from scoring.tiles import DEALER, Wind
from scoring.win import Situation

DEPOSIT = 1000


def round_up(points: int) -> int:
    return -(-points // 100) * 100


# Every win builds these anew, and frozen classes and named tuples are slower to build.
@dataclass(slots=True)
class Share:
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


Shares = dict[Wind, list[Share]]  # by payer, in the order of the seats


@dataclass(slots=True)
class Payment:
    """All that one seat pays. It has several shares only under liability or without tsumo loss."""

    seat: Wind
    shares: list[Share]
    honba: int
    total: int


@dataclass(slots=True)
class Settlement:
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
    shares = _usual_shares(base - covered, situation, rules)
    pays_all_honba = situation.discarder
    if covered and (liable := situation.liable):
        shares = _with_liability(shares, covered, liable, situation)
        if not situation.discarder or rules.liability_honba == "liable":
            pays_all_honba = liable
    honba = situation.honba * (rules.honba_value if pays_all_honba else rules.honba_per_payer)
    payments = []
    for seat, owed in shares.items():
        total = its_honba = honba if pays_all_honba in (None, seat) else 0
        for share in owed:
            total += share.rounded
        payments.append(Payment(seat, owed, its_honba, total))
    return Settlement(situation.seat, payments, situation.deposits * DEPOSIT)


def _usual_shares(base: int, situation: Situation, rules: Rules) -> Shares:
    if not base:
        return {}
    is_dealer = situation.is_dealer
    if situation.discarder:
        return {situation.discarder: [Share("discarder", 6 if is_dealer else 4, base)]}
    dealer, other = Share("dealer", 2, base), Share("non_dealer", 2 if is_dealer else 1, base)
    shares = {}
    for seat in rules.seats:
        if seat is not situation.seat:
            shares[seat] = [dealer if seat is DEALER else other]
    if not rules.tsumo_loss:
        for owed in shares.values():
            owed.append(Share("missing_seat", 1, base if is_dealer else base // 2))
    return shares


def _with_liability(usual: Shares, covered: int, liable: Wind, situation: Situation) -> Shares:
    """The shares with the covered points added. Another seat that dealt in pays half of those."""
    roles = {liable: "liable"}
    if situation.discarder and situation.discarder is not liable:
        roles[situation.discarder] = "discarder"
    times = (6 if situation.is_dealer else 4) // len(roles)
    shares = usual | {
        seat: [*usual.get(seat, ()), Share(role, times, covered)] for seat, role in roles.items()
    }
    return {seat: shares[seat] for seat in Wind if seat in shares}
