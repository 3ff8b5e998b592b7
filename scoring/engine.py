"""The pipeline: every reading, its value, the best one, its payment."""

from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any, NamedTuple

from scoring import legality
from scoring.errors import InvalidError, NotAWinError, NoYakuError
from scoring.fu import FuItem, fu_items, round_fu
from scoring.payments import DEPOSIT, Settlement, settle
from scoring.points import MANGAN_HAN, YAKUMAN_BASE, Points, base_points, yakuman_points
from scoring.rules import DEFAULT_RULES, Rules
from scoring.shapes.readings import Reading, readings
from scoring.win import Win
from scoring.yaku import RENHOU, YAKUMAN, HanItem, dora_items, yaku_items, yakuman_items

_NO_POINTS = Points(0)
_HAN, _FU = attrgetter("han"), attrgetter("fu")


@dataclass(slots=True)
class Value:
    """What one reading is worth. Without a yaku, that is 0 han and 0 points.

    For a true yakuman, `yakuman` is the multiple paid, and `han` and `fu` are 0.
    """

    reading: Reading
    han_items: list[HanItem]
    fu_items: list[FuItem]
    han: int
    fu: int
    yakuman: int
    points: Points

    @property
    def counts_fu(self) -> bool:
        return self.han < MANGAN_HAN

    @property
    def fu_sum(self) -> int:
        return sum(map(_FU, self.fu_items))

    @property
    def yaku(self) -> dict[str, int]:
        return {item.key: item.han for item in self.han_items}


class Score(NamedTuple):
    """A win's score with its whole working. `values` holds every reading, the best first."""

    win: Win
    rules: Rules
    values: list[Value]
    settlement: Settlement

    @property
    def best(self) -> Value:
        return self.values[0]

    @property
    def han(self) -> int | None:
        """The han, or None for a true yakuman."""
        return self.best.han or None

    @property
    def fu(self) -> int | None:
        """The fu, or None for a true yakuman."""
        return self.best.fu or None

    @property
    def yakuman(self) -> int:
        return self.best.yakuman

    @property
    def yaku(self) -> dict[str, int]:
        """Han by yaku and dora, or multiples by yakuman."""
        return self.best.yaku

    @property
    def pays(self) -> dict[str, int]:
        """What each paying seat pays, with honba and without deposits."""
        return {str(seat): total for seat, total in self.settlement.pays.items()}

    @property
    def net_gain(self) -> int:
        """What the winner receives, less their own riichi stick coming back."""
        own_stick = DEPOSIT if self.win.has_riichi and self.win.deposits else 0
        return self.settlement.receives - own_stick

    def to_dict(self) -> dict[str, Any]:
        return {
            "han": self.han,
            "fu": self.fu,
            "yakuman": self.yakuman,
            "yaku": self.yaku,
            "pays": self.pays,
        }


def score(win: Win, rules: Rules = DEFAULT_RULES) -> Score:
    """Scores the reading that pays most, or raises a `ScoringError` that names the cause."""
    result = appraise(win, rules)
    if not result.best.points.base:
        raise NoYakuError("no_yaku")
    return result


def appraise(win: Win, rules: Rules) -> Score:
    """Like `score`, but a winning shape without a yaku gets its working and no payments."""
    legality.check(win, rules)
    found = readings(win)
    if not found:
        raise NotAWinError("not_a_win")
    dora = dora_items(win, rules)
    values = [_value(reading, dora, rules) for reading in found]
    if "renhou" in win.flags:
        values = _with_renhou(values, rules)
    if len(values) > 1:
        values.sort(key=_rank, reverse=True)
    best = values[0]
    covered = covered_base(best, rules) if win.liable else 0
    if not best.points.base:
        return Score(win, rules, values, Settlement(win.seat, [], 0))
    return Score(win, rules, values, settle(best.points.base, win, rules, covered))


def _value(reading: Reading, dora: list[HanItem], rules: Rules) -> Value:
    if items := yakuman_items(reading, rules):
        multiple = (sum if rules.yakuman_stack else max)(map(_HAN, items))
        return Value(reading, items, [], 0, 0, multiple, yakuman_points(multiple))
    fu_parts = fu_items(reading, rules)
    fu = round_fu(sum(map(_FU, fu_parts)))
    items = yaku_items(reading, rules)
    if not items:
        return Value(reading, [], fu_parts, 0, fu, 0, _NO_POINTS)
    items += dora
    han = sum(map(_HAN, items))
    return Value(reading, items, fu_parts, han, fu, 0, base_points(han, fu, rules))


def _rank(value: Value) -> tuple[int, ...]:
    # Where yakuman do not stack, the reading that lists more of them is still the one to show.
    listed = len(value.han_items) if value.yakuman else 0
    return value.points.base, listed, value.han, value.fu, value.fu_sum


def _with_renhou(values: list[Value], rules: Rules) -> list[Value]:
    """The values with renhou, which stands alone, added if every ordinary reading pays less."""
    points = base_points(RENHOU.han, 0, rules)
    if any(value.points.base >= points.base for value in values):
        return values
    alone = [replace(value, han_items=[RENHOU], han=RENHOU.han, points=points) for value in values]
    return alone + [value for value in values if value.han]


def covered_base(best: Value, rules: Rules) -> int:
    """The base points that the liable seat answers for."""
    carrying = [yakuman for yakuman in YAKUMAN if yakuman.key in rules.liability]
    carrying = [yakuman for yakuman in carrying if best.yakuman and yakuman.key in best.yaku]
    if not carrying:
        raise InvalidError("liable_without_yakuman")
    # A seat becomes liable by feeding the last set while the others lie on the table.
    multiple = sum(
        best.yaku[key]
        for key, pattern, *_ in carrying
        if all(group.meld for group in pattern(best.reading))
        and any(group.is_open for group in pattern(best.reading))
    )
    if not multiple:
        raise InvalidError("liable_without_calls")
    if rules.liability_covers == "hand":
        return best.points.base
    return min(multiple * YAKUMAN_BASE, best.points.base)
