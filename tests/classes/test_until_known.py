"""Homework that goes on until the student knows its skills."""

import pytest
from django.urls import reverse

from tests import web
from tests.classes.cast import assign, class_of
from tests.classes.looking import answer, begin, change, students_mark, teachers_view
from tests.classes.managing import at, copy_to, create, fresh_try, play_by
from tests.classes.working import RIGHT, THIRTY_FU, assign_pinfu, do, enrol
from trainer.classes.marks.forecasts import student_forecasts
from trainer.classes.marks.summaries import class_histories
from trainer.classes.models import Assignment, Work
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
    answers = teacher.get(reverse("student_answers", args=[assignment.id, student.member.id]))
    assert "These need more practice: Honba" in web.text(answers)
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


def test_skills_are_picked_by_step_or_by_name(teacher, classroom):
    create(teacher, classroom, source="known", skills=["honba", "step:first-yaku"], length=20)
    assignment = Assignment.objects.get()
    assert assignment.source.skills == ("riichi", "menzen_tsumo", "tanyao", "honba")
    assert (assignment.length, list(assignment.questions)) == (20, [])
    assert assignment.title.startswith("Until you know it: ")
    page = teacher.get(reverse("assignment_edit", args=[assignment.id])).text
    assert 'value="tanyao" checked' in page
    assert 'value="step:honba" checked' in page


@pytest.mark.parametrize(
    ("sent", "words"),
    [
        ({"skills": []}, "Tick at least one"),
        ({"skills": ["nuki_dora"]}, "Tick at least one"),
        ({"skills": ["nothing"]}, "Select a valid choice"),
        ({"length": 5}, "Allow at least 6 questions"),
        ({"holds_feedback": "on"}, "These marks cannot be hidden"),
    ],
)
def test_what_cannot_work_is_refused_with_its_reason(teacher, classroom, sent, words):
    form = {"source": "known", "skills": ["step:first-yaku"], **sent}
    assert words in web.text(create(teacher, classroom, **form))
    assert not Assignment.objects.exists()


def test_a_copy_asks_the_skills_that_its_rules_have(teacher, classroom):
    assign_until(classroom, ("dora", "aka_dora"))
    play_by(other := class_of(teacher, "Other"), "wrc-2025")
    copy_to(teacher, classroom, other)
    assert other.assignments.get().source.focus == ["dora"]


def test_the_weakest_skills_lead_to_the_form(teacher, classroom):
    do(assign_pinfu(classroom), enrol(classroom, "Aki"), THIRTY_FU, THIRTY_FU)
    results = teacher.get(at("class_skills", classroom))
    form = teacher.get(web.link_named(results, "Assign until they know them")).text
    assert 'value="pinfu_tsumo" checked' in form


def test_forecasts_come_from_class_work_alone(teacher, classroom, student):
    assignment = assign_pinfu(classroom)
    right, wrong = enrol(classroom, "Right"), enrol(classroom, "Wrong")
    do(assignment, right, RIGHT, RIGHT)
    do(assignment, wrong, THIRTY_FU, THIRTY_FU)
    web.answer(student)
    found = student_forecasts(class_histories(Work.objects.that_count()), classroom.rules)
    assert found.keys() == {right.id, wrong.id}
    assert found[right.id].chance > found[wrong.id].chance
    percent = found[right.id].percent
    assert f"Right {percent}% rough" in web.text(teacher.get(at("class_results", classroom)))
    page = web.text(teacher.get(at("member_manage", classroom, right.id)))
    assert f"Forecast: {percent}%" in page
    assert "a rough guess" in page
