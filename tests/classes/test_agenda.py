"""A week's work, as a student sees it and as a course lays it out."""

from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from tests import web
from tests.classes.managing import START, allow
from tests.classes.working import RIGHT, assign_pinfu, do
from trainer.classes.assignments.due import agenda_of, reminder_for
from trainer.classes.course.weeks import Course, even_slices

WEEK = timedelta(weeks=1)


def a_week(classroom, *titles, weeks_on=0):
    opens_at = timezone.now() + weeks_on * WEEK
    dates = {"opens_at": opens_at, "due_at": opens_at + WEEK}
    return [assign_pinfu(classroom, length=1, title=title, **dates) for title in titles]


def test_work_that_opens_and_is_due_together_is_one_item(classroom, student):
    first, _second, _third = a_week(classroom, "A", "B", "C")
    a_week(classroom, "D")
    do(first, classroom.members.get(), RIGHT)
    assert reminder_for(student.user)[:3] == ("B", reverse("classes"), 1)
    for address in (classroom.get_absolute_url(), reverse("classes")):
        page = web.text(student.get(address))
        assert "Assignments done: 1 of 3" in page
        assert page.count("Continue") == 1


def test_begun_work_comes_first_and_a_later_due_time_stands_alone(teacher, classroom, student):
    first, _second, third = a_week(classroom, "A", "B", "C")
    do(third, member := classroom.members.get())
    allow(teacher, first, member, days=20)
    assert [each.current.assignment for each in agenda_of(student.user).groups] == [third, first]


def test_a_student_is_told_when_the_next_opens(teacher, classroom, student):
    (coming,) = a_week(classroom, "A", weeks_on=1)
    for address in (classroom.get_absolute_url(), reverse("classes")):
        assert "The next homework opens on" in web.text(student.get(address))
    assert "Next homework:" in web.text(student.get("/"))
    allow(teacher, coming, classroom.members.get(), is_excused="on")
    assert agenda_of(student.user).coming is None


def test_the_weeks_of_a_course_differ_by_about_one_step(classroom):
    lengths = [week.length for week in Course(classroom, START).weeks]
    assert len(lengths) == 6
    assert max(lengths) - min(lengths) <= 10


def test_even_slices_keep_the_order_and_leave_none_empty():
    lengths = [10, 1, 1, 8, 4, 6]
    assert [lengths[each] for each in even_slices(lengths, 3)] == [[10], [1, 1, 8], [4, 6]]
    assert [lengths[each] for each in even_slices(lengths, 6)] == [[each] for each in lengths]
