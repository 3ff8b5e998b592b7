import json
from random import Random

import pytest

from scoring import RULE_SETS, Win, score
from scoring.tiles import Wind
from tests.teaching.hands import TENHOU, WRC, standings_of
from trainer.teaching.exam.conditions import ladder, solve
from trainer.teaching.questions.base import UnreadableAnswerError
from trainer.teaching.questions.last_hand import LastHandQuestion, deal_last_hand

MOST_YAKUMAN = {"ema-2025": 1, "mahjong-soul": 6}


def calls(standings, place, rules=WRC):
    return [way.least and way.least.rung.call for way in solve(standings, place, rules)]


def every_base(rules, tsumo, has_double_wind):
    """Written from the rules, sharing nothing with the solver or the engine."""
    preset = rules.base.removesuffix("-3p")
    least_han = {20: 2 if tsumo else 5, 25: 3 if tsumo else 2}
    least_han[110] = 1 if has_double_wind and rules.double_wind_fu == 4 and not tsumo else 2
    for fu in (25, *range(20, 111, 10)):
        for han in range(least_han.get(fu, 1), 5):
            base = min(fu * 4 * 2**han, 2000)
            yield 2000 if base == 1920 and rules.kiriage else base
    yield from (3000, 4000, 6000, *range(8000, 8000 * MOST_YAKUMAN.get(preset, 4) + 1, 8000))


def brute_force(standings, place, payer, rules):
    me, enough = standings.seat, []
    seats = list(standings.scores)
    honba = standings.honba * (100 * (len(seats) - 1) if payer else 100)
    for base in every_base(rules, payer is None, me == standings.round):
        if payer:
            times = {payer: 6 if me == "E" else 4}
        else:
            times = {seat: 2 if "E" in (me, seat) else 1 for seat in seats if seat != me}
        pays = {seat: (base * n + 99) // 100 * 100 for seat, n in times.items()}
        after = dict(standings.scores)
        after[me] += 1000 * standings.deposits
        for seat, amount in pays.items():
            after[seat] -= amount + honba
            after[me] += amount + honba
        first = standings.first_dealer
        turns = "ESWNESWN"["ESWN".index(first) :] if first else "ESWN".replace(me, "") + me
        above = [s for s in after if (after[s], -turns.index(s)) > (after[me], -turns.index(me))]
        if len(above) < place:
            enough.append(sorted(pays.values()))
    least = min(enough, key=sum, default=None)
    return least and ((least[0],) if payer else (least[0], least[-1]))


def closed_by(call, standings, payer, rival):
    """What the winner gets for this call, and what the rival pays of it."""
    if payer:
        return call[0] * (2 if payer == rival else 1)
    others = standings.scores.keys() - {standings.seat}
    pays = {seat: call[1] if seat == "E" else call[0] for seat in others}
    return sum(pays.values()) + pays[rival]


@pytest.mark.parametrize("tables", [40, pytest.param(400, marks=pytest.mark.slow)])
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_solver_agrees_with_brute_force_and_its_working_adds_up(rules, tables):
    rng = Random(rules.base)
    for _ in range(tables):
        spread = rng.choice((10, 60, 60, 200, 2500))
        standings = standings_of(
            [25_000 + 100 * rng.randint(-spread, spread) for _ in rules.seats],
            rng.choice(rules.seats),
            honba=rng.choice((0, 0, 1, 2, 7)),
            deposits=rng.randrange(3),
            first_dealer=rng.choice((*rules.seats, None)),
            round=rng.choice((Wind.EAST, Wind.SOUTH)),
        )
        place = rng.randint(1, len(rules.seats) - 1)
        for way in solve(standings, place, rules):
            call = way.least and way.least.rung.call
            assert call == brute_force(standings, place, way.discarder, rules), standings
            assert way.shortfall >= 0
            if way.least:
                assert way.by_hand == closed_by(call, standings, way.discarder, way.rival)
                assert way.lead >= 0


def test_a_tsumo_closes_more_on_the_dealer():
    assert calls(standings_of([26_900, 25_000, 10_000, 10_000], "S"), 1)[3] == (400, 700)
    assert calls(standings_of([10_000, 25_000, 26_900, 10_000], "S", first_dealer=None), 1)[3] == (
        400,
        800,
    )


def test_a_ron_can_drop_a_third_player_below_the_winner():
    direct = solve(standings_of([31_000, 25_000, 30_000, 14_000], "S"), 2, WRC)[0]
    assert (direct.least.rung.call, direct.rival) == ((3200,), "E")


def test_one_han_110_fu_needs_the_winners_own_double_wind():
    assert calls(standings_of([28_500, 25_000, 0, 0], "S"), 1, TENHOU)[1] == (3600,)
    assert calls(standings_of([28_500, 0, 25_000, 0], "W"), 1, TENHOU)[1] == (3900,)
    assert calls(standings_of([28_500, 25_000, 0, 0], "S"), 1, WRC)[1] == (3900,)


@pytest.mark.parametrize("stack", [False, True])
@pytest.mark.parametrize("double", [False, True])
def test_the_largest_win_is_what_the_engine_pays_for_four_wind_kans(stack, double):
    rules = WRC.changed({"yakuman_stack": stack, "double_yakuman": double})
    kans = [{"kind": "closed_kan", "tiles": f"{wind * 4}z"} for wind in "1234"]
    seating = {"seat": "S", "round": "S", "discarder": "W"}
    win = Win.from_dict({"hand": "5z", "win": "5z", "melds": kans, **seating})
    assert ladder(rules, False, False, False)[-1].call == (score(win, rules).settlement.paid,)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_dealt_tables_add_up_are_mostly_small_and_often_turn_on_a_tie(rules):
    rng = Random(2)
    dealt = [deal_last_hand(rules, rng) for _ in range(40)]
    for question in dealt:
        standings = question.standings
        totals = (105_000,) if rules.is_three_player else (100_000, 120_000)
        assert sum(standings.scores.values()) + 1000 * standings.deposits in totals
        assert standings.place > question.place
        stored = json.loads(json.dumps(question.to_data(), sort_keys=True))
        assert LastHandQuestion.from_data(stored, rules).boxes == question.boxes
    ways = [question.conditions for question in dealt]
    assert sum(all(w.least.rung.points.base <= 2000 for w in four) for four in ways) >= 28
    ties = sum(any(not w.lead or (w.short and not w.shortfall) for w in four) for four in ways)
    assert ties == 0 if "ties" in rules.game.unconfirmed else ties >= 12


def test_answers_are_read_as_on_paper_and_earn_a_mark_each():
    question = LastHandQuestion(standings_of([10_000, 45_000, 25_000, 20_000], "E"), 1, WRC)
    typed = {"ron_S": "１８，０００", "ron_W": "36000", "ron_N": "不可", "tsumo": "12000オール"}
    assert question.earned(question.mark(question.read(typed))) == 3
    assert question.mark(question.read(typed | {"ron_N": "36,000", "tsumo": "12000"})).right
    with pytest.raises(UnreadableAnswerError):
        question.read(typed | {"tsumo": "lots"})


def test_a_place_out_of_reach_is_answered_as_impossible():
    question = LastHandQuestion(
        standings_of([70_000, 10_000, 20_000, 20_000], "S"), 1, RULE_SETS["ema-2025"]
    )
    typed = {"ron_E": "32000", "ron_W": "Impossible", "ron_N": "×", "tsumo": "none"}
    assert question.mark(question.read(typed)).right
    assert question.mark(question.read(typed | {"ron_W": "不可能", "tsumo": "届かない"})).right
