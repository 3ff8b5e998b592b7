"""Saving a hand, its note, who may see it, and what becomes of it with an account."""

import csv
import io
import json
from dataclasses import replace

import pytest
from django.core.exceptions import ValidationError

from scoring import RULE_SETS, Rules, Win, score
from tests import web
from tests.classes.working import THIRTY_FU, assign_pinfu, do
from tests.hands.keeping import DRAGONS, PINFU, TANYAO, save, write_note
from trainer.accounts.models import User
from trainer.asking.explaining import Explanation
from trainer.hands.models import SavedHand
from trainer.hands.saving import save_hand
from trainer.hosting.purging import purge
from trainer.rounds.models import Attempt
from trainer.teaching.links import permanent_query


def test_a_visitor_saves_a_hand_from_its_public_page_once(client):
    page = client.get(f"/hand/?{permanent_query(PINFU)}")
    first, second = (client.post("/hands/save/", web.hidden(page)) for _ in range(2))
    hand = SavedHand.objects.get()
    assert first["Location"] == second["Location"] == f"/hands/{hand.id}/"
    assert (hand.score.win, hand.score.rules, hand.missed_at) == (PINFU.win, PINFU.rules, None)
    assert web.text(client.get("/hands/")).count("This hand is saved") == 1


def test_the_same_tiles_under_house_rules_are_another_hand(client):
    house = PINFU.rules.changed({"kiriage": False})
    assert save(client) != save(client, score(PINFU.win, house))
    assert SavedHand.objects.latest("saved_at").score.rules.changes == {"kiriage": False}


@pytest.mark.parametrize(("typed", "is_missed"), [(web.EXAMPLE_1, False), (THIRTY_FU, True)])
def test_a_verdict_saves_its_hand_in_place(client, typed, is_missed):
    reply = client.post("/hands/save/", web.hidden(web.answer(client, typed=typed)), **web.HTMX)
    hand = SavedHand.objects.get()
    assert web.link(reply, "data-saved") == f"/hands/{hand.id}/#note"
    assert (hand.score.win, bool(hand.missed_at)) == (PINFU.win, is_missed)


def test_a_question_without_a_hand_has_no_save(client):
    verdict = web.solve(client, client.get("/practice/?drill=table"))
    assert web.verdict(verdict) == "right"
    assert "data-save" not in verdict.text


def test_a_teachers_view_and_a_held_mark_have_no_save(classroom, student):
    do(assign_pinfu(classroom), student.member, THIRTY_FU)
    attempt = Attempt.objects.get()
    assert Explanation(attempt, is_own=True).query_to_save
    assert not Explanation(attempt).query_to_save
    attempt.question.round.is_revealed = False
    assert not Explanation(attempt, is_own=True).query_to_save


@pytest.mark.parametrize("query", ["", "hand=123m&win=1m", "hand=1479m1479p147s12z&win=3z&seat=E"])
def test_a_bad_hand_is_refused_and_makes_no_guest(client, query):
    response = web.submit(client, "/hands/save/", {"query": query})
    assert (response.status_code, User.objects.count()) == (400, 0)
    assert "This hand is not saved" in web.text(response)


def test_at_the_limit_only_a_saved_hand_can_be_saved(client, monkeypatch):
    monkeypatch.setattr("trainer.hands.saving.MOST_HANDS", 1)
    assert save(client) == save(client)
    refused = web.submit(client, "/hands/save/", {"query": permanent_query(TANYAO)})
    assert "You can keep up to 1 hands" in web.text(refused)
    assert web.link_named(refused, "See the hand") == f"/hand/?{permanent_query(TANYAO)}"
    with pytest.raises(ValidationError):
        save_hand(User.objects.get(), TANYAO)


def test_saving_again_keeps_the_first_note_and_miss(account):
    first = save_hand(account, PINFU, "East 1", is_missed=True)
    again = save_hand(account, PINFU, "South 2", is_missed=True)
    assert (again.id, again.note, again.missed_at) == (first.id, "East 1", first.missed_at)


def test_a_note_is_edited_and_stays_text(client):
    address = save(client)
    for _ in range(2):
        page = write_note(client, address, "<b>two</b>\r\nlines")
    assert (page.status_code, SavedHand.objects.get().note) == (200, "<b>two</b>\nlines")
    assert "<b>two" not in page.text + client.get("/hands/").text
    write_note(client, address, "", was="<b>two</b>\r\nlines")
    assert SavedHand.objects.get().note == ""


def test_a_long_note_comes_back_with_the_reason(client):
    address = save(client)
    refused = write_note(client, address, "あ" * 501)
    assert "up to 500 characters. This one has 501." in web.text(refused)
    assert "あ" * 501 in refused.text
    assert write_note(client, address, "あ" * 500).status_code == 200


def test_a_second_tab_overwrites_a_note_only_after_showing_it(client):
    address = save(client)
    write_note(client, address, "100% first")
    refused = write_note(client, address, "second")
    assert "replace it: 100% first" in web.text(refused)
    assert SavedHand.objects.get().note == "100% first"
    client.post(address, {**web.hidden(refused), "note": "second"})
    assert SavedHand.objects.get().note == "second"


def test_sharing_gives_the_public_page_without_the_note(client, stranger):
    shared = web.link(write_note(client, save(client), "secret"), "data-share")
    assert shared == f"/hand/?{permanent_query(PINFU)}"
    assert "secret" not in stranger.get(shared).text


def test_nobody_else_sees_or_changes_a_hand(teacher, student, stranger):
    address = save(student)
    write_note(student, address, "secret")
    for other in (teacher, stranger):
        for page in ("", "answer/", "vary/?change=win", "similar/", "sheet/"):
            assert other.get(address + page).status_code == 404
        assert write_note(other, address, "mine", was="secret").status_code == 404
        web.submit(other, f"{address}delete/")
        assert address not in other.get("/hands/").text
        assert other.get("/hands/sheet/")["Location"] == "/hands/"
        assert "secret" not in web.download(other.get("/hands/export.csv"))
    assert SavedHand.objects.get().note == "secret"


def test_deleting_twice_deletes_that_hand_and_keeps_its_answers(client):
    address, kept = save(client), save(client, TANYAO)
    web.answer(client, f"{address}answer/")
    for _ in range(2):
        assert web.submit(client, f"{address}delete/")["Location"] == "/hands/"
    assert (SavedHand.objects.get().get_absolute_url(), Attempt.objects.count()) == (kept, 1)
    assert "This hand was deleted" in web.text(client.get(address))


def test_the_list_has_pages_of_twenty_with_a_fixed_number_of_queries(student):
    save(student)
    queries = web.queries_of(student, "/hands/")
    for honba in range(1, 21):
        save_hand(student.user, score(replace(PINFU.win, honba=honba), PINFU.rules))
    assert web.queries_of(student, "/hands/") == queries
    assert web.count_on_sheet(student.get("/hands/sheet/")) == 20
    older = student.get(web.link_named(student.get("/hands/"), "Older"))
    assert web.on_sheet(student.get(web.link_named(older, "Print these hands")))[0].win == PINFU.win


def test_a_guests_hands_join_their_new_account(client):
    address = save(client)
    web.sign_up(client)
    assert client.get(address).status_code == 200
    assert SavedHand.objects.get().learner.username == "aki"


def test_a_hand_that_guest_and_account_both_have_keeps_both_notes(client, account):
    save_hand(account, PINFU, "old")
    write_note(client, save(client, missed=1), "new")
    save(client, TANYAO)
    web.log_in(client)
    hands = account.saved_hands.order_by("saved_at")
    assert [(h.note, bool(h.missed_at)) for h in hands] == [("old\nnew", True), ("", False)]


def test_a_student_is_asked_before_taking_a_guests_hands(client, student):
    save(client)
    asked = client.get(web.log_in(client, "student")["Location"])
    assert "They saved 1 hand." in web.text(asked)
    assert not student.user.saved_hands.exists()


def test_a_guest_with_only_a_hand_outlasts_the_purge_until_they_delete_it_all(client, wait):
    save(client)
    wait(days=30)
    assert purge()["guests"] == 0
    web.submit(client, "/accounts/delete/")
    assert (SavedHand.objects.count(), User.objects.count()) == (0, 0)


def test_the_export_has_each_hand_with_its_note_as_text(client):
    write_note(client, save(client, missed=1), "=1+1")
    save(client, score(DRAGONS.win, RULE_SETS["tenhou"]))
    first, second = csv.DictReader(io.StringIO(web.download(client.get("/hands/export.csv"))))
    assert (first["note"], first["right"], second["right"]) == ("'=1+1", "0", "")
    assert first["link"] == f"http://testserver/hand/?{permanent_query(PINFU)}"
    record = json.loads(second["hand"])
    assert Win.from_dict(record) == DRAGONS.win
    assert Rules.from_value(record["rules"]) == RULE_SETS["tenhou"]


@pytest.mark.parametrize("address", ["/more/", "/progress/", "/practice/drills/"])
def test_my_hands_is_linked(client, address):
    assert web.link_named(client.get(address), "My hands") == "/hands/"
    web.answer(client)
    assert web.link_named(client.get(address), "My hands") == "/hands/"
