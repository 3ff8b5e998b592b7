"""An archived class says so, and nothing in it changes."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from tests import web
from tests.classes.cast import assign, class_of
from tests.classes.looking import answer, begin, table
from tests.classes.working import RIGHT, assign_pinfu, do, enrol
from trainer.classes.models import Classroom
from trainer.live import flow

SAYS_SO = "This class is archived. Its work and its marks cannot change."


def archive(teacher, classroom, **sent):
    web.submit(teacher, reverse("class_archive", args=[classroom.id]), sent)


def test_every_page_of_it_says_so(teacher, classroom, student):
    assignment = assign_pinfu(classroom, 1)
    do(assignment, student.member, RIGHT)
    archive(teacher, classroom)
    tabs = ("class", "live_rounds", "class_students", "class_results", "class_settings")
    for address in [
        *(reverse(t, args=[classroom.id]) for t in tabs),
        assignment.get_absolute_url(),
    ]:
        assert SAYS_SO in web.text(teacher.get(address)), address
    for thing in (classroom, assignment.works.get().round):
        assert SAYS_SO in web.text(student.get(thing.get_absolute_url()))


def test_work_under_way_stops_until_the_class_is_restored(teacher, classroom, student, wait):
    work = begin(student, assign_pinfu(classroom))
    answer(student, work, True)
    question = student.get(work)
    archive(teacher, classroom)
    marks = table(teacher, classroom)
    web.solve(student, question)
    wait(days=8)
    assert table(teacher, classroom) == marks
    assert marks[1][2:5] == ["1", "3", "Done"]
    assert "Your teacher ended this work" in web.text(student.get(work))
    archive(teacher, classroom, restore="")
    answer(student, work, True, True)
    assert table(teacher, classroom)[1][2:5] == ["3", "3", "Done late"]
    assert "ended this work" not in web.text(student.get(work))


def test_an_exam_that_it_stopped_never_says_that_time_ran_out(teacher, classroom, student, wait):
    work = begin(student, assign(classroom, paper="cell", minutes=30))
    archive(teacher, classroom)
    wait(minutes=1)
    archive(teacher, classroom, restore="")
    page = web.text(student.get(work))
    assert "Your teacher ended this work" in page
    assert "ran out" not in page


def test_it_ends_a_live_round(teacher, classroom):
    live = flow.start(classroom)
    archive(teacher, classroom)
    live.refresh_from_db()
    assert not live.is_under_way


def test_no_page_changes_its_marks(teacher, classroom, student):
    assignment, member = assign_pinfu(classroom, 1), student.member
    do(assignment, member, RIGHT)
    twin, other = enrol(classroom, "Twin"), class_of(teacher, "Next term")
    archive(teacher, classroom)
    before, later = table(teacher, classroom), timezone.localdate() + timedelta(30)
    sent = {"by": "week", "is_excused": "on", "work": member.works.get().pk, "to": other.id}
    sent |= {"first": assignment.id, "due_on": later, "assignments": assignment.id, "confirm": ""}
    pages = {
        (assignment.id,): ("assignment_edit", "assignment_extend", "assignment_delete"),
        (assignment.id, member.id): ("student_terms", "student_fresh_try"),
        (classroom.id,): ("course_new", "course_move", "course_delete", "live_rounds"),
        (classroom.id, member.id): ("member_remove", "member_move", "member_merge"),
    }
    requests = [(teacher, reverse(name, args=ids)) for ids in pages for name in pages[ids]]
    for browser, address in [*requests, (student, reverse("class_leave", args=[classroom.id]))]:
        page = web.submit(browser, f"{address}?other={twin.id}", sent, follow=True)
        assert "so nothing was changed" in web.text(page), address
    assert table(teacher, classroom) == before


@pytest.mark.parametrize("is_whole_course", [True, False])
def test_its_work_can_still_be_copied(teacher, classroom, is_whole_course):
    assignment, other = assign_pinfu(classroom), class_of(teacher, "Next term")
    archive(teacher, classroom)
    if is_whole_course:
        address = reverse("course_copy", args=[classroom.id])
        sent = {"target": other.id, "assignments": assignment.id}
        sent["start"] = timezone.localdate() + timedelta(2)
    else:
        address = reverse("assignment_new", args=[other.id], query={"copy": assignment.id})
        sent = {"source": "table", "length": 3, "tries": 1, "counts": "first"}
        sent |= {"opens_at": "2030-01-01T00:00", "due_at": "2030-01-02T00:00"}
    web.submit(teacher, address, sent)
    assert other.assignments.count() == 1


def test_the_upgrade_stops_work_in_classes_that_were_archived(teacher, classroom, student):
    work = begin(student, assign_pinfu(classroom))
    other = class_of(teacher, "This term")
    other.members.create(student=student.user, name="Aki")
    current = begin(student, assign_pinfu(other))
    Classroom.objects.filter(id=classroom.id).update(is_archived=True)
    migration = import_module("trainer.classes.migrations.0006_stopped_and_moved")
    migration.stop_work(apps, connection.schema_editor())
    assert "Your teacher ended this work" in web.text(student.get(work))
    assert "turn" in web.hidden(student.get(current))
