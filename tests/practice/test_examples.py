from datetime import timedelta

import pytest
from django.utils import timezone

from tests import web
from trainer.accounts.models import User
from trainer.teaching.examples import EXAMPLES, VARIATIONS

EXAMPLE_3_STEPS = [
    {"yaku": ["haku", "menzen_tsumo"]},
    {"fu_1": "2", "fu_5": "8", "fu_7": "2"},
    {"fu": "40"},
    {"base": "640"},
    {"pay_S": "1300", "pay_W": "1300", "pay_N": "1300"},
    {"total": "3900"},
]


def test_studying_reveals_a_step_at_a_time_and_resumes(client):
    assert "Base points" not in web.text(client.get("/examples/1/study/?step=3"))
    client.get("/examples/1/study/?step=4")
    resumed = web.text(client.get("/examples/1/study/"))
    assert "Base points" in resumed
    assert "Who pays" not in resumed


def test_working_checks_each_step_and_resumes_after_the_last_right_one(client):
    for typed in EXAMPLE_3_STEPS:
        page = client.get("/examples/3/work/")
        wrong = {"yaku": "riichi"} if "yaku" in typed else dict.fromkeys(typed, "32")
        assert web.verdict(web.reply(client, page, wrong)) == "wrong"
        assert web.verdict(web.answer(client, "/examples/3/work/", typed)) == "right"
    assert "Done: Try it" in web.text(client.get("/examples/"))


def test_a_step_gives_no_later_step_away(client):
    page = client.get("/examples/3/work/?step=3")
    every_key = "20 25 30 40 50"  # the pad offers each fu
    assert "40" not in web.text(page).replace(every_key, "")
    assert "640" not in web.text(web.reply(client, page, {"fu": "40"}))


def test_how_far_a_visitor_got_survives_signing_up(client, stranger):
    client.get("/examples/2/study/?step=6")
    web.answer(client, "/examples/2/")
    web.sign_up(client)
    web.log_in(stranger)
    assert "Done: Study Try it Done: Test" in web.text(stranger.get("/examples/"))


@pytest.mark.parametrize("number", EXAMPLES)
def test_every_variation_shows_both_hands(client, number):
    for change in VARIATIONS:
        assert client.get(f"/examples/{number}/vary/?change={change}").text.count('"felt"') == 2


def test_what_a_variation_changed_is_marked(client):
    page = web.text(client.get("/examples/1/vary/?change=honba"))
    assert "Han 2 2 Fu" in page
    assert "The winner receives 1,500 Changed: 2,100" in page


def test_there_is_no_fourth_example(client):
    assert client.get("/examples/4/").status_code == 404


def test_vary_is_ticked_only_when_every_change_is_seen(client):
    for change in reversed(VARIATIONS):
        assert "Done: Change it" not in web.text(client.get("/examples/"))
        page = client.get(f"/examples/1/vary/?change={change}")
    assert "Done: Change it" in web.text(page)


def test_work_is_ticked_only_when_every_step_is_right_and_at_once(client):
    web.answer(client, "/examples/3/work/?step=6", EXAMPLE_3_STEPS[-1])
    for typed in EXAMPLE_3_STEPS[:-1]:
        page = client.get("/examples/3/work/")
        assert "Done: Try it" not in web.text(page)
        explained = web.reply(client, page, typed, headers={"HX-Request": "true"})
    assert "Done: Try it" in web.text(explained)


def take_test(client):
    return web.reply(client, client.get("/examples/1/", follow=True), web.EXAMPLE_1)


def is_test_passed(client):
    return "Done: Test" in web.text(client.get("/examples/"))


@pytest.mark.parametrize(
    "requests",
    [
        [{"hint": 1}, {"hint": 2}, {"hint": 3}],
        [{"hint": 1}, web.EXAMPLE_1],
        [{"show": 1}],
    ],
)
def test_the_test_is_not_passed_straight_after_help(client, monkeypatch, requests):
    page = client.get("/examples/1/")
    for request in requests:
        web.reply(client, page, request)
    assert "take the test again in 10 minutes" in web.text(take_test(client))
    assert not is_test_passed(client)
    later = timezone.now() + timedelta(minutes=10)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert "take the test again" not in web.text(web.answer(client))
    assert is_test_passed(client)


def test_help_elsewhere_does_not_hold_the_test_back(client):
    for address in ("/examples/2/", "/examples/1/work/"):
        web.reply(client, client.get(address), {"hint": 1})
    web.answer(client)
    assert is_test_passed(client)


def test_the_test_is_not_passed_after_hints_and_signing_up(client):
    web.reply(client, client.get("/examples/1/"), {"hint": 1})
    web.sign_up(client)
    assert "take the test again" in web.text(take_test(client))
    assert not is_test_passed(client)


def test_a_test_that_is_opened_anew_still_shows_its_hints(client):
    web.reply(client, client.get("/examples/1/"), {"hint": 1})
    assert web.attribute(client.get("/examples/1/", follow=True), "data-hints") == "1"


def test_hints_in_one_tab_count_in_another(client):
    one, other = client.get("/examples/1/"), client.get("/examples/1/")
    web.reply(client, one, {"hint": 1})
    web.reply(client, other, web.EXAMPLE_1)
    assert not is_test_passed(client)


def test_help_after_a_pass_takes_no_tick_away(client):
    web.answer(client)
    web.reply(client, client.get("/examples/1/"), {"show": 1})
    assert "take the test again" not in web.text(web.answer(client))
    assert is_test_passed(client)


def test_a_step_worked_with_a_hint_is_asked_again(client):
    page = client.get("/examples/3/work/")
    for sent in ({"hint": 1}, EXAMPLE_3_STEPS[0]):
        web.reply(client, page, sent)
    assert web.asked(client.get("/examples/3/work/")).move == 0


def test_ticks_for_answers_come_from_the_attempts_alone(client):
    web.answer(client)
    for typed in EXAMPLE_3_STEPS:
        web.answer(client, "/examples/3/work/", typed)
    assert not any(name.startswith("example") for name in User.objects.get().notes)
    assert web.text(client.get("/examples/")).count("Done:") == 2


def test_every_tick_that_the_release_noted_stands(client, account):
    lengths = {"study": 6, "work": 6, "test": 1, "vary": 7}
    account.notes = {f"example_2_{way}_done": [*range(1, n + 1)] for way, n in lengths.items()}
    account.save()
    web.log_in(client)
    assert web.text(client.get("/examples/")).count("Done:") == 4
