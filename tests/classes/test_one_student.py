"""A later due time, extra minutes, an excusal and a fresh try, for one student."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests import web
from tests.classes import looking
from tests.classes.cast import assign
from tests.classes.looking import table
from tests.classes.managing import allow, fresh_try
from tests.classes.working import RIGHT, THIRTY_FU, assign_pinfu, do, enrol
from trainer.accounts.models import User
from trainer.accounts.signals import guest_joined
from trainer.classes.models import Allowance, Work
from trainer.classes.people.merging import merge


def tasks(student):
    return web.text(student.get(student.member.classroom.get_absolute_url()))


def test_a_later_due_time_opens_a_closed_assignment_to_one_student(teacher, student, classroom):
    assignment = assign_pinfu(classroom, 1, due_at=timezone.now(), takes_late_work=False)
    enrol(classroom, "Ben")
    allow(teacher, assignment, student.member, days=2)
    assert "gave you a later due time" in tasks(student)
    allow(teacher, assignment, student.member, undo="")
    assert "Closed" in tasks(student)
    allow(teacher, assignment, student.member, days=2)
    looking.answer(student, looking.begin(student, assignment), True)
    header, aki, ben = table(teacher, classroom)
    assert header[5:] == ["Percent on finished work", "Week 1: exceptions"]
    assert (aki[2:6], ben[2:]) == (["1", "1", "Done", "100"], ["", "", "Not started", "", ""])
    for page in (assignment.get_absolute_url(), reverse("class_results", args=[classroom.id])):
        assert aki[6].startswith("Due ")
        assert aki[6] in web.text(teacher.get(page))


def test_marks_are_held_until_the_students_own_due_time(teacher, student, classroom, wait):
    assignment = assign_pinfu(classroom, 1, holds_feedback=True)
    address = looking.begin(student, assignment)
    looking.answer(student, address, True)
    allow(teacher, assignment, student.member, days=9)
    wait(days=8)
    assert (looking.students_mark(student, address), looking.answers_shown(student)) == (None, 0)
    wait(days=2)
    assert looking.students_mark(student, address) == (1, 1)


@pytest.mark.parametrize("is_begun", [False, True])
@pytest.mark.parametrize("paper", ["", "four_way"])
def test_extra_minutes_lengthen_the_limit(teacher, student, classroom, is_begun, paper):
    assignment = assign(classroom, minutes=10, paper=paper)
    if is_begun:
        looking.begin(student, assignment)
    allow(teacher, assignment, student.member, extra_minutes="５")
    assert "includes 5 min extra" in tasks(student)
    assert table(teacher, classroom)[1][-1] == "5 min extra"
    looking.begin(student, assignment)
    round_ = Work.objects.get().round
    assert round_.closes_at - round_.started_at == timedelta(minutes=15)
    allow(teacher, assignment, student.member, extra_minutes="")
    round_.refresh_from_db()
    assert round_.closes_at - round_.started_at == timedelta(minutes=10)


def test_excused_work_is_in_no_total_until_the_excusal_is_undone(teacher, student, classroom):
    assignment = assign_pinfu(classroom, 1)
    do(assignment, student.member, THIRTY_FU)
    do(assignment, enrol(classroom, "Ben"), RIGHT)
    before = table(teacher, classroom)
    allow(teacher, assignment, student.member, is_excused="on")
    assert table(teacher, classroom)[1][2:] == ["", "", "Excused", ""]
    page = teacher.get(assignment.get_absolute_url()).context["page"]
    assert (page.average, page.question_grades, page.slips) == (100, [(1, 1)], [])
    assert teacher.get(reverse("class_results", args=[classroom.id])).context["page"].averages == [
        (1, 1)
    ]
    assert "1 of 1 done" in web.text(teacher.get(classroom.get_absolute_url()))
    assert "You are excused" in tasks(student)
    allow(teacher, assignment, student.member)
    assert table(teacher, classroom) == before


def test_an_excused_student_has_nothing_to_do(teacher, student, classroom):
    assignment = assign_pinfu(classroom, due_at=timezone.now())
    allow(teacher, assignment, student.member, is_excused="on")
    assert "Week 1" not in student.get("/classes/").text
    assert "Late" not in tasks(student)
    assert looking.begin(student, assignment) == classroom.get_absolute_url()


def test_a_fresh_try_counts_and_the_earlier_answers_stay_the_students(teacher, student, classroom):
    assignment = assign_pinfu(classroom, 2)
    first = looking.begin(student, assignment)
    looking.answer(student, first, False)
    earlier = Work.objects.get().pk
    fresh_try(teacher, assignment, student.member)
    assert "turn" not in web.hidden(student.get(first))
    assert "gave you a fresh try" in tasks(student)
    looking.answer(student, looking.begin(student, assignment), True, True)
    fresh_try(teacher, assignment, student.member, work=earlier)  # the first form, sent again
    assert "cannot be undone" in fresh_try(teacher, assignment, student.member, undo="").text
    assert table(teacher, classroom)[1][2:] == ["2", "2", "Done", "100", "Fresh try"]
    assert looking.answers_shown(student) == 3


def test_a_fresh_try_is_undone_before_it_is_begun(teacher, student, classroom):
    assignment = assign_pinfu(classroom, 2)
    address = looking.begin(student, assignment)
    looking.answer(student, address, True)
    before = table(teacher, classroom)
    fresh_try(teacher, assignment, student.member)
    fresh_try(teacher, assignment, student.member, undo="")
    assert table(teacher, classroom) == before
    looking.answer(student, address, True)
    assert looking.students_mark(student, address) == (2, 2)


def test_no_fresh_try_is_given_that_could_not_be_started(teacher, student, classroom):
    assignment = assign_pinfu(classroom, 1)
    do(assignment, student.member, RIGHT)
    looking.change(assignment, due_at=timezone.now(), takes_late_work=False)
    assert "could not start now" in fresh_try(teacher, assignment, student.member).text
    assert student.member.works.count() == 1


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"days": 1}, "after the class's due time"),
        ({"due_at": "9999-12-31T23:00"}, "Check the year"),
        ({"extra_minutes": "601"}, "600"),
    ],
)
def test_bad_terms_are_refused_with_their_cause(teacher, student, classroom, typed, cause):
    page = allow(teacher, assign_pinfu(classroom, minutes=5), student.member, **typed)
    assert cause in web.text(page)
    assert not Allowance.objects.exists()


@pytest.mark.parametrize("is_merged", [False, True])
def test_the_terms_follow_a_student_to_their_other_account(teacher, student, classroom, is_merged):
    assignment = assign_pinfu(classroom, 1, due_at=timezone.now())
    double = enrol(classroom, "Aki (2)")
    allow(teacher, assignment, double, days=2)
    do(assignment, double, RIGHT)
    allow(teacher, assignment, double, is_excused="on")
    if is_merged:
        merge(student.member, double)
    else:
        guest_joined.send(User, guest=double.student, account=student.user)
        double.student.delete()
    looking.change(assignment)
    assert [row[4] for row in table(teacher, classroom)[1:]] == ["Excused"]
    assert student.member.works.get().is_excused


def test_only_the_teacher_reaches_these_pages(teacher, student, outsider, client, classroom):
    ids = [assign_pinfu(classroom).id, student.member.id]
    pages = [reverse(name, args=ids) for name in ("student_terms", "student_sheet", "student_key")]
    for page in pages + [reverse(name, args=ids[:1]) for name in ("class_sheets", "class_keys")]:
        statuses = [who.get(page).status_code for who in (teacher, student, outsider, client)]
        assert statuses == [200, 404, 404, 302]
    move = reverse("member_move", args=[classroom.id, student.member.id])
    for form in (pages[0], reverse("student_fresh_try", args=ids), move):
        assert {web.submit(who, form).status_code for who in (student, outsider)} == {404}
