"""Homework that goes on until the student knows its skills."""

from django.urls import reverse

from tests import web
from tests.classes.cast import assign
from tests.classes.looking import answer, begin, change, students_mark, teachers_view
from tests.classes.managing import fresh_try
from trainer.rounds.models import Round
from trainer.teaching.sources.known import UntilKnown


def assign_until(classroom, skills=("honba",), length=20, **terms):
    source = UntilKnown(rules=classroom.rules, skills=skills)
    return assign(classroom, source=source, length=length, **terms)


def test_it_ends_early_with_full_marks(teacher, classroom, student):
    assignment, member = assign_until(classroom), classroom.members.get()
    assert "Up to 20 questions" in web.text(student.get(classroom.get_absolute_url()))
    assert (
        "A worked example" in student.get(reverse("assignment_reading", args=[assignment.id])).text
    )
    work = begin(student, assignment)
    assert teachers_view(teacher, assignment, member) == ((0, 1), "Under way")
    answer(student, work, False, True, True)
    assert students_mark(student, work) == (1, 1)
    assert teachers_view(teacher, assignment, member) == ((1, 1), "Done")


def test_it_ends_at_the_limit_and_names_what_is_left(teacher, classroom, student):
    assignment = assign_until(classroom, length=4, tries=3)
    work = begin(student, assignment)
    answer(student, work, *[False] * 4)
    assert "These need more practice: Honba" in web.text(student.get(work))
    assert teachers_view(teacher, assignment, classroom.members.get()) == ((0, 1), "Done")


def test_a_fresh_try_starts_from_nothing_whatever_the_student_knows(teacher, classroom, student):
    assignment = assign_until(classroom)
    for _go in range(2):
        answer(student, begin(student, assignment), True, True, True)
        fresh_try(teacher, assignment, classroom.members.get())
    assert [each.length for each in Round.objects.finished()] == [3, 3]


def test_begun_work_keeps_its_skills_and_limit_and_is_never_hidden(classroom, student):
    assignment = assign_until(classroom)
    work = begin(student, assignment)
    other = UntilKnown(rules=classroom.rules, skills=("riichi", "tanyao"))
    change(assignment, source=other, length=1, holds_feedback=True)
    answer(student, work, True, True, True)
    assert students_mark(student, work) == (1, 1)


def test_paper_and_projector_show_samples_and_fix_nothing(teacher, classroom, student):
    assignment = assign_until(classroom, length=4)
    for route in ("assignment_sheet", "class_sheets", "projector", "assignment_preview"):
        assert teacher.get(reverse(route, args=[assignment.id]), follow=True).status_code == 200
    assert not assignment.own_hands.exists()
