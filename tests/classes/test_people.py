from dataclasses import replace
from uuid import uuid4

import pytest
from django.test import Client
from django.utils import timezone

from tests.classes.conftest import assign
from tests.web import PASSWORD, hidden, log_in, sign_up, solve, submit, text
from trainer.accounts.models import Tally, User
from trainer.accounts.throttle import client_address
from trainer.classes import cards, codes
from trainer.classes.models import Classroom, Work


def send(browser, classroom, path, **data):
    return submit(browser, f"/classes/{classroom.id}/{path}/", data, follow=True)


def join(browser, classroom, name="Mei"):
    return submit(browser, f"/join/{classroom.code}/", {"name": name}, follow=True)


def begin(browser, assignment):
    return submit(browser, f"/classes/assignments/{assignment.id}/start/", follow=True)


def make_cards(teacher, classroom, names="Aki"):
    return send(teacher, classroom, "students/add", names=names, confirm="").context["cards"]


def logs_in(card):
    return log_in(Client(), card.username, card.password).status_code == 302


def test_a_class_is_created_once_with_its_house_rules(teacher):
    teacher.cookies["zone"] = "Asia/Tokyo"
    page = teacher.get("/classes/new/")
    assert page.context["form"]["time_zone"].value() == "Asia/Tokyo"
    kiriage = page.context["form"].fields["kiriage"].choices
    for spelling, _ in kiriage[1:]:
        data = {
            **hidden(page),
            "name": spelling,
            "rules": "tenhou",
            "time_zone": "UTC",
            "kiriage": spelling,
        }
        assert teacher.post("/classes/new/", data).url == teacher.post("/classes/new/", data).url
    assert sorted(c.rules_data["kiriage"] for c in teacher.user.classes_taught.all()) == [
        False,
        True,
    ]


def test_settings_are_saved(teacher, classroom):
    send(teacher, classroom, "settings", name="Friday", rules="wrc-2025", time_zone="Europe/Paris")
    saved = Classroom.objects.get()
    assert (saved.name, saved.rules.base, saved.time_zone) == ("Friday", "wrc-2025", "Europe/Paris")


def test_co_teachers_come_and_go_but_never_the_last(teacher, classroom, outsider):
    assert "No account has" in text(send(teacher, classroom, "teachers", username="nobody"))
    send(teacher, classroom, "teachers", username=" Ｏutsider ")
    send(teacher, classroom, f"teachers/{teacher.user.pk}/remove")
    assert "needs a teacher" in text(
        send(outsider, classroom, f"teachers/{outsider.user.pk}/remove")
    )
    assert classroom.teachers.get() == outsider.user


def test_a_class_goes_with_its_last_teacher_and_students_keep_their_rounds(
    teacher, classroom, student, outsider
):
    begin(student, assign(classroom))
    classroom.teachers.add(outsider.user)
    outsider.user.delete()
    assert Classroom.objects.get() == classroom
    submit(teacher, "/accounts/delete/", {"password": PASSWORD})
    assert not Classroom.objects.exists()
    assert student.user.rounds.count() == 1


@pytest.mark.parametrize(
    ("path", "shut", "reopen"), [("code", "close", "open"), ("archive", "archive", "restore")]
)
def test_nobody_joins_a_closed_or_archived_class(teacher, classroom, client, path, shut, reopen):
    send(teacher, classroom, path, **{shut: ""})
    assert "not taking new students" in text(join(client, classroom))
    send(teacher, classroom, path, **{reopen: ""})
    join(client, classroom)
    assert classroom.members.get().student.is_guest


def test_a_replaced_code_stops_working(teacher, classroom, client):
    send(teacher, classroom, "code", replace="")
    assert "No class has that code" in text(join(client, classroom))


def test_the_link_uses_the_public_address(teacher, classroom, settings):
    settings.PUBLIC_URL = "https://example.org"
    assert (
        f"https://example.org/join/{classroom.code}/"
        in teacher.get(f"/classes/{classroom.id}/students/").text
    )


def test_one_guesser_is_stopped_without_their_classmates(classroom, client, stranger):
    statuses = [client.get("/join/22222222/").status_code for _ in range(21)]
    assert statuses == [404] * 20 + [429]
    assert client.get(f"/join/{classroom.code}/").status_code == 429
    assert stranger.get(f"/join/{classroom.code}/").status_code == 200


def test_an_address_is_stopped_for_a_while(classroom, monkeypatch):
    monkeypatch.setattr(codes, "BY_ADDRESS", replace(codes.BY_ADDRESS, limit=2))
    assert [Client().get("/join/22222222/").status_code for _ in range(3)] == [404, 404, 429]
    link = f"/join/{classroom.code}/"
    assert Client().get(link, REMOTE_ADDR="192.0.2.1").status_code == 200
    Tally.objects.update(expires_at=timezone.now())
    assert Client().get(link).status_code == 200


def test_a_forwarded_address_counts_only_behind_a_proxy(rf, settings):
    request = rf.get("/", headers={"X-Forwarded-For": "192.0.2.1, 2001:db8::7"})
    assert client_address(request) == "127.0.0.1"
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    assert client_address(request) == "2001:db8::"


def test_a_guest_takes_their_place_and_work_to_a_new_account(classroom, client):
    join(client, classroom)
    begin(client, assign(classroom))
    sign_up(client)
    work = Work.objects.get()
    assert work.member.student.username == work.round.learner.username == "aki"


def test_a_guests_work_merges_with_a_members(classroom, student, client):
    answered, opened, untouched = (assign(classroom) for _ in range(3))
    solve(student, begin(student, answered))
    kept = Work.objects.get()
    begin(student, opened)
    join(client, classroom)
    for assignment in (answered, opened, untouched):
        solve(client, begin(client, assignment))
    moved = list(Work.objects.exclude(member=student.member).exclude(assignment=answered))
    log_in(client, "student")
    assert set(classroom.members.get().works.all()) == {kept, *moved}


def test_leaving_or_removal_keeps_history(teacher, classroom, student, client):
    join(client, classroom)
    assignment = assign(classroom)
    for browser in (student, client):
        solve(browser, begin(browser, assignment))
    send(client, classroom, "leave")
    send(teacher, classroom, f"students/{student.member.id}/remove")
    assert not classroom.members.exists()
    assert User.objects.filter(attempts__isnull=False).count() == 2


def test_a_student_is_renamed(teacher, classroom, student):
    send(teacher, classroom, f"students/{student.member.id}/manage", name=" 山田\u3000秋 ")
    assert classroom.members.get().name == "山田 秋"


def test_confirming_twice_gives_the_same_cards(teacher, classroom):
    preview = send(teacher, classroom, "students/add", names="Aki\nAki\n山田")
    assert not classroom.members.exists()
    first, second = (
        send(teacher, classroom, "students/add", **hidden(preview), confirm="") for _ in range(2)
    )
    made = first.context["cards"]
    assert made == second.context["cards"]
    assert [card.name for card in made] == ["Aki", "Aki (2)", "山田"]
    assert classroom.members.count() == 3
    assert "no-store" in first["Cache-Control"]
    assert all(logs_in(card) for card in made)
    assert not User.objects.filter(password__startswith="pbkdf2").exists()


def test_a_class_holds_500_however_they_join(teacher, classroom, client, monkeypatch):
    monkeypatch.setattr(cards, "_ITERATIONS", 1)
    refused = send(teacher, classroom, "students/add", names="Aki\n" * 501, confirm="")
    assert "at most 500" in text(refused)
    assert "Aki\n" * 501 in refused.text
    assert len({card.username for card in cards.enrol(classroom, ["Aki"] * 500, uuid4())}) == 500
    full = join(client, classroom)
    assert "class is full" in text(full)
    assert 'value="Mei"' in full.text


@pytest.mark.parametrize(
    "names", ["", "\u3000\n", "Name", "x" * 81, "a\0b", "a\n" * 70_000], ids=range(6)
)
def test_a_bad_list_is_explained(teacher, classroom, names):
    assert send(teacher, classroom, "students/add", names=names, confirm="").context["form"].errors
    assert not classroom.members.exists()


def test_a_reset_replaces_the_password_and_lifts_a_lock(teacher, classroom, client):
    [old] = make_cards(teacher, classroom)
    for _ in range(8):
        log_in(client, old.username, "wrong")
    assert not logs_in(old)
    [new] = send(teacher, classroom, f"students/{classroom.members.get().id}/reset").context[
        "cards"
    ]
    assert (logs_in(old), logs_in(new)) == (False, True)


def test_changing_the_password_takes_the_account_over(teacher, classroom, client):
    [card] = make_cards(teacher, classroom)
    log_in(client, card.username, card.password)
    assert "until you choose your own" in text(client.get("/classes/"))
    new = {"new_password1": PASSWORD, "new_password2": PASSWORD}
    submit(client, "/accounts/password/", {"old_password": card.password, **new})
    assert (
        send(teacher, classroom, f"students/{classroom.members.get().id}/reset").status_code == 404
    )
    assert logs_in(card._replace(password=PASSWORD))


def test_only_unused_cards_are_replaced_together(teacher, classroom, student):
    used, lost = make_cards(teacher, classroom, "Ben\nChie")
    assert logs_in(used)
    [new] = send(teacher, classroom, "students/cards").context["cards"]
    assert (logs_in(used), logs_in(lost), logs_in(new)) == (True, False, True)
