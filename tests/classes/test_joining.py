from dataclasses import replace

import pytest
from django.test import Client
from django.utils import timezone

from tests.classes.managing import at
from tests.classes.working import RIGHT, assign_pinfu, do
from tests.web import answer, filled_in, log_in, sign_up, submit, text, texts
from trainer.accounts.models import RateCount
from trainer.classes.models import Classroom
from trainer.classes.people import codes

LINK = "/join/ABCD2345/"


@pytest.fixture(autouse=True)
def known_code(classroom):
    Classroom.objects.update(code="ABCD2345")


def join(browser, classroom, name="Ben", **more):
    assert submit(browser, LINK, {"name": name, **more}).url == classroom.get_absolute_url()
    return classroom.members.latest("joined_at")


@pytest.mark.parametrize(
    "typed",
    ["abcd-2345", " ABCD 2345\n", "ａｂｃｄー２３４５", f"https://example.org{LINK}?from=chat"],
)
def test_a_code_is_read_however_it_is_typed(client, typed):
    assert client.get("/join/", {"code": typed}).url == LINK


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("ABCD234O", "8 letters"), ("\0", "8 letters"), ("ABCD2346", "No class has that code")],
)
def test_a_wrong_code_is_explained_and_kept(client, typed, cause):
    page = client.get("/join/", {"code": typed})
    assert (page.status_code, filled_in(page, "code")) == (404, typed)
    assert cause in text(page)


def test_joining_twice_takes_one_seat_and_a_namesake_is_numbered(client, classroom, student):
    assert join(client, classroom, "Aki", namesake="other") == join(client, classroom, "Aki")
    assert [member.name for member in classroom.members.all()] == ["Aki", "Aki (2)"]


def test_a_teacher_does_not_join_their_own_class(teacher, classroom):
    assert submit(teacher, LINK, {"name": "Me"}).url == at("class_students", classroom)
    assert not classroom.members.exists()


def test_a_closed_code_admits_nobody_new_until_opened(teacher, classroom, student, outsider):
    submit(teacher, at("class_code", classroom), {"close": ""})
    assert submit(outsider, LINK, {"name": "Ben"}).status_code == 403
    assert student.get(LINK).url == classroom.get_absolute_url()
    submit(teacher, at("class_code", classroom), {"open": ""})
    assert join(outsider, classroom).student == outsider.user


def test_a_replaced_code_stops_working(teacher, classroom, client):
    page = submit(teacher, at("class_code", classroom), {"replace": ""}, follow=True)
    assert client.get(LINK).status_code == 404
    (link,) = texts(page, r'<a class="hint" href="[^"]*/join/[^"]*">.*?</a>')
    assert client.get(link).status_code == 200


def test_a_closed_code_stays_closed_when_replaced(teacher, classroom, client):
    for action in ("close", "replace"):
        submit(teacher, at("class_code", classroom), {action: ""})
    classroom.refresh_from_db()
    assert classroom.code not in LINK
    assert client.get(f"/join/{classroom.code}/").status_code == 403


def test_a_guesser_waits_and_their_classmates_do_not(client):
    client.get("/join/")
    for _ in range(codes.BY_BROWSER.limit):
        assert client.get("/join/ABCD2346/").status_code == 404
    assert client.get(LINK).status_code == 429
    assert Client().get(LINK).status_code == 200
    RateCount.objects.update(expires_at=timezone.now())
    assert client.get(LINK).status_code == 200


def test_guessing_without_cookies_is_throttled_by_address(monkeypatch):
    monkeypatch.setattr(codes, "BY_ADDRESS", replace(codes.BY_ADDRESS, limit=2))
    assert [Client().get("/join/ABCD2346/").status_code for _ in range(3)] == [404, 404, 429]
    assert Client(REMOTE_ADDR="192.0.2.1").get(LINK).status_code == 200


@pytest.mark.parametrize("enter", [sign_up, log_in])
def test_a_guests_history_seat_and_work_move_to_their_account(client, classroom, outsider, enter):
    answer(client)
    seat = join(client, classroom)
    do(assign_pinfu(classroom), seat, RIGHT)
    username = "ben" if enter is sign_up else "outsider"
    submit(client, enter(client, username).url, {"mine": ""})
    account = classroom.members.get(id=seat.id).student
    assert (account.username, account.attempts.count()) == (username, 2)
    assert account.rounds.contains(seat.works.get().round)


@pytest.mark.parametrize("own_answers", [None, [], [RIGHT]])
def test_a_guest_who_is_already_a_member_keeps_one_seat(client, classroom, student, own_answers):
    assignment = assign_pinfu(classroom)
    do(assignment, join(client, classroom), RIGHT, RIGHT)
    expected = assignment.works.get().round
    if own_answers is not None:
        do(assignment, student.member, *own_answers)
    if own_answers:
        expected = student.member.works.get().round
    submit(client, log_in(client, "student").url, {"mine": ""})
    assert classroom.members.get().works.get().round == expected
    assert student.user.attempts.count() == 2 + len(own_answers or [])


def test_the_link_uses_the_public_address(teacher, classroom, settings):
    settings.PUBLIC_URL = "https://example.org"
    assert f"https://example.org{LINK}" in teacher.get(at("class_students", classroom)).text


def test_only_a_member_can_leave(classroom, teacher, student, outsider, client):
    address = at("class_leave", classroom)
    for other in (teacher, outsider, client):
        assert other.get(address).status_code == (302 if other is client else 404)
        assert submit(other, address).status_code == 404
    assert student.get(address).status_code == 200
    assert classroom.members.exists()
