"""Today, for someone with an exam date."""

from collections import Counter
from datetime import timedelta
from itertools import count
from random import Random

import pytest
from django.utils import timezone

from scoring import RULE_SETS
from tests import web
from tests.exams.sitting import hand_in, start
from tests.path.walking import play
from trainer.rounds.models import Round
from trainer.teaching.exam.papers import FORMATS, MOCKS
from trainer.teaching.exam.preparing import Prospect, Standing, diagnostic_of
from trainer.teaching.exam.sections import SECTIONS

DIAGNOSTIC = "/exam/diagnostic/"


@pytest.fixture(autouse=True)
def morning(wait):
    """So that no day's work runs past midnight."""
    wait(hours=25 - timezone.now().hour)


def aim(client, days=60, league=""):
    sent = {"goal": "exam", "exam_day": timezone.localdate() + timedelta(days), "league": league}
    return web.submit(client, "/aim/", sent, follow=True)


def plan(client):
    return client.get("/").context["page"].day.exam_plan


def to_do(client):
    return [task.stop.address for task in plan(client).tasks if not task.is_done]


def go_through(client, address, is_right=lambda question: True):
    """Answers the round that the address leads to, and returns its result."""
    page = client.get(address, follow=True)
    while "data-next" in page.text or 'form class="question' in page.text:
        verdict = web.solve(client, page, is_right(web.asked(page)))
        page = client.get(web.link(verdict, "data-next"), follow=True)
    return page


def take_mock(client, answers, key="mock"):
    """`answers` gives True or False for each question, or None to leave it blank."""
    address = start(client, key)
    for stored in Round.objects.latest("started_at").questions.all():
        if (is_right := answers(stored.question)) is not None:
            typed = web.typed_for(stored.question, is_right)
            web.submit(client, address, {"number": stored.position + 1, **typed})
    hand_in(client, address)


def test_marks_are_expected_only_of_what_can_be_reached_in_time():
    quick, slow = Standing("a", 40, 300, 0.5, True, 100), Standing("b", 60, 300, 1, True, 1000)
    prospect = Prospect([quick, slow], 600)
    assert (prospect.needed, prospect.expected) == (1100, 20 + 30)
    assert [prospect.gain_in(each) for each in (quick, slow)] == [20, 30]
    assert prospect.by_gain == [slow, quick]


def test_a_big_section_that_is_half_known_comes_before_a_small_one_that_is_not():
    small, big = Standing("a", 10, 60, 0.1, True, None), Standing("b", 40, 60, 0.5, True, None)
    assert Prospect([small, big], 120).by_gain == [big, small]


@pytest.mark.parametrize("key", FORMATS)
def test_the_diagnostic_is_short_and_asks_every_section(key):
    kinds = diagnostic_of(FORMATS[key])
    assert set(kinds) == set(FORMATS[key].sections)
    assert len(kinds) <= 15
    assert sum(SECTIONS[kind].seconds for kind in kinds) <= 20 * 60


@pytest.mark.parametrize("league", MOCKS)
def test_a_candidate_begins_with_the_diagnostic_under_the_leagues_rules(client, league):
    web.submit(client, "/accounts/", {"rules": "tenhou"})
    said = web.text(aim(client, league=league))
    assert "cannot tell you whether you will pass" in said
    assert "Mangan" not in said
    assert "steps" not in said.lower()
    assert client.get("/today/").url == DIAGNOSTIC
    for address in (DIAGNOSTIC, "/practice/", "/exam/sections/cell/", "/learn/steps/honba/round/"):
        assert web.asked(client.get(address, follow=True)).rules == RULE_SETS[league]


def test_other_rules_chosen_later_are_pointed_out_and_one_tap_undoes_them(client):
    assert "other rules" not in web.text(aim(client, league="jpml"))
    web.submit(client, "/accounts/", {"rules": "tenhou"})
    assert "other rules than your exam uses" in web.text(client.get("/"))
    assert "other rules" not in web.text(
        web.submit(client, "/where/", {"place": "jpml"}, follow=True)
    )


def test_the_diagnostic_gives_marks_and_time_and_leads_to_the_section_that_was_missed(client, wait):
    aim(client)

    def is_right(question):
        wait(seconds=2 * SECTIONS[question.kind].seconds)
        return question.kind != "last_hand"

    result = go_through(client, DIAGNOSTIC, is_right)
    prospect = plan(client).prospect
    assert web.attribute(result, "data-expected") == web.attribute(client.get("/"), "data-expected")
    assert prospect.needed == pytest.approx(2 * 3700, abs=60)
    assert "Minutes allowed: 50" in web.text(result)
    assert "would not reach in time" in web.text(result)
    assert web.link(result) == to_do(client)[0] == f"/exam/sections/{prospect.by_gain[0].kind}/"
    assert min(prospect.standings, key=lambda each: each.chance).kind == "last_hand"


@pytest.mark.parametrize(("is_right", "least", "most"), [(False, 0, 15), (True, 65, 99)])
def test_the_marks_expected_follow_the_diagnostic(client, is_right, least, most):
    aim(client, league="saikouisen")
    result = go_through(client, DIAGNOSTIC, lambda question: is_right)
    assert least <= int(web.attribute(result, "data-expected")) <= most


def test_misses_early_in_a_paper_count_though_the_last_answers_were_right(client):
    aim(client, league="saikouisen")
    waits = count(1)
    take_mock(client, lambda asked: asked.kind != "wait_tiles" or next(waits) > 4, "saikouisen")
    (section,) = (each for each in plan(client).prospect.standings if each.kind == "wait_tiles")
    assert section.chance == pytest.approx(11 / 15, abs=0.15)


def test_a_day_has_two_sections_and_a_week_one_mock(client, wait):
    aim(client)
    go_through(client, DIAGNOSTIC)
    assert plan(client).next_mock == timezone.localdate() + timedelta(1)
    for left in (2, 1):
        assert len(to_do(client)) == left
        play(client, to_do(client)[0])
    assert to_do(client) == []
    assert client.get("/today/").url.startswith("/exam/sections/")
    wait(days=1)
    assert to_do(client)[2:] == ["/exam/"]
    take_mock(client, lambda question: True)
    assert plan(client).next_mock == timezone.localdate() + timedelta(7)
    wait(days=6)
    assert "/exam/" not in to_do(client)
    wait(days=1)
    assert "/exam/" in to_do(client)


def test_a_mock_left_blank_changes_nothing(client, wait):
    aim(client)
    go_through(client, DIAGNOSTIC)
    wait(days=1)
    before = plan(client)
    take_mock(client, lambda question: None)
    assert plan(client) == before
    assert "/exam/" in to_do(client)


def test_sections_that_were_not_reached_are_unknown_and_not_wrong(client):
    aim(client)
    take_mock(client, lambda question: question.kind in ("cell", "four_way") or None)
    unmet = [each for each in plan(client).prospect.standings if not each.is_met]
    assert [(each.kind, each.seconds) for each in unmet] == [("waits", None), ("last_hand", None)]
    assert "All waits ? / 20 ?" in web.text(client.get("/"))


def test_someone_who_cannot_score_yet_walks_the_path_first(client):
    web.submit(client, "/start/", {"start": "online"})
    assert "Exam practice begins when you can score" in web.text(aim(client, league="jpml"))
    assert client.get("/today/").url == "/learn/steps/mangan-ron/"


def test_a_candidate_whose_hands_are_all_wrong_is_led_to_the_path(client):
    aim(client)
    for _ in range(6):
        web.solve(client, client.get("/practice/"), right=False)
    assert "/learn/" in client.get("/").context["page"].day.stop.address


def test_nothing_is_planned_for_the_day_of_the_exam_or_later(client):
    aim(client, days=7)
    take_mock(client, lambda question: question.kind == "cell" or None)
    assert plan(client).next_mock is None
    aim(client, days=0)
    assert not plan(client).tasks


@pytest.mark.slow
@pytest.mark.parametrize("league", MOCKS)
def test_a_simulated_candidate_follows_the_plan_for_a_fortnight(client, wait, league):
    """They are weak in the largest section, and each question of a kind teaches a little."""
    paper, rng, asked = FORMATS[league], Random(league), Counter()
    weak = max(paper.sections, key=paper.marks_of)

    def chance(kind):
        return 1 - (0.7 if kind == weak else 0.15) * 0.97 ** asked[kind]

    def is_right(question):
        asked[kind := question.kind] += 1
        wait(seconds=paper.seconds_for(kind) * 0.8 if kind in paper.sections else 20)
        return rng.random() < chance(kind)

    aim(client, days=15, league=league)
    errors, visits = [], Counter()
    for _day in range(14):
        for _task in range(8):
            day = client.get("/").context["page"].day
            if not (day.is_review_to_do or day.is_step_to_do or day.exam_plan.stop):
                break
            address = client.get("/today/").url
            visits[address] += 1
            if address.startswith("/exam/mocks/"):
                take_mock(client, is_right, league)
            else:
                go_through(
                    client, address + "round/" * address.startswith("/learn/steps/"), is_right
                )
        else:
            pytest.fail(f"The tasks never end: {visits}")
        true = sum(paper.marks_of(kind) * chance(kind) for kind in paper.sections)
        errors.append(plan(client).prospect.expected - true)
        wait(hours=25 - timezone.now().hour)
    # It is soon learnt, and others then have more to gain.
    assert next(at for at in visits if "/sections/" in at) == f"/exam/sections/{weak}/"
    assert visits[f"/exam/sections/{weak}/"] >= 7
    assert visits[f"/exam/mocks/{league}/"] == 2
    assert max(map(abs, errors)) < 10
