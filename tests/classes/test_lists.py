"""Pasting a list through the preview, and the order of names on every page."""

import html
import re

import pytest

from tests.classes.cast import assign, class_of, person
from tests.classes.looking import cards_on
from tests.classes.managing import at, paste
from tests.web import hidden, submit, text
from trainer.classes.models import MOST_STUDENTS

GROUPED = "Aki\tSato\tEast\nBen\tIto\tWest"


@pytest.fixture
def send(teacher, classroom):
    """Sends the form on `page`, or the first one."""

    def send(names, page=None, **fields):
        form = {**(hidden(page) if page else {}), "names": names, **fields}
        return submit(teacher, at("students_add", classroom), form)

    return send


def previewed(page):
    names = "".join(re.findall(r'<ol class="name-list">.*?</ol>', page.text, re.S))
    return [html.unescape(name) for name in re.findall("<bdi>(.*?)</bdi>", names)]


def seated(classroom):
    return [member.name for member in classroom.members.by_name()]


def in_order(page, *names):
    places = [page.text.index(name) for name in names]
    return places == sorted(places)


def test_the_same_list_with_one_more_name_adds_only_that_one(teacher, classroom, send):
    paste(teacher, classroom, "Aki\nAki\nBen")
    longer = "Aki\nAki\nCara\nben"
    preview = send(longer)
    assert "3 names are skipped: they are already in this class." in text(preview)
    for _ in range(2):
        cards = cards_on(send(longer, preview, confirm=""))
        assert [card.name for card in cards] == ["Cara"]
    assert seated(classroom) == ["Aki", "Aki (2)", "Ben", "Cara"]


def test_those_present_take_no_place_in_a_full_class(teacher, classroom):
    names = "\n".join(f"Player {number}" for number in range(MOST_STUDENTS))
    paste(teacher, classroom, names)
    page = paste(teacher, classroom, names)
    assert "500 names are skipped" in text(page)
    assert 'name="confirm"' not in page.text


def test_an_edit_under_the_preview_is_shown_and_then_made(classroom, send):
    first = send("Aki\nBne")
    form = first.text.partition('name="confirm"')[2].partition("</form>")[0]
    assert "<textarea" in form
    second = send("Aki\nBen", first, confirm="")
    assert "You changed the list" in text(second)
    assert (previewed(second), seated(classroom)) == (["Aki", "Ben"], [])
    send("Aki\nBen", second, confirm="")
    assert seated(classroom) == ["Aki", "Ben"]


def test_the_teacher_picks_the_columns(classroom, send):
    first = send(GROUPED)
    assert "these names are a guess" in text(first)
    picked = {"column_0": "name", "column_1": "family", "column_2": "none"}
    assert previewed(send(GROUPED, first, column_1="none")) == ["Aki", "Ben"]
    second = send(GROUPED, first, **picked)
    assert '<option value="family" selected>' in second.text
    send(GROUPED, second, confirm="", **picked)
    assert seated(classroom) == ["Ben Ito", "Aki Sato"]


def test_with_no_column_picked_the_choice_is_offered_again(send):
    page = send(GROUPED, send(GROUPED), column_0="none", column_1="none", column_2="junk")
    assert "Choose the column" in text(page)
    assert previewed(send(GROUPED, page, column_1="name")) == ["Aki Sato", "Ben Ito"]


def test_picks_do_not_carry_over_to_another_table(send):
    page = send("Cara Lim\tEast\nDan Wu\tWest", send(GROUPED), column_0="none", column_1="name")
    assert previewed(page) == ["Cara Lim", "Dan Wu"]


def test_the_teacher_settles_what_a_comma_means(send):
    assert previewed(send("Aki, Ben", send("Aki, Ben"), several="on")) == ["Aki", "Ben"]
    one = "Garcia Lopez, Ana Maria"
    assert previewed(send(one, send(one))) == ["Garcia Lopez Ana Maria"]


def test_lines_that_are_left_out_are_listed(send):
    page = send("Spring term\nName\tGroup\nAki\tEast\n\tWest")
    assert "2 lines are left out: they do not look like students. Spring term West" in text(page)


@pytest.mark.parametrize(
    ("names", "named"),
    [
        ("Name\tPartner\tID\nAki Sato\tCara Lim\tS1\nBen Ito\t\tS2", "Partner Cara Lim"),
        ("Partner\tName\nCara Lim\tAki Sato\n\tBen Ito", "Partner Cara Lim"),
        ("Aki Sato\tCara Lim\nBen Ito\t-", "Column 2 Cara Lim"),
        ("Name\t\tID\nAki Sato\tCara Lim\nBen Ito", "Column 2 Cara Lim"),
        ("ID\tName\nS1\tAki Sato\tCara Lim\nS2\tBen Ito", "Column 3 Cara Lim"),
    ],
)
def test_a_column_that_may_hold_students_is_named_and_can_be_added(send, names, named):
    page = send(names)
    assert f"1 column is left out. Check that it holds no students. {named}" in text(page)
    [column] = re.findall(r'<li><a href="#id_([^"]+)"><bdi>', page.text)
    page = send(names, page, **{column: "other"})
    assert sorted(previewed(page)) == ["Aki Sato", "Ben Ito", "Cara Lim"]
    assert "column is left out" not in text(page)


def test_a_gradebooks_other_rows_are_named(send):
    page = send("Student,Quiz\n    Points Possible,10\nAki Sato,9")
    assert previewed(page) == ["Aki Sato"]
    assert "it does not look like a student. Points Possible 10" in text(page)


def test_pasted_cells_stay_text(send):
    page = send("Name\t<u>Club\nAki\t<i>East")
    assert "<u>" not in page.text
    assert "<i>East" not in page.text


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("a,b" + "a@" * 59_000, "longer than 80"),
        ("a" + "\u0301" * 59_000 + "\u0316" * 59_000, "longer than 80"),
        ("<" * 59_000 + "@" * 59_000, "longer than 80"),
        ("a," * 59_000, "at most 500"),
        ("a\t" * 30_000 + "\nb" * 29_000, "too much"),
        ("Name\t" * 12_000 + "\nb" * 29_000, "at most 500"),
        ("1 a" + " " * 59_000 + "2" * 59_000, "longer than 80"),
    ],
    ids=["addresses", "accents", "brackets", "namesakes", "wide", "blocks", "numbers"],
)
def test_text_that_is_no_list_is_refused(send, names, cause):
    assert cause in text(send(names))


def test_every_list_of_students_is_in_one_order(teacher, classroom):
    paste(teacher, classroom, "First,Last\nAbe,Zhou\nZoe,de Wit\nYan,Éluard\nBo,Evans")
    assignment = assign(classroom)
    pages = [
        teacher.get(at("class_students", classroom)),
        teacher.get(at("class_results", classroom)),
        teacher.get(assignment.get_absolute_url(), follow=True),
        submit(teacher, at("class_cards", classroom)),
    ]
    for page in pages:
        assert in_order(page, "Zoe de Wit", "Yan Éluard", "Bo Evans", "Abe Zhou")


def test_a_family_name_can_be_changed(teacher, classroom):
    paste(teacher, classroom, "First,Last\nAki,Sato\nBen,Ito")
    address = at("member_manage", classroom, classroom.members.get(family_name="Sato").id)
    assert 'value="Sato"' in teacher.get(address).text
    submit(teacher, address, {"name": "Aki Abe", "family_name": "Abe"})
    assert seated(classroom) == ["Aki Abe", "Ben Ito"]


def test_classes_teachers_and_titles_sort_in_any_case(teacher, classroom, student):
    for name in ("Zebras", "ants"):
        class_of(teacher, name).members.create(student=student.user, name="Aki")
        classroom.teachers.add(person(name).user)
    for browser in (teacher, student):
        assert in_order(browser.get("/classes/"), "ants", "Tuesday club", "Zebras")
    assert in_order(teacher.get(at("class_settings", classroom)), "ants", "Zebras")
    due_at = assign(classroom, title="Week 10").due_at
    assign(classroom, title="week 9", due_at=due_at)
    assert in_order(student.get(classroom.get_absolute_url()), "week 9", "Week 10")
