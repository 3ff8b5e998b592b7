"""Student, teacher and gradebook see one result, and nobody sees a held mark early."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests import web
from tests.classes.looking import (
    answer,
    answers_shown,
    assign_four_way,
    begin,
    change,
    students_mark,
    teachers_view,
)
from tests.classes.working import THIRTY_FU, assign_pinfu, do
from trainer.classes.assignments.assigning import set_aside
from trainer.classes.showing.missed import most_missed_first


def in_hours(hours):
    return timezone.now() + timedelta(hours=hours)


def rejoin(student, classroom):
    student.member = classroom.members.create(student=student.user, name="Aki")


@pytest.mark.parametrize(("counts", "earned"), [("first", 1), ("best", 3)])
def test_both_see_the_try_that_counts(teacher, student, classroom, counts, earned):
    assignment = assign_pinfu(classroom, tries=2, counts=counts)
    address = begin(student, assignment)
    answer(student, address, True, False, True, False, True)
    assert students_mark(student, address) == (earned, 3)
    assert teachers_view(teacher, assignment, student.member) == ((earned, 3), "Done")
    page = student.get(address)
    assert f"Your {counts} try at each question counts." in web.text(page)
    assert web.attempts_listed(page).count("right") == earned


def test_a_four_way_question_is_worth_four_answered_or_not(teacher, student, classroom, wait):
    assignment = assign_four_way(classroom, 5, minutes=5)
    address = begin(student, assignment)
    assert teachers_view(teacher, assignment, student.member) == ((0, 20), "Under way")
    answer(student, address, True)
    page = student.get(address)
    web.reply(student, page, web.typed_for(web.asked(page)) | {web.asked(page).boxes[0].name: 777})
    wait(minutes=6)
    assert students_mark(student, address) == (7, 20)
    assert teachers_view(teacher, assignment, student.member) == ((7, 20), "Done")


def test_switching_off_late_work_keeps_late_answers_and_the_flag(teacher, student, classroom):
    assignment = assign_pinfu(classroom, 4, due_at=in_hours(-1))
    address = begin(student, assignment)
    answer(student, address, True, True, True)
    for _edit in range(2):
        change(assignment, takes_late_work=False)
        assert students_mark(student, address) == (3, 4)
        assert teachers_view(teacher, assignment, student.member) == ((3, 4), "Done late")
        assert "Week 1 Late" in web.text(student.get(classroom.get_absolute_url()))


def test_holding_hides_marks_that_were_shown_until_it_is_lifted(student, classroom):
    assignment = assign_pinfu(classroom, 2)
    address = begin(student, assignment)
    answer(student, address, True)
    assert answers_shown(student) == 1
    change(assignment, holds_feedback=True)
    assert web.verdict(student.get(address, {"turn": "0.1"})) is None
    assert web.verdict(web.solve(student, student.get(address))) is None
    assert (answers_shown(student), students_mark(student, address)) == (0, None)
    change(assignment, holds_feedback=False)
    assert (answers_shown(student), students_mark(student, address)) == (2, (2, 2))


def test_no_second_try_gives_a_held_mark_away(teacher, student, classroom):
    assignment = assign_pinfu(classroom, 2, tries=3)
    address = begin(student, assignment)
    change(assignment, holds_feedback=True, tries=1)
    answer(student, address, False, False)
    assert "Handed in" in web.text(student.get(address))
    assert teachers_view(teacher, assignment, student.member) == ((0, 2), "Done")


def test_holding_ends_work_that_had_only_a_second_try_left(teacher, student, classroom):
    assignment = assign_pinfu(classroom, 1, tries=2)
    answer(student, begin(student, assignment), False)
    change(assignment, holds_feedback=True, tries=1)
    assert teachers_view(teacher, assignment, student.member) == ((0, 1), "Done")


def test_extending_after_the_due_time_holds_the_marks_again(teacher, student, classroom, wait):
    assignment = assign_pinfu(classroom, 2, holds_feedback=True, due_at=in_hours(1))
    address = begin(student, assignment)
    answer(student, address, True)
    wait(hours=2)
    assert answers_shown(student) == 1
    web.submit(teacher, f"/classes/assignments/{assignment.id}/extend/", {"by": "day"})
    answer(student, address, True)
    assert (answers_shown(student), students_mark(student, address)) == (0, None)
    wait(hours=25)
    assert (answers_shown(student), students_mark(student, address)) == (2, (2, 2))


def test_leaving_escapes_no_hold_and_rejoining_restores_the_work(teacher, student, classroom, wait):
    assignment = assign_pinfu(classroom, 1, holds_feedback=True, due_at=in_hours(1))
    address = begin(student, assignment)
    answer(student, address, True)
    student.member.delete()
    change(assignment, due_at=in_hours(5))
    wait(hours=2)
    assert (answers_shown(student), students_mark(student, address)) == (0, None)
    rejoin(student, classroom)
    assert teachers_view(teacher, assignment, student.member) == ((1, 1), "Done")
    assert (begin(student, assignment), answers_shown(student)) == (address, 0)


def test_the_work_of_someone_who_left_is_in_no_figure(teacher, student, classroom):
    assignment = assign_pinfu(classroom)
    do(assignment, student.member, THIRTY_FU, THIRTY_FU, THIRTY_FU)

    def figures():
        page = teacher.get(assignment.get_absolute_url()).context["page"]
        done = classroom.assignments.with_progress().get().done
        return done, bool(page.slips), most_missed_first(assignment)[0].missed

    assert figures() == (1, True, 1)
    student.member.delete()
    assert figures() == (0, False, 0)


def test_of_two_goes_the_one_that_counted_last_comes_back(student, classroom):
    assignment = assign_pinfu(classroom)
    first = begin(student, assignment)
    set_aside(student.member.works.all())
    second = begin(student, assignment)
    student.member.delete()
    rejoin(student, classroom)
    assert begin(student, assignment) == second != first
