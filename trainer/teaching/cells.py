"""The cells of the printed score table, and which of them a hand can reach."""

from itertools import product
from typing import NamedTuple

from scoring import Rules
from scoring.engine import Value
from scoring.payments import Settlement, settle
from scoring.points import MANGAN_HAN, YAKUMAN_HAN, Points, base_points, why_impossible
from scoring.tiles import DEALER, Wind
from scoring.win import Situation

FU_ROWS = (20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110)
HAN_COLUMNS = (1, 2, 3, 4)
# The least han of each limit.
LIMIT_HAN = (5, 6, 8, 11, 13)


class Cell(NamedTuple):
    han: int
    fu: int
    dealer: bool
    tsumo: bool

    @property
    def counts_fu(self) -> bool:
        return self.han < MANGAN_HAN

    @property
    def situation(self) -> Situation:
        return Situation(
            seat=DEALER if self.dealer else Wind.SOUTH,
            tsumo=self.tsumo,
            discarder=None if self.tsumo else Wind.WEST,
        )

    def points(self, rules: Rules) -> Points:
        return base_points(self.han, self.fu, rules)

    def settlement(self, rules: Rules) -> Settlement:
        return settle(self.points(rules).base, self.situation, rules)

    def call(self, rules: Rules) -> list[int]:
        return call_of(self.settlement(rules))

    def announced(self, rules: Rules) -> list[int]:
        return announced(self.settlement(rules), self.situation)

    def obstacle(self, rules: Rules) -> str | None:
        """Why no hand has this han and fu, as a key; None if one can."""
        return why_impossible(self.han, self.fu, self.tsumo, rules)

    def is_confirmed(self, rules: Rules) -> bool:
        """Whether it pays the same whatever the rules' unconfirmed values really are."""
        if self.han >= YAKUMAN_HAN:
            return "counted_limit" not in rules.unconfirmed
        return "kiriage" not in rules.unconfirmed or not self.points(rules).is_kiriage


CELLS = tuple(
    Cell(han, fu, dealer, tsumo)
    for fu, han, dealer, tsumo in product(FU_ROWS, HAN_COLUMNS, (False, True), (False, True))
)


def reachable_cells(rules: Rules) -> list[Cell]:
    return [cell for cell in CELLS if not cell.obstacle(rules)]


def cells_to_ask(rules: Rules) -> list[Cell]:
    """The cells that a hand can reach, and that rest on no unconfirmed rule."""
    return [cell for cell in reachable_cells(rules) if cell.is_confirmed(rules)]


def call_of(settlement: Settlement) -> list[int]:
    """The amounts that the winner announces, the smaller first: `[400, 700]` or `[1300]`."""
    return sorted(set(settlement.pays.values()))


def announced(settlement: Settlement, situation: Situation) -> list[int]:
    """The call as it is written down, where "1300 all" is two of 1300."""
    return call_of(settlement) * (2 if situation.is_dealer and situation.tsumo else 1)


def han_of(value: Value) -> int:
    return value.han or YAKUMAN_HAN * value.yakuman


def cell_key(han: int, fu: int, points: Points) -> str:
    """A place on the score table, whoever wins and however: "3/30", or the name of a limit."""
    return f"{han}/{fu}" if points.formula else points.limit or ""
