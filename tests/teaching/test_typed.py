import csv
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.teaching import typed

READERS = {"payment": typed.read_points, "han": typed.read_han, "fu": typed.read_fu}
with (Path(__file__).parents[1] / "data/typed-input.csv").open(encoding="utf-8") as file:
    ROWS = list(csv.DictReader(file))


@pytest.mark.parametrize("row", [row for row in ROWS if row["field"] in READERS], ids=str)
def test_answers_as_people_type_them(row):
    read = READERS[row["field"]]
    if row["means"].startswith("message"):
        with pytest.raises(typed.UnreadableError):
            read(row["typed"])
    else:
        meant = 13 if row["means"] == "one yakuman" else int(re.match(r"\d+", row["means"])[0])
        assert read(row["typed"]) == meant


@pytest.mark.parametrize("row", [row for row in ROWS if row["field"] == "call"], ids=str)
def test_calls_as_people_type_them(row):
    amounts = [int(amount) for amount in re.findall(r"\d+", row["means"])]
    assert typed.read_call(row["typed"]) == amounts * (2 if "each" in row["means"] else 1)


@pytest.mark.parametrize("text", ["", "all", "400/700/400", "400/700 all", "4/7", "13.5", "mangan"])
def test_what_is_no_call_is_refused(text):
    with pytest.raises(typed.UnreadableError):
        typed.read_call(text)


@pytest.mark.parametrize(
    ("read", "text", "meant"),
    [
        (typed.read_han, "Double Yakuman", 26),
        (typed.read_han, "ダブル役満", 26),
        (typed.read_han, "三倍役満", 39),
        (typed.read_han, "十三翻", 13),
        (typed.read_fu, "百十符", 110),
        (typed.read_fu, " ", None),
        (typed.read_points, "一万二千", 12000),
        (typed.read_points, "12\u202f000", 12000),
        (typed.read_points, "−1,300\u200b", 1300),
        (typed.read_call, "1300.2600", [1300, 2600]),
        (typed.read_call, "1,300,2,600", [1300, 2600]),
        (typed.read_call, "700 1 300", [700, 1300]),
        (typed.read_call, "144,000点", [144000]),
        (typed.read_call, "千三百オール", [1300, 1300]),
        (typed.read_score, "▲1300", -1300),
    ],
)
def test_other_spellings(read, text, meant):
    assert read(text) == meant


@pytest.mark.parametrize("text", ["400 700 1", "1,30", "1万", "1e3", "-", "9" * 41, "0.500"])
def test_a_payment_that_could_mean_several_things_is_not_guessed(text):
    with pytest.raises(typed.UnreadableError):
        typed.read_points(text)


@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("0123456789,. -/一十万役満翻符点²٣"))
def test_any_text_is_read_as_a_number_or_refused(text):
    for read in READERS.values():
        with suppress(typed.UnreadableError):
            assert (read(text) or 0) >= 0
