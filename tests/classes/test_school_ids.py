"""IDs and e-mail addresses, from the pasted list to the files for a school's systems."""

import csv

import pytest

from tests.classes.cast import class_of
from tests.classes.managing import allow, at, move, paste
from tests.classes.working import RIGHT, THIRTY_FU, assign_pinfu, do, enrol
from tests.web import download, hidden, submit, text
from trainer.classes.people.merging import merge
from trainer.classes.people.pasted import table_of


def known(classroom):
    return [(each.name, each.school_id, each.email) for each in classroom.members.by_name()]


def rows(teacher, route, classroom):
    return list(csv.reader(download(teacher.get(at(route, classroom))).splitlines()))


@pytest.mark.parametrize(
    ("pasted", "school_id", "email"),
    [
        ("ID\tName\n007\tAki Sato", "007", ""),
        ("Student no.,Name\n2024 001,Aki Sato", "2024 001", ""),
        ("学籍番号\t氏名\tメールアドレス\n００１２\tAki Sato\ta＠b.jp", "0012", "a@b.jp"),
        ("Name,ID number,Email address\nAki Sato,'007,Aki@b.org", "007", "Aki@b.org"),
        ("Student,ID,SIS User ID,SIS Login ID\nAki Sato,55,007,a@b.org", "007", "a@b.org"),
        ("Student,ID,SIS User ID,SIS Login ID\nAki Sato,55,,asato", "", ""),
        ("No.,Name,Parent e-mail,ID\n1,Aki Sato,p@b.org,-", "", ""),
        ("1\t00123\tAki Sato\ta@b.org\n2\t00124\tBen Ito\t", "00123", "a@b.org"),
        ("1\tAki Sato\t95\n2\tBen Ito\t80", "", ""),
    ],
)
def test_the_columns_are_found(pasted, school_id, email):
    assert table_of(pasted).read().names[0] == ("Aki Sato", "", school_id, email)


def test_any_column_of_numbers_can_be_chosen_in_the_preview(teacher, classroom):
    address, form = at("students_add", classroom), {"names": "No.\tName\n01\tAki\n02\tBen"}
    form |= {**hidden(submit(teacher, address, form)), "column_0": "id"}
    preview = submit(teacher, address, form)
    assert "Aki 01 Ben 02" in text(preview)
    submit(teacher, address, form | hidden(preview) | {"confirm": ""})
    assert known(classroom) == [("Aki", "01", ""), ("Ben", "02", "")]


def test_pasting_again_fills_in_and_replaces_only_on_request(teacher, classroom):
    paste(teacher, classroom, "Name,ID\nAki,\nBen,02")
    again = "Name,ID,Email\naki,01,a@b.org\nBen,03,"
    paste(teacher, classroom, again)
    assert known(classroom) == [("Aki", "01", "a@b.org"), ("Ben", "02", "")]
    assert "Ben 02 → 03" in text(paste(teacher, classroom, again))
    submit(teacher, at("students_add", classroom), {"names": again, "confirm": "", "replace": "on"})
    assert known(classroom)[1] == ("Ben", "03", "")


def test_a_row_with_another_id_gives_the_seat_no_address_either(teacher, classroom):
    paste(teacher, classroom, "Name,ID\nAki,01")
    paste(teacher, classroom, "Name,ID,Email\nAki,02,namesake@b.org")
    assert known(classroom) == [("Aki", "01", "")]


@pytest.mark.parametrize(
    "pasted", ["Name,ID\nAki,02\nBen,01", "Name,ID,Email\nCho,c@b.org,c@b.org"]
)
def test_swapped_ids_and_an_address_as_an_id_are_not_shared(teacher, classroom, pasted):
    paste(teacher, classroom, "Name,ID\nAki,01\nBen,02")
    preview = text(submit(teacher, at("students_add", classroom), {"names": pasted}))
    assert "Check the names" in preview
    assert "More than one student" not in preview


def test_namesakes_are_told_apart_by_their_ids_in_any_order(teacher, classroom):
    paste(teacher, classroom, "Name,ID\nAki,01")
    paste(teacher, classroom, "Name,ID,Email\nAki,02,two@b.org\nAki,01,one@b.org")
    assert known(classroom) == [("Aki", "01", "one@b.org"), ("Aki (2)", "02", "two@b.org")]


def test_the_preview_names_an_id_that_two_would_share(teacher, classroom):
    enrol(classroom, "Aki", school_id="01")
    preview = submit(teacher, at("students_add", classroom), {"names": "Name,ID\nBen,01"})
    assert "More than one student would have: 01" in text(preview)


def test_they_are_edited_and_follow_a_merge_and_a_move(teacher, classroom):
    aki, other = enrol(classroom, "Aki"), class_of(teacher, "Friday")
    address = at("member_manage", classroom, aki.id)
    assert "Type a whole address" in text(submit(teacher, address, {"name": "Aki", "email": "a"}))
    submit(teacher, address, {"name": "Aki", "school_id": " ００７ "})
    aki.refresh_from_db()
    merge(aki, enrol(classroom, "Sato", school_id="9", email="a@b.org"))
    move(teacher, aki, classroom, other)
    assert known(other) == [("Aki", "007", "a@b.org")]


def test_only_teachers_see_them(teacher, student, classroom):
    classroom.members.update(school_id="S-0042")
    for route in ("class_students", "class_export", "moodle_ids", "canvas_gradebook"):
        assert student.get(at(route, classroom)).status_code == 404
    assert "S-0042" not in student.get(classroom.get_absolute_url()).text
    assert "S-0042" in teacher.get(at("class_students", classroom)).text


@pytest.fixture
def marked(teacher, classroom):
    work = assign_pinfu(classroom, 2)
    do(work, enrol(classroom, "Aki", school_id="007", email="a@b.org"), RIGHT, THIRTY_FU)
    do(work, enrol(classroom, "Ben", school_id="008", email="home@b.org"), RIGHT)
    allow(teacher, work, enrol(classroom, "Cho", email="Home@b.org"), is_excused="on")


def test_the_gradebook_has_them_after_its_other_columns(teacher, classroom, marked):
    header, aki, *_ = rows(teacher, "gradebook", classroom)
    assert header[5:] == ["Percent on finished work", "Student ID", "E-mail address"]
    assert aki == ["Aki", "", "1", "2", "Done", "50", "007", "a@b.org"]


def test_moodle_gets_only_those_whom_it_can_find(teacher, classroom, marked):
    assert rows(teacher, "moodle_ids", classroom) == [
        ["ID number", "Full name", "Week 1"],
        ["007", "Aki", "50"],
        ["008", "Ben", "-"],
    ]
    assert rows(teacher, "moodle_emails", classroom)[1:] == [["a@b.org", "Aki", "50"]]
    page = text(teacher.get(at("class_export", classroom)))
    assert "Their ID or address is missing or shared. Cho" in page
    assert "Their IDs or addresses are missing or shared. Ben Cho" in page


def test_canvas_gets_its_five_columns_and_the_points_possible(teacher, classroom, marked):
    assert rows(teacher, "canvas_gradebook", classroom) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week 1"],
        ["Points Possible", "", "", "", "", "100"],
        ["Aki", "", "007", "a@b.org", "", "50"],
        ["Ben", "", "008", "", "", ""],
        ["Cho", "", "", "", "", "EX"],
    ]


def test_no_title_means_something_else_to_canvas(teacher, classroom):
    for title in ("Fu (2)", "Fu (2)", "Final Score", "Section"):
        assign_pinfu(classroom, title=title)
    [header, _] = rows(teacher, "canvas_gradebook", classroom)
    assert header[5:] == ["Fu [2]", "Fu [2] #2", "Final score", "Section #2"]
