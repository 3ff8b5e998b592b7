"""Counting tiles, checked against the shanten of the `mahjong` package."""

from collections import Counter
from random import Random

import pytest

from scoring import InvalidError
from scoring.parsing.notation import parse_tiles, write_tiles
from scoring.shapes.acceptance import ready_discards, useful_tiles, wants_fifth_copy
from scoring.tile_set import FULL_SET, THREE_PLAYER_SET
from scoring.tiles import SUIT_KINDS, in_order
from tests.scoring.shanten import discards_by_shanten, shanten, useful_by_shanten


def random_hands(tile_set, size):
    """Hands from few kinds, so that many are near a win, and some hold all four of a tile."""
    rng = Random(size)
    pools = [SUIT_KINDS["p"], SUIT_KINDS["s"][:6] + tile_set.kinds[:4] + tile_set.kinds[-2:]]
    for _ in range(60):
        for pool in pools:
            yield in_order(rng.sample(pool * 4, size))
        yield in_order(rng.sample(rng.sample(tile_set.kinds, 8) * 2, size))
        extras = (*rng.sample(tile_set.orphans, 1), *rng.sample(tile_set.kinds, 2))
        yield in_order(rng.sample(tile_set.orphans + extras, size))


@pytest.mark.parametrize("tile_set", [FULL_SET, THREE_PLAYER_SET])
def test_the_useful_tiles_are_those_that_lower_the_shanten_to_ready(tile_set):
    goals = Counter()
    for hand in random_hands(tile_set, 13):
        if not wants_fifth_copy(hand, tile_set):
            useful = useful_tiles(hand, tile_set)
            assert useful.left == (useful_by_shanten(hand, tile_set) if shanten(hand) == 1 else {})
            assert in_order(t for each in useful.divisions for t in each.tiles) == (*useful.left,)
            for each in useful.divisions:
                assert in_order(sum(each.blocks, each.spare)) == hand
                goals[each.goal] += 1
    assert len(goals) == 3
    assert min(goals.values()) > 10


@pytest.mark.parametrize("tile_set", [FULL_SET, THREE_PLAYER_SET])
def test_each_discard_waits_on_what_the_shanten_says(tile_set):
    ready = 0
    for hand in random_hands(tile_set, 14):
        found = {kind: waits.left for kind, waits in ready_discards(hand, tile_set).items()}
        assert found == (discards_by_shanten(hand, tile_set) if shanten(hand) == 0 else {})
        ready += bool(found)
    assert ready > 50


@pytest.mark.parametrize(
    ("hand", "kinds", "copies"),
    [
        ("123m456p23s78s11z5z", "1469s", 16),
        ("123m406p23s78s11z5z", "1469s", 16),
        ("1133m5577p99s123z", "123z", 9),
        ("19m19p19s123456z5m", "19m19p19s1234567z", 40),
        ("19m19p19s112345z5m", "67z", 8),
        ("123m456p789s23s11z", "", 0),
    ],
)
def test_known_hands(hand, kinds, copies):
    useful = useful_tiles(parse_tiles(hand), FULL_SET)
    assert (write_tiles(useful.left), useful.copies) == (kinds, copies)


def test_five_pairs_and_a_triplet_want_any_new_kind():
    assert len(useful_tiles(parse_tiles("11m99p11s1122333z"), FULL_SET).left) == 28


def test_a_hand_that_waits_only_on_a_fifth_copy_is_not_ready():
    hand = parse_tiles("123m456p789s1111z")
    assert wants_fifth_copy(hand, FULL_SET)
    assert len(useful_tiles(hand, FULL_SET).left) == 33


def test_a_hand_of_another_size_is_refused():
    with pytest.raises(InvalidError):
        ready_discards(parse_tiles("123m456p789s23s11z"), FULL_SET)
