from uuid import uuid4

import pytest
from django.test import Client
from django.urls import reverse

from scoring import RULE_SETS
from tests.classes.cast import person
from tests.classes.managing import at
from tests.classes.working import RIGHT, assign_pinfu, do
from tests.web import PASSWORD, filled_in, hidden, refused_fields, submit, text
from trainer.classes.models import Classroom
from trainer.classes.people.urls import urlpatterns

FIELDS = {"name": "Friday club", "rules": "tenhou", "time_zone": "Europe/Paris"}
TEACHERS_ROUTES = [
    route
    for route in urlpatterns
    if "class_id" in route.pattern.converters and route.name != "class_leave"
]


@pytest.mark.parametrize("route", TEACHERS_ROUTES, ids=lambda route: route.name)
def test_only_a_teacher_of_the_class_manages_it(route, classroom, teacher, student, outsider):
    classroom.members.update(is_managed=True)
    ids = {"class_id": classroom.id, "member_id": student.member.id, "user_id": teacher.user.pk}
    address = reverse(route.name, kwargs={name: ids[name] for name in route.pattern.converters})
    shown = teacher.get(address).status_code
    assert shown == 302 if route.name == "member_merge" else shown in (200, 405)
    for other, refusal in ((student, 404), (outsider, 404), (Client(), 302)):
        assert other.get(address).status_code == (405 if shown == 405 else refusal)
        assert submit(other, address).status_code == 404
    assert submit(teacher, address).status_code in (200, 302)


@pytest.mark.parametrize("route", ["class", "class_results", "class_leave"])
def test_a_link_leads_to_the_login_whether_or_not_the_class_exists(client, classroom, route):
    for address in (at(route, classroom), reverse(route, args=[uuid4()])):
        assert client.get(address).url == f"/accounts/login/?next={address}"
        assert client.get(address, HTTP_HX_REQUEST="true").status_code == 404


def test_the_login_leads_back_to_the_class(client, classroom, student):
    login = client.get(at("class", classroom)).url
    sent = submit(client, login, {"username": "student", "password": PASSWORD})
    assert sent.url == at("class", classroom)


def test_a_guest_opens_their_own_class_without_a_login(client, classroom, outsider):
    submit(client, f"/join/{classroom.code}/", {"name": "Ben"})
    assert client.get(at("class", classroom)).status_code == 200
    another = at("class", outsider.user.classes_taught.get())
    assert client.get(another).url == f"/accounts/login/?next={another}"


def test_removing_a_teacher_asks_first(teacher, classroom):
    mei = person("mei")
    classroom.teachers.add(mei.user)
    address = at("teacher_remove", classroom, mei.user.pk)
    assert f'href="{address}"' in teacher.get(at("class_settings", classroom)).text
    assert "Remove the teacher mei?" in text(teacher.get(address))
    assert "Stop teaching Tuesday club?" in text(mei.get(address))
    assert classroom.teachers.count() == 2


def test_each_person_sees_only_their_own_classes(teacher, student, outsider, client):
    seen = [
        "Tuesday club" in text(b.get("/classes/")) for b in (teacher, student, outsider, client)
    ]
    assert seen == [True, True, False, False]


def test_creating_a_class_needs_an_account(client, db):
    assert submit(client, "/classes/new/", FIELDS).url.startswith("/accounts/login/")
    assert not Classroom.objects.exists()


def test_a_form_sent_twice_creates_one_class(teacher):
    form = {**hidden(teacher.get("/classes/new/")), **FIELDS}
    assert len({submit(teacher, "/classes/new/", form).url for _ in range(2)}) == 1
    made = teacher.user.classes_taught.get()
    assert (made.name, made.time_zone) == ("Friday club", "Europe/Paris")
    assert made.rules == RULE_SETS["tenhou"]


def test_a_class_takes_house_rules_and_the_devices_time_zone(teacher):
    teacher.cookies["zone"] = "Asia/Tokyo"
    page = teacher.get("/classes/new/")
    assert filled_in(page, "time_zone") == "Asia/Tokyo"
    teacher.post("/classes/new/", {**hidden(page), **FIELDS, "kiriage": "true"})
    assert teacher.user.classes_taught.get().rules.kiriage


@pytest.mark.parametrize("bad", [{"name": "\u3000"}, {"name": "a" * 81}, {"time_zone": "Mars"}])
def test_a_bad_field_is_named_and_no_class_is_made(teacher, bad):
    page = submit(teacher, "/classes/new/", {**FIELDS, **bad, "batch": uuid4()})
    assert refused_fields(page) == list(bad)
    assert not Classroom.objects.exists()


def test_a_teacher_changes_the_name_and_rules(teacher, classroom):
    other = next(name for name in RULE_SETS if name != "tenhou")
    submit(teacher, at("class_settings", classroom), {**FIELDS, "rules": other})
    classroom.refresh_from_db()
    assert (classroom.name, classroom.rules) == ("Friday club", RULE_SETS[other])


def test_a_co_teacher_can_take_over_but_the_last_teacher_stays(teacher, classroom):
    mei = person("mei")
    submit(teacher, at("teacher_add", classroom), {"username": " ＭＥＩ "})
    submit(mei, at("teacher_remove", classroom, teacher.user.pk))
    assert teacher.get(at("class_settings", classroom)).status_code == 404
    page = submit(mei, at("teacher_remove", classroom, mei.user.pk), follow=True)
    assert "A class needs a teacher" in text(page)
    assert classroom.teachers.get() == mei.user


@pytest.mark.parametrize(
    ("username", "cause"), [("nobody", "No account"), ("student", "came from")]
)
def test_a_co_teacher_needs_an_account_of_their_own(teacher, classroom, student, username, cause):
    classroom.members.update(is_managed=True)
    assert cause in text(submit(teacher, at("teacher_add", classroom), {"username": username}))
    assert classroom.teachers.count() == 1


def test_an_archived_class_takes_nobody_until_restored(teacher, classroom, client):
    link = f"/join/{classroom.code}/"
    submit(teacher, at("class_archive", classroom))
    assert submit(client, link, {"name": "Ben"}).status_code == 403
    page = submit(
        teacher, at("students_add", classroom), {"names": "Ben", "confirm": ""}, follow=True
    )
    assert "nothing was changed" in text(page)
    assert not classroom.members.exists()
    submit(teacher, at("class_archive", classroom), {"restore": ""})
    submit(client, link, {"name": "Ben"})
    assert classroom.members.count() == 1


@pytest.mark.parametrize("is_shared", [False, True])
def test_a_class_goes_with_its_last_teachers_account(teacher, classroom, student, is_shared):
    do(assign_pinfu(classroom), student.member, RIGHT)
    if is_shared:
        classroom.teachers.add(person("mei").user)
    assert submit(teacher, "/accounts/delete/", {"password": PASSWORD}).url == "/"
    assert Classroom.objects.exists() == is_shared
    assert student.user.attempts.count() == 1
