"""A result says why its work ended early, and when it does not count."""

import pytest
from django.urls import reverse

from tests import web
from tests.classes.cast import assign
from tests.classes.looking import answer, begin
from tests.classes.managing import allow, fresh_try
from tests.classes.working import assign_pinfu

NOTES = {
    "timed out": "The time ran out before you finished.",
    "stopped": "Your teacher ended this work before you finished.",
    "replaced": "Your teacher gave you a fresh try, so this result does not count.",
    "excused": "You are excused.",
    "set aside": "This result no longer counts in the class.",
}


def notes(student, work):
    page = web.text(student.get(work))
    return {key for key, words in NOTES.items() if words in page}


@pytest.fixture(params=["hands", "exam", "hidden marks"])
def timed(request, classroom):
    if request.param == "exam":
        return assign(classroom, paper="cell", minutes=10)
    return assign_pinfu(classroom, minutes=10, holds_feedback=request.param == "hidden marks")


def test_both_are_told_that_the_time_ran_out(teacher, student, timed, wait):
    work = begin(student, timed)
    wait(minutes=11)
    assert notes(student, work) == {"timed out"}
    for route in ("student_terms", "student_answers"):
        page = teacher.get(reverse(route, args=[timed.id, student.member.id]))
        assert "Time ran out" in web.text(page)


@pytest.mark.parametrize(("minutes", "cause"), [(1, "stopped"), (11, "timed out")])
def test_a_fresh_try_is_named_and_so_is_what_ended_the_work(
    teacher, student, timed, wait, minutes, cause
):
    work = begin(student, timed)
    wait(minutes=minutes)
    fresh_try(teacher, timed, student.member)
    wait(minutes=1)
    assert notes(student, work) == {"replaced", cause}


def test_finished_work_has_a_note_only_while_it_does_not_count(teacher, classroom, student, wait):
    assignment = assign_pinfu(classroom, 1, minutes=10)
    work = begin(student, assignment)
    answer(student, work, True)
    wait(minutes=11)
    allow(teacher, assignment, student.member, is_excused="on")
    assert notes(student, work) == {"excused"}
    allow(teacher, assignment, student.member)
    assert notes(student, work) == set()
    student.member.delete()
    assert notes(student, work) == {"set aside"}
