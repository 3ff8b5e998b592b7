import csv
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import web
from trainer.rounds.tickets import Ticket
from trainer.teaching.reading import typed
from trainer.words.refusals import unreadable_message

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


@pytest.mark.parametrize(
    "text", ["400 700 1", "1,30", "二千四千", "三百五百", "1e3", "-", "9" * 41, "0.500"]
)
def test_a_payment_that_could_mean_several_things_is_not_guessed(text):
    with pytest.raises(typed.UnreadableError):
        typed.read_points(text)


@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("0123456789,. -/一十万役満翻符点만천백역판²٣"))
def test_any_text_is_read_as_a_number_or_refused(text):
    for read in READERS.values():
        with suppress(typed.UnreadableError):
            assert (read(text) or 0) >= 0


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((name, "limit_name") for name in ("満貫", "满贯", "만관", "하네만", "삼배만", "역만")),
        ("1만2통", "not_a_call"),
        ("1000-1600", "honba_or_tsumo"),
        ("2600 all + 300", "not_a_call"),
        ("3900は900", "not_a_call"),
    ],
)
def test_an_unclear_call_is_refused_with_its_cause(text, reason):
    with pytest.raises(typed.UnreadableError, match=reason):
        typed.read_call(text)


@settings(derandomize=True, deadline=None)
@given(
    st.sampled_from([row["typed"] for row in ROWS if row["field"] == "call"]),
    st.sampled_from("qy猫я€😀"),
    st.integers(0, 12),
)
def test_a_stray_sign_anywhere_in_a_call_is_named(text, sign, at):
    text = text[:at] + sign + text[at:]
    with pytest.raises(typed.UnreadableError) as caught:
        typed.read_call(text)
    assert sign in unreadable_message(caught.value.reason, text)


def expected(page):
    return Ticket.read(web.hidden(page)["ticket"]).question.boxes[0].expected


@pytest.mark.django_db
@pytest.mark.parametrize("drill", ["set", "pair"])
@pytest.mark.parametrize("unit", [" fu", "符", "부"])
def test_the_fu_of_an_item_may_have_its_unit(client, drill, unit):
    page = client.get("/practice/", {"drill": drill})
    answer = {"fu": f"{expected(page)}{unit}"}
    assert web.verdict(web.reply(client, page, answer)) == "right"


@pytest.mark.django_db
@pytest.mark.parametrize("form", ["{}です", "{}点", "{}점입니다"])
def test_a_posted_call_is_read(client, form):
    page = client.get("/practice/", {"drill": "call"})
    assert "“abc” cannot be read" in web.text(web.reply(client, page, {"call": "3900abc"}))
    answer = {"call": form.format("/".join(map(str, expected(page))))}
    assert web.verdict(web.reply(client, page, answer)) == "right"
