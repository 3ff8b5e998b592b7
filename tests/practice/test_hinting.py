"""Taking hints, and being shown the answer."""

import csv
import io
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from tests import web
from tests.exams.sitting import start
from tests.sources import round_of
from tests.web import EXAMPLE_1
from trainer.accounts.models import User
from trainer.rounds.models import Attempt, HintsTaken, Round
from trainer.rounds.recording import history_of
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.sources.drill import drill_keys

BROWSER = {"follow": True}
SHOW = {"show": "1"}


def rungs(page):
    return re.findall(r'data-hint="(\w+)"', page.text)[::-1]


def hint(client, page, **typed):
    return web.reply(client, page, {"hint": len(rungs(page)) + 1, **typed}, **BROWSER)


def address(page):
    return web.attribute(page, "hx-post")


def history():
    return history_of(User.objects.get())


@pytest.fixture
def stored_round(client, account):
    client.force_login(account)

    def stored_round(origin="missed", **terms):
        questions = [HandQuestion.about(EXAMPLES[1].score)] * 2
        round_ = round_of(questions, account, origin, **terms)
        return client.get(round_.get_absolute_url(), **BROWSER)

    return stored_round


@pytest.fixture(params=["ticket", "stored"])
def page(request, client):
    if request.param == "stored":
        return request.getfixturevalue("stored_round")()
    return client.get("/examples/1/", **BROWSER)


def test_each_rung_reaches_the_page_only_when_it_is_asked_for(client, page):
    ladder = ["look_fu", "split", "fu"]
    for count in range(3):
        assert rungs(page) == ladder[:count]
        assert "20 fu" not in web.text(page)
        page = hint(client, page)
    assert rungs(page) == ladder
    assert "This hand has 20 fu." in web.text(page)
    assert 'name="hint"' not in page.text
    assert rungs(hint(client, page)) == ladder
    assert not Attempt.objects.exists()


def test_a_reload_a_double_tap_and_a_second_tab_keep_the_rung_and_the_typing(client, page):
    hint(client, page, han="2", fu="twenty?")
    for again in (client.get(address(page), **BROWSER), hint(client, page)):
        assert rungs(again) == ["look_fu"]
        assert 'value="twenty?"' in again.text
    answered = web.reply(client, page, EXAMPLE_1, **BROWSER)  # from the page without the hint
    assert "Right, with a hint" in web.text(answered)
    assert Attempt.objects.get().marks.hints == 1
    assert web.verdict(hint(client, page)) == "right"
    assert not HintsTaken.objects.exists()


def test_an_unreadable_answer_keeps_the_hints(client, page):
    again = web.reply(client, hint(client, page, han="2"), {"han": "two?"}, **BROWSER)
    assert rungs(again) == ["look_fu"]
    assert 'value="two?"' in again.text


def test_hints_follow_a_guest_who_signs_up_and_reach_nobody_else(client, stranger):
    page = hint(client, client.get("/examples/1/", **BROWSER))
    web.answer(stranger, "/examples/2/")
    assert rungs(stranger.get(address(page), **BROWSER)) == []
    web.sign_up(client)
    page = client.get(address(page), **BROWSER)
    assert rungs(page) == ["look_fu"]
    web.reply(client, page, EXAMPLE_1)
    assert Attempt.objects.get(learner__username="aki").marks.hints == 1


def test_a_hinted_answer_counts_for_less_and_moves_no_streak(client):
    web.answer(client, "/practice/")
    page = hint(client, client.get("/practice/", **BROWSER))
    assert web.verdict(web.solve(client, page)) == "right"
    assert (history().streak, history().answered) == (1, 2)
    assert 0 < Attempt.objects.latest("answered_at").evidence.weight < 0.5


def test_a_hinted_miss_is_still_diagnosed(client, page):
    web.reply(client, hint(client, page), {**EXAMPLE_1, "fu": "30"})
    marks = Attempt.objects.get().marks
    assert (marks.hints, bool(marks.slips), bool(marks.blame)) == (1, True, True)


@pytest.mark.parametrize("drill", drill_keys())
def test_every_drill_can_be_hinted_to_the_end_and_then_shown_without_a_mistake(client, drill):
    page = client.get(f"/practice/?drill={drill}", **BROWSER)
    question = web.asked(page)
    for _ in question.hints:
        page = hint(client, page)
    assert len(rungs(page)) == len(question.hints)
    shown = web.reply(client, page, {**web.typed_for(question, right=False), **SHOW}, **BROWSER)
    assert web.verdict(shown) == "shown"
    assert not re.search(r'Not quite|data-slip|class="[^"]*\bwrong', shown.text)
    marks = Attempt.objects.get().marks
    assert (marks.was_shown, marks.hints, marks.right) == (True, len(question.hints), False)
    assert (history().slips, marks.parts) == ({}, {})


def test_show_me_explains_and_earns_nothing_even_with_the_right_answer_typed(client, page):
    shown = web.reply(client, page, {**EXAMPLE_1, **SHOW}, **BROWSER)
    for words in ("Here is the answer", "400/700", "Two-sided wait"):
        assert words in web.text(shown)
    assert web.verdict(web.reply(client, page, EXAMPLE_1, **BROWSER)) == "shown"
    assert Attempt.objects.get().marks.earned == 0
    assert "answer shown" in web.text(client.get("/progress/hands/"))


def test_a_second_try_keeps_the_hints_and_none_follows_show_me(client, stored_round):
    page = hint(client, stored_round(tries=3))
    page = web.reply(client, page, {**EXAMPLE_1, "fu": "70"}, **BROWSER)
    assert (rungs(page), web.hidden(page)["turn"]) == (["look_fu"], "0.2")
    assert 'value="70"' in page.text
    assert web.verdict(web.reply(client, page, SHOW, **BROWSER)) == "shown"
    assert [attempt.marks.hints for attempt in Attempt.objects.all()] == [1, 1]
    assert web.hidden(client.get(Round.objects.get().get_absolute_url()))["turn"] == "1.1"


def assert_gives_no_help(client, page):
    assert not re.search('name="(hint|show)"', page.text)
    for plea in ({"hint": "1"}, SHOW):
        refused = web.reply(client, page, {**plea, "han": "12"}, **BROWSER)
        assert (refused.status_code, rungs(refused), web.verdict(refused)) == (403, [], None)
        assert "These questions have no hints." in web.text(refused)
        assert 'name="han" value="12"' in refused.text
    assert not HintsTaken.objects.exists()


@pytest.mark.parametrize("play", ["sprint", "streak"])
def test_a_contest_has_no_hints_on_its_first_question_or_later(client, play):
    page = client.get(f"/practice/?play={play}", **BROWSER)
    assert_gives_no_help(client, page)
    web.solve(client, page)
    assert_gives_no_help(client, client.get(Round.objects.get().get_absolute_url(), **BROWSER))
    assert Attempt.objects.count() == 1


def test_homework_has_no_hints_but_links_its_terms(client, stored_round):
    page = stored_round("assignment", help="none")
    assert_gives_no_help(client, page)
    assert "<a data-term" in page.text


def test_a_held_round_has_no_hints_and_links_no_terms(client, stored_round):
    page = stored_round(is_revealed=False, reveal_at=timezone.now() + timedelta(days=1))
    assert_gives_no_help(client, page)
    assert "<a data-term" not in page.text
    assert "Tsumo" in web.text(page)


def test_an_exam_has_no_hints_and_links_no_terms(client):
    page = client.get(start(client, "mock"), follow=True)
    assert not re.search('name="(hint|show)"|<a data-term', page.text)
    sent = web.reply(client, page, {"hint": "1", **SHOW}, follow=True)
    assert (rungs(sent), web.verdict(sent)) == ([], None)
    assert (Attempt.objects.count(), HintsTaken.objects.count()) == (0, 0)


def test_the_export_ends_with_the_hints(client):
    web.answer(client)
    web.reply(client, hint(client, hint(client, client.get("/examples/1/"))), EXAMPLE_1)
    web.answer(client, typed=SHOW)
    rows = csv.reader(io.StringIO(web.download(client.get("/progress/export.csv"))))
    assert [row[-1] for row in rows] == ["hints", "0", "2", "shown"]
