"""The lessons, which are made of the steps, and the checks that a release left under way."""

import re
from html import unescape
from math import ceil

import pytest

from scoring import RULE_SETS
from tests import web
from tests.sources import begin_round
from trainer.asking.teaching import Teaching
from trainer.teaching.cells import Cell
from trainer.teaching.lessons import LESSON_OF, LESSON_OF_STEP, LESSONS, steps_of
from trainer.teaching.path import STAGES, STEPS
from trainer.teaching.skills import ALL_SKILLS
from trainer.teaching.sources.path import LessonCheck

# What each address was about in release 0.2.0.
SUBJECTS = {
    "yaku-and-dora": "they are not yaku",
    "han": "Add the han of every yaku",
    "limits": "Haneman",
    "shortcut": "closed ron",
    "sets-pairs-waits": "Fu for the wait",
    "fixed-fu": "25 fu",
    "base-points": "base points",
    "who-pays": "discarder pays",
    "rule-sets": "could not confirm",
    "sticks": "deposit",
    "best-reading": "split",
    "high-fu": "closed kan",
    "tricks": "Doubling the fu",
    "whole-game": "Chombo",
    "three-players": "North",
}


def test_every_skill_and_every_step_after_the_basics_has_a_lesson():
    assert LESSON_OF.keys() == {key for key, skill in ALL_SKILLS.items() if skill.topic != "exam"}
    assert STEPS.keys() - LESSON_OF_STEP.keys() == {step.key for step in STAGES["basics"].steps}


def test_the_lessons_are_listed_as_the_path_reaches_them(client):
    listed = re.findall(r'href="/learn/([\w-]+)/"', client.get("/learn/lessons/").text)
    assert sorted(listed) == sorted(SUBJECTS)
    firsts = [list(STEPS).index(LESSONS[key][0].key) for key in listed if LESSONS[key]]
    assert firsts == sorted(firsts)


@pytest.mark.parametrize("rules", ["wrc-2025", "jpml", "kyokai", "tenhou-3p"])
def test_each_lesson_keeps_its_subject_and_shows_its_steps_own_teaching(client, rules):
    web.submit(client, "/accounts/", {"rules": rules})
    for key, subject in SUBJECTS.items():
        page = client.get(f"/learn/{key}/")
        assert subject in web.text(page), key
        shown = web.without_terms(page.text)
        for step in steps_of(key, RULE_SETS[rules]):
            for idea in Teaching(step, RULE_SETS[rules]).ideas:
                assert web.without_terms(str(idea)) in shown, step.key
            assert f'href="/learn/steps/{step.key}/round/"' in page.text


def test_a_step_links_to_its_lesson(client):
    assert 'href="/learn/sticks/"' in client.get("/learn/steps/honba/").text
    assert 'id="honba"' in client.get("/learn/sticks/").text


def test_a_step_that_the_rules_leave_out_is_not_in_its_lesson(client):
    assert 'id="liability"' in client.get("/learn/who-pays/").text
    assert 'id="liability"' not in client.get("/learn/who-pays/?rules=kyokai").text


def test_a_mistake_opens_its_lesson_at_its_step_under_the_hands_rules(client):
    web.submit(client, "/accounts/", {"rules": "tenhou-3p"})
    explained = web.answer(client, typed=web.EXAMPLE_1 | {"fu": "30"})
    address = unescape(re.search(r'class="lesson" href="([^"]+)"', explained.text)[1])
    assert re.fullmatch(r"/learn/fixed-fu/\?.*#pinfu-tsumo", address)
    assert web.texts(client.get(address), r"Lessons</a> · (.*?)</p>") == ["WRC 2025"]


@pytest.mark.parametrize("key", ["nothing", "lesson", "index"])
def test_an_unknown_lesson_is_not_found(client, key):
    assert client.get(f"/learn/{key}/").status_code == 404


def test_unknown_rules_are_refused(client):
    assert client.get("/learn/han/?rules=nothing").status_code == 400


def test_what_a_lesson_adds_is_in_its_contents(client):
    assert '<a href="#more">Chombo</a>' in client.get("/learn/whole-game/").text
    assert 'id="more"' not in client.get("/learn/sticks/").text


def test_the_address_of_a_check_leads_to_its_lesson(client):
    assert client.get("/learn/lessons/han/check/").url == "/learn/han/"


@pytest.mark.parametrize("key", LESSONS)
def test_a_check_under_way_is_found_and_finished(client, account, key):
    source = LessonCheck(rules=RULE_SETS["jpml"], lesson=key)
    under_way = begin_round(account, "lesson", source, length=6)
    web.log_in(client)
    for _question in range(6):
        page = client.get(f"/learn/lessons/{key}/check/", follow=True)
        assert web.asked(page).rules.is_three_player == (key == "three-players")
        assert web.verdict(web.solve(client, page)) == "right"
    assert web.link(client.get(under_way.get_absolute_url()))
    assert client.get(f"/learn/lessons/{key}/check/").url == f"/learn/{key}/"


@pytest.mark.parametrize("fu", [20, 25, *range(30, 111, 10)])
@pytest.mark.parametrize("han", [2, 3, 4])
def test_halving_the_non_dealer_ron_gives_the_tsumo(han, fu):
    rules = RULE_SETS["wrc-2025"]
    row = (han - 1, 40) if fu == 20 else (han, fu)
    (ron,) = Cell(*row, dealer=False, tsumo=False).call(rules)
    larger = ceil(ron / 200) * 100
    smaller = ceil(larger / 200) * 100
    assert Cell(han, fu, dealer=False, tsumo=True).call(rules) == [smaller, larger]
    assert Cell(han, fu, dealer=True, tsumo=True).call(rules) == [larger]
