"""An aim, its date, and the time that it takes."""

import re
from datetime import date, timedelta

import pytest
from django.contrib.auth import get_user_model
from django.utils import timezone

from tests import web
from tests.path.walking import RULES, aim, play, walk
from trainer.teaching.history import Tally
from trainer.teaching.path import steps_under
from trainer.teaching.path.aims import Aim, Estimate
from trainer.words.aims import time_needed

STEPS = steps_under(RULES)
DATED = Aim("table", date(2030, 1, 1))


def minutes(page):
    return [int(each) for each in re.findall(r"about (\d+) minutes", web.text(page))]


def test_the_minutes_and_the_daily_share_always_reach_the_day():
    for left in range(1, len(STEPS)):
        for days in range(1, 120):
            estimate = Estimate(STEPS[-left:], Tally(), days)
            assert estimate.minutes_a_day * days >= left * estimate.minutes_a_step
            assert estimate.steps_today * days >= estimate.steps_planned > 0
            assert estimate.steps_planned <= left


def test_the_estimate_follows_the_learners_own_speed_once_it_is_known():
    # Ten steps of a minute's reading and 6.75 questions, each with 8 seconds for its verdict.
    answers = Tally(), Tally(9, 9, 9 * 60_000), Tally(10, 9, 10 * 60_000), Tally(10, 9, 10 * 4000)
    assert [Estimate(STEPS[:10], each).minutes for each in answers] == [50, 50, 90, 25]


def test_the_minutes_hold_still_during_the_days_share_and_then_fall():
    after = [Estimate(STEPS[done:18], Tally(), 3, done).minutes_a_day for done in (0, 3, 6, 12)]
    assert after == [30, 30, 30, 15]


def test_with_little_time_the_first_stage_comes_first_and_then_what_fits():
    assert time_needed(DATED, Estimate(STEPS, Tally(), 3))[0] == (
        "First finish “Score most real hands”. That takes about 35 minutes a day."
    )
    assert "about 12 more steps" in time_needed(DATED, Estimate(STEPS, Tally(), 1))[0]
    assert "Time is short" in time_needed(DATED, Estimate(STEPS, Tally(), 1, 13))[0]


def test_a_game_in_three_days_says_what_fits(client):
    web.submit(client, "/start/", {"start": "online"})
    page = aim(client, "table", 3)
    first, whole = minutes(page)
    assert "First finish “Score most real hands”" in web.text(page)
    assert first <= 30 < whole
    walk(client, "mangan-ron")
    assert "Steps for today: 1 of 4 done" in web.text(client.get("/"))
    assert not client.get("/").context["page"].day.exam_plan.tasks


def test_a_later_date_takes_fewer_minutes_a_day(client):
    web.submit(client, "/start/", {"start": "new"})
    (soon,), (later,) = (minutes(aim(client, "exam", days)) for days in (10, 300))
    assert (soon, later) == (25, 5)


def test_a_table_needs_no_date_and_counts_a_step_beyond_its_own(client):
    walk(client, "kans")
    done = web.steps_done(client.get("/learn/"))
    beyond = ("basics", "harder_hands", "exam_hands")
    left = sum(step.stage not in beyond and step.key not in done for step in STEPS)
    sent = {"goal": "table", "exam_day": "2001-01-01"}
    said = web.text(web.submit(client, "/aim/", sent, follow=True))
    assert f"{left} steps are left. Together they take about" in said
    assert f"{len(done)} of {left + len(done)} steps done" in said


@pytest.mark.parametrize("goal", ["table", "exam"])
def test_the_form_shows_the_date_that_was_saved(client, goal):
    aim(client, goal, 5)
    day = timezone.localdate() + timedelta(5)
    assert f'name="{goal}_day" value="{day}"' in client.get("/aim/").text


def test_an_aim_stored_in_the_first_format_still_opens(client):
    web.sign_up(client)
    day = timezone.localdate() + timedelta(60)
    stored = {"version": 1, "goal": "exam", "exam_day": day.isoformat(), "league": "jpml"}
    get_user_model().objects.update(notes={"aim": stored})
    assert client.get("/").context["page"].day.aim == Aim("exam", day, "jpml")


def test_a_check_does_not_take_a_steps_place_before_an_exam(client):
    web.submit(client, "/start/", {"start": "online"})
    aim(client, "exam", 300)
    play(client, "/learn/units/1/check/round/")
    assert "Steps for today: 0 of 1 done" in web.text(client.get("/"))


def test_a_near_exam_puts_more_than_one_step_before_the_mock(client):
    web.submit(client, "/start/", {"start": "online"})
    aim(client, "exam", 20)
    walk(client, "mangan-ron")
    assert client.get("/today/").url == "/learn/steps/dealer-ron/"


@pytest.mark.parametrize(
    ("goal", "typed", "words"),
    [
        ("exam", "", "Choose the date"),
        ("exam", "2001-01-01", "That day has passed"),
        ("table", "2001-01-01", "That day has passed"),
        ("exam", "2031-02-30", "That is not a date"),
        ("table", "03/04/2031", "That is not a date"),
        ("exam", "9999-12-31", "Check the year"),
    ],
)
def test_a_date_that_cannot_be_used_is_explained_and_the_aim_stays(client, goal, typed, words):
    aim(client, "table")
    assert words in web.text(aim(client, goal, typed=typed))
    assert "steps are left" in web.text(client.get("/"))


def test_the_day_itself_has_time_to_learn_for_a_game_but_not_for_an_exam(client):
    assert "With an hour a day" in web.text(aim(client, "table", 0))
    assert "Your exam is today" in web.text(page := aim(client, "exam", 0))
    assert not minutes(page)


@pytest.mark.parametrize("goal", ["table", "exam"])
def test_a_day_that_has_gone_by_asks_for_a_new_aim(client, monkeypatch, goal):
    aim(client, goal, 3)
    monkeypatch.setattr("django.utils.timezone.localdate", lambda: date(2100, 1, 1))
    said = web.text(client.get("/"))
    assert "That day has passed. You can choose a new aim." in said
    assert "Steps for today" not in said
