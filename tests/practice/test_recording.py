"""What a question and its answer ask of the database."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from random import Random
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests import web
from tests.benchmarks.history import Meter, coached_hand, database_steps, simulated_learner, streak
from tests.commands.rows import sql, unpack
from trainer.accounts.models import User
from trainer.rounds.models import Attempt, SummaryPart
from trainer.rounds.recording import history_of, writing_history
from trainer.teaching.questions.base import Mark, Marks
from trainer.teaching.storing import storage, stored_marks

pytestmark = pytest.mark.django_db


def queries_of_a_hand(client):
    asking, answering = Meter(keeps_queries=True), Meter(keeps_queries=True)
    page = asking.send(client.get, "/practice/", **web.HTMX)
    answering.send(web.reply, client, page, web.right_answer(page), **web.HTMX)
    return asking.queries, answering.queries


def test_the_queries_of_a_question_and_an_answer_are_fixed_whatever_the_history():
    new, seasoned = simulated_learner("new", 0), simulated_learner("seasoned", 50)
    for client in (new, seasoned):
        web.answer(client, "/practice/")  # the first answer of a drill also begins its round
    counts = [list(map(len, queries_of_a_hand(client))) for client in (new, seasoned)]
    # The next question needs no query of its own. Nor does SQLite, to take the learner's turn.
    assert counts == [[4, 11 + (connection.vendor != "sqlite")]] * 2


def test_an_answer_in_a_round_reads_the_learner_and_their_summary_once(client):
    page = client.get("/learn/mixed/round/", **web.HTMX)
    page = web.carried(web.reply(client, page, web.right_answer(page), **web.HTMX))
    with CaptureQueriesContext(connection) as queries:
        assert web.carried(web.reply(client, page, web.right_answer(page), **web.HTMX))
    for column in ('"accounts_user"."notes"', '"practice_summarypart"."text"'):
        assert sum(column in query["sql"] for query in queries) == 1


@pytest.mark.skipif(connection.vendor != "sqlite", reason="counts SQLite's instructions")
@pytest.mark.parametrize("visit", [coached_hand, streak])
def test_no_query_goes_through_the_learners_past_answers(visit):
    client, meter = simulated_learner("seasoned", 50), Meter(keeps_queries=True)
    past = list(Attempt.objects.select_related("question"))
    visit(client, meter, Random(1))
    before = database_steps(meter.queries)
    for attempt in past:
        stored = attempt.question
        stored.id, stored.position = uuid4(), None
        stored.save()
        attempt.id, attempt.question = uuid4(), stored
        attempt.save()
    # Reading a row takes several steps, and finding the end of a range one more or less.
    assert database_steps(meter.queries) - before < len(past)


def test_an_answer_writes_its_question_its_attempt_and_the_summary(client):
    web.answer(client, "/practice/")
    _, answering = queries_of_a_hand(client)
    written = re.findall(r'^(?:INSERT INTO|UPDATE|DELETE FROM) "(\w+)"', "\n".join(answering), re.M)
    assert written == ["practice_storedquestion", "practice_attempt", "practice_summarypart"]


def test_only_the_parts_of_the_summary_that_changed_are_written():
    simulated_learner("seasoned", 50)
    learner = User.objects.get()
    with CaptureQueriesContext(connection) as captured, writing_history(learner.pk) as history:
        history.streak = 77
    (write,) = [query["sql"] for query in captured if "INSERT" in query["sql"]]
    names = learner.summary.values_list("name", flat=True)
    assert [name for name in names if name in write] == ["streak"]
    assert history_of(learner) == history


def test_the_summary_written_in_parts_is_the_one_that_the_attempts_give():
    simulated_learner("seasoned", 50)
    learner = User.objects.get()
    kept = history_of(learner)
    SummaryPart.objects.filter(name="version").update(text="3")
    SummaryPart.objects.write(learner.pk, {"retired_field": "1"})
    assert (history_of(learner), kept.answered) == (kept, 50)
    assert not SummaryPart.objects.filter(name="retired_field").exists()


@pytest.mark.django_db(transaction=True)
def test_one_learners_writes_take_turns():
    learner = User.objects.create_user("aki")

    def add_one(_):
        try:
            with writing_history(learner.pk) as history:
                history.streak += 1
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as threads:
        list(threads.map(add_one, range(30)))
    assert history_of(learner).streak == 30


def test_every_released_question_and_mark_opens_whole_and_is_the_same_when_stored_anew(tmp_path):
    released = unpack("0.1.0", tmp_path / "released")
    questions = sql(released, "SELECT kind, data FROM practice_storedquestion")
    assert len({row["kind"] for row in questions}) == 9
    for row in questions:
        anew = json.dumps(storage.dump(storage.load(row["kind"], json.loads(row["data"]))))
        assert json.dumps(storage.spelled_out(json.loads(anew))) == row["data"]
    for row in sql(released, "SELECT marks_data FROM practice_attempt"):
        first = json.loads(row["marks_data"])
        marks = stored_marks.load(
            json.loads(json.dumps(stored_marks.dump(stored_marks.load(first))))
        )
        for name in ("credit", "skips", "is_test"):  # evidence has taken their place
            del first[name]
        assert marks == Marks(**{**first, "items": [Mark(**item) for item in first["items"]]})
