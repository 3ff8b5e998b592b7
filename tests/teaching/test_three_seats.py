"""Dealing, diagnosis and the tools take their seats and tiles from the rules."""

from dataclasses import replace
from random import Random

import pytest
from django.http import QueryDict

from scoring import Win
from scoring.tiles import Wind
from tests.scoring.three_seats import ABSENT, PINFU, THREE_SEATS
from tests.teaching.hands import question
from trainer.reference.calculator_form import CalculatorForm
from trainer.reference.last_hand_form import LastHandForm
from trainer.reference.views.last_hand import Needs
from trainer.teaching.dealer import ImpossibleOrderError, Order, deal
from trainer.teaching.exam.conditions import Standings, solve
from trainer.teaching.exam.four_way_hands import deal_paper
from trainer.teaching.exam.ready_hands import deal_ready
from trainer.teaching.mixes import deal_from
from trainer.teaching.skills import SKILLS, skills_under
from trainer.teaching.slips.payment import Bill, mispayments
from trainer.teaching.sources.drill import Drill
from trainer.web.tiles import draw


def assert_in_play(wins: list[Win]):
    shown = {tile.name for win in wins for tile in (*win.tiles, *win.dora, *win.ura)}
    seated = {seat for win in wins for seat in (win.seat, win.discarder, win.liable)}
    assert not shown & ABSENT
    assert seated <= {"E", "S", "W", None}
    assert not any(meld.is_run for win in wins for meld in win.melds)
    return shown


@pytest.mark.parametrize("mix", ["real", "table"])
def test_a_mix_deals_every_tile_in_play_and_no_other(mix):
    rng = Random(1)
    wins = [deal_from(mix, None, Order(), THREE_SEATS, rng).win for _ in range(100)]
    assert len(assert_in_play(wins)) == 27 + 2  # the kinds and two red fives
    assert {win.seat for win in wins} == {"E", "S", "W"}


def test_every_skill_that_the_tiles_allow_is_dealt():
    offered, rng = skills_under(THREE_SEATS), Random(1)
    assert SKILLS.keys() - offered == {"sanshoku", "renhou", "open_30"}
    assert_in_play([deal_from("real", key, Order(), THREE_SEATS, rng).win for key in offered])


def test_a_yaku_without_its_tiles_is_refused_before_a_tile_is_drawn():
    with pytest.raises(ImpossibleOrderError, match="no_tiles_for_yaku"):
        deal(Order(yaku="sanshoku"), THREE_SEATS, rng=None)


def test_exam_hands_keep_to_the_tiles_in_play():
    rng = Random(1)
    assert_in_play(deal_paper(THREE_SEATS, rng))
    ready = [deal_ready(THREE_SEATS, rng) for _ in range(20)]
    assert_in_play(ready)
    assert len(set(ready)) == 20


def drilled(drill, count):
    rng = Random(1)
    return [Drill(drill=drill, rules=THREE_SEATS).question(rng) for _ in range(count)]


@pytest.mark.parametrize("drill", ["set", "pair", "wait"])
def test_single_items_keep_to_the_tiles_in_play(drill):
    shown = {tile.name for each in drilled(drill, 100) for tile in each.group.tiles + each.beside}
    assert "9m" in shown
    assert not shown & ABSENT


def test_a_settlement_asks_for_three_scores():
    for asked in drilled("settlement", 10):
        assert [box.name for box in asked.boxes] == ["score_E", "score_S", "score_W"]
        assert sum(box.expected for box in asked.boxes) == 105_000


def test_a_last_hand_is_dealt_for_first_or_second_of_three():
    dealt = drilled("last_hand", 20)
    assert {asked.place for asked in dealt} == {1, 2}
    assert {len(asked.boxes) for asked in dealt} == {3}


def test_a_slip_with_the_honba_uses_their_worth_under_the_rules():
    asked = replace(question(*PINFU, tsumo=True, honba=1), rules=THREE_SEATS)
    bill = Bill(2, 20, asked.score.best.points, asked.win, THREE_SEATS)
    wrong = [each.pays for each in mispayments(bill) if each.finding.slip == "honba_misplit"]
    assert wrong[0] == {"E": 1700, "W": 1400}


def test_last_hand_conditions_count_two_payers():
    scores = {Wind.EAST: 39_000, Wind.SOUTH: 35_000, Wind.WEST: 31_000}
    ways = solve(Standings(scores, Wind.SOUTH, honba=1), 1, THREE_SEATS)
    # South wins a tie. By tsumo the honba close 1,500 of the 4,000, and 500/1000 closes the rest.
    assert [(way.discarder, way.by_honba, way.least.rung.call) for way in ways] == [
        ("E", 2000, (1000,)),
        ("W", 1000, (3200,)),
        (None, 1500, (500, 1000)),
    ]


def offered_by(form, name):
    return [value for value, _ in form.fields[name].choices]


def test_the_last_hand_form_asks_for_three_scores():
    form = LastHandForm(QueryDict("score_E=40000&score_S=35000&score_W=30000&seat=W"), THREE_SEATS)
    assert form.is_valid()
    assert form.standings().scores == {"E": 40_000, "S": 35_000, "W": 30_000}
    assert Needs(form.standings(), form.cleaned_data["rules"], None).has_usual_total
    assert offered_by(form, "seat") == offered_by(form, "below_zero") == ["E", "S", "W"]
    assert offered_by(form, "place") == ["", "1", "2"]
    assert offered_by(form, "ties") == ["", "S", "W", "E", "none"]


def test_the_calculator_offers_three_seats_and_refuses_a_tap_on_an_absent_tile():
    form = CalculatorForm(QueryDict("seat=E&tap=9m&tap=2m"), THREE_SEATS)
    assert form.is_valid()
    assert offered_by(form, "seat") == ["E", "S", "W"]
    assert offered_by(form, "discarder") == offered_by(form, "liable") == ["", "E", "S", "W"]
    assert [each.tile.name for each in form.palette[0]] == ["1m", "9m"]
    assert form.discarding_seat == "W"
    assert form.query["hand"] == "9m"
    assert form.refused_tap == f"These rules do not use the tile {draw('2m')}."
