"""Dealing a tournament's last hand, where one win can change who leads in the totals."""

from random import Random

from scoring import Rules
from scoring.points import LIMIT_BASES, MANGAN
from scoring.tiles import DEALER
from trainer.teaching.dealer.budget import Cost, spend
from trainer.teaching.exam.conditions import (
    League,
    LeagueCondition,
    Standings,
    doubts_of,
    last_round,
    least_calls,
    rungs_for,
    tie_breaker,
)
from trainer.teaching.game.closing import scores_in_play

_MOST = LIMIT_BASES["baiman"]


def deal_finale(rules: Rules, rng: Random) -> tuple[Standings, int, League]:
    """Standings, a place to reach and a league. Any way of winning needs at most a baiman.

    No answer rests on an unconfirmed rule.
    """
    while True:
        spend(Cost.LEAGUE)
        before, place, league = _draw(rules, rng)
        if _is_within_reach(before, place, league, rules) and all(
            _has_a_plain_answer(way, rules) and _is_beyond_doubt(way, before, place, league, rules)
            for way in (
                league.condition(before, place, by, rules) for by in (*before.opponents, None)
            )
        ):
            return before, place, league


def _draw(rules: Rules, rng: Random) -> tuple[Standings, int, League]:
    """Draws standings back from a win that just passes or just ties the rival's total."""
    deposits = rng.choice((0, 0, 1, 1, 2))
    before = Standings(
        dict(zip(rules.seats, scores_in_play(rules, deposits, 10_000, rng), strict=True)),
        rng.choice(rules.opponents_of(DEALER)),  # after a dealer's win the game would go on
        honba=rng.choice((0, 0, 1, 2)),
        deposits=deposits,
        first_dealer=tie_breaker(rules),
        round=last_round(rules),
    )
    discarder = rng.choice((*before.opponents, None))
    rungs = [rung for rung in rungs_for(before, discarder, rules) if rung.points.base <= MANGAN]
    after = before.after(rng.choice(rungs).points.base, discarder, rules)
    results = {row.seat: row.result for row in League({}).totals(after, rules)}

    place = rng.choice((1, 1, 2))
    rival, *others = rng.sample(before.opponents, len(before.opponents))
    totals = {seat: -rng.randrange(20_000, 60_000, 100) for seat in others}
    if place == 2:
        totals[others[0]] *= -1
    totals |= {before.seat: 0, rival: -rng.choice((0, 100, rng.randrange(100, 1500, 100)))}
    # What is carried adds up to nothing, as results do.
    mean = sum(totals.values()) // len(totals)
    carried = {seat: (totals[seat] - mean - int(results[seat])) // 100 * 100 for seat in totals}
    carried[others[-1]] -= sum(carried.values())
    return before, place, League(carried)


def _is_within_reach(before: Standings, place: int, league: League, rules: Rules) -> bool:
    """Whether the place needs a fair win to reach. It is a quick look before every win is tried."""

    def reaches(base: int) -> list[bool]:
        ends = [before.after(base, way, rules) for way in (*before.opponents, None)]
        return [league.place(end, rules) <= place for end in ends]

    smallest = rungs_for(before, DEALER, rules)[0].points.base
    return (
        league.place(before, rules) > place and all(reaches(_MOST)) and sum(reaches(smallest)) < 2
    )


def _has_a_plain_answer(way: LeagueCondition, rules: Rules) -> bool:
    """Whether every larger win is enough too, and nothing turns on a tie or an extra hand."""
    spend(Cost.FINISH * len(way.finishes))
    if not way.least or way.too_large:
        return False
    tried = way.finishes[: way.finishes.index(way.least) + 1]
    ends = [{row.score for row in finish.totals} for finish in tried]
    return all(
        len(scores) == len(rules.seats) and max(scores) >= (rules.game.score_to_end or 0)
        for scores in ends
    )


def _is_beyond_doubt(
    way: LeagueCondition, before: Standings, place: int, league: League, rules: Rules
) -> bool:
    def least_call(other: Rules) -> object:
        for finish in league.finishes(before, place, way.discarder, other):
            spend(Cost.FINISH)
            if finish.is_enough:
                return finish.rung.call
        return None

    return all([least_call(other)] == least_calls([way]) for other in doubts_of(rules))
