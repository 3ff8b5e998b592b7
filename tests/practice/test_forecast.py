"""The forecast, through the pages."""

import pytest
from django.core.management import call_command

from tests import web
from tests.benchmarks.coach import scored_with
from tests.path.walking import walk
from trainer.teaching import dealer
from trainer.teaching.links import written


def practise(client, hands, answer=web.typed_for):
    for _ in range(hands):
        page = client.get("/practice/")
        explanation = web.reply(client, page, answer(web.asked(page)))
    return explanation


def forecast(page):
    return int(web.attribute(page, "data-forecast"))


def without_dora(question):
    answer = scored_with(question.score, ["dora"])
    return {name: str(int(value)) for name, value in answer.items() if value}


def test_a_flawless_scorer_is_soon_told_so(client):
    practise(client, 3)
    assert "This is a rough guess" in web.text(client.get("/progress/"))
    practise(client, 22)
    for address in ("/progress/", "/practice/recap/"):
        page = client.get(address)
        assert forecast(page) >= 85
        assert f"Our estimate went up from 0% to {forecast(page)}%." in web.text(page)
        assert "rough" not in web.text(page)


def test_someone_who_forgets_dora_sees_what_it_costs(client):
    practise(client, 60, without_dora)
    page = client.get("/progress/")
    assert 55 <= forecast(page) <= 75
    assert "This skill would raise it most, to about 9" in web.text(page)
    assert web.attribute(page, r"data-gain>[^<]*<a href") == "/practice/?skill=dora"


def test_someone_who_is_always_wrong_is_not_flattered(client):
    for _ in range(3):
        practise(client, 8, lambda question: web.typed_for(question, right=False))
        assert forecast(client.get("/progress/")) < 10


def test_a_steps_answers_raise_its_skills(client):
    assert "Your chance of scoring a real hand grows" in web.text(walk(client, "dealer-ron"))
    assert "Dealer ron (Known)" in web.text(client.get("/progress/"))


def test_one_miss_after_many_right_answers_is_not_called_several(client):
    for _ in range(2):
        practise(client, 8)
        missed = practise(client, 1, lambda question: web.typed_for(question, right=False))
        assert web.attribute(missed, "data-step-offered") is None


def test_progress_deals_no_hand_under_new_house_rules(client, monkeypatch):
    practise(client, 1)
    web.submit(client, "/accounts/", {"rules": "ema-2025", "red_fives": written(True)})
    monkeypatch.setattr(dealer, "build", lambda *args: pytest.fail("a hand was dealt"))
    page = client.get("/progress/")
    assert "Aka dora" in web.text(page)
    assert forecast(page) < 50


def test_calibration_sets_the_share_right_beside_the_prediction(client, capsys):
    call_command("calibration")
    assert "There are no answers yet." in capsys.readouterr().out
    practise(client, 12)
    practise(client, 1, lambda question: web.typed_for(question, right=False))
    call_command("calibration")
    _head, *rows, summary = (line.split() for line in capsys.readouterr().out.splitlines())
    assert [row[0] for row in rows] == [f"{n}-{n + 10}%" for n in range(0, 100, 10)]
    assert sum(int(row[1]) for row in rows) == int(summary[0]) == 13
    assert sum(round(int(row[1]) * int(row[3][:-1]) / 100) for row in rows if row[1] != "0") == 12
    assert rows[0][3] == "100%"
