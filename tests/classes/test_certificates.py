"""The final check, and its certificate."""

from datetime import UTC, datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.classes.cast import assign, person
from tests.classes.managing import allow, create, fresh_try, play_by
from tests.classes.working import FINAL, RIGHT, THIRTY_FU, assign_pinfu, do
from tests.web import Tab, link_named, text
from trainer.classes.assignments.assigning import start
from trainer.classes.models import Assignment
from trainer.rounds.models import Round
from trainer.rounds.terms import Help

KIRIAGE = {"kiriage": True}


def test_each_student_is_dealt_whole_hands_with_one_try_and_no_help(student, classroom):
    final = assign(classroom, source=FINAL, length=FINAL.length)
    round_ = start(final, classroom.members.get()).round
    questions = [each.question for each in round_.questions.all()]
    assert len(questions) == 20
    assert {each.asks for each in questions} == {("han", "fu", "pay")}
    assert (round_.source, round_.tries, round_.help) == (FINAL, 1, Help.NONE)
    assert student.get(round_.get_absolute_url(), follow=True).status_code == 200


def test_the_picker_sets_it_on_its_own_terms_whatever_the_hidden_fields_hold(teacher, classroom):
    create(teacher, classroom, source="final", length=3, tries=3, allows_hints="on")
    final = Assignment.objects.get()
    assert (final.source, final.title, final.length) == (FINAL, "Final check", 20)
    assert (final.tries, final.allows_hints, final.questions) == (1, False, [])


@pytest.fixture
def member(student, classroom):
    return classroom.members.get()


def take(final, member, right):
    do(final, member, *[RIGHT] * right, *[THIRTY_FU] * (final.length - right))
    return reverse("certificate", args=[final.id, member.id])


def test_it_says_what_was_measured_to_the_student_and_the_teacher(teacher, student, member):
    final = assign_pinfu(member.classroom, 5, source=FINAL.under(FINAL.rules.changed(KIRIAGE)))
    address = take(final, member, 4)
    Round.objects.update(finished_at=datetime(2026, 12, 31, 16, tzinfo=UTC))
    play_by(member.classroom, "ema-2025")
    result = student.get(Round.objects.get().get_absolute_url(), follow=True)
    assert "You passed the final check." in text(result)
    for page in (result, student.get(member.classroom.get_absolute_url())):
        assert link_named(page, "Your certificate is ready to print.") == address
    everyones = link_named(teacher.get(final.get_absolute_url()), "Certificates")
    for page in (student.get(address), teacher.get(address), teacher.get(everyones)):
        assert f"{member.name} This student passed by scoring 4 of 5 hands" in text(page)
        assert (
            "Class Tuesday club Date January 1, 2027 Rule set Tenhou, house rules "
            "Passed on Try 1 at the check Kiriage mangan: Yes"
        ) in text(page)


def test_nobody_else_can_open_it(member):
    final = assign_pinfu(member.classroom, 1, source=FINAL)
    classmate = person("classmate")
    member.classroom.members.create(student=classmate.user, name="Ben")
    for address in (take(final, member, 1), reverse("class_certificates", args=[final.id])):
        assert classmate.get(address).status_code == 404
        assert Tab().get(address)["Location"].startswith("/accounts/login/")


def test_there_is_none_for_a_miss_for_other_work_or_for_work_under_way(teacher, student, member):
    under_way = assign_pinfu(member.classroom, 5, source=FINAL)
    do(under_way, member, *[RIGHT] * 4)
    excused = assign_pinfu(member.classroom, 1, source=FINAL)
    addresses = [
        take(assign_pinfu(member.classroom, 5, source=FINAL), member, 3),
        take(assign_pinfu(member.classroom, 1), member, 1),
        take(assign_pinfu(member.classroom, 1, source=FINAL, tries=2), member, 1),
        take(excused, member, 1),
        reverse("certificate", args=[under_way.id, member.id]),
    ]
    allow(teacher, excused, member, is_excused="on")
    assert {who.get(each).status_code for each in addresses for who in (student, teacher)} == {404}
    assert "certificate" not in text(student.get(member.classroom.get_absolute_url()))


def test_held_marks_hold_it_back_until_they_are_due(teacher, student, member):
    address = take(assign_pinfu(member.classroom, 1, source=FINAL, holds_feedback=True), member, 1)
    assert [who.get(address).status_code for who in (teacher, student)] == [404, 404]
    for page in (member.classroom, Round.objects.get()):
        assert "certificate" not in text(student.get(page.get_absolute_url(), follow=True))
    Round.objects.update(reveal_at=timezone.now() - timedelta(seconds=1))
    assert [who.get(address).status_code for who in (teacher, student)] == [200, 200]


def test_fresh_tries_and_earlier_final_checks_are_counted(teacher, student, member):
    first = assign_pinfu(member.classroom, 1, source=FINAL)
    take(first, member, 0)
    fresh_try(teacher, first, member)
    passed = take(first, member, 1)
    later = take(assign_pinfu(member.classroom, 1, source=FINAL), member, 1)
    assert "Try 2 at the check" in text(student.get(passed))
    assert "Try 3 at the check" in text(student.get(later))
