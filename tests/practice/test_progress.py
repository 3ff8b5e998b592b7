import csv
import html
import io
import re
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
from django.db import connection
from django.utils import timezone

from scoring import RULE_SETS
from tests import web
from tests.benchmarks import history as benchmark
from tests.path.walking import play
from tests.practice.pages import page_for
from tests.teaching.recording import FRIDAY, history_with, missing, showing
from tests.web import EXAMPLE_1
from trainer.rounds.models import Attempt, Round, SummaryPart
from trainer.teaching.history import History
from trainer.teaching.path import STEPS
from trainer.teaching.questions.base import Marks
from trainer.teaching.skills import SKILLS
from trainer.today import charts, progress, standing

RULES = RULE_SETS["tenhou"]


def test_a_new_learner_is_invited(client):
    page = client.get("/progress/")
    assert "starts with one hand" in web.text(page)
    assert "/practice/?play=placement" in page.text
    assert "heat-map" not in page.text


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
    second = client.get(web.link_named(first, "Older"))
    assert (first.text.count("/attempts/"), second.text.count("/attempts/")) == (2, 1)


def test_a_summary_from_another_version_is_rebuilt_from_the_attempts(client):
    web.answer(client)
    web.answer(client, typed={"han": "1"})
    before = web.text(client.get("/progress/"))
    SummaryPart.objects.update(text="0")
    assert web.text(client.get("/progress/")) == before


def test_the_next_action_is_todays_review_and_else_the_path(client):
    def action(history):
        return web.attribute(page_for(client, history), 'class="button primary" href')

    assert action(history_with(missing("riichi"), at=timezone.now())) == "/learn/steps/tiles/"
    history = history_with(showing("riichi"), at=timezone.now())
    assert action(history) == "/learn/steps/mangan-ron/"
    history.note_walked("mangan-ron", is_passed=True)
    assert action(history) == "/today/"


def test_days_in_a_row_end_at_a_gap():
    history = History()
    for day in (1, 3, 4, 4, 5):
        history_with(Marks(True), at=datetime(2026, 1, day, tzinfo=UTC), history=history)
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


def test_the_heat_map_says_accuracy_and_speed_in_words_and_rates_no_thin_cell(client):
    marks = [Marks(right, cell="3/30") for right in (True, True, True, True, False)]
    history = history_with(*marks, *[Marks(True, cell="haneman")] * 4)
    said = web.text(page_for(client, history))
    assert "3 han 30 fu 80% 12 s 80% right out of 5, 12 s each" in said
    assert "Haneman 4/4 4 right out of 4, too few to judge" in said


def test_impossible_cells_follow_the_rules():
    for rules in RULE_SETS.values():
        rows = charts.fu_rows(History(), rules)
        impossible = {(p.han, p.fu) for _, patches in rows for p in patches if not p.query}
        assert impossible == {(1, 20), (1, 25), *[(1, 110)] * (rules.double_wind_fu < 4)}


@pytest.mark.slow
def test_every_cell_and_skill_starts_its_drill(client):
    page = page_for(client, history_with(Marks(True)))
    links = set(map(html.unescape, re.findall(r'href="(/practice/\?[^"]+)"', page.text)))
    assert len(links) > 120
    assert [link for link in links if client.get(link).status_code != 200] == []


def test_a_trend_passes_over_empty_and_thin_weeks():
    history = History()
    for ago, marks in ((3, [Marks(False)] * 5), (1, [Marks(True)]), (0, [Marks(True)] * 5)):
        history_with(*marks, at=FRIDAY - timedelta(weeks=ago), history=history)
    trend = charts.accuracy_trend(charts.recent_weeks(history, FRIDAY.date()))
    assert [(dot.value, dot.y) for dot in trend.dots] == [(0, 100), (100, 0), (100, 0)]
    assert trend.lines == [(trend.dots[0], trend.dots[2])]


@pytest.mark.parametrize("days_later", [-7, 400])
def test_the_weeks_always_hold_the_last_practice(days_later):
    weeks = charts.recent_weeks(history_with(Marks(True)), FRIDAY.date() + timedelta(days_later))
    assert weeks[-1].tally.asked == 1


def test_what_is_listed_as_due_is_what_today_asks(client):
    def due(page):
        return {skill.key for skill in page.context["page"].due}

    history = history_with(missing("honba", "kiriage", "riichi"), at=timezone.now())
    assert due(page_for(client, history)) == set()
    assert "Start today’s practice" not in web.text(page_for(client, history))
    history.path = dict.fromkeys(list(STEPS)[: list(STEPS).index("announcing")], True)
    history_with(*[showing(*SKILLS.keys() - {"honba", "kiriage", "riichi"})] * 6, history=history)
    listed = due(page_for(client, history))
    assert listed >= {"honba", "riichi"}
    assert "kiriage" not in listed
    assert "Start today’s practice" in web.text(client.get("/progress/"))
    client.get("/today/")
    asked = [each.question for each in Round.objects.get(origin_key="today").questions.all()]
    assert listed <= {key for question in asked for key in (*question.needs, *question.skills)}
    play(client, "/today/")
    assert "Start today’s practice" not in web.text(client.get("/progress/"))
    assert due(client.get("/progress/")) == set()


def test_slips_are_ranked_and_a_mere_suspect_is_left_out():
    history = History(slips={"open_20": 1.5, "honba_missed": 3, "wait_missed": 0.5, "retired": 9})
    slips = standing.common_mistakes(history, RULES)
    assert [(slip.times, slip.share) for slip, _address in slips] == [(3, 100), (2, 67)]
    assert slips[0][1] == "/practice/?skill=honba"


@pytest.mark.parametrize("address", ["/progress/", "/progress/hands/", "/progress/export.csv"])
def test_marks_whose_time_has_come_are_revealed(client, address):
    web.answer(client)
    Round.objects.update(is_revealed=False, reveal_at=timezone.now())
    client.get(address)
    assert Round.objects.get().is_revealed


@pytest.mark.slow
def test_ten_times_the_history_takes_the_same_indexed_queries(db):
    def queries(visit, client):
        visit(client, meter := benchmark.Meter(keeps_queries=True), Random(1))
        # Saved hands are read or not by what is due today, however long the history is.
        return [sql for sql in meter.queries if "savedhand" not in sql]

    def answering(client, meter, rng):
        page = client.get("/examples/1/", follow=True)
        meter.send(web.reply, client, page, web.right_answer(page), follow=True)

    clients = [benchmark.simulated_learner(f"simulated-{n}", n) for n in (50, 500)]
    for client in clients:
        web.answer(client, "/examples/2/")  # the first ron also stores a note about furiten
    for visit in (answering, benchmark.progress_page):
        few, many = (queries(visit, client) for client in clients)
        assert len(few) == len(many) > 0
        if connection.vendor == "sqlite":
            # Reading a row takes several steps, so no query went through the 450 more answers.
            # The summary has a row for each skill met, so it is bounded by the skills instead.
            few, many = ([sql for sql in q if "summarypart" not in sql] for q in (few, many))
            assert benchmark.database_steps(many) - benchmark.database_steps(few) < 450
    assert SummaryPart.objects.count() < len(clients) * (len(SKILLS) + 30)


def test_the_export_names_house_rules_in_a_column_of_their_own(client):
    for query in ("rules=tenhou", "rules=tenhou&kiriage=true"):
        web.solve(client, client.get(f"/practice/?drill=table&{query}", follow=True))
    rows = csv.reader(io.StringIO(web.download(client.get("/progress/export.csv"))))
    assert [(row[3], row[-2]) for row in rows] == [
        ("rules", "house_rules"),
        ("tenhou", ""),
        ("tenhou", '{"kiriage": true}'),
    ]
