"""Dealing the standings before a last hand, close enough that one win can change them."""

from dataclasses import replace
from random import Random

from scoring import Rules
from scoring.payments import DEPOSIT
from scoring.points import LIMIT_BASES, MANGAN
from trainer.teaching.dealer.budget import Cost, spend
from trainer.teaching.exam.conditions import (
    Condition,
    Standings,
    doubts_of,
    last_round,
    least_calls,
    rungs_for,
    solve,
    tie_breaker,
)


def deal_standings(rules: Rules, rng: Random) -> tuple[Standings, int]:
    """Standings and a place to reach. Most need at most a mangan by any way; the rest, a baiman."""
    most = MANGAN if rng.random() < 0.8 else LIMIT_BASES["baiman"]
    while True:
        drawn = _draw(rules, most, rng)
        ways = _solved(*drawn, rules)
        if _is_worth_asking(ways, *drawn, most) and _is_beyond_doubt(ways, *drawn, rules):
            return drawn


def _draw(rules: Rules, most: int, rng: Random) -> tuple[Standings, int]:
    """Draws standings back from a win that just passes, just ties or just misses the rival."""
    place = rng.choice([place for place in (1, 1, 2, 2, 3) if place < len(rules.seats)])
    order = rng.sample(rules.seats, len(rules.seats))
    rival, seat = order[place - 1], order[place]
    level = Standings(
        dict.fromkeys(rules.seats, 0),
        seat,
        honba=rng.choice((0, 0, 1, 1, 2, 3)),
        deposits=rng.choice((0, 0, 1, 1, 2)),
        first_dealer=tie_breaker(rules),
        round=last_round(rules),
    )
    discarder = rng.choice((*level.opponents, None, None))
    rungs = [rung for rung in rungs_for(level, discarder, rules) if rung.points.base <= most]
    swing = -level.after(rng.choice(rungs).points.base, discarder, rules).gap(rival)
    gap = swing + rng.choice((0, 0, 0, 100, -100, rng.randrange(-900, 1000, 100)))

    steps = [rng.randrange(100, rng.choice((2_000, 12_000)), 100) for _ in order[1:]]
    steps[place - 1] = gap
    above_last = {player: sum(steps[at:]) for at, player in enumerate(order)}
    total = len(order) * rules.game.start - level.deposits * DEPOSIT
    lowest, spare = divmod((total - sum(above_last.values())) // 100, len(order))
    scores = {player: lowest * 100 + above_last[player] for player in rules.seats}
    scores[next(player for player in order if player not in (seat, rival))] += spare * 100
    return replace(level, scores=scores), place


def _solved(standings: Standings, place: int, rules: Rules) -> list[Condition]:
    spend(Cost.STANDINGS)
    return solve(standings, place, rules)


def _is_worth_asking(ways: list[Condition], standings: Standings, place: int, most: int) -> bool:
    return (
        standings.place > place
        and len(set(standings.scores.values())) == len(standings.scores)
        and min(standings.scores.values()) > 0
        and all(way.least and way.least.rung.points.base <= most for way in ways)
        and sum(way.short is None for way in ways) <= 1
    )


def _is_beyond_doubt(ways: list[Condition], standings: Standings, place: int, rules: Rules) -> bool:
    """Whether the answers rest on no unconfirmed rule, nor on 1 han 110 fu being within reach."""
    variants = [(standings, other) for other in doubts_of(rules)]
    # The round matters only in whether it gives the winner a double wind.
    other_round = standings.opponents[0] if standings.round is standings.seat else standings.seat
    variants.append((replace(standings, round=other_round), rules))
    if "ties" in rules.game.unconfirmed:
        variants.append((replace(standings, first_dealer=standings.seat), rules))
    asked = least_calls(ways)
    return all(least_calls(_solved(table, place, other)) == asked for table, other in variants)
