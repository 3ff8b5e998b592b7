"""Dealing for a class does not come out of the request's budget."""

import pytest

from tests import web
from tests.classes.cast import assign, class_of
from tests.classes.looking import on_screen, printed
from tests.classes.managing import copy_to, create, lay_out, play_by
from tests.classes.working import enrol
from trainer.teaching.dealer.budget import budget


@pytest.fixture(autouse=True)
def _requests_have_no_budget_left(monkeypatch):
    monkeypatch.setattr("trainer.asking.refusing.budget", lambda: budget(0))


def test_every_student_is_dealt_their_own_hands(teacher, student, classroom):
    assignment = assign(classroom)
    enrol(classroom, "Ben")
    assert len(on_screen(student, assignment)) == 3
    assert len(printed(teacher, "class_sheets", assignment)["Ben"]) == 3


def test_a_course_is_laid_out_and_copied_under_other_rules(teacher, classroom):
    lay_out(teacher, classroom, first_stage="counting_fu")
    target = class_of(teacher, "Next term")
    play_by(target, "wrc-2025")
    copy_to(teacher, classroom, target)
    assert target.assignments.count() == classroom.assignments.count() > 0


def test_an_assignment_past_its_own_budget_is_refused_on_the_form(teacher, classroom):
    refused = create(teacher, classroom, source="drill", drill="puzzle", fu=25, length=100)
    assert "take too long to make" in web.text(refused)
    assert not classroom.assignments.exists()
