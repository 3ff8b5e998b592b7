"""League conditions against brute force, which shares nothing with the solver or the engine."""

from fractions import Fraction
from random import Random

import pytest

from scoring import RULE_SETS
from scoring.tiles import Wind
from tests.teaching.hands import WRC, standings_of
from trainer.teaching.exam.conditions import League, Standings, solve

# What each place adds, in thousands: its uma, and for first place the oka.
BONUS = {
    "wrc-2025": (15, 5, -5, -15),
    "ema-2025": (15, 5, -5, -15),
    "tenhou": (40, 10, -10, -20),
    "mahjong-soul": (15, 5, -5, -15),
    "m-league": (50, 10, -10, -30),
    "kyokai": (50, 10, -10, -30),
    "saikouisen": (30, 10, -10, -30),
    "tenhou-3p": (35, 0, -20),
    "mahjong-soul-3p": (15, 0, -15),
}
JPML = {1: (12, -1, -3, -8), 2: (8, 4, -4, -8), 3: (8, 3, 1, -12)}
MOST_YAKUMAN = {"ema-2025": 1, "mahjong-soul": 6, "mahjong-soul-3p": 6}
HOUSE = RULE_SETS["tenhou-3p"].changed({"tsumo_loss": False, "honba_value": 1000})


def up(points):
    return -(-points // 100) * 100


def every_win(before, payer, rules):
    """The payments of each win, without honba."""
    me, tsumo = before.seat, payer is None
    least_han = {20: 2 if tsumo else 5, 25: 3 if tsumo else 2}
    least_han[110] = 1 if me == before.round and rules.double_wind_fu == 4 and not tsumo else 2
    fus = (25, *range(20, 111, 10))
    bases = [min(fu * 4 * 2**han, 2000) for fu in fus for han in range(least_han.get(fu, 1), 5)]
    bases = [2000 if base == 1920 and rules.kiriage else base for base in bases]
    bases += [3000, 4000, 6000, *range(8000, 8000 * MOST_YAKUMAN.get(rules.base, 4) + 1, 8000)]
    for base in bases:
        if payer:
            yield {payer: up(base * (6 if me == "E" else 4))}
            continue
        norths = 0 if rules.tsumo_loss else up(base if me == "E" else base // 2)
        others = [seat for seat in before.scores if seat != me]
        yield {seat: up(base * (2 if "E" in (me, seat) else 1)) + norths for seat in others}


def totals_after(before, pays, league, rules):
    scores = dict(before.scores)
    scores[before.seat] += 1000 * before.deposits
    for seat, amount in pays.items():
        paid = amount + before.honba * rules.honba_value // len(pays)
        scores[seat] -= paid
        scores[before.seat] += paid
    afloat = sum(score >= 30_000 for score in scores.values())
    bonus = BONUS.get(rules.base) or JPML.get(afloat, (0, 0, 0, 0))
    first = before.first_dealer
    turns = "ESWNESWN"["ESWN".index(first or "E") :]
    order = sorted(scores, key=lambda seat: (-scores[seat], turns.index(seat)))
    totals = {}
    for seat in scores:
        sharing = [seat] if first else [s for s in scores if scores[s] == scores[seat]]
        uma = Fraction(1000 * sum(bonus[order.index(s)] for s in sharing), len(sharing))
        totals[seat] = scores[seat] + league.carried[seat] + (uma if league.counts_uma else 0)
    return totals


def call(pays):
    amounts = sorted(pays.values())
    return (amounts[0], amounts[-1]) if len(amounts) > 1 else (amounts[0],)


def random_table(rules, rng):
    spread = rng.choice((3, 10, 60, 150))
    return Standings(
        {seat: rules.game.start + 100 * rng.randint(-spread, spread) for seat in rules.seats},
        rng.choice(rules.seats),
        honba=rng.choice((0, 0, 1, 3)),
        deposits=rng.randrange(3),
        first_dealer=rng.choice(rules.seats) if rules.game.ties == "by_seat" else None,
    )


@pytest.mark.parametrize("rules", [*RULE_SETS.values(), HOUSE], ids=[*RULE_SETS, "house"])
def test_every_win_is_judged_as_brute_force_judges_it(rules):
    rng, larger_but_worse = Random(rules.base), 0
    for _ in range(25):
        before = random_table(rules, rng)
        # Totals that are close now, so that uma decides.
        now = totals_after(before, {}, League(dict.fromkeys(rules.seats, 0)), rules)
        carried = {seat: 100 * (rng.randint(-60, 60) - now[seat] // 100) for seat in rules.seats}
        league, place = League(carried, rng.random() < 0.8), rng.randrange(1, len(rules.seats))
        for way in league.solve(before, place, rules):
            verdicts = {}
            for pays in every_win(before, way.discarder, rules):
                totals = totals_after(before, pays, league, rules)
                own = totals.pop(before.seat)
                verdicts[call(pays)] = sum(total >= own for total in totals.values()) < place
            assert {each.rung.call: each.is_enough for each in way.finishes} == verdicts
            least = min((paid for paid in verdicts if verdicts[paid]), default=None)
            assert (way.least and way.least.rung.call) == least
            worse = sorted(p for p in verdicts if least and p > least and not verdicts[p])
            assert [each.rung.call for run in way.too_large for each in run] == worse
            larger_but_worse += bool(worse)
    assert larger_but_worse


@pytest.mark.parametrize("rules", [WRC, HOUSE], ids=["four", "three"])
def test_with_nothing_carried_uma_changes_no_condition(rules):
    rng = Random(1)
    for _ in range(20):
        before = random_table(rules, rng)
        in_league, plain = League({}).solve(before, 1, rules), solve(before, 1, rules)
        assert [way.least.rung for way in in_league] == [way.least.rung for way in plain]


def test_a_larger_ron_can_hand_the_rival_a_better_uma():
    # South has 20,000 + 15,000 against West's −5,000 − 5,000 + 42,000. If East falls below West,
    # West gains 10,000, which only a ron of more than 7,000 makes up.
    before = standings_of([28_000, 50_000, 25_000, 17_000], "S", first_dealer=None)
    from_east = League({Wind.WEST: 42_000}).solve(before, 1, WRC)[0]
    (run,) = from_east.too_large
    assert from_east.least.rung.call == (1000,)
    assert (run[0].rung.call, run[-1].rung.call, run[0].rival) == ((3200,), (6400,), "W")
