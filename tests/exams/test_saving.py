import json
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests import web
from tests.exams.sitting import hand_in, new_paper, run_out_of_time, start, write
from trainer.exams.models import Paper
from trainer.rounds import drafts
from trainer.rounds.clock import hand_in_expired
from trainer.rounds.drafts import version_now
from trainer.rounds.models import Attempt, Draft, Round, StoredQuestion, SummaryPart
from trainer.rounds.recording import history_of


def send(client, address, *changes):
    return web.submit(client, f"{address}changes/", {"changes": json.dumps(changes)})


def typed(number=1):
    return Draft.objects.get(question__position=number - 1).typed


def close(seconds_ago):
    Round.objects.update(closes_at=timezone.now() - timedelta(seconds=seconds_ago))


def test_an_older_change_never_wins_and_a_fast_clock_locks_nothing(client):
    address, now = start(client, "cell"), version_now()
    send(client, address, [now - 10, 1, "call", "3900"])
    reply = send(client, address, [now - 20, 1, "call", ""])
    assert reply.json()["items"]["1"]["texts"]["call"] == "3900"
    send(client, address, [now + 10**9, 1, "call", "1000"])
    send(client, address, [version_now(), 1, "call", "2000"])
    assert typed() == {"call": "2000"}


@pytest.mark.parametrize("bad", [[1, 99, "call", ""], [1, 1, "no", ""], [1, 1, "call", 5], [], 7])
def test_what_is_no_change_to_the_paper_is_refused(client, stranger, bad):
    address = start(client, "cell")
    assert send(client, address, bad).status_code == 400
    assert send(stranger, address, [1, 1, "call", "1"]).status_code == 404


def test_an_old_form_saves_only_what_was_changed_in_it(client):
    address = start(client)
    first, second, third, _ = (box.name for box in web.asked(client.get(address)).boxes)
    web.reply(client, client.get(address), {first: "1000", third: "500"})
    old = client.get(address)
    web.reply(client, old, {first: "2000", second: "700", third: "500", "flag": "on"})
    assert web.reply(client, old, {first: "1000", "go": "2"}).url == f"{address}?q=2"
    assert typed() == {first: "2000", second: "700", third: ""}
    assert Draft.objects.get().is_flagged


def test_nothing_closes_a_paper_or_opens_its_key_during_the_grace(client):
    address = start(client, "cell")
    close(1)
    hand_in_expired(Round.objects.all())
    assert client.get(f"{Paper.objects.get().get_absolute_url()}key/").status_code == 302
    assert "5 more seconds" in web.text(client.get(address))
    send(client, address, [version_now(), 1, "call", "2000"])
    close(6)
    assert send(client, address, [version_now(), 1, "call", "1"]).json() == {"isOver": True}
    assert Attempt.objects.get(question__position=0).typed == {"call": "2000"}


def test_an_answer_that_arrives_while_the_paper_is_being_marked_is_marked(client, monkeypatch):
    address = start(client, "four_way")
    write(client, address, 1, right=False)
    right = web.typed_for(Paper.objects.get().questions[0])
    writing_history = drafts.writing_history

    def overtaken(learner_id):
        Draft.objects.update(typed={name: str(text) for name, text in right.items()})
        return writing_history(learner_id)

    monkeypatch.setattr(drafts, "writing_history", overtaken)
    assert "4 / 40" in web.text(hand_in(client, address))


def test_a_paper_whose_marks_came_due_early_counts_once(client):
    address = start(client, "last_hand")
    write(client, address, 1)
    Round.objects.update(reveal_at=timezone.now())
    hand_in(client, address)
    assert history_of(Round.objects.get().learner).tally("all")[:2] == (1, 1)


def test_handing_in_takes_no_more_queries_for_a_longer_paper(client):
    def queries(format_key):
        round_ = Round.objects.get(id=start(client, format_key).split("/")[-2])
        with CaptureQueriesContext(connection) as made:
            drafts.hand_in(round_)
        return len(made)

    queries("waits")  # the first also stores the learner's summary
    assert queries("cell") == queries("last_hand")


def test_a_paper_that_timed_out_says_so(client):
    address = start(client, "cell")
    run_out_of_time()
    Round.objects.update(started_at=F("started_at") - timedelta(hours=1))
    assert "Time ran out after 5:00" in web.text(client.get(address))


def test_half_answers_and_unreadable_ones_are_pointed_out_and_reviewed_as_typed(client):
    address = start(client, "last_hand")
    for number in (1, 2, 3):
        write(client, address, number)
    write(client, address, 4, tsumo="")
    write(client, address, 5, tsumo="3200Q")
    said = web.text(client.get(address, {"q": "all"}))
    assert (
        "1 question is only partly answered. Questions with an answer that cannot be read: 5"
        in said
    )
    hand_in(client, address)
    review = client.get(address, {"review": 5})
    assert "3200Q cannot be read" in web.text(review)
    assert web.hidden(review)["next"] == f"{address}?review=5"  # where a change of language leads


def test_an_unreadable_score_of_a_wait_is_reviewed_as_typed(client):
    address = start(client, "waits")
    write(client, address, 1, ron_1="3200Q", tile_2="5Q")
    hand_in(client, address)
    said = web.text(client.get(address, {"review": 1}))
    assert "3200Q cannot be read" in said
    assert "5Q cannot be read" in said


def test_questions_never_reached_score_nothing_and_count_nowhere(client):
    address = start(client, "last_hand")
    write(client, address, 1)
    assert "4 / 20" in web.text(hand_in(client, address))
    learner = Round.objects.get().learner
    assert history_of(learner).tally("all")[:2] == (1, 1)
    SummaryPart.objects.filter(name="version").update(text="4")
    assert history_of(learner).tally("all")[:2] == (1, 1)
    assert len(web.attempts_listed(client.get("/progress/"))) == 1


def test_the_drill_asks_just_the_questions_that_lost_marks(client, stranger):
    address = start(client, "last_hand")
    for number in (1, 3, 5):
        write(client, address, number)
    assert web.submit(client, f"{address}missed/").status_code == 404
    assert "Practise my mistakes" in web.text(hand_in(client, address))
    drill = web.submit(client, f"{address}missed/").url
    assert web.submit(client, f"{address}missed/").url == drill
    for question in Paper.objects.get().questions[1::2]:
        page = client.get(drill, follow=True)
        assert web.asked(page) == question
        assert web.verdict(web.solve(client, page)) == "right"
    assert client.get(drill, follow=True).status_code == 200
    assert web.submit(client, f"{address}missed/").url != drill
    assert web.submit(stranger, f"{address}missed/").status_code == 404


def test_every_result_is_reached_and_each_kind_has_its_own_trend(client):
    hand_in(client, start(client, "waits"))
    paper = new_paper(client, "last_hand")
    for _ in range(11):
        web.submit(client, web.submit(client, paper).url, {"hand_in": 1})
    trends = client.get("/exam/").context["page"].trends
    assert {key: len(bars) for key, bars in trends.items()} == {"last_hand": 11}
    hand_in(client, web.submit(client, paper).url)
    assert "Older exams" in web.text(client.get("/exam/"))
    assert [each.format for each in client.get("/exam/?page=2").context["page"].results] == [
        "waits"
    ]


def test_a_printed_paper_and_its_key_share_an_id_with_the_time_and_marks(client):
    paper = new_paper(client, "cell")
    head = f"Exam {Paper.objects.get().id.hex[:6].upper()} · 40 marks in 5 minutes"
    assert all(head in web.text(client.get(paper + side)) for side in ("print/", "key/"))


def seconds_on(number):
    return round(Draft.objects.get(question__position=number - 1).millis / 1000)


def test_time_away_from_the_desk_counts_towards_no_question(client):
    address, began = start(client, "cell"), version_now() - 200_000
    client.get(address)
    looks = [(0, 1, "arrived"), (4, 1, ""), (190, 1, "arrived"), (193, 2, ""), (195, 2, "")]
    send(client, address, *([began + 1000 * at, number, "", text] for at, number, text in looks))
    assert (seconds_on(1), seconds_on(2)) == (7, 2)


def test_without_javascript_a_question_is_timed_from_when_its_page_was_opened(client):
    address = start(client, "cell")
    web.reply(client, client.get(address), {"call": "2000", "go": "2"})
    StoredQuestion.objects.update(shown_at=F("shown_at") - timedelta(minutes=3))
    page = client.get(address)
    opened = int(web.hidden(page)["opened"]) - 6000
    web.reply(client, page, {"call": "3900", "opened": opened, "go": "3"})
    assert seconds_on(2) == 6
