import pytest

from tests import web
from tests.classes import looking
from tests.classes.cast import assign
from tests.classes.looking import on_screen, printed
from tests.classes.managing import allow, fresh_try
from tests.classes.working import enrol
from tests.sources import drill_at
from trainer.classes.showing import own_sheets


@pytest.mark.parametrize("is_begun", [False, True])
@pytest.mark.parametrize("paper", ["", "four_way"])
def test_paper_and_screen_have_the_same_hands(teacher, student, classroom, is_begun, paper):
    assignment = assign(classroom, paper=paper)
    enrol(classroom, "Ben")
    if is_begun:
        looking.begin(student, assignment)
    sheets = printed(teacher, "class_sheets", assignment)
    assert sheets["Aki"] != sheets["Ben"]
    assert on_screen(student, assignment) == sheets["Aki"]
    assert printed(teacher, "class_keys", assignment) == sheets
    assert printed(teacher, "student_key", assignment, student.member) == {"Aki": sheets["Aki"]}


def test_printed_hands_outlast_a_new_length_but_not_a_new_drill(teacher, student, classroom):
    assignment = assign(classroom)
    first = printed(teacher, "class_sheets", assignment)["Aki"]
    looking.change(assignment, length=2)
    assert printed(teacher, "class_sheets", assignment)["Aki"] == first[:2]
    looking.change(assignment, source=drill_at("drill=table&rules=tenhou"))
    cells = printed(teacher, "class_sheets", assignment)["Aki"]
    assert cells[0].kind != first[0].kind
    looking.change(assignment, length=4)
    got = on_screen(student, assignment)
    assert (got[:2], len(got)) == (cells, 4)


def test_a_fresh_try_has_its_own_sheet(teacher, student, classroom):
    assignment = assign(classroom)
    first = printed(teacher, "class_sheets", assignment)["Aki"]
    looking.begin(student, assignment)
    fresh_try(teacher, assignment, student.member)
    second = printed(teacher, "class_sheets", assignment)["Aki"]
    assert web.asked(student.get(looking.begin(student, assignment))) == second[0] != first[0]


def test_a_big_class_prints_in_batches_by_family_name(teacher, classroom, monkeypatch):
    monkeypatch.setattr(own_sheets, "QUESTIONS_AT_ONCE", 2)
    assignment = assign(classroom, length=1)
    for name in ("Al Young", "Bo Mori", "Cy Abe", "Di Kato"):
        last = enrol(classroom, name, family_name=name.split()[1])
    allow(teacher, assignment, last, is_excused="on")
    batches = [list(printed(teacher, "class_sheets", assignment, batch=n)) for n in (1, 2)]
    assert batches == [["Cy Abe", "Bo Mori"], ["Al Young"]]
