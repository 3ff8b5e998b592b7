"""A learner's file carries their progress to another account, and nothing that it should not."""

import gzip
from datetime import timedelta

from django.utils import timezone

from tests import web
from tests.classes.working import RIGHT, THIRTY_FU, assign_pinfu, do, enrol
from tests.exams import sitting
from tests.games import playing
from tests.hands.keeping import save, write_note
from tests.path import walking
from tests.privacy.moving import (
    download,
    everything,
    file_of,
    load,
    miss_every_drill,
    records,
    standing,
)
from trainer.accounts.models import User
from trainer.classes.models import Work
from trainer.exams.models import Paper
from trainer.games.models import Game
from trainer.hands.models import SavedHand
from trainer.rounds.models import Attempt, FinishedSteps, Round, StoredQuestion
from trainer.rounds.recording import history_of, outdate_histories
from trainer.teaching.sources.drill import drill_keys

NOTHING_NEW = "Everything in this file is already here."


def newest():
    return User.objects.latest("pk")


def moved(content):
    return [each for each in records(content) if each.get("type") != "about"]


def test_the_pages_of_the_copy_equal_those_of_the_source(learner, stranger):
    source = newest()
    FinishedSteps.objects.create(learner=source, keys=["pinfu"])
    outdate_histories([source.pk])
    said = web.text(load(stranger, download(learner)))
    assert f"New answers: {source.attempts.count()}. Hands: 1. Games: 1. Exams: 1." in said
    assert history_of(newest()).tallies == history_of(source).tallies != {}
    assert history_of(newest()).knowledge == history_of(source).knowledge
    assert "pinfu" in web.steps_done(stranger.get("/learn/"))
    for pages in (copy := standing(stranger), own := standing(learner)):
        pages["/"] = [each.partition("Time left")[0] for each in pages["/"]]
    assert copy == own
    assert moved(download(stranger)) == moved(download(learner))


def test_every_kind_of_question_moves_with_its_marks(client, account, stranger):
    web.log_in(client)
    miss_every_drill(account)
    load(stranger, download(client))
    assert newest().attempts.count() == len(drill_keys())
    assert moved(download(stranger)) == moved(download(client))


def test_loading_again_changes_nothing_anywhere(learner, stranger):
    content = download(learner)
    load(stranger, content)
    web.sign_up(stranger)
    standing(learner), standing(stranger)
    before = everything()
    for browser in (learner, stranger):
        for each in (content, download(stranger), gzip.decompress(content)):
            assert NOTHING_NEW in web.text(load(browser, each))
    assert everything() == before


def test_loading_leaves_the_rows_of_the_source_alone(learner, stranger):
    content, before = download(learner), everything()
    load(stranger, content)
    after = everything()
    assert [row for table in before for row in before[table] if row not in after[table]] == []


def test_a_later_file_adds_only_what_is_new(learner, stranger):
    source, game, hand = newest(), playing.latest(), SavedHand.objects.get()
    load(stranger, first := download(learner))
    kept = set(newest().attempts.values_list("id", flat=True))
    step = source.rounds.get(origin_key="step", finished_at=None).get_absolute_url()
    while "data-continue" not in (page := learner.get(step, follow=True)).text:
        web.solve(learner, page)
    web.solve(learner, learner.get("/practice/", follow=True))
    write_note(learner, hand.get_absolute_url(), f"{hand.note}, always", hand.note)
    seen = web.hidden(learner.get(game.get_absolute_url()))
    learner.post(f"{game.get_absolute_url()}enter/", {**seen, **playing.RON, "han": 2})
    said = web.text(load(stranger, download(learner)))
    assert f"New answers: {source.attempts.count() - len(kept)}. Hands: 1. Games: 1." in said
    assert kept < set(newest().attempts.values_list("id", flat=True))
    assert NOTHING_NEW in web.text(load(stranger, first))
    assert moved(download(stranger)) == moved(download(learner))
    assert standing(stranger)["/learn/"] == standing(learner)["/learn/"]


def test_a_file_merges_with_an_accounts_own_answers_and_settings(learner, stranger, account):
    count = Attempt.objects.count()
    web.log_in(stranger)
    web.answer(stranger)
    web.submit(stranger, "/accounts/", {"rules": "jpml"})
    write_note(stranger, save(stranger), "Mine")
    load(stranger, download(learner))
    account.refresh_from_db()
    assert account.attempts.count() == count + 1
    assert (account.notes["preferences"]["theme"], account.notes["aim"]["goal"]) == ("", "table")
    assert account.saved_hands.get().note == "Mine\nPinfu is 20 fu by tsumo"
    assert "mangan-ron" in web.steps_done(stranger.get("/learn/"))


def test_a_round_that_went_two_ways_keeps_the_answers_of_both(client, stranger):
    walking.walk_as(client, walking.FIRST, [True])
    source = newest()
    load(stranger, download(client))
    for browser, user in ((client, source), (stranger, newest())):
        web.solve(browser, browser.get(user.rounds.get().get_absolute_url(), follow=True))
    for _ in range(2):
        load(client, download(stranger))
        load(stranger, download(client))
    assert (source.attempts.count(), newest().attempts.count()) == (3, 3)
    for attempt in source.attempts.all():
        assert web.verdict(client.get(f"/attempts/{attempt.id}/")) == "right"


def test_homework_finished_elsewhere_is_no_mark(classroom, student, teacher, stranger):
    do(assign_pinfu(classroom), student.member, THIRTY_FU)
    load(stranger, download(student))
    address = newest().rounds.get().get_absolute_url()
    for _ in range(2):
        web.solve(stranger, stranger.get(address, follow=True))
    gradebook = f"/classes/{classroom.id}/gradebook.csv"
    before = web.download(teacher.get(gradebook)), list(Work.objects.values())
    assert "New answers: 2." in web.text(load(student, download(stranger)))
    assert (web.download(teacher.get(gradebook)), list(Work.objects.values())) == before
    assert Attempt.objects.filter(question__round__work__isnull=False).count() == 1
    assert not Work.objects.get().round.finished_at


def test_a_game_that_others_keep_is_copied_and_not_changed(client, stranger):
    playing.start(client)
    playing.join(stranger)
    lines = records(download(stranger))
    (game,) = (each for each in lines if each.get("type") == "game")
    game |= {"names": list("WXYZ"), "changed_at": (timezone.now() + timedelta(1)).isoformat()}
    for _ in range(2):
        load(stranger, file_of(lines))
    assert sorted(each.names[0] for each in Game.objects.all()) == ["Aki", "W"]
    assert Game.objects.get(owner=newest()).keepers.count() == 1


def test_held_marks_are_not_in_the_file_until_they_show(classroom, student, stranger, wait):
    do(assign_pinfu(classroom, holds_feedback=True), student.member, THIRTY_FU, RIGHT, RIGHT)
    assert "not shown yet" in web.text(student.get("/privacy/"))
    content = download(student)
    (held,) = records(content, "held")
    assert held.keys() == {"type", "title", "started_at", "typed"}
    assert (held["typed"], records(content, "round")) == ([[THIRTY_FU], [RIGHT], [RIGHT]], [])
    wait(days=8)
    assert "New answers: 3." in web.text(load(stranger, download(student)))


def test_an_open_try_gives_away_neither_its_answer_nor_the_next(classroom, student, stranger):
    do(assign_pinfu(classroom, tries=2), student.member, THIRTY_FU)
    content = download(student)
    ((question,),) = (each["questions"] for each in records(content, "round"))
    assert question["answers"][0]["marks_data"] == [3, False, [], None, "", 0, False]
    load(stranger, content)
    assert newest().attempts.get().marks.items == student.user.attempts.get().marks.items


def test_a_paper_under_way_is_not_in_the_file(client, stranger):
    address = sitting.start(client)
    sitting.write(client, address, 1)
    content = download(client)
    assert [each["type"] for each in records(content)[1:]] == ["about", "settings", "held", "end"]
    assert records(content, "held")[0]["typed"][0] == [
        StoredQuestion.objects.get(position=0).drafted
    ]
    sitting.hand_in(client, address)
    load(stranger, download(client))
    assert Round.objects.get(learner=newest()).sitting.paper == Paper.objects.get(owner=newest())


def test_the_file_has_their_own_details_and_no_secret(classroom, student, client):
    student.member.school_id = "S-1042"
    student.member.save()
    assignment = assign_pinfu(classroom)
    do(assignment, student.member, RIGHT)
    do(assignment, enrol(classroom, "Classmate"), RIGHT)
    text = gzip.decompress(download(student)).decode()
    assert "S-1042" in text
    student.user.refresh_from_db()
    for secret in (student.user.password, "Classmate", "teacher", classroom.code):
        assert secret not in text
    web.answer(client)
    assert newest().guest_key not in gzip.decompress(download(client)).decode()


def test_no_transaction_grows_with_endless_practice(client, stranger, monkeypatch):
    monkeypatch.setattr("trainer.privacy.gathering._QUESTIONS_A_LINE", 2)
    for _ in range(5):
        web.answer(client, "/practice/")
    content = download(client)
    assert [len(each["questions"]) for each in records(content, "round")] == [2, 2, 1]
    load(stranger, content)
    assert newest().rounds.get().questions.count() == 5
