import re

import pytest
from django.apps import apps

from scoring import RULE_SETS
from tests import web
from tests.web import EXAMPLE_1
from trainer.accounts.models import User
from trainer.rounds.models import Attempt


def test_a_visitor_answers_at_once_and_gets_the_working(client):
    response = web.answer(client, typed=EXAMPLE_1)
    assert web.verdict(response) == "right"
    for part in ("Two-sided wait", "Pinfu", "2 × 320 = 640 700", "The winner receives 1,500"):
        assert part in web.text(response)
    assert Attempt.objects.get().learner.is_guest


@pytest.mark.parametrize("rules", RULE_SETS)
def test_practice_deals_and_marks_under_each_rule_set(client, rules):
    for _ in range(4):
        page = client.get("/practice/", {"rules": rules})
        assert web.record(page)["rules"] == rules
        assert not {"han", "fu", "pays", "yaku"} & set(web.record(page))
        assert web.verdict(web.reply(client, page, web.right_answer(page))) == "right"


def test_the_chosen_rule_set_is_remembered(client):
    web.submit(client, "/accounts/", {"rules": "jpml"})
    assert web.record(client.get("/practice/"))["rules"] == "jpml"
    web.answer(client)
    assert web.record(client.get("/practice/"))["rules"] == "jpml"


def test_an_unknown_rule_set_is_named(client):
    response = client.get("/practice/?rules=<b>mcr")
    assert response.status_code == 400
    assert "no rule set “&lt;b&gt;mcr”" in response.text


def test_a_visit_that_answers_nothing_leaves_no_rows(client):
    def rows():
        return sum(model.objects.count() for model in apps.get_models())

    before = rows()
    for address in ("/", "/practice/", "/progress/", "/examples/1/study/?step=3", "/accounts/"):
        assert client.get(address).status_code == 200
    web.submit(client, "/accounts/", {"rules": "tenhou"})
    web.answer(client, typed={"han": "two?"})
    assert rows() == before


def test_text_that_is_no_number_is_kept_and_explained(client):
    response = web.answer(client, typed={**EXAMPLE_1, "pay_E": '"><b>'})
    assert web.verdict(response) is None
    assert "Enter a whole number" in web.text(response)
    assert 'value="&#34;&gt;&lt;b&gt;"' in response.text
    assert web.verdict(web.reply(client, response, EXAMPLE_1)) == "right"


def test_sending_twice_records_once_and_the_first_answer_stands(client):
    page = client.get("/examples/1/")
    web.reply(client, page, {"han": "1"})
    again = web.reply(client, page, EXAMPLE_1)
    assert web.verdict(again) == "wrong"
    assert "first answer stands" in web.text(again)
    assert Attempt.objects.get().typed["han"] == "1"


def test_a_retry_whose_first_reply_was_lost_is_the_same_guest(client, stranger):
    page = client.get("/examples/1/")
    stranger.cookies.update(client.cookies)
    web.reply(client, page, EXAMPLE_1)
    assert web.verdict(web.reply(stranger, page, EXAMPLE_1)) == "right"
    assert (User.objects.count(), Attempt.objects.count()) == (1, 1)


def test_going_back_after_signing_up_records_nothing_more(client):
    page = client.get("/examples/1/")
    web.reply(client, page, EXAMPLE_1)
    web.sign_up(client)
    assert "first answer stands" in web.text(web.reply(client, page, EXAMPLE_1))
    assert Attempt.objects.count() == 1


@pytest.mark.parametrize("lost", ["sessionid", "csrftoken"])
def test_a_lost_session_says_so_and_keeps_what_was_typed(client, account, lost):
    web.log_in(client)
    page = client.get("/examples/1/")
    del client.cookies[lost]
    response = web.reply(client, page, EXAMPLE_1)
    assert response.status_code == 403
    assert "not recorded yet" in web.text(response)
    assert 'value="700"' in response.text
    assert not Attempt.objects.exists()
    assert web.verdict(web.reply(client, response, EXAMPLE_1)) == "right"


def test_nobody_can_answer_or_read_in_anothers_name(client, stranger):
    page = client.get("/examples/1/")
    web.reply(client, page, EXAMPLE_1)
    mine = Attempt.objects.get()
    stolen = web.submit(stranger, "/practice/", {"ticket": web.hidden(page)["ticket"], "han": "9"})
    assert (stolen.status_code, web.verdict(stolen)) == (403, None)
    web.reply(stranger, stolen, {"han": "9"})
    assert mine.learner.attempts.get() == mine
    assert stranger.get(f"/attempts/{mine.id}/").status_code == 404
    assert web.verdict(client.get(f"/attempts/{mine.id}/")) == "right"


def test_an_altered_ticket_is_refused(client):
    page = client.get("/practice/")
    response = web.reply(client, page, {"han": "1", "ticket": web.hidden(page)["ticket"][:-2]})
    assert response.status_code == 400


def test_furiten_is_still_mentioned_after_a_payment_that_was_not_about_a_hand(client):
    web.solve(client, client.get("/practice/?drill=table", follow=True))
    assert "furiten" in web.text(web.answer(client, "/examples/2/"))


def test_furiten_is_mentioned_once(client):
    assert "furiten" in web.text(web.answer(client, "/examples/2/"))
    assert "furiten" not in web.text(web.answer(client, "/examples/2/"))


def test_a_hands_link_is_public(client, stranger):
    link = re.search(r'href="(/hand/[^"]+)"', web.answer(client).text)[1].replace("&amp;", "&")
    assert "2 han 20 fu" in web.text(stranger.get(link))
