from uuid import UUID

import pytest
from django.urls import reverse

from tests.classes.cast import assign
from tests.web import link_named, on_sheet, text
from trainer.asking.drill_form import drill_query
from trainer.teaching.sources.drill import drill_keys

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("route", ["assignment_sheet", "assignment_key", "projector"])
def test_only_the_teacher_sees_an_assignments_questions(
    route, classroom, teacher, student, outsider, client
):
    address = reverse(route, args=[assign(classroom).id])
    statuses = [who.get(address).status_code for who in (teacher, student, outsider, client)]
    assert statuses == [200, 404, 404, 302]


@pytest.mark.parametrize(
    "address",
    [
        "/worksheet/?seed=1",
        "/worksheet/key/?seed=1",
        "/hand/projector/?hand=123456m22345p67s&win=8s&seat=S&round=E&tsumo=1",
    ],
)
def test_drills_and_hands_are_open_to_all(address, teacher, student, outsider, client):
    assert {who.get(address).status_code for who in (teacher, student, outsider, client)} == {200}


@pytest.mark.parametrize("drill", drill_keys())
def test_a_sheet_has_a_blank_for_each_box_and_its_key_the_same_questions(client, drill):
    sheet = client.get(f"/worksheet/?drill={drill}&count=4&seed=7")
    key = client.get(link_named(sheet, "Answer key"))
    questions = on_sheet(sheet)
    assert on_sheet(key) == questions
    blanks = sheet.text.count("<dd></dd>") + sheet.text.count('class="ticks"')
    assert blanks == sum(len(question.boxes) for question in questions)
    assert 'class="worked"' not in sheet.text
    assert key.text.count('class="worked"') >= 4


def test_the_key_gives_the_payment_and_the_sheet_does_not(client):
    query = "?drill=table&han=3&fu=30&dealer=0&tsumo=0&count=1&seed=1"
    assert "3,900" in text(client.get(f"/worksheet/key/{query}"))
    assert "3,900" not in text(client.get(f"/worksheet/{query}"))


def test_a_sheet_without_a_seed_gets_an_address_that_reprints_it(client):
    address = client.get("/worksheet/?drill=call&count=３").url
    first, again = (on_sheet(client.get(address)) for _ in range(2))
    assert first == again
    assert len(first) == 3


@pytest.mark.parametrize(
    ("query", "cause"), [("count=61", "60"), ("seed=x", "Sheet number"), ("drill=x", "Drill")]
)
def test_bad_settings_are_refused_with_their_cause(client, query, cause):
    page = text(client.get(f"/worksheet/?{query}"))
    assert "These settings do not work" in page
    assert cause in page


def test_an_assignments_key_matches_its_sheet_and_no_public_key(classroom, teacher):
    assignment = assign(classroom, id=UUID(int=7))
    sheet = teacher.get(reverse("assignment_sheet", args=[assignment.id]))
    questions = on_sheet(sheet)
    assert on_sheet(teacher.get(link_named(sheet, "Answer key"))) == questions
    public = teacher.get(f"/worksheet/key/?{drill_query(assignment.source)}&count=3&seed=7")
    assert not set(on_sheet(public)) & set(questions)
