"""Making change. The expected values were worked out without the code."""

from itertools import product
from random import Random

import pytest

from scoring import Rules
from tests import web
from trainer.teaching.game.sticks import VALUES, Sticks, fewest, ways_to_pay
from trainer.teaching.questions.change import ChangeQuestion
from trainer.teaching.sources.drill import Drill

RULES = Rules.from_value("tenhou")
AT_THE_START = (1, 2, 4, 10)


def handing(owed, *sticks):
    return ChangeQuestion(owed, Sticks(*sticks), False, RULES)


def holding(owed, *sticks):
    return ChangeQuestion(owed, Sticks(*sticks), True, RULES)


def typed(counts):
    return {f"sticks_{value}": str(count) for value, count in zip(VALUES, counts, strict=True)}


def is_right(question, *counts):
    return question.mark(question.read(typed(counts), as_on_paper=True)).right


def test_an_amount_is_made_of_the_fewest_sticks():
    assert fewest(18_600) == (1, 1, 3, 6)


@pytest.mark.parametrize(
    ("owed", "held", "handed", "change"),
    [
        (3900, AT_THE_START, (0, 1, 0, 0), (0, 0, 1, 1)),
        (7700, AT_THE_START, (1, 0, 0, 0), (0, 0, 2, 3)),
        (5200, AT_THE_START, (0, 1, 0, 2), (0, 0, 0, 0)),
        (4200, AT_THE_START, (0, 1, 0, 2), (0, 0, 1, 0)),
        (1300, (1, 0, 2, 2), (0, 0, 2, 0), (0, 0, 0, 7)),
    ],
)
def test_the_simplest_payment(owed, held, handed, change):
    best = ways_to_pay(owed, Sticks(*held))[0]
    assert (best.handed, best.change) == (handed, change)


def test_any_change_of_the_right_amount_is_right():
    question = handing(3900, 1, 0, 0, 0)
    assert is_right(question, 0, 1, 1, 1)
    assert is_right(question, "", "", "６", 1)
    assert is_right(question, 0, 0, 5, 11)
    assert not is_right(question, 0, 1, 1, 0)
    assert not is_right(question, "?", 1, 1, 1)


def test_payments_that_move_as_few_sticks_are_all_right():
    question = holding(3000, *AT_THE_START)
    assert is_right(question, 0, 0, 3, 0)
    assert is_right(question, 0, 1, 0, 0)
    assert not is_right(question, 1, 0, 0, 0)


@pytest.mark.parametrize(
    ("question", "counts", "named"),
    [
        (handing(7700, 1, 0, 0, 0), (0, 0, 3, 3), [("change_not_borrowed", 2300, 3300)]),
        (handing(8000, 1, 0, 0, 0), (0, 0, 3, 0), []),
        (handing(7700, 1, 0, 0, 0), (0, 1, 2, 7), [("payment_as_change", 2300, 7700)]),
        (handing(3900, 0, 1, 0, 0), (0, 1, 1, 1), [("stick_misread", 5000, 10_000)]),
        (handing(7700, 1, 0, 0, 0), (0, 0, 2000, 300), [("points_for_sticks", 2, 2000)]),
        (holding(3900, 1, 0, 4, 2), (0, 1, 0, 0), [("sticks_not_held", 5000, 0)]),
        (holding(3900, *AT_THE_START), (0, 0, 3, 0), [("sticks_short", 3900, 3000)]),
        (holding(3900, *AT_THE_START), (0, 0, 3, 9), [("too_many_sticks", 3, 12)]),
    ],
)
def test_a_mistake_is_named_with_its_numbers(question, counts, named):
    found = question.diagnose(question.read(typed(counts))).findings
    assert [(each.slip, each.right, each.wrong) for each in found] == named


@pytest.mark.parametrize("preset", ["wrc-2025", "m-league", "tenhou-3p", "mahjong-soul-3p"])
def test_a_dealt_question_accepts_just_what_a_full_search_finds(preset):
    least = [0]  # sticks for each number of hundreds
    for hundreds in range(1, 400):
        least.append(1 + min(least[hundreds - v] for v in (1, 10, 50, 100) if v <= hundreds))
    rng, drill = Random(preset), Drill(rules=Rules.from_value(preset), drill="change")
    for question in (drill.question(rng) for _ in range(10)):
        assert question.sticks.points > question.owed
        if question.chooses:
            every = [Sticks(*c) for c in product(*(range(n + 1) for n in question.sticks))]
            over = {s: (s.points - question.owed) // 100 for s in every}
            moved = {s: sum(s) + least[over[s]] for s in every if over[s] >= 0}
            best = min(moved.values())
            assert [s for s in every if is_right(question, *s)] == [
                s for s in moved if moved[s] == best
            ]


@pytest.mark.django_db
@pytest.mark.parametrize("right", [True, False])
def test_the_drill_names_its_sticks_and_marks_an_answer(client, right):
    page = client.get("/practice/?drill=change", follow=True)
    value, count = web.asked(page).sticks.piles[0]
    assert f'aria-label="{count} stick{"s" * (count > 1)} of {value:,} points"' in page.text
    assert web.verdict(web.solve(client, page, right)) == ("right" if right else "wrong")


@pytest.mark.django_db
def test_a_mistake_in_change_counts_on_progress_and_is_not_about_a_hand(client):
    page = client.get("/practice/?drill=change", follow=True)
    marked = web.reply(client, page, typed((0, 0, 0, 300)), follow=True)
    assert web.attribute(marked, "data-slip") == "points_for_sticks"
    assert "furiten" not in web.text(marked)
    assert "Points given in place of a number of sticks" in web.text(client.get("/progress/"))
