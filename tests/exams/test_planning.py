"""Today, for someone with an exam date."""

import re
from datetime import timedelta

from django.utils import timezone

from scoring import RULE_SETS
from tests import web
from tests.exams.sitting import hand_in, start
from tests.path.walking import move_back, play
from trainer.rounds.models import Attempt, Round
from trainer.teaching.exam.preparing import Standing, next_section, weakest_first


def aim(client, days=60, league=""):
    sent = {"goal": "exam", "exam_day": timezone.localdate() + timedelta(days), "league": league}
    return web.submit(client, "/aim/", sent, follow=True)


def plan(client):
    return client.get("/").context["page"].day.exam_plan


def to_do(client):
    return [task.stop.address for task in plan(client).tasks if not task.is_done]


def take_mock(client, right):
    address = start(client, "mock")
    for stored in Round.objects.latest("started_at").questions.filter(kind__in=right):
        typed = web.typed_for(stored.question)
        web.submit(client, address, {"number": stored.position + 1, **typed})
    hand_in(client, address)


def test_sections_are_ranked_by_chance_then_pace_and_the_weak_ones_take_turns():
    ranked = weakest_first(
        [
            Standing("sure", 0.95, 5, 10),
            Standing("unasked", None, None, 10),
            Standing("slow", 0.95, 11, 10),
            Standing("half", 0.5, 5, 10),
            Standing("half and slow", 0.5, 20, 10),
        ]
    )
    assert [each.kind for each in ranked] == ["half and slow", "half", "unasked", "slow", "sure"]
    assert next_section(ranked, {"half and slow": 1}) == "half"
    assert next_section(ranked, {"half and slow": 1, "half": 1, "unasked": 1}) == "half and slow"


def test_the_plan_begins_with_the_leagues_mock_and_promises_no_pass(client):
    assert "cannot tell you whether you will pass" in web.text(aim(client, league="kyokai"))
    assert to_do(client) == ["/exam/mocks/kyokai/"]
    assert web.asked(client.get("/exam/sections/cell/", follow=True)).rules == RULE_SETS["kyokai"]


def test_a_week_has_the_weak_sections_in_turn_and_then_another_mock(client):
    aim(client)
    take_mock(client, right=["cell", "four_way"])
    Attempt.objects.update(millis=30_000)
    said = web.text(client.get("/"))
    assert "All waits – – 2:42" in said
    assert re.search(r"Score table speed test 9\d% 0:30 0:08", said)
    assert plan(client).next_mock == timezone.localdate() + timedelta(7)
    assert to_do(client) == ["/exam/sections/waits/"]
    play(client, "/exam/sections/waits/")
    assert to_do(client) == []
    move_back(days=6)
    assert to_do(client) == ["/exam/sections/last_hand/"]
    move_back(days=1)
    assert to_do(client) == ["/exam/sections/last_hand/", "/exam/"]


def test_today_leads_to_the_mock_after_the_review_and_the_step(client):
    aim(client, days=600, league="jpml")
    play(client, "/learn/steps/mangan-ron/round/")
    assert client.get("/today/").url == "/exam/mocks/jpml/"
    move_back(days=1)
    play(client, "/today/")
    play(client, "/learn/steps/dealer-ron/round/")
    assert client.get("/today/").url == "/exam/mocks/jpml/"


def test_nothing_is_planned_for_the_day_of_the_exam_or_later(client):
    aim(client, days=7)
    take_mock(client, right=["cell"])
    assert plan(client).next_mock is None
    aim(client, days=0)
    assert not plan(client).tasks
