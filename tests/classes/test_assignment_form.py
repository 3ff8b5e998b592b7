"""The form as a browser sends it: edits, repeats, hidden fields, links and times."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from scoring import RULE_SETS
from tests import web
from tests.classes.cast import assign
from tests.classes.looking import begin
from tests.classes.managing import FORM, LINK, create
from tests.classes.working import enrol
from trainer.classes.assignments.assigning import start
from trainer.classes.models import Assignment, Work

EVERY_SOURCE = [
    {"source": "examples"},
    {"source": "fu", "length": 2},
    {"source": "table", "length": 2},
    {"source": "drill", "like": 1, "length": 2},
    {"source": "drill", "skill": "pinfu", "length": 2, "same_hands": ""},
    {"source": "step", "step": "mangan-ron"},
    {"source": "unit", "unit": 1, "same_hands": ""},
    {"source": "hands", "hands": LINK},
    {"source": "paper", "paper": "cell"},
]


def resave(teacher, **changes):
    """Opens the one assignment's form, changes these fields and saves."""
    address = f"/classes/assignments/{Assignment.objects.get().id}/edit/"
    page = teacher.get(address)
    form = page.context["page"].form
    shown = [field for field in (*form.drill_form, *form) if f'name="{field.name}"' in page.text]
    sent = {each.name: each.value() for each in shown if each.value() or str(each.value()) == "0"}
    reply = web.submit(teacher, address, {**sent, **changes}, follow=True)
    assert "Saved." in web.text(reply)
    return Assignment.objects.get(), web.text(reply)


def change_rules(classroom):
    classroom.rules_data = RULE_SETS["wrc-2025"].spelled_out()
    classroom.save()


@pytest.mark.parametrize("source", EVERY_SOURCE)
def test_a_new_date_changes_no_hand_even_under_new_rules(teacher, classroom, source):
    create(teacher, classroom, **source)
    was = Assignment.objects.get()
    change_rules(classroom)
    now, said = resave(teacher, due_at="2098-01-01T09:00")
    assert (now.questions, now.source, now.title) == (was.questions, was.source, was.title)
    assert (now.due_at.year, "have changed" in said) == (2098, False)


def test_a_new_length_only_adds_or_drops_hands_at_the_end(teacher, classroom):
    create(teacher, classroom, source="fu", length=3)
    three = Assignment.objects.get().questions
    change_rules(classroom)
    longer, said = resave(teacher, length=5)
    assert (longer.questions[:3], len(longer.questions)) == (three, 5)
    assert {question.rules for question in longer.questions} == {RULE_SETS["tenhou"]}
    assert "went from 3 to 5" in said
    assert resave(teacher, length=2)[0].questions == three[:2]


@pytest.mark.parametrize("asking", [{"redeal": "on"}, {"source": "table"}])
def test_a_teacher_who_asks_for_new_hands_is_told_what_follows(teacher, classroom, student, asking):
    create(teacher, classroom, source="fu", length=2)
    begin(student, Assignment.objects.get())
    change_rules(classroom)
    now, said = resave(teacher, **asking)
    assert {question.rules for question in now.questions} == {classroom.rules}
    assert "The questions have changed" in said
    assert "1 student has begun, and keeps the earlier questions." in said


@pytest.mark.parametrize(
    ("typed", "after"),
    [("", "The score table to 70 fu"), ("Week 1", "Week 1")],
    ids=["none", "own"],
)
@pytest.mark.parametrize("language", ["en", "ja"])
def test_only_a_default_title_follows_an_edit(teacher, classroom, language, typed, after):
    teacher.cookies["django_language"] = language
    create(teacher, classroom, title=typed)
    teacher.cookies["django_language"] = "en"
    assert resave(teacher, source="table")[0].title == after


def test_one_form_sent_twice_assigns_once_unless_it_was_changed(teacher, classroom):
    batch = web.hidden(teacher.get(f"/classes/{classroom.id}/assign/"))["batch"]
    first = create(teacher, classroom, source="table", batch=batch)
    questions = Assignment.objects.get().questions
    assert create(teacher, classroom, source="table", batch=batch).url == first.url
    assert Assignment.objects.get().questions == questions
    assert web.text(teacher.get(first.url)).count("Saved.") == 1
    create(teacher, classroom, source="table", batch=batch, title="After going back")
    assert Assignment.objects.count() == 2


def test_a_double_click_extends_once(teacher, classroom):
    assignment = assign(classroom)
    page = assignment.get_absolute_url()
    sent = {"was_due": web.hidden(teacher.get(page))["was_due"], "by": "day"}
    for _ in range(2):
        web.submit(teacher, f"{page}extend/", sent)
    assert Assignment.objects.get().due_at == assignment.due_at + timedelta(days=1)


@pytest.mark.parametrize(
    "changes",
    [
        {"length": ""},
        {"source": "hands", "hands": LINK, "length": 500},
        {"source": "paper", "paper": "cell", "length": 0, "tries": 9},
        {"source": "paper", "paper": "cell", "tries": 2, "holds_feedback": "on"},
        {"source": "table", "hands": "x" * 50_001, "han": 99},
    ],
)
def test_a_field_that_the_source_hides_stops_nothing(teacher, classroom, changes):
    assert create(teacher, classroom, **changes).status_code == 302


def test_a_fault_in_a_folded_field_is_named_at_the_top(teacher, classroom):
    page = create(teacher, classroom, minutes="ten")
    assert "Check “Time limit in minutes”" in web.text(page)
    assert "novalidate" in page.text


def test_an_archived_class_takes_no_assignment(teacher, classroom):
    classroom.is_archived = True
    classroom.save()
    page = web.text(teacher.get(f"/classes/{classroom.id}/assign/", follow=True))
    assert ("is archived" in page, "New assignment" in page) == (True, False)
    create(teacher, classroom)
    assert not Assignment.objects.exists()


def test_a_stored_drill_that_cannot_be_dealt_is_explained_to_all(teacher, classroom, student):
    assignment = assign(classroom, drill="fu=20&tsumo=0&rules=tenhou")
    assert "Ask your teacher" in web.text(student.get(begin(student, assignment)))
    assert not Work.objects.exists()
    for page in ("preview", "projector", "sheet", "sheet/key"):
        reply = teacher.get(f"{assignment.get_absolute_url()}{page}/", follow=True)
        assert "Only pinfu" in web.text(reply)
    assert begin(student, resave(teacher, tsumo="1")[0]).startswith("/rounds/")


@pytest.mark.parametrize(
    ("zone", "shown"),
    [
        ("Asia/Tokyo", "Due January 1, 23:59 (Tokyo time) ·"),
        ("America/Los_Angeles", "January 1, 06:59 (Los Angeles time) = January 1, 23:59 (Tokyo"),
        ("Etc/GMT+8", "Due January 1, 06:59 (UTC-08:00) ="),
        ("", "Due January 1, 14:59 (UTC) ="),
    ],
)
def test_a_due_time_names_its_zone_wherever_it_is_read(teacher, classroom, student, zone, shown):
    assignment = assign(classroom, due_at=datetime(2099, 1, 1, 14, 59, tzinfo=UTC))
    student.cookies["zone"] = teacher.cookies["zone"] = zone
    for page in ("/classes/", classroom.get_absolute_url()):
        assert shown in web.text(student.get(page))
    for page in (classroom, assignment):
        assert "Due January 1, 23:59 (Tokyo time)" in web.text(teacher.get(page.get_absolute_url()))


@pytest.mark.parametrize("late", ["on", ""])
def test_a_teacher_is_warned_that_the_due_time_can_cut_a_limit(teacher, classroom, student, late):
    sent = {**FORM, "minutes": 30, "takes_late_work": late}
    saved = web.submit(teacher, f"/classes/{classroom.id}/assign/", sent, follow=True)
    assert ("starts after January 1, 08:30 (Tokyo time)" in web.text(saved)) is not bool(late)
    assert ("start at least 30 min before" in web.text(student.get("/classes/"))) is not bool(late)


def test_a_student_is_warned_before_and_after_starting_too_late(classroom, student):
    soon = timezone.now() + timedelta(minutes=5)
    assignment = assign(classroom, due_at=soon, minutes=30, takes_late_work=False)
    assert "you have less than 30 min" in web.text(student.get("/classes/"))
    assert "you have less than 30 min" in web.text(student.get(begin(student, assignment)))


@pytest.mark.parametrize(
    ("source", "part", "kind"), [("step", "dealer-ron", "hand"), ("unit", "0", "choice")]
)
def test_a_part_of_the_path_is_assigned_and_kept(teacher, classroom, source, part, kind):
    create(teacher, classroom, source=source, **{source: part})
    was = Assignment.objects.get()
    assert {question.kind for question in was.questions} == {kind}
    now, _ = resave(teacher, due_at="2098-01-01T09:00")
    assert (now.questions, now.source) == (was.questions, was.source)


def test_true_or_false_is_no_longer_than_can_be_asked_without_repeats(teacher, classroom):
    refused = create(teacher, classroom, source="drill", drill="true_false", length=40)
    assert "one would give away the answer to another" in web.text(refused)
    create(teacher, classroom, source="drill", drill="true_false", length=15)
    assert len({each.rule for each in Assignment.objects.get().questions}) == 15


def test_longer_true_or_false_from_an_earlier_release_can_still_be_edited(teacher, classroom):
    assign(classroom, "drill=true_false&rules=tenhou", length=40)
    assert resave(teacher, due_at="2098-01-01T09:00")[0].length == 40


@pytest.mark.parametrize("is_held", [True, False])
def test_held_marks_bring_no_link_to_the_rules_sheet(client, classroom, is_held):
    assignment = assign(classroom, "drill=true_false", length=1, holds_feedback=is_held)
    member = enrol(classroom, "Aki")
    client.force_login(member.student)
    page = client.get(start(assignment, member).round.get_absolute_url(), follow=True)
    assert "/rules/" not in page.text
    answered = web.reply(client, page, {"truth": "true"}, follow=True)
    assert ("/rules/" in answered.text) != is_held
