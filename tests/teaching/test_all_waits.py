from collections import Counter
from random import Random

import pytest

from scoring import RULE_SETS
from scoring.differences import unconfirmed_switches
from scoring.tiles import KINDS
from tests.teaching import recording
from trainer.teaching.exam import ready_hands
from trainer.teaching.questions.base import UnreadableAnswerError
from trainer.teaching.questions.waits import WaitsQuestion, deal_waits
from trainer.words.refusals import UNREADABLE

RULES = RULE_SETS["wrc-2025"]


def asked(hand, seat="S"):
    return WaitsQuestion.from_data({"ready": {"hand": hand, "seat": seat, "round": "E"}}, RULES)


# Pinfu on the 2 and the 5; the 4 is a pair wait with no yaku by ron.
QUESTION = asked("123m789p3334567s")
THREE_SIDED = asked("234m23499p34567s")
RIGHT = [("2s", "3900", "1300/2600"), ("5s", "1000", "400/700"), ("8s", "1000", "400/700")]


def form(rows):
    return {
        f"{column}_{number}": text
        for number, row in enumerate(rows, 1)
        for column, text in zip(("tile", "ron", "tsumo"), row, strict=True)
    }


def assessed(rows, question=THREE_SIDED):
    return recording.assessed(question, question.read(form(rows), as_on_paper=True))


def is_sets_and_pair(counts, needs_pair=True):
    first = next((kind for kind in KINDS if counts[kind]), None)
    if first is None:
        return not needs_pair
    groups = [[first] * 3]
    if needs_pair:
        groups.append([first] * 2)
    if not first.is_honour and first.rank <= 7:
        groups.append(KINDS[KINDS.index(first) :][:3])
    return any(
        Counter(group) <= counts
        and is_sets_and_pair(counts - Counter(group), needs_pair and len(group) == 3)
        for group in groups
    )


@pytest.mark.parametrize("hands", [5, pytest.param(25, marks=pytest.mark.slow)])
@pytest.mark.parametrize("key", RULE_SETS)
def test_dealt_hands_have_the_waits_that_brute_force_finds(key, hands):
    rules, rng = RULE_SETS[key], Random(key)
    for _ in range(hands):
        question = deal_waits(rules, rng)
        ready = question.ready
        finished = {kind: Counter([*ready.hand, kind]) for kind in KINDS}
        found = [
            kind
            for kind, counts in finished.items()
            if is_sets_and_pair(counts) or list(counts.values()) == [2] * 7
        ]
        assert [each.tile for each in question.winning_tiles] == found
        assert 2 <= len(found) <= len(question.rows) == 5
        seen = [*ready.hand, *(tile for meld in ready.melds for tile in meld.tiles)]
        assert all(
            seen.count(tile) < 4 and tile.suit in question.unfinished_suits for tile in found
        )
        assert not any(tile.is_red for tile in seen)
        assert not any(unconfirmed_switches(way.question.win, rules) for way in question.ways({}))
        assert WaitsQuestion.from_data(question.to_data(), rules) == question


def test_hands_vary_and_often_have_a_ron_without_a_yaku():
    rng = Random(1)
    questions = [deal_waits(RULES, rng) for _ in range(100)]
    assert len({question.ready.hand for question in questions}) > 95
    assert {len(question.winning_tiles) for question in questions} >= {3, 4, 5}
    assert 25 < sum(any(b.expected == "no_yaku" for b in q.boxes) for q in questions) < 80


def test_dealing_ends_with_a_sound_hand_when_the_tries_run_out(monkeypatch):
    monkeypatch.setattr(ready_hands, "MOST_TRIES", 0)
    rows = [("1p", "3900", "1300/2600"), ("4p", "1000", "400/700"), ("7p", "1000", "400/700")]
    assert assessed(rows, deal_waits(RULES, Random(1))).right


def test_what_is_stored_holds_no_winning_tile():
    assert set(QUESTION.to_data()["ready"]) == {"hand", "melds", "flags", "seat", "round"}


def test_rows_may_come_in_any_order_with_blanks_between():
    answer = THREE_SIDED.read(form([RIGHT[2], ("", " ", ""), RIGHT[0], RIGHT[1]]))
    assert THREE_SIDED.mark(answer).right


@pytest.mark.parametrize("text", ["5s", "5S", " ５ｓ ", "五索", "5", "５", "五", "0s", "🀔"])
def test_a_tile_is_read_however_it_is_typed(text):
    assert QUESTION.read(form([(text, "1000", "400/700")]))["tile_1"] == "5s"


@pytest.mark.parametrize(
    "text",
    ["No yaku", "no-yaku", "役なし", "役無し", "无役", "沒有役", "X", "×", "-", "—", "ー", "０"],
)
def test_no_yaku_is_read_however_it_is_typed(text):
    assert QUESTION.read(form([("4", text, "300/500")]))["ron_1"] == "no_yaku"


@pytest.mark.parametrize(
    ("rows", "reasons"),
    [
        ([], {"tile_1": "tile_missing"}),
        ([("", "1000", "400/700")], {"tile_1": "tile_missing"}),
        ([("8z", "lots", "0")], {"tile_1": "not_a_tile", "ron_1": "not_a_score"}),
        ([("36m", "0", "9" * 99)], {"tile_1": "one_tile", "tsumo_1": "too_long"}),
        ([("5", "0", "0")], {"tile_1": "which_suit"}),
        ([("3", "0", "0"), ("3m", "0", "0")], {"tile_2": "tile_twice"}),
    ],
)
def test_what_cannot_be_read_gets_a_message_except_on_paper(rows, reasons):
    question = asked("33345m55p123789s")
    with pytest.raises(UnreadableAnswerError) as refusal:
        question.read(form(rows))
    assert refusal.value.reasons == reasons
    assert set(reasons.values()) <= UNREADABLE.keys()
    on_paper = question.read(form(rows), as_on_paper=True)
    assert all(on_paper[name] is None for name in reasons)


def test_an_untouched_form_is_blank_and_earns_nothing():
    assert set(QUESTION.read({}, as_on_paper=True).values()) == {None}
    assert assessed([]).earned == 0


@pytest.mark.parametrize(
    ("rows", "earned"),
    [
        (RIGHT, 5),
        ([*RIGHT, ("1s", "0", "0")], 4),
        (RIGHT[:2], 3),
        ([(tile, "", "") for tile, _, _ in RIGHT], 1),
        ([RIGHT[0]] * 5, 1),
        ([(f"{rank}m", "0", "0") for rank in range(1, 6)], 0),
    ],
)
def test_marks_are_shared_among_the_waits_and_a_wrong_tile_costs(rows, earned):
    marks = assessed(rows)
    assert (marks.earned, marks.right) == (earned, earned == 5)


@pytest.mark.parametrize("call", ["700オール", "700 all", "700"])
def test_a_dealers_tsumo_is_one_amount(call):
    marks = assessed([("5s", "1500", call)], asked("234m23499p34567s", seat="E"))
    assert {mark.name for mark in marks.items if mark.right} == {"tile_5s", "ron_5s", "tsumo_5s"}


def test_a_ron_without_a_yaku_must_be_called_so():
    assert [way.answer for way in QUESTION.ways(QUESTION.read(form([("4", "x", "300/500")])))][
        2:4
    ] == [{"no_yaku": True}, {"call": [300, 500]}]
    for ron, right in (("x", True), ("1300", False)):
        marks = assessed([("4", ron, "300/500")], QUESTION)
        assert {mark.name: mark.right for mark in marks.items}["ron_4s"] is right


def test_a_slip_in_one_way_is_diagnosed():
    assert "pinfu_tsumo_30" in assessed([*RIGHT[:2], ("8s", "1000", "500/1000")]).slips
