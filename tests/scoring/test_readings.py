from collections import Counter

from scoring.engine import appraise
from tests.scoring.helpers import read, ron, scored, tsumo, yaku
from tests.scoring.random_hands import random_records


def test_the_wait_is_read_as_two_sided_when_that_gives_pinfu():
    assert yaku(ron("12334m567p23499s", "2m")) == {"pinfu": 1}


def test_the_wait_is_read_as_closed_when_that_gives_more_fu():
    assert scored(tsumo("12334m567p11199s", "2m")).fu == 40


def test_ryanpeikou_beats_seven_pairs():
    assert yaku(ron("112233m445566p7s", "7s")) == {"ryanpeikou": 3}


def ranking(record):
    return [(value.han, value.fu, value.points.limit) for value in scored(record).values]


def test_equal_payments_go_to_the_reading_with_more_han():
    record = tsumo("111222333m5568p", "7p", flags="riichi", dora=["9m"])
    assert ranking(record) == [(7, 40, "haneman"), (6, 30, "haneman")]


def test_equal_payments_and_han_go_to_the_reading_with_more_fu():
    record = tsumo("111222333m5567p", "8p", flags="riichi", dora=["9m"])
    assert ranking(record) == [(7, 40, "haneman"), (7, 20, "haneman")]


def test_a_true_yakuman_beats_a_counted_one():
    record = tsumo("2223334446688p", "8p", flags="riichi", dora=["1p"], rules="tenhou")
    result = scored(record)
    assert {value.points.base for value in result.values} == {8000}
    assert result.yaku == {"suuankou": 1}


def test_every_reading_shows_exactly_the_tiles_held_red_fives_included():
    for record in random_records(1600, seed=2):
        result = appraise(*read(record))
        for reading in (value.reading for value in result.values):
            shown = [tile for group in reading.groups for tile in group.tiles]
            assert Counter(shown) == Counter(result.win.tiles), record
            assert result.win.tile in reading.groups[reading.winning].tiles, record
