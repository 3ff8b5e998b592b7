import json
import random
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring import ScoringError, Win
from scoring.engine import appraise
from scoring.parsing.notation import parse_tiles
from scoring.rules import SWITCHES
from scoring.tiles import Wind
from scoring.yaku import YAKU, YAKUMAN
from tests.scoring.helpers import PINFU, read, ron
from tests.scoring.random_hands import random_records
from trainer.management.batch import HANDS

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
FIELDS = ["id", "rules", *Win.from_dict(ron(*PINFU)).to_dict()]
WORDS = st.sampled_from(["kind", "tiles", "pon", "555z", "base", "tenhou", "E", *SWITCHES])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)


@pytest.fixture(scope="module")
def records():
    return list(random_records(1000, seed=3))


def result(record):
    return appraise(*read(record)).to_dict()


def test_the_four_seats_and_the_table_sum_to_zero(records):
    for record in records:
        ledger = appraise(*read(record)).settlement
        assert sum(map(ledger.change, Wind)) - ledger.deposits == 0, record


def test_no_yaku_is_skipped_for_a_hand_that_has_its_pattern():
    seen = set()
    for record in random_records(5000, seed=4):
        for reading in (value.reading for value in appraise(*read(record)).values):
            for yaku in (*YAKU, *YAKUMAN):
                if yaku.pattern(reading):
                    seen.add(yaku)
                    assert len(reading.runs) >= getattr(yaku, "runs", 0), (yaku.key, record)
                    assert len(reading.triplets) >= yaku.triplets, (yaku.key, record)
                    assert reading.honours >= yaku.honours, (yaku.key, record)
                    assert reading.is_flush or not yaku.flush, (yaku.key, record)
                    if getattr(yaku, "outside", False):
                        assert reading.is_outside, (yaku.key, record)
    assert seen == {*YAKU, *YAKUMAN}


def test_the_order_of_tiles_and_melds_changes_nothing(records):
    rng = random.Random(0)
    for record in records:
        tiles = re.findall("..", record["hand"])
        rng.shuffle(tiles)
        shuffled = record | {"hand": "".join(tiles), "melds": record["melds"][::-1]}
        assert result(shuffled) == result(record), record


@pytest.mark.parametrize("suits", ["pms", "psm"])
def test_swapping_suits_changes_nothing_but_all_green(records, suits):
    swap = str.maketrans("mps", suits)
    for record in records:
        text = re.sub(r"\d[mps]", lambda tile: tile[0].translate(swap), json.dumps(record))
        before, after = result(record), result(json.loads(text))
        if "ryuuiisou" not in before["yaku"] | after["yaku"]:
            assert before == after, record


def test_a_win_survives_being_written_as_a_record(records):
    for win in map(Win.from_dict, records):
        assert Win.from_dict(json.loads(json.dumps(win.to_dict()))) == win


@pytest.mark.parametrize("values", [40, pytest.param(200, marks=pytest.mark.slow)])
def test_any_json_in_any_field_is_scored_or_refused(values):
    @settings(seeded, max_examples=values)
    @given(JSON)
    def check(value):
        for field in FIELDS:
            answer = HANDS.result_of(json.dumps(ron(*PINFU) | {field: value}))
            assert "pays" in answer or answer["message"]

    check()


@seeded
@given(JSON)
def test_any_json_as_a_record_raises_only_a_scoring_error(value):
    with pytest.raises(ScoringError):
        Win.from_dict(value)


@seeded
@given(st.text() | st.text("0123456789mpszr赤萬東 "))
def test_any_text_raises_only_a_scoring_error(text):
    with suppress(ScoringError):
        parse_tiles(text)
    assert HANDS.result_of(text)["error"] == "invalid"
