"""Last-hand conditions: the smallest win that lifts a player to a place, in a game or a league."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import dropwhile, groupby, takewhile
from typing import NamedTuple

from scoring import Rules
from scoring.payments import DEPOSIT, settle
from scoring.points import Points, yakuman_points
from scoring.results import Amount, final_results
from scoring.tiles import DEALER, Wind
from scoring.win import Situation
from trainer.teaching.cells import LIMIT_HAN, Cell, reachable_cells

# The last dealer started in the last seat, so the first dealer now sits South.
USUAL_FIRST_DEALER = Wind.SOUTH
MOST_COMMON_FU = 50
_WINDS = tuple(Wind)
# By whether yakuman stack and whether some count double. The most is four closed kans of winds
# with a dragon pair: daisuushii, tsuuiisou, suukantsu and suuankou.
_MOST_YAKUMAN = {(False, False): 1, (False, True): 2, (True, False): 4, (True, True): 6}
# The switches that move a payment up to a baiman.
PAYMENT_SWITCHES = frozenset({"kiriage", "double_wind_fu", "tsumo_loss", "honba_value"})


def last_round(rules: Rules) -> Wind:
    """The round of a game's last hand."""
    return Wind.EAST if rules.game.length == "east" else Wind.SOUTH


def tie_breaker(rules: Rules) -> Wind | None:
    """The `first_dealer` of the usual last hand; None under rules that share ties."""
    return USUAL_FIRST_DEALER if rules.game.ties == "by_seat" else None


@dataclass(frozen=True)
class Standings:
    """The table before the win, as `seat` sees it. The deposits have already left the scores.

    A tie goes to the seat nearer `first_dealer` in turn order. Without one it is not enough.
    """

    scores: Mapping[Wind, int]
    seat: Wind
    honba: int = 0
    deposits: int = 0
    first_dealer: Wind | None = USUAL_FIRST_DEALER
    round: Wind = Wind.SOUTH

    @property
    def opponents(self) -> list[Wind]:
        return [seat for seat in self.scores if seat is not self.seat]

    @property
    def tie_order(self) -> list[Wind]:
        if self.first_dealer is None:
            return [*self.opponents, self.seat]
        seats = [seat for seat in _WINDS if seat in self.scores]
        first = seats.index(self.first_dealer)
        return seats[first:] + seats[:first]

    @property
    def ranking(self) -> list[Wind]:
        return sorted(self.tie_order, key=self.scores.__getitem__, reverse=True)

    @property
    def place(self) -> int:
        return self.ranking.index(self.seat) + 1

    @property
    def ahead(self) -> list[Wind]:
        return self.ranking[: self.place - 1]

    @property
    def rows(self) -> list[tuple[Wind, int]]:
        return list(self.scores.items())

    def gap(self, rival: Wind) -> int:
        return self.scores[rival] - self.scores[self.seat]

    def situation(self, discarder: Wind | None) -> Situation:
        return Situation(
            seat=self.seat,
            tsumo=discarder is None,
            discarder=discarder,
            honba=self.honba,
            deposits=self.deposits,
        )

    def after(self, base: int, discarder: Wind | None, rules: Rules) -> "Standings":
        settlement = settle(base, self.situation(discarder), rules)
        scores = {**self.scores, self.seat: self.scores[self.seat] + settlement.receives}
        for payment in settlement.payments:
            scores[payment.seat] -= payment.total
        return Standings(scores, self.seat, first_dealer=self.first_dealer, round=self.round)


class Rung(NamedTuple):
    """One amount that a hand can be worth, as called. `cells` pay it; a yakuman has none."""

    call: tuple[int, ...]
    points: Points
    cells: tuple[Cell, ...] = ()
    yakuman: int = 0

    @property
    def least_cells(self) -> list[Cell]:
        """The cell with the least fu for each han that pays it, the most han first."""
        by_han = {cell.han: cell for cell in sorted(self.cells, reverse=True)}
        return list(by_han.values())

    @property
    def is_common(self) -> bool:
        return bool(self.points.limit) or any(cell.fu <= MOST_COMMON_FU for cell in self.cells)


class WinsEffect(NamedTuple):
    rung: Rung
    after: Standings


@dataclass(frozen=True)
class Condition:
    """What one way of winning needs; `discarder` is None for tsumo.

    `least` is None if no win is enough. `short` is the largest win that is not, if there is one.
    `common` is the least win that needs no rare fu.
    """

    before: Standings
    place: int
    discarder: Wind | None
    least: WinsEffect | None
    short: WinsEffect | None
    common: Rung | None
    rules: Rules

    @property
    def rival(self) -> Wind:
        """The opponent who decides it: not always the one who now holds the place."""
        if self.least and self.short:
            still_ahead = self.least.after.ahead
            return [seat for seat in self.short.after.ahead if seat not in still_ahead][-1]
        return [seat for seat in self._end.ranking if seat is not self.before.seat][self.place - 1]

    @property
    def gap(self) -> int:
        return self.before.gap(self.rival)

    @property
    def by_honba(self) -> int:
        """How much of the gap the honba close: what the winner gets and what the rival pays."""
        each = self.before.honba * self.rules.honba_per_payer
        received = each * len(self.before.opponents)
        if self.discarder is None:
            return received + each
        return 2 * received if self.discarder is self.rival else received

    @property
    def by_deposits(self) -> int:
        return self.before.deposits * DEPOSIT

    @property
    def left(self) -> int:
        return self.gap - self.by_honba - self.by_deposits

    @property
    def by_hand(self) -> int:
        return self.left + self.lead

    @property
    def lead(self) -> int:
        """The lead over the rival after the least win; if no win is enough, after the largest."""
        return -self._end.gap(self.rival)

    @property
    def shortfall(self) -> int:
        return self.short.after.gap(self.rival) if self.short else 0

    @property
    def play_goes_on(self) -> bool:
        """Whether the least win leaves everyone short of the score that ends the game."""
        needed = self.rules.game.score_to_end
        return bool(needed and self.least and max(self.least.after.scores.values()) < needed)

    @property
    def _end(self) -> Standings:
        return next(outcome.after for outcome in (self.least, self.short) if outcome)


@lru_cache(maxsize=256)
def ladder(rules: Rules, dealer: bool, tsumo: bool, double_wind: bool) -> tuple[Rung, ...]:
    """Every amount that such a win can be worth, from the least. No payer's share ever falls."""
    # Without a double wind to pair, 1 han stops at 100 fu, as where that pair is worth 2.
    possible = reachable_cells(rules if double_wind else replace(rules, double_wind_fu=2))
    cells = [cell for cell in possible if (cell.dealer, cell.tsumo) == (dealer, tsumo)]
    # 13 han adds no amount: it pays as a sanbaiman or as a yakuman.
    cells += [Cell(han, 30, dealer, tsumo) for han in LIMIT_HAN[:-1]]

    def call(points: Points) -> tuple[int, ...]:
        pays = sorted(settle(points.base, cells[0].situation, rules).pays.values())
        return (pays[0], pays[-1]) if tsumo else (pays[0],)

    paying: dict[tuple[int, ...], list[Cell]] = {}
    for cell in cells:
        paying.setdefault(call(cell.points(rules)), []).append(cell)
    rungs = [Rung(paid, same[0].points(rules), tuple(same)) for paid, same in paying.items()]
    for multiple in range(1, _MOST_YAKUMAN[rules.yakuman_stack, rules.double_yakuman] + 1):
        points = yakuman_points(multiple)
        rungs.append(Rung(call(points), points, yakuman=multiple))
    return tuple(sorted(rungs, key=lambda rung: rung.call))


def rungs_for(before: Standings, discarder: Wind | None, rules: Rules) -> tuple[Rung, ...]:
    return ladder(rules, before.seat is DEALER, discarder is None, before.seat is before.round)


def solve(before: Standings, place: int, rules: Rules) -> list[Condition]:
    """What reaches `place` or better: by ron from each opponent, then by tsumo."""
    return [_condition(before, place, way, rules) for way in (*before.opponents, None)]


def _condition(before: Standings, place: int, discarder: Wind | None, rules: Rules) -> Condition:
    def outcome(rung: Rung) -> WinsEffect:
        return WinsEffect(rung, before.after(rung.points.base, discarder, rules))

    rungs = rungs_for(before, discarder, rules)
    # A larger win never gives a worse place, so the rungs that are enough come last.
    at = bisect_left(rungs, True, key=lambda rung: outcome(rung).after.place <= place)
    least = outcome(rungs[at]) if at < len(rungs) else None
    short = outcome(rungs[at - 1]) if at else None
    common = next((rung for rung in rungs[at:] if rung.is_common), None)
    return Condition(before, place, discarder, least, short, common, rules)


class LeagueTotal(NamedTuple):
    """One player in a league. `result` is what this game brings, were it to end on `score`."""

    seat: Wind
    score: int
    result: Amount
    carried: int

    @property
    def total(self) -> Amount:
        return self.carried + self.result


@dataclass(frozen=True)
class League:
    """A league, whose places go by what is `carried` from earlier games plus this game's result.

    Uma and oka are shared in a tie as the rule set says. A tie in the totals is not enough.
    """

    carried: Mapping[Wind, int]
    counts_uma: bool = True

    def totals(self, table: Standings, rules: Rules) -> list[LeagueTotal]:
        """Each player's total, from first place down. Deposits on the table count for nobody."""
        seats = table.tie_order
        scores = [table.scores[seat] for seat in seats]
        results: list[Amount] = [score - rules.game.start for score in scores]
        if self.counts_uma:
            results = [final.total for final in final_results(scores, rules)]
        rows = map(
            LeagueTotal, seats, scores, results, [self.carried.get(seat, 0) for seat in seats]
        )
        return sorted(rows, key=lambda row: (-row.total, row.seat is table.seat))

    def place(self, table: Standings, rules: Rules) -> int:
        return [row.seat for row in self.totals(table, rules)].index(table.seat) + 1

    def solve(self, before: Standings, place: int, rules: Rules) -> list["LeagueCondition"]:
        """What reaches `place` or better in the totals, by the same ways as `solve`."""
        return [self.condition(before, place, way, rules) for way in (*before.opponents, None)]

    def condition(
        self, before: Standings, place: int, discarder: Wind | None, rules: Rules
    ) -> "LeagueCondition":
        return LeagueCondition(discarder, list(self.finishes(before, place, discarder, rules)))

    def finishes(
        self, before: Standings, place: int, discarder: Wind | None, rules: Rules
    ) -> Iterator["Finish"]:
        """What each win of one way leads to, from the least."""

        def finish(rung: Rung) -> Finish:
            totals = self.totals(before.after(rung.points.base, discarder, rules), rules)
            (own,) = (row for row in totals if row.seat is before.seat)
            rival = [row for row in totals if row is not own][place - 1]
            return Finish(rung, totals, rival.seat, own.total - rival.total)

        return map(finish, rungs_for(before, discarder, rules))


class Finish(NamedTuple):
    """The totals after one win, and the winner's `lead` over the rival who must be passed."""

    rung: Rung
    totals: list[LeagueTotal]
    rival: Wind
    lead: Amount

    @property
    def is_enough(self) -> bool:
        return self.lead > 0


@dataclass(frozen=True)
class LeagueCondition:
    """Every win of one way, from the least.

    A larger win can be worse: it may drop the payer below a rival, who then gains uma.
    """

    discarder: Wind | None
    finishes: list[Finish]

    @property
    def least(self) -> Finish | None:
        return next((finish for finish in self.finishes if finish.is_enough), None)

    @property
    def short(self) -> Finish | None:
        """The win just below the least; if no win is enough, the largest."""
        failing = list(takewhile(lambda finish: not finish.is_enough, self.finishes))
        return failing[-1] if failing else None

    @property
    def common(self) -> Rung | None:
        """The least win that is enough and needs no rare fu."""
        return next((f.rung for f in self.finishes if f.is_enough and f.rung.is_common), None)

    @property
    def too_large(self) -> list[list[Finish]]:
        """Each run of wins that are larger than the least, and yet not enough."""
        from_least = dropwhile(lambda finish: not finish.is_enough, self.finishes)
        runs = groupby(from_least, lambda finish: finish.is_enough)
        return [list(run) for is_enough, run in runs if not is_enough]

    @property
    def is_any_win(self) -> bool:
        return all(finish.is_enough for finish in self.finishes)


def least_calls(ways: Sequence[Condition] | Sequence[LeagueCondition]) -> list[object]:
    """The smallest win of each way, as it is announced; None where no win is enough."""
    return [way.least and way.least.rung.call for way in ways]


def doubts_of(rules: Rules) -> list[Rules]:
    """The rules as they would be if an unconfirmed value among `PAYMENT_SWITCHES` were wrong."""
    return rules.alternatives(name for name in rules.unconfirmed if name in PAYMENT_SWITCHES)
