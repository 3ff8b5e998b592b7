from datetime import timedelta

import pytest
from django.db.models import F

from tests import web
from tests.sources import begin_round, source_at
from trainer.rounds.models import Attempt, Round
from trainer.teaching.sources.drill import drill_keys, settings_of


@pytest.mark.parametrize("drill", drill_keys())
def test_every_drill_marks_explains_and_records(client, drill):
    settings = {"drill": drill, "book": int("book" in settings_of(drill))}
    for right in (True, False):
        response = web.solve(client, client.get("/practice/", settings), right)
        assert web.verdict(response) == ("right" if right else "wrong")
        assert 'class="step"' in response.text
    for attempt in Attempt.objects.all():
        assert client.get(f"/attempts/{attempt.id}/").status_code == 200
    assert client.get("/progress/hands/").text.count("/attempts/") == 2


def test_a_drills_settings_live_in_its_address(client):
    address = "/practice/?ask=fu,pay&han=3&fu=40&dealer=1&honba=0&rules=tenhou&kiriage=true"
    page = client.get(address)
    assert [box.name for box in web.asked(page).boxes] == ["fu", "pay_S", "pay_W", "pay_N"]
    assert web.record(page)["rules"] == {"base": "tenhou", "kiriage": True}
    response = web.solve(client, page)
    assert "3 han 40 fu" in web.text(response)
    assert web.attribute(response, "hx-get") == address


def test_the_form_leads_to_a_tidy_address(client):
    sent = "drill=call&rules=&ask=han&ask=fu&ask=pay&mix=&range=70&han=&tsumo=1&play=sprint"
    tidy = "/practice/?drill=call&tsumo=1&play=sprint"
    assert client.get(f"/practice/?{sent}").url == tidy


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("fu=20&tsumo=0", "Only pinfu"),
        ("skill=aka_dora", "red fives"),
        ("ask=fu&han=5&play=streak", "at least a mangan"),
        ("skill=best_reading&fu=30&closed=0&play=sprint", "could be found"),
        ("drill=x", "Drill: Select"),
    ],
)
def test_an_impossible_drill_is_refused_with_the_reason(client, query, reason):
    response = client.get(f"/practice/?{query}")
    assert (response.status_code, reason in web.text(response)) == (400, True)


def test_the_open_book_shows_the_winners_quarter_of_the_table(client):
    page = client.get("/practice/?book=1&dealer=0&tsumo=1&rules=tenhou")
    assert "30 300/500 500/1000 1000/2000 2000/3900" in web.text(page)
    assert "Score table" not in web.text(client.get("/practice/"))


def test_house_rules_and_looks_are_preferences(client):
    looks = {"unsorted": "on", "dora_itself": "on"}
    web.submit(client, "/accounts/", {"rules": "tenhou", "open_tanyao": "false", **looks})
    page = client.get("/practice/")
    assert web.record(page)["rules"] == {"base": "tenhou", "open_tanyao": False}
    assert "Dora itself" in web.text(page)
    assert '<option value="false" selected>' in client.get("/accounts/").text


def play(client, address, answers):
    for right in answers:
        address = web.attribute(web.solve(client, client.get(address), right), "hx-get")
    return address


def test_a_streak_ends_at_the_first_miss_and_keeps_the_best(client):
    first = play(client, "/practice/?drill=table&play=streak", (True, True, False))
    assert "2 Score table · Up to 70 fu That is your personal best" in web.text(client.get(first))
    second = play(client, "/practice/?drill=table&play=streak", (True, False))
    assert "Your personal best is 2" in web.text(client.get(second))
    assert "Personal bests" in web.text(client.get("/practice/drills/"))


def test_reloading_a_round_deals_no_new_hand_and_a_repeat_records_nothing(client, stranger):
    address = play(client, "/practice/?play=streak", [True])
    page = client.get(address)
    assert web.record(client.get(address)) == web.record(page)
    web.solve(client, page)
    web.solve(client, page, right=False)
    assert list(Attempt.objects.values_list("is_right", flat=True)) == [True, True]
    assert stranger.get(address).status_code == 404


def test_a_sprint_takes_no_answer_after_three_minutes(client):
    address = play(client, "/practice/?drill=table&play=sprint", (True, False, True))
    page = client.get(address)
    assert 170 < web.seconds_left(page) <= 180
    Round.objects.update(closes_at=F("closes_at") - timedelta(minutes=3))
    Attempt.objects.update(answered_at=F("answered_at") - timedelta(minutes=3))
    late = web.text(web.solve(client, page))
    assert "was not counted" in late
    assert "Sprint 2 " in late


def test_the_reverse_is_headed_by_every_cell_that_pays_it(client):
    page = client.get("/practice/?drill=reverse&han=2&fu=40&dealer=0&tsumo=0", follow=True)
    assert "Right 2 han 40 fu 1 han 80 fu" in web.text(web.solve(client, page))


@pytest.mark.parametrize(
    "stored",
    [
        "step=kiriage&rules=kyokai",
        "skill=kiriage&rules=kyokai",
        "drill=table&han=4&fu=30&rules=kyokai",
        "skill=double_wind&rules=saikouisen",
    ],
)
def test_a_round_begun_before_its_rule_was_doubted_can_be_finished(client, account, stored):
    client.force_login(account)
    mode = "step" if "step=" in stored else "streak"
    begun = begin_round(account, mode, source_at(stored), length=8)
    for _ in range(3):
        page = client.get(begun.get_absolute_url(), follow=True)
        assert web.verdict(web.solve(client, page)) == "right"
    assert client.get(f"/practice/?{stored}").status_code == 400


def test_every_drill_is_listed(client):
    page = client.get("/practice/drills/").text
    assert [key for key in drill_keys() if f'href="/practice/?drill={key}"' not in page] == []


def test_rules_that_cannot_be_read_do_not_empty_the_list(client):
    assert "?drill=draw" in client.get("/practice/drills/", {"rules": "nonsense"}).text
