"""Speed, which is a figure of its own."""

from datetime import timedelta
from random import Random

from tests import web
from tests.practice.pages import page_for
from tests.teaching.recording import FRIDAY, TENHOU, history_with, showing
from trainer.teaching import coach
from trainer.teaching.history import WEEKS_KEPT, History
from trainer.teaching.path.review import slow_cells, slow_kinds
from trainer.teaching.sources.drill import Drill

HAND = showing("riichi", "row_30", cell="1/30")


def timed(history, marks, *seconds, at=FRIDAY):
    for each in seconds:
        history_with(marks, at=at, history=history, millis=each * 1000)
    return history


def test_the_median_time_is_shown_as_it_falls(client):
    history = timed(History(), HAND, 40, 41, 39, 170)
    assert "shown after five right hands" in web.text(page_for(client, history))
    timed(history, HAND, 38)
    timed(history, HAND, *[12] * 8, at=FRIDAY + timedelta(weeks=1))
    page = page_for(client, history)
    assert "Time for a hand 12 s median; it was 40 s at first" in web.text(page)
    assert [dot.value for dot in page.context["page"].time_trend.dots] == [40, 12]


def test_only_right_whole_hands_are_timed(client):
    for query, right in (("", True), ("", False), ("?drill=table", True), ("?book=1", True)):
        web.solve(client, client.get(f"/practice/{query}"), right)
    assert len(client.get("/progress/").context["page"].history.hand_millis) == 1


def test_the_times_kept_are_bounded():
    history = History()
    for week in range(2 * WEEKS_KEPT):
        timed(history, HAND, 20, at=FRIDAY + timedelta(weeks=week))
    assert (len(history.hand_millis), len(history.paces)) == (10, WEEKS_KEPT)
    assert set(history.paces.values()) == {20_000}


def test_a_cell_is_slow_until_it_is_answered_quickly():
    def recalled(cell):
        return showing("dealer_ron", "row_40", cell=cell)

    history = timed(History(), HAND, 15)  # quick enough for a whole hand
    timed(history, recalled("2/40"), 15)
    timed(history, recalled("3/40"), 25)
    assert slow_cells(history) == ["3/40", "2/40"]
    assert slow_cells(timed(history, recalled("3/40"), 4)) == ["2/40"]


RECALLED = showing("dealer_ron", "row_40", cell="2/40")
WITH_KAN = showing("riichi", "non_dealer_ron", "closed_kan", "row_60", cell="1/60")


def test_a_quick_whole_hand_does_not_clear_a_cell_that_is_slow_to_recall():
    history = timed(History(), RECALLED, 15)
    assert slow_cells(timed(history, showing("riichi", "row_40", cell="2/40"), 20)) == ["2/40"]


def test_a_hand_s_rarest_kind_is_slow_until_such_a_hand_is_quick():
    assert slow_kinds(timed(History(), WITH_KAN, 90)) == []  # nothing to compare it with
    history = timed(timed(History(), HAND, *[20] * 5), WITH_KAN, 90, 80)
    assert history.slow_kinds == {"closed_kan": 80_000}
    assert slow_kinds(timed(history, HAND, 10)) == ["closed_kan"]
    assert slow_kinds(timed(history, WITH_KAN, 25)) == []


def test_the_coach_brings_back_a_slow_kind_after_a_right_answer():
    def slow_hands(streak):
        history = History(slow_kinds={"dealer_tsumo": 70_000}, streak=streak)
        dealt = (
            coach.deal(Drill(rules=TENHOU), history, FRIDAY.date(), Random(n)) for n in range(12)
        )
        return [question for question, pick in dealt if pick.reason == "slow"]

    assert {"dealer_tsumo" in question.needs for question in slow_hands(1)} == {True}
    assert slow_hands(0) == []


def test_the_table_drill_brings_back_a_slow_cell_within_its_settings_after_a_gap():
    def cells(**settings):
        drill = Drill(rules=TENHOU, drill="table", **settings)
        dealt = (coach.slow_cell(drill, history, Random(seed)) for seed in range(20))
        return {question.table_cell for question in dealt if question}

    history = timed(History(), RECALLED, 15)
    assert cells() == set()
    timed(history, HAND, 10, 10, 10)
    assert (cells(), cells(fu=30)) == ({"2/40"}, set())


def test_progress_maps_the_table_by_seconds_and_its_links_deal(client):
    history = timed(timed(timed(History(), HAND, *[20] * 5), WITH_KAN, 90), RECALLED, 3, 12)
    page = page_for(client, history)
    shown = page.context["page"]
    patches = [patch for _, row in shown.fu_rows for patch in row if patch.recall]
    assert [(p.han, p.fu, p.recall_seconds, p.recall_heat) for p in patches] == [
        (2, 40, 12, "weak")
    ]
    assert shown.slow_hands == [("closed_kan", 90)]
    for patch in (*patches, *(limit for limit in shown.limits if limit.han)):
        asked = web.asked(client.get(f"/practice/?{patch.recall_query}"))
        assert asked.table_cell == (patch.limit or "2/40")
