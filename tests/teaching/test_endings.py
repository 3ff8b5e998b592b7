"""Draws, the next hand and double rons. Every expected value was worked by hand."""

from random import Random

import pytest

from scoring import RULE_SETS
from tests import web
from trainer.teaching.history import History
from trainer.teaching.path import STEPS
from trainer.teaching.path.aims import Aim
from trainer.teaching.path.standing import next_step
from trainer.teaching.questions.double_ron import DoubleRonQuestion
from trainer.teaching.questions.draw import DrawQuestion
from trainer.teaching.slips import SLIPS
from trainer.teaching.sources.drill import Drill
from trainer.teaching.storing import storage
from trainer.web.sentences import sentence

STEP_KEYS = ("draws", "next-hand", "double-ron")


def draw(rules="tenhou", **data):
    asks = ["next"] if "claims" in data else ["pay", "next"]
    return DrawQuestion.from_data({"asks": asks, **data}, RULE_SETS[rules])


def win(seat, **data):
    return draw(claims=[[seat, 3, 30]], **data)


def rons(rules, **changes):
    """South discards. East has 5,800 and riichi; West, who is first in turn, has 2,000."""
    data = {"claims": [["E", 3, 30], ["W", 2, 30]], "discarder": "S", "shows_points": False}
    sticks = {"riichi": "E", "honba": 2, "deposits": 2}
    return DoubleRonQuestion.from_data(data | sticks | changes, RULE_SETS[rules])


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (draw(ready="S"), [3000, 1000, "S", 1, 0]),
        (draw(ready="EW", riichi="W", honba=2, deposits=1), [1500, 1500, "E", 3, 2]),
        (draw(ready="SWN", riichi="SN"), [1000, 3000, "S", 1, 2]),
        (draw(ready="ESWN", honba=1), [0, 0, "E", 2, 0]),
        (draw(honba=1, deposits=1), [0, 0, "S", 2, 1]),
        (draw(nagashi="W", ready="E", riichi="E", honba=2), [4000, 2000, 2000, "E", 3, 1]),
        (draw(nagashi="E"), [4000, 4000, 4000, "S", 1, 0]),
        (draw("tenhou-3p", nagashi="S"), [4000, 2000, "S", 1, 0]),
        (win("E", honba=1, deposits=1), ["E", 2, 0]),
        (win("N", discarder="E", honba=3, riichi="S"), ["S", 0, 0]),
        (rons("wrc-2025"), [0, 5600, 2600]),
        (rons("tenhou"), [5800, 5600, 8400]),
        (rons("ema-2025"), [7400, 4600, 9000]),
        (rons("tenhou-3p"), [5800, 5400, 8200]),
        (rons("mahjong-soul", discarder="N"), [9400, 2000, 8400]),
    ],
)
def test_the_right_answer(question, expected):
    assert [box.expected for box in question.boxes] == expected
    assert storage.load(question.kind, storage.dump(question)) == question


TWO_READY = draw(ready="SW", riichi="W", honba=2, deposits=2)
NAGASHI = draw(nagashi="W", ready="W", honba=1)
MISTAKES = [
    (TWO_READY, "3000 3000 S 3 3", "draw_not_shared"),
    (TWO_READY, "2000 2000 S 3 3", "draw_thousand_each"),
    (draw(ready="S"), "1000 3000 S 1 0", "draw_shares_swapped"),
    (draw(), "0 1000 S 1 0", "draw_paid_anyway"),
    (TWO_READY, "1700 1700 S 3 3", "draw_honba_paid"),
    (NAGASHI, "4100 2100 2100 S 2 0", "draw_honba_paid"),
    (NAGASHI, "1000 1000 1000 S 2 0", "nagashi_as_draw"),
    (NAGASHI, "5000 3000 3000 S 2 0", "nagashi_as_draw"),
    (draw(ready="E"), "3000 1000 S 1 0", "dealer_not_kept"),
    (win("E"), "S 1 0", "dealer_not_kept"),
    (TWO_READY, "1500 1500 E 3 3", "dealer_not_changed"),
    (win("W"), "W 0 0", "dealer_out_of_turn"),
    (TWO_READY, "1500 1500 S 0 3", "honba_cleared"),
    (TWO_READY, "1500 1500 S 2 3", "honba_not_raised"),
    (win("W", honba=1), "S 2 0", "honba_not_cleared"),
    (TWO_READY, "1500 1500 S 3 0", "deposits_cleared"),
    (TWO_READY, "1500 1500 S 3 2", "deposits_not_added"),
    (win("W", riichi="E"), "S 0 1", "deposits_not_taken"),
    (rons("wrc-2025"), "5800 5600 8400", "head_bump_missed"),
    (rons("tenhou"), "0 5600 2600", "head_bump_used"),
    (rons("wrc-2025"), "9400 0 6400", "ron_order_reversed"),
    (rons("tenhou"), "9400 2000 8400", "ron_order_reversed"),
    (rons("ema-2025"), "9400 2600 9000", "ron_order_reversed"),
    (rons("tenhou"), "6400 5600 9000", "ron_honba_twice"),
    (rons("ema-2025"), "6800 4600 8400", "ron_honba_once"),
    (rons("tenhou"), "6800 4600 8400", "ron_deposits_shared"),
    (rons("ema-2025"), "6400 5600 9000", "ron_deposit_not_returned"),
    (rons("tenhou"), "5800 2600 8400", "ron_deposits_missed"),
    (rons("tenhou"), "5800 5000 7800", "honba_missed"),
    (rons("tenhou"), "5800 5600 11400", "deposit_charged"),
]


def read(question, typed):
    return question.read({b.name: t for b, t in zip(question.boxes, typed.split(), strict=True)})


@pytest.mark.parametrize(("question", "typed", "slip"), MISTAKES)
def test_a_mistake_is_named(question, typed, slip):
    (finding,) = question.diagnose(read(question, typed)).findings
    assert finding.slip == slip
    assert "%" not in sentence(finding, question.rules)


def test_every_mistake_has_a_case_and_a_wild_answer_has_none():
    ours = {key for key, slip in SLIPS.items() if slip.skill in ("draw", "next_hand", "double_ron")}
    assert ours == {slip for _, _, slip in MISTAKES} - {"honba_missed", "deposit_charged"}
    for question, typed in ((TWO_READY, "700 900 S 3 3"), (rons("tenhou"), "100 200 300")):
        assert not question.diagnose(read(question, typed)).findings


@pytest.mark.parametrize("sticks", ["３本場 3本", "3honba 3,000", "三本場 3000点"])
def test_sticks_are_read_as_players_write_them(sticks):
    assert TWO_READY.mark(read(TWO_READY, f"+1500 -1500 S {sticks}")).right


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_what_is_dealt_exists_under_the_rules(rules):
    rng = Random(1)
    dealt = [STEPS[key].question(at % 8, rules, rng) for key in STEP_KEYS for at in range(24)]
    dealt += [Drill(rules=rules, drill="draw").question(rng) for _ in range(40)]
    assert any(each.ending.nagashi for each in dealt) == rules.game.nagashi
    for question in dealt:
        ending = question.ending
        assert sum(ending.changes.values()) == 1000 * (ending.sticks - ending.after.deposits)


def test_the_aim_of_playing_at_a_table_goes_from_counting_fu_to_the_whole_game():
    history = History()
    for number in range(7):
        history.note_walked(f"unit {number}", True)
    assert next_step(history, RULE_SETS["tenhou"], Aim("table").stages).key == "draws"
    assert next_step(history, RULE_SETS["tenhou"], Aim().stages).key == "best-split"


@pytest.mark.django_db
def test_a_mistake_leads_to_its_lesson_and_counts_on_progress(client):
    page = client.get("/practice/?drill=double_ron&rules=wrc-2025")
    question = web.asked(page)
    both = {f"gets_{claim.seat}": claim.ron(question.rules) for claim in question.ending.claims}
    page = web.reply(client, page, both, follow=True)
    assert web.attribute(page, "data-slip") == "head_bump_missed"
    assert "/learn/whole-game/" in page.text
    assert "furiten" not in web.text(page)
    progress = client.get("/progress/")
    assert "Head bump missed" in web.text(progress)
    assert "/practice/?drill=double_ron" in progress.text
    lesson = web.text(client.get("/learn/whole-game/"))
    assert "A non-dealer pays 4,000 to the dealer and 2,000 to each other player." in lesson
