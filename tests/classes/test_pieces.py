"""Long work for a class is done a piece in each request, and shows no figure until it is whole."""

from http import HTTPStatus

import pytest
from django.urls import reverse

from tests import web
from tests.classes.cast import assign
from tests.classes.looking import on_screen, printed
from tests.classes.working import RIGHT, THIRTY_FU, assign_pinfu, do, enrol
from trainer.classes.marks import summaries
from trainer.classes.models import ClassSummary, OwnHands, Work, WorkSummary
from trainer.classes.showing import own_hands
from trainer.teaching.history import History

STUDENTS = 5


@pytest.fixture
def homework(classroom):
    assignment = assign_pinfu(classroom, 4, tries=2)
    for number in range(STUDENTS):
        answers = [THIRTY_FU] * number + [RIGHT] * (STUDENTS - number)
        do(assignment, enrol(classroom, f"Student {number}"), *answers[:3])
    return assignment


def in_pieces(monkeypatch):
    """Forgets every summary, and makes a piece two students' worth."""
    monkeypatch.setattr(summaries, "ANSWERS_A_PIECE", 20)
    ClassSummary.objects.all().delete()
    WorkSummary.objects.all().delete()


def followed(teacher, address):
    """What each page on the way says is done, and the last page."""
    counts = []
    while (page := teacher.get(address)).status_code == HTTPStatus.ACCEPTED:
        assert page["Refresh"] == f"0; url={address}"
        assert "<table" not in page.text
        counts += web.texts(page, r'<label for="done">(.*?)</label>')
        assert len(counts) <= STUDENTS
    return [each.removeprefix("Students so far: ") for each in counts], page


@pytest.mark.parametrize(
    "route", ["class_results", "class_skills", "class_path", "assignment_skills"]
)
def test_results_made_in_pieces_are_those_made_at_once(teacher, homework, monkeypatch, route):
    of = homework.classroom if route.startswith("class") else homework
    address = reverse(route, args=[of.id])
    counts, at_once = followed(teacher, address)
    assert counts == []
    in_pieces(monkeypatch)
    counts, page = followed(teacher, address)
    assert counts == ["2 of 5", "4 of 5"]
    assert web.text(page) == web.text(at_once)


def test_answers_that_are_summed_up_are_not_read_again(teacher, homework, monkeypatch):
    addresses = [
        reverse("class_skills", args=[homework.classroom_id]),
        reverse("assignment_skills", args=[homework.id]),
    ]
    before = [web.text(teacher.get(address)) for address in addresses]
    do(homework, homework.classroom.members.first(), THIRTY_FU)
    learn, read = History.learn, []
    monkeypatch.setattr(History, "learn", lambda *given: read.append(learn(*given)))
    for address, old in zip(addresses, before, strict=True):
        assert web.text(teacher.get(address)) != old
    assert len(read) == len(addresses)


def test_a_summary_of_an_earlier_version_is_made_again(teacher, homework):
    address = reverse("class_skills", args=[homework.classroom_id])
    before = web.text(teacher.get(address))
    ClassSummary.objects.update(parts={"version": "1"})
    assert web.text(teacher.get(address)) == before


def test_a_mark_sheet_that_miscounts_cannot_keep_the_page_loading(teacher, homework, monkeypatch):
    in_pieces(monkeypatch)
    Work.objects.update(answers=9)
    _counts, page = followed(teacher, reverse("class_results", args=[homework.classroom_id]))
    assert page.status_code == HTTPStatus.OK


def test_a_page_that_refreshes_keeps_its_figures_until_new_ones_are_whole(
    teacher, homework, monkeypatch
):
    in_pieces(monkeypatch)
    address = reverse("class_results", args=[homework.classroom_id], query={"seen": "old"})
    replies = [teacher.get(address, **web.HTMX) for _ in range(3)]
    assert [each.status_code for each in replies] == [204, 204, 200]
    assert "unfinished" in replies[0]["HX-Trigger"]


def test_an_outsider_gets_no_work_done(outsider, homework, monkeypatch):
    in_pieces(monkeypatch)
    assert outsider.get(reverse("assignment_skills", args=[homework.id])).status_code == 404
    assert not WorkSummary.objects.exists()


def test_one_students_page_never_waits(teacher, homework, monkeypatch):
    in_pieces(monkeypatch)
    monkeypatch.setattr(summaries, "ANSWERS_A_PIECE", 1)
    ids = [homework.classroom_id, homework.classroom.members.first().id]
    assert "Forecast:" in web.text(teacher.get(reverse("member_manage", args=ids)))


def test_sheets_are_dealt_in_pieces_and_each_only_once(teacher, student, classroom, monkeypatch):
    monkeypatch.setattr(own_hands, "DEALING_A_PIECE", 1)
    assignment = assign(classroom)
    for name in ("Ben", "Cho"):
        enrol(classroom, name)
    address = reverse("class_sheets", args=[assignment.id], query={"batch": 1})
    assert "Students so far: 1 of 3" in web.text(teacher.get(address))
    first = list(OwnHands.objects.get().questions)
    assert on_screen(student, assignment) == first  # they start meanwhile
    assert followed(teacher, address)[0] == ["2 of 3"]
    sheets = printed(teacher, "class_keys", assignment)
    assert (list(sheets), sheets["Aki"]) == (["Aki", "Ben", "Cho"], first)
