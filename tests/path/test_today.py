"""Today, the aim and the home page."""

import re
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
from django.contrib.auth import get_user_model
from django.utils import timezone

from scoring import RULE_SETS
from tests import web
from tests.path.walking import RULES, play, walk
from tests.teaching.recording import FRIDAY, history_with, missing, showing
from trainer.rounds.models import Round
from trainer.teaching.dealer.budget import REQUEST_BUDGET, budget
from trainer.teaching.history import History
from trainer.teaching.path import STEPS, steps_under
from trainer.teaching.path.review import KEEPING, LEARNING, due_skills, review
from trainer.teaching.skills import ALL_SKILLS

NOW = date(2030, 1, 1)


def onward(page):
    (link,) = re.findall(r"<a [^>]*data-continue[^>]*>", page.text)
    return re.search(r'href="([^"]*)"', link)[1]


def taught_up_to(key):
    keys = list(STEPS)
    return History(path=dict.fromkeys(keys[: keys.index(key) + 1], True))


def test_a_newcomer_is_led_to_the_first_step_and_nothing_is_stored(client):
    first = "/learn/steps/tiles/"
    assert onward(client.get("/")) == client.get("/today/").url == first
    assert not get_user_model().objects.exists()


def test_a_day_is_a_review_and_then_the_next_step(client, monkeypatch):
    walk(client, "mangan-ron")
    now = timezone.now()
    monkeypatch.setattr("django.utils.timezone.now", lambda: now + timedelta(30))
    assert onward(client.get("/")) == "/today/"
    page = client.get("/today/", follow=True)
    assert web.asked(client.get("/today/", follow=True)) == web.asked(page)
    recap = play(client, Round.objects.get(origin_key="today").get_absolute_url())
    assert onward(recap) == client.get("/today/").url == "/learn/steps/dealer-ron/"
    walk(client, "dealer-ron")
    assert client.get("/today/").url == "/learn/steps/mangan-tsumo/"
    assert Round.objects.filter(origin_key="today").count() == 1


def test_today_leads_a_keen_learner_from_step_to_step(client):
    for step in ("tiles", "sets", "ron-and-tsumo", "open-and-closed", "mangan-ron"):
        assert client.get(onward(client.get("/")), follow=True).wsgi_request.path == (
            f"/learn/steps/{step}/"
        )
        walk(client, step)
    said = web.text(client.get("/"))
    assert "Steps done today: 5" in said
    assert f"5 of {len(steps_under(RULES))} steps done" in said


def test_a_step_is_reviewed_on_its_own_day_only_if_something_was_missed(client):
    walk(client, "mangan-ron")
    walk(client, "dealer-ron")
    assert "Review" not in web.text(client.get("/"))
    for _ in range(2):
        page = client.get("/learn/steps/dealer-ron/round/", follow=True)
        boxes = [box for box in web.asked(page).boxes if box.expected]
        web.reply(client, page, {box.name: box.expected * 2 // 3 for box in boxes})
    assert "Today’s review" in web.text(client.get("/today/", follow=True))


def test_the_home_page_asks_where_they_play_until_it_is_told(client):
    web.answer(client)
    assert "Where do you play?" in web.text(client.get("/"))
    web.submit(client, "/accounts/", {"rules": "tenhou"})
    assert "Where do you play?" not in web.text(client.get("/"))


def test_someone_who_scores_well_is_offered_the_level_test(client):
    offered = []
    for _ in range(6):
        web.solve(client, client.get("/practice/"))
        offered.append("Level test" in web.text(client.get("/")))
    assert (offered[:2], offered[-1]) == ([False, False], True)


def test_the_day_ends_at_the_learners_own_midnight(client, monkeypatch):
    clock = [datetime(2030, 1, 1, 14, 50, tzinfo=UTC)]  # 23:50 in Tokyo
    monkeypatch.setattr("django.utils.timezone.now", lambda: clock[0])
    client.cookies["zone"] = "Asia/Tokyo"
    walk(client, "mangan-ron")
    assert "Steps done today: 1" in web.text(client.get("/"))
    clock[0] += timedelta(minutes=20)
    assert "Steps done today" not in web.text(client.get("/"))
    client.cookies["zone"] = "Europe/London"
    assert "Steps done today: 1" in web.text(client.get("/"))


@pytest.mark.parametrize("last", ["tiles", "mangan-ron", "dora", "row-40", "wait-fu", "yakuman"])
def test_a_review_needs_only_what_was_taught_even_when_everything_is_due(last):
    history = taught_up_to(last)
    taught = {skill for key in history.path for skill in STEPS[key].teaches}
    history_with(missing(*ALL_SKILLS), history=history)
    history.slow = {"2/70": 30_000, "baiman": 20_000}
    questions = review(history, RULES, NOW, Random(1))
    assert len(questions) <= KEEPING.most_due
    assert all(question.needs <= taught for question in questions)


def test_a_late_step_alone_still_gives_a_review():
    questions = review(History(path={"honba": True}), RULES, NOW, Random(1))
    assert [question.win.honba > 0 for question in questions] == [True]
    assert review(History(), RULES, NOW, Random(1)) == []


def test_steps_that_were_jumped_over_are_not_reviewed():
    history = history_with(missing(*ALL_SKILLS), history=History(path={"honba": True}))
    assert due_skills(history, RULES, NOW) == ["honba"]
    assert all("honba" in question.needs for question in review(history, RULES, NOW, Random(1)))


@pytest.mark.parametrize("step", steps_under(RULES), ids=lambda step: step.key)
def test_every_skill_that_is_due_is_asked(step):
    history = History(path={step.key: True})
    asked = review(history, RULES, NOW, Random(1))
    due = set(due_skills(history, RULES, NOW))
    assert len(due) == min(len(step.skills_under(RULES)), LEARNING.most_due)
    assert due <= {key for each in asked for key in (*each.needs, *each.skills)}


@pytest.mark.parametrize(
    "rules", [RULE_SETS["tenhou-3p"], RULE_SETS["ema-2025"]], ids=["3p", "ema"]
)
def test_every_skill_has_a_question_in_its_step(rules):
    for step in steps_under(rules):
        for skill in step.skills_under(rules):
            assert next(step.questions_for(skill, rules, Random(1)), None), skill


def test_a_kind_of_exam_question_is_reviewed_once_it_is_taken_up():
    history = history_with(missing("true_false"))
    assert review(history, RULES, NOW, Random(1)) == []
    history_with(missing("true_false"), missing("true_false"), history=history)
    assert [each.kind for each in review(history, RULES, NOW, Random(1))] == ["true_false"]


@pytest.mark.parametrize(("last", "box"), [("row-40", "pay_"), ("announcing", "call")])
def test_a_missed_skill_and_a_slow_cell_come_back(last, box):
    history = taught_up_to(last)
    taught = [skill for key in history.path for skill in STEPS[key].teaches]
    history_with(*[showing(*taught)] * 6, *[missing("dealer_tsumo")] * 2, history=history)
    history.slow["3/30"] = 40_000
    skill, *_, slow = review(history, RULES, FRIDAY.date(), Random(1))
    assert ("dealer_tsumo" in skill.needs, slow.table_cell) == (True, "3/30")
    assert all(each.name.startswith(box) for each in slow.boxes)


def test_a_slow_kind_of_hand_comes_back_once_it_is_taught():
    def whole_hands(kind):
        history = taught_up_to("announcing")
        taught = [skill for key in history.path for skill in STEPS[key].teaches]
        history_with(*[showing(*taught)] * 6, history=history).slow_kinds[kind] = 70_000
        return review(history, RULES, FRIDAY.date(), Random(1))

    assert ["dealer_tsumo" in each.needs for each in whole_hands("dealer_tsumo")] == [True]
    assert whole_hands("closed_kan") == []


def test_a_phone_has_five_tabs_and_the_rest_is_under_more(client):
    tabs = re.findall(r'href="([^"]*)" data-screens="(\w+)"', client.get("/").text)
    assert len([address for address, screens in tabs if screens != "wide"]) == 5
    more = client.get("/more/").text.partition("<main")[2]
    assert all(f'href="{address}"' in more for address, screens in tabs if screens == "wide")


@pytest.mark.parametrize("rules", ["tenhou", "jpml", "mahjong-soul-3p"])
def test_a_full_review_is_dealt_well_within_the_budget(rules):
    history = History(path=dict.fromkeys(STEPS, True))
    with budget(REQUEST_BUDGET * 0.8):
        assert len(review(history, RULE_SETS[rules], NOW, Random(1))) > 1
