from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.classes.looking import table
from tests.classes.working import RIGHT, THIRTY_FU, assign_pinfu, do, enrol


def test_marks_are_plain_numbers_and_late_work_says_so(teacher, classroom):
    assignment = assign_pinfu(classroom, 2, due_at=timezone.now())
    assign_pinfu(classroom, title="Not yet", opens_at=timezone.now() + timedelta(days=1))
    aki = enrol(classroom, "Aki", is_managed=True)
    do(assignment, aki, RIGHT, THIRTY_FU)
    do(assignment, enrol(classroom, "Ben"), RIGHT)
    enrol(classroom, "Cho")
    header, *rows = table(teacher, classroom)
    assert header[2:-1] == ["Week 1: mark", "Week 1: out of", "Week 1: status"]
    assert rows == [
        ["Aki", aki.student.username, "1", "2", "Done late", "50"],
        ["Ben", "", "1", "2", "Under way, late", ""],
        ["Cho", "", "", "", "Not started", ""],
    ]


def test_any_script_survives_behind_a_byte_order_mark(teacher, classroom):
    names = {"山田　太郎", "王小明", 'Lee, "Jo"'}
    for name in names:
        enrol(classroom, name)
    response = teacher.get(reverse("gradebook", args=[classroom.id]))
    assert b"".join(response.streaming_content).startswith(b"\xef\xbb\xbf")
    assert {row[0] for row in table(teacher, classroom)[1:]} == names


@pytest.mark.parametrize("name", ["=1+1", "+81", "-Aki", "@aki"])
def test_a_name_or_title_like_a_formula_stays_text(teacher, classroom, name):
    assign_pinfu(classroom, title=name)
    enrol(classroom, name)
    header, row = table(teacher, classroom)
    assert (header[2], row[0]) == (f"'{name}: mark", f"'{name}")
