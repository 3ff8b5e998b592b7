from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from django.http import HttpResponse

from scoring import Rules
from trainer.accounts.visitors import Request
from trainer.reference.addresses import reads
from trainer.reference.last_hand_form import LastHandForm
from trainer.teaching.exam.conditions import (
    PAYMENT_SWITCHES,
    Condition,
    League,
    LeagueCondition,
    LeagueTotal,
    Standings,
    least_calls,
    solve,
)
from trainer.teaching.game.closing import Closing
from trainer.web.screens import Screen

# By the number of players. Some events count from zero.
_USUAL_STARTS = {4: (25_000, 30_000, 0), 3: (35_000, 0)}


@dataclass(frozen=True)
class LastHandTable:
    """The table before the last hand, and the `place` to reach: None is every higher one."""

    standings: Standings
    rules: Rules
    place: int | None

    @property
    def closing(self) -> Closing:
        return Closing(tuple(self.standings.scores.values()), self.standings.deposits, self.rules)


@dataclass(frozen=True)
class Needs(LastHandTable):
    """What a player needs to reach each place, by this game's scores."""

    @property
    def goals(self) -> list[tuple[int, Sequence[Condition]]]:
        above = range(1, self.standings.place)
        places = [place for place in above if self.place in (None, place)]
        return [(place, solve(self.standings, place, self.rules)) for place in places]

    @property
    def has_usual_total(self) -> bool:
        players = len(self.rules.seats)
        starts = (self.rules.game.start, *_USUAL_STARTS[players])
        return any(self.closing.total == start * players for start in starts)


@dataclass(frozen=True)
class LeagueNeeds(LastHandTable):
    """`Needs` by league totals. A place already held is a goal too if some win would lose it."""

    league: League

    @property
    def totals(self) -> list[LeagueTotal]:
        return self.league.totals(self.standings, self.rules)

    @cached_property
    def place_now(self) -> int:
        return self.league.place(self.standings, self.rules)

    @cached_property
    def goals(self) -> list[tuple[int, Sequence[LeagueCondition]]]:
        above_last = range(1, len(self.rules.seats))
        places = [self.place] if self.place else above_last[: self.place_now]
        solved = [(place, self.league.solve(self.standings, place, self.rules)) for place in places]
        return [
            (place, ways)
            for place, ways in solved
            if place < self.place_now or not all(way.is_any_win for way in ways)
        ]

    @property
    def unconfirmed(self) -> list[str]:
        """The unconfirmed rules that the totals rest on, now or after any win that was tried."""
        if not self.league.counts_uma:
            return []
        ways = self.league.solve(self.standings, 1, self.rules)
        tables = [self.totals, *(finish.totals for way in ways for finish in way.finishes)]
        ends = [Closing(tuple(row.score for row in rows), 0, self.rules) for rows in tables]
        return sorted({name for end in ends for name in end.unconfirmed})


@dataclass(frozen=True)
class LastHandScreen(Screen):
    template = "reference/last_hand.html"

    form: LastHandForm
    needs: Needs | None = None
    league_needs: LeagueNeeds | None = None

    @property
    def unconfirmed(self) -> list[str]:
        """The unconfirmed switches under which some smallest win would be another."""
        if not (needs := self.needs or self.league_needs):
            return []
        rules = needs.rules
        return [
            name
            for name in rules.unconfirmed
            if name in PAYMENT_SWITCHES
            and any(
                _least_wins(replace(needs, rules=other)) != _least_wins(needs)
                for other in rules.alternatives([name])
            )
        ]

    @property
    def example(self) -> dict[str, int]:
        rules = self.form.shown_rules
        scores = (
            (38_200, 31_800, 34_000) if rules.is_three_player else (31_200, 24_800, 27_500, 15_500)
        )
        usual = _USUAL_STARTS[len(scores)][0]
        more = dict(rules.club).get("start", usual) - usual
        seated = zip(rules.seats, scores, strict=True)
        return {f"score_{seat}": score + more for seat, score in seated}


def _least_wins(needs: Needs | LeagueNeeds) -> list[object]:
    return [least_calls(ways) for _place, ways in needs.goals]


@reads(*LastHandForm.parameters(), lists=["below_zero"])
def last_hand(request: Request) -> HttpResponse:
    form = LastHandForm(request.GET, request.visitor.preferences.rules)
    if not form.is_valid():
        return LastHandScreen(form).render(request)
    standings, rules = form.standings(), form.cleaned_data["rules"]
    place = int(form.cleaned_data["place"]) if form.cleaned_data["place"] else None
    if league := form.league():
        needs = LeagueNeeds(standings, rules, place, league)
        return LastHandScreen(form, league_needs=needs).render(request)
    return LastHandScreen(form, Needs(standings, rules, place)).render(request)
