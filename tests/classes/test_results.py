from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from scoring import RULE_SETS
from tests.classes.cast import assign
from tests.classes.working import RIGHT, THIRTY_FU, assign_pinfu, do, enrol
from tests.web import answer, slips_listed, text, texts
from trainer.classes.assignments.assigning import save_with_dates
from trainer.classes.marks.summaries import assignment_histories, class_histories
from trainer.classes.marks.weaknesses import ClassSlip, skills_to_drill
from trainer.classes.models import Work
from trainer.teaching.learner.mistakes import Counted
from trainer.teaching.skills import SKILLS, skills_under


def addresses(assignment, member):
    return [
        reverse("assignment", args=[assignment.id]),
        reverse("assignment_skills", args=[assignment.id]),
        reverse("student_answers", args=[assignment.id, member.id]),
        reverse("class_results", args=[assignment.classroom_id]),
        reverse("class_skills", args=[assignment.classroom_id]),
        reverse("class_path", args=[assignment.classroom_id]),
        reverse("gradebook", args=[assignment.classroom_id]),
    ]


def results(teacher, assignment):
    page = teacher.get(assignment.get_absolute_url())
    return {row.member.name: row.results[0] for row in page.context["page"].rows}


def test_only_the_teacher_sees_any_of_it(teacher, student, outsider, classroom):
    assignment = assign_pinfu(classroom)
    do(assignment, student.member, RIGHT)
    for address in addresses(assignment, student.member):
        codes = [each.get(address).status_code for each in (teacher, student, outsider, Client())]
        assert codes == [200, 404, 404, 302], address


def test_an_empty_class_says_what_to_do_next(teacher, classroom):
    address = reverse("class_results", args=[classroom.id])
    assert "No students yet" in text(teacher.get(address))
    enrol(classroom, "Aki")
    assert "No results yet" in text(teacher.get(address))


def test_each_student_has_a_status(teacher, classroom):
    assignment = assign_pinfu(classroom, 2)
    enrol(classroom, "Aki")
    do(assignment, enrol(classroom, "Ben"), RIGHT, THIRTY_FU)
    assignment.due_at = timezone.now()
    save_with_dates(assignment)
    do(assignment, enrol(classroom, "Cho"), RIGHT, RIGHT)
    do(assignment, enrol(classroom, "Dai"), THIRTY_FU)
    said = text(teacher.get(assignment.get_absolute_url()))
    assert "Not started 1 In progress 1 Done 2 1 late Average when done 75%" in said
    assert "Whole class 67% 50% Aki Not started Ben Done 1 /2 ✓ ✕ Cho Done late 2 /2" in said
    assert "Dai In progress, late 0 /2 ✕ ·" in said


def test_work_keeps_its_own_length_and_the_try_that_counted(teacher, classroom):
    assignment = assign_pinfu(classroom, 2, tries=2)
    do(assignment, enrol(classroom, "Aki"), THIRTY_FU, RIGHT, RIGHT)
    assignment.counts, assignment.length = "best", 1
    assignment.questions = assignment.questions[:1]
    save_with_dates(assignment)
    do(assignment, enrol(classroom, "Ben"), THIRTY_FU, RIGHT)
    found = results(teacher, assignment)
    assert (found["Aki"].grade, found["Aki"].outcomes) == ((1, 2), ["corrected", "right"])
    assert (found["Ben"].grade, found["Ben"].outcomes) == ((1, 1), ["retried"])


def test_work_whose_time_ran_out_is_done(teacher, student, classroom):
    assignment = assign_pinfu(classroom, minutes=5)
    do(assignment, student.member, RIGHT)
    student.user.rounds.update(closes_at=timezone.now() - timedelta(seconds=1))
    result = results(teacher, assignment)["Aki"]
    assert (result.status, result.grade) == ("done", (1, 3))


def test_every_try_shows_as_typed_even_while_marks_are_held(teacher, student, classroom):
    assignment = assign_pinfu(classroom, tries=2)
    do(assignment, student.member, {**THIRTY_FU, "pay_E": "１，０００"}, {"no_yaku": "1"})
    student.user.rounds.update(is_revealed=False, reveal_at=assignment.due_at)
    address = addresses(assignment, student.member)[2]
    page = teacher.get(address)
    assert "Answers by Aki" in text(page)
    assert "<kbd>１，０００</kbd>" in page.text
    assert "Button No yaku" in text(page)
    assert 'data-slip="pinfu_tsumo_30"' in page.text
    assert "/attempts/" not in page.text
    assert "The explanation of try 2," in text(teacher.get(address, {"try": 2}))
    assert "not been answered" in text(teacher.get(address, {"question": 3}))
    assert {teacher.get(address, {"question": n}).status_code for n in (0, 4, "x")} == {404}


def test_the_commonest_slips_lead_to_a_drill(teacher, classroom):
    assignment = assign_pinfu(classroom)
    do(assignment, enrol(classroom, "Aki"), THIRTY_FU, THIRTY_FU, RIGHT)
    do(assignment, enrol(classroom, "Ben"), THIRTY_FU)
    page = teacher.get(assignment.get_absolute_url())
    assert slips_listed(page)[0] == "pinfu_tsumo_30"
    assert texts(page, "<li data-slip=.*?</li>")[0].endswith(" 2 times · 2 students")
    assert "assign/?source=drill&amp;skill=pinfu_tsumo" in page.text
    grid = (
        teacher.get(reverse("assignment_skills", args=[assignment.id])).context["page"].skill_grid
    )
    assert grid.skills[0] == "pinfu_tsumo"
    assert all(records[0].percent < 60 for _, records in grid.rows)


def test_the_drill_leaves_out_skills_that_the_rules_lack():
    rules = RULE_SETS["tenhou"]
    lacking = next(key for key in SKILLS if key not in skills_under(rules))
    slips = [
        ClassSlip(Counted("yaku_missed", 1, 1, 100), key) for key in (lacking, "pinfu", "pinfu")
    ]
    assert skills_to_drill(slips, rules) == ["pinfu"]


def test_other_practice_and_other_classes_stay_private(teacher, student, outsider, classroom):
    assignment = assign(classroom)
    answer(student, typed=THIRTY_FU)
    other = outsider.user.classes_taught.get()
    elsewhere = other.members.create(student=student.user, name="Aki")
    do(assign_pinfu(other), elsewhere, THIRTY_FU, THIRTY_FU)
    assert student.user.attempts.count() == 3
    page = teacher.get(reverse("class_skills", args=[classroom.id]))
    assert slips_listed(page) == []
    assert "Skills appear here with the first answer." in text(page)
    assert teacher.get(addresses(assignment, elsewhere)[2]).status_code == 404


def test_names_stay_text(teacher, classroom):
    assignment, member = assign_pinfu(classroom), enrol(classroom, "<i>Aki</i>")
    do(assignment, member, RIGHT)
    for address in addresses(assignment, member)[:-1]:
        assert "<i>Aki" not in teacher.get(address).text


@pytest.mark.slow
def test_250_students_take_as_many_queries_as_25(teacher, classroom):
    assignment = assign_pinfu(classroom, 1)

    def queries_after_adding(count):
        for number in range(count):
            member = enrol(classroom, f"Student {number}", is_managed=True)
            do(assignment, member, THIRTY_FU if number % 3 else RIGHT)
            own = Work.objects.filter(member=member)
            class_histories(own)  # as their last answer does on commit
            assignment_histories(own)  # as an earlier visit does
        with CaptureQueriesContext(connection) as queries:
            assert {teacher.get(a).status_code for a in addresses(assignment, member)} == {200}
        return len(queries)

    assert queries_after_adding(25) == queries_after_adding(225)
