"""The two kinds that are answered with tiles, checked against the `mahjong` package."""

from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest
from mahjong.agari import Agari

from scoring import RULE_SETS
from scoring.parsing.notation import parse_tiles, write_tiles
from scoring.tiles import KINDS
from tests.teaching.hands import puzzle, waits_of
from trainer.teaching.sources.drill import Drill


def dealt(drill, rules, count):
    rng = Random(1)
    return [Drill(rules=RULE_SETS[rules], drill=drill).question(rng) for _ in range(count)]


def is_complete(tiles):
    counts = Counter(tile.plain for tile in tiles)
    return Agari().is_agari([counts[kind] for kind in KINDS])


def is_right(question, text):
    return question.mark(question.read({"tiles": text})).right


@pytest.mark.parametrize("rules", ["jpml", "tenhou", "tenhou-3p"])
def test_the_waits_are_those_of_another_engine(rules):
    questions = dealt("wait_tiles", rules, 30)
    for question in questions:
        hand = question.ready.hand
        found = [kind for kind in KINDS if hand.count(kind) < 4 and is_complete([*hand, kind])]
        assert question.boxes[0].expected == write_tiles(found)
        assert len(found) > 1
        for tile, splits in question.splits.items():
            assert hand.count(tile) < 4
            for split in splits:
                assert Counter(t for g in split.groups for t in g.tiles) == Counter([*hand, tile])
    assert 8 < sum(len({tile.suit for tile in q.ready.hand}) == 1 for q in questions) < 22


def test_nine_gates_waits_on_all_nine():
    assert is_right(waits_of("1112345678999s"), "123456789")


@pytest.mark.parametrize(
    "text",
    ["147p", "7p 1p 4p", "147", "1-4-7", "１、４、７", "①④⑦", "一四七筒", "一四七", "🀙🀜🀟", "1447P"],
)
def test_waits_are_read_as_people_type_them(text):
    assert is_right(waits_of("1234567p123s555z"), text)


@pytest.mark.parametrize("text", ["14p", "1247p", "147m", "🀇🀊🀍"])
def test_a_missing_or_extra_wait_is_wrong(text):
    assert not is_right(waits_of("1234567p123s555z"), text)


@pytest.mark.parametrize(
    ("question", "text", "reason"),
    [
        (waits_of("23456p12399s555z"), "147", "which_suit"),
        (waits_of("23456p12399s555z"), "일사칠", "which_suit"),
        (waits_of("1112345678999s"), " ", "tiles_missing"),
        (waits_of("1112345678999s"), "12x", "not_a_tile"),
        (waits_of("1112345678999s"), "1" * 101, "too_long"),
        (puzzle("234m567p23678s", (2000,)), "8p", "two_hidden"),
        (puzzle("23m56788p23678s", (2000,)), "14m", "one_hidden"),
    ],
)
def test_what_is_no_answer_is_asked_again(question, text, reason):
    assert question.faults({"tiles": text}) == {"tiles": reason}


def test_only_the_tile_that_gives_tanyao_pays_2000():
    question = puzzle("23m56788p23678s", (2000,))
    assert is_right(question, "4m")
    assert not is_right(question, "1m")
    assert question.others == {(1000,): [parse_tiles("1m")]}


def test_any_tiles_that_pay_the_score_are_right():
    """Pinfu alone: a pair of terminals or guest winds, or 123m 44m, or 66s 789s."""
    question = puzzle("234m567p23678s", (1000,))
    expected = {"11m", "99m", "11p", "99p", "11s", "99s", "33z", "44z", "14m", "69s"}
    assert {write_tiles(each.tiles) for each in question.answers} == expected
    assert all(is_right(question, text) for text in expected)
    assert is_right(puzzle("234m567p23678s", (3900,)), "5m r5m")
    without_reds = puzzle("234m567p23678s", (2000,), "jpml")
    assert is_right(without_reds, "55m")
    assert not is_right(without_reds, "5m r5m")


def test_a_fifth_copy_is_wrong_even_if_the_fourth_is_the_indicator():
    question = puzzle("234m567p23678s", (1000,), dora="999m")
    assert question.filled("99m").is_impossible
    assert not is_right(question, "99m")


@pytest.mark.parametrize("rules", ["jpml", "tenhou-3p"])
def test_a_puzzle_knows_every_completion_and_some_pay_otherwise(rules):
    for question in dealt("puzzle", rules, 8):
        shown = question.shown
        seen = [tile.plain for tile in (*shown.tiles, *shown.dora, *shown.ura, *shown.set_aside)]
        kinds = question.rules.tile_set.kinds
        found = {
            tiles
            for tiles in combinations_with_replacement(kinds, question.hidden)
            if all(seen.count(tile) + tiles.count(tile) <= 4 for tile in tiles)
            and is_complete([*shown.hand, shown.tile, *tiles])
        }
        assert {tuple(t.plain for t in each.tiles) for each in question.completions} == found
        assert question.answers[0].tiles in found
        assert question.others


@pytest.mark.parametrize(
    ("hand", "win", "tiles"),
    [
        ("1133m5577p99s4z", "4z", "66z"),
        ("1133m5577p9s14z", "4z", "9s1z"),
        ("19m19p19s12345z", "1z", "67z"),
    ],
)
def test_seven_pairs_and_thirteen_orphans_are_completed_too(hand, win, tiles):
    assert parse_tiles(tiles) in [each.tiles for each in puzzle(hand, (), win=win).completions]
