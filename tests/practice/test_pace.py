"""Speed, which is a figure of its own."""

from datetime import timedelta

from tests import web
from tests.practice.pages import page_for
from tests.teaching.recording import FRIDAY, history_with, showing
from trainer.teaching.history import WEEKS_KEPT, History
from trainer.teaching.path.review import slow_cells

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
