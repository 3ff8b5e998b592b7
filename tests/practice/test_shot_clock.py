"""The shot clock and hard hands, as settings of a drill."""

from datetime import timedelta
from random import Random
from types import SimpleNamespace

import pytest
from django.utils import timezone

from scoring import RULE_SETS
from tests import web
from trainer.asking.carrying import SHOWN_COOKIE
from trainer.rounds.models import Attempt, Round
from trainer.teaching.sources.drill import Drill


@pytest.fixture
def wait(monkeypatch):
    """Stops the server's clock, and moves it on by so many seconds."""
    moment = [timezone.now().replace(microsecond=0)]
    monkeypatch.setattr(timezone, "datetime", SimpleNamespace(now=lambda tz: moment[-1]))
    return lambda seconds: moment.append(moment[-1] + timedelta(seconds=seconds))


def shot_clock(page):
    return page.context["page"].shot_clock.seconds_left


def test_a_reload_does_not_reset_it_and_running_out_records_nothing(client, wait):
    page = client.get("/practice/?drill=table&shot_clock=10")
    address = page.context["page"].address
    wait(4)
    assert (web.seconds_left(page), web.seconds_left(client.get(address))) == (10, 6)
    wait(60)
    assert "<b>Time is up. You can still answer.</b>" in client.get(address).text
    assert not Attempt.objects.exists()


@pytest.mark.parametrize("play", ["", "&play=streak"])
def test_a_late_answer_is_as_right_as_one_in_time(client, wait, play):
    for seconds, words in ((10, "in time, in 10 s"), (11, "took 11 s. The shot clock was 10 s")):
        page = client.get(f"/practice/?drill=table&shot_clock=10{play}")
        wait(seconds)
        marked = web.solve(client, page)
        assert (web.verdict(marked), words in web.text(marked)) == ("right", True)
    assert {each.is_right for a in Attempt.objects.all() for each in a.evidence.observations} == {
        True
    }
    assert not Round.objects.exclude(finished_at=None).exists()


@pytest.mark.parametrize("play", ["", "&play=streak"])
def test_a_carried_question_s_clock_starts_when_it_is_shown(client, wait, play):
    page = client.get(f"/practice/?drill=table&shot_clock=10{play}")
    carried = web.carried(web.reply(client, page, web.typed_for(web.asked(page)), **web.HTMX))
    assert ("data-waits" in carried.text, web.seconds_left(carried)) == (True, 10)
    client.cookies[SHOWN_COOKIE] = f"{carried.name}.{carried.now + 30_000}"
    wait(33)
    assert shot_clock(client.get(carried.address)) == 7


@pytest.mark.parametrize("query", ["", "drill=true_false", "step=mangan-ron", "hard=1"])
def test_any_drill_takes_a_shot_clock(client, query):
    assert shot_clock(client.get(f"/practice/?shot_clock=240&{query}", follow=True)) > 120


@pytest.mark.parametrize(
    "query", ["shot_clock=-1", "shot_clock=soon", "hard=1&drill=table", "hard=1&han=6"]
)
def test_settings_that_cannot_be_followed_are_refused(client, query):
    assert client.get(f"/practice/?{query}").status_code == 400


@pytest.mark.parametrize("rules", ["jpml", "tenhou-3p"])
def test_hard_hands_are_what_the_page_says(client, rules):
    assert "It has 50 fu or more" in web.text(client.get("/practice/drills/"))
    rng, drill = Random(1), Drill(rules=RULE_SETS[rules], hard=True)
    for _ in range(40):
        best = drill.question(rng).score.best
        reasons = {item.reason for item in best.fu_items}
        assert best.points.base
        assert not best.points.limit
        assert best.fu >= 50 or reasons & {"open_kan", "closed_kan", "ron_triplet"}
