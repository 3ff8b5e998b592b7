import csv
import sys
import unicodedata

import pytest

from scoring import InvalidError
from scoring.parsing.notation import parse_tiles, write_tiles
from scoring.parsing.spellings import tokens_of
from scoring.parsing.written_hand import parse_hand
from scoring.tiles import in_order
from tests.scoring.helpers import DATA
from trainer.teaching.reading.typed_tiles import read_tiles
from trainer.words.refusals import refusal_message, unreadable_message

ROWS = csv.DictReader((DATA / "typed-input.csv").read_text("utf-8").splitlines())
TYPED = {row["typed"]: row["means"] for row in ROWS if row["field"] == "tiles"}
NAMED_IN_MESSAGE = {"123m456": "456", "88z": "8z", "123x": "x"}


def tidied(text):
    return write_tiles(in_order(parse_tiles(text)))


@pytest.mark.parametrize("typed", [typed for typed in TYPED if typed not in NAMED_IN_MESSAGE])
def test_tiles_are_read_as_people_type_them(typed):
    assert tidied(typed) == TYPED[typed].split()[0]


@pytest.mark.parametrize(("typed", "named"), NAMED_IN_MESSAGE.items())
def test_what_is_not_a_tile_is_named(typed, named):
    assert TYPED[typed].startswith("message")
    with pytest.raises(InvalidError) as caught:
        parse_tiles(typed)
    assert named in refusal_message(caught.value)


@pytest.mark.parametrize("typed", ["오백", "1만2천", "만", "만관"])
def test_a_korean_score_is_no_tile(typed):
    with pytest.raises(InvalidError):
        parse_tiles(typed)


@pytest.mark.parametrize("typed", ["0p", "r5p", "赤5p", "赤五筒"])
def test_a_red_five_has_several_spellings(typed):
    assert tidied(typed) == "0p"


@pytest.mark.parametrize(
    "marks", ["「」", "『』", "〔〕", "《》", "〈〉", "{}", "«»", "//", "ーー"]
)
def test_a_set_that_any_sign_sets_off_is_not_read_as_closed(marks):
    with pytest.raises(InvalidError) as caught:
        parse_hand(f"12345678m55s{marks[0]}234p{marks[1]}9m")
    assert f"“{marks[0]}” may mark a call" in refusal_message(caught.value)


def test_no_visible_sign_passes_for_a_gap_but_commas_and_stops():
    def is_passed_over(sign):
        try:
            return len(parse_hand(f"234m567p88s {sign} 777z {sign}46s5s").tiles) == 14
        except InvalidError:
            return False

    signs = (
        chr(code) for code in range(sys.maxunicode) if unicodedata.category(chr(code))[0] in "PS"
    )
    passed_over = {unicodedata.normalize("NFKC", sign) for sign in signs if is_passed_over(sign)}
    assert passed_over == set(",、.。・·")


@pytest.mark.parametrize(
    ("typed", "named"),
    [("1~9m", "~"), ("1…9m", "…"), ("⑩m", "⑩"), ("1²m", "²"), ("1\x07m", "U+0007")],
)
def test_a_sign_that_is_not_listed_is_named(typed, named):
    with pytest.raises(InvalidError) as caught:
        tokens_of(typed)
    assert f"“{named}”" in refusal_message(caught.value)
    assert f"“{named}”" in unreadable_message("not_a_tile", typed)


@pytest.mark.parametrize(
    "typed",
    ["\ufeff1m\u200b\u00a07z\r\n", "🀇🀄\ufe0f", "⼀萬ﾁｭﾝ", unicodedata.normalize("NFD", "1만 중")],
)
def test_what_pasting_adds_changes_no_tile(typed):
    assert tidied(typed) == "1m7z"


@pytest.mark.parametrize("typed", ["1ー4ー7s", "1/4/7s", "1ー4ー7", "「147s」", "一-四-七索"])
def test_waits_are_read_as_an_ime_types_them(typed):
    assert read_tiles(typed, "s") == parse_tiles("147s")
