"""No page of a class asks the database more as the class, or its history, grows."""

from datetime import timedelta

from django.urls import reverse

from tests.classes.cast import class_of
from tests.classes.working import RIGHT, THIRTY_FU, assign_pinfu, do, enrol
from tests.web import queries_of
from trainer.accounts.models import User
from trainer.classes.assignments.allowances import allow

TEACHERS_CLASS_PAGES = (
    *("class", "class_students", "students_add", "class_settings", "class_invite", "class_qr"),
    *("class_results", "class_skills", "class_path", "gradebook", "assignment_new"),
    *("course_new", "course_move", "course_copy", "course_delete"),
)
ASSIGNMENT_PAGES = (
    *("assignment", "assignment_skills", "assignment_edit", "assignment_preview"),
    *("projector", "assignment_sheet", "assignment_key", "class_sheets", "class_keys"),
)
STUDENT_PAGES = ("student_answers", "student_terms", "student_sheet", "student_key")


def grow(classroom, teacher, student, first):
    """One more of everything that a page lists or reads."""
    done, begun, _untouched = (assign_pinfu(classroom, 2, tries=2) for _ in range(3))
    do(done, student.member, THIRTY_FU, RIGHT, RIGHT)
    do(begun, student.member, RIGHT)
    do(first, student.member, THIRTY_FU)
    for is_managed in (True, False):
        member = enrol(classroom, f"Student {classroom.members.count()}", is_managed=is_managed)
        do(first, member, THIRTY_FU, RIGHT)
        do(done, member, RIGHT, RIGHT)
        allow(first, member, due_at=first.due_at + timedelta(days=1), is_excused=is_managed)
    allow(begun, student.member, extra_minutes=5)
    classroom.teachers.add(User.objects.create(username=f"teacher-{User.objects.count()}"))
    another = class_of(teacher, "Another class")
    do(assign_pinfu(another), another.members.create(student=student.user, name="Aki"), RIGHT)


def test_every_page_takes_a_fixed_number_of_queries(teacher, student, outsider, classroom):
    first, member = assign_pinfu(classroom, tries=3), student.member
    pages = [
        *((teacher, name, [classroom.id]) for name in TEACHERS_CLASS_PAGES),
        *((teacher, name, [first.id]) for name in ASSIGNMENT_PAGES),
        *((teacher, name, []) for name in ("classes", "class_new", "assign")),
        *((teacher, name, [first.id, member.id]) for name in STUDENT_PAGES),
        (teacher, "member_manage", [classroom.id, member.id]),
        (student, "classes", []),
        (student, "assignment_reading", [first.id]),
        (student, "class", [classroom.id]),
        (student, "class_leave", [classroom.id]),
        (outsider, "join_by_code", []),
        (outsider, "join", [classroom.code]),
    ]

    def counts():
        return {
            (browser.user.username, name): queries_of(browser, reverse(name, args=args))
            for browser, name, args in pages
        }

    grow(classroom, teacher, student, first)
    small = counts()
    for _ in range(4):
        grow(classroom, teacher, student, first)
    assert counts() == small
