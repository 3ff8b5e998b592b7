import csv
import io
from datetime import UTC, date, datetime

from tests import web
from tests.web import EXAMPLE_1
from trainer.practice.models import Attempt, Summary
from trainer.practice.views import progress
from trainer.teaching.history import History, Outcome
from trainer.teaching.questions.base import Marks


def test_a_new_learner_is_invited(client):
    assert "starts with one hand" in web.text(client.get("/progress/"))


def test_accuracy_streak_and_past_hands(client):
    for fu in ("20", "20", "30", "20"):
        web.answer(client, typed={**EXAMPLE_1, "fu": fu})
    page = client.get("/progress/")
    for part in ("Han 100% 4 / 4", "Fu 75% 3 / 4", "Streak 1 best 2"):
        assert part in web.text(page)
    assert all(f"/attempts/{attempt.id}/" in page.text for attempt in Attempt.objects.all())


def test_older_hands_are_a_page_away(client, monkeypatch):
    monkeypatch.setattr(progress, "PAGE", 2)
    for _ in range(3):
        web.answer(client)
    first = client.get("/progress/hands/")
    second = client.get("/progress/hands/", {"before": first.context["older"]})
    assert (first.text.count("/attempts/"), second.text.count("/attempts/")) == (2, 1)


def test_a_summary_from_another_version_is_rebuilt_from_the_attempts(client):
    web.answer(client)
    web.answer(client, typed={"han": "1"})
    before = web.text(client.get("/progress/"))
    Summary.objects.update(data={"version": 0})
    assert web.text(client.get("/progress/")) == before


def test_days_in_a_row_end_at_a_gap():
    history = History()
    for day in (1, 3, 4, 4, 5):
        history.add(
            Outcome(Marks(True), 1000, datetime(2026, 1, day, tzinfo=UTC), date(2026, 1, day))
        )
    assert [history.days_in_a_row(date(2026, 1, day)) for day in (5, 6, 7)] == [3, 3, 0]


def test_a_day_is_the_learners_own(client):
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        client.cookies["zone"] = zone
        web.answer(client)
    assert len({attempt.day for attempt in Attempt.objects.all()}) == 2


def test_the_export_has_a_row_an_attempt_and_keeps_text_as_text(client, stranger):
    web.answer(stranger)
    web.answer(client, typed={**EXAMPLE_1, "pay_E": "-700", "han": "２"})
    (row,) = csv.DictReader(io.StringIO(web.download(client.get("/progress/export.csv"))))
    assert (row["right"], row["typed_pay_E"], row["typed_han"]) == ("1", "'-700", "２")
