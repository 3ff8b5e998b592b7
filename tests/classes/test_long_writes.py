"""Writes for a whole class take short transactions, and a crash leaves nothing undone."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from tests import web
from tests.classes.working import RIGHT, assign_pinfu, do, enrol
from trainer.accounts.models import User
from trainer.classes.assignments.allowances import allow
from trainer.classes.models import Classroom, Work
from trainer.hosting.purging import purge
from trainer.rounds import recording
from trainer.rounds.models import Attempt


@pytest.mark.parametrize("route", ["course_move", "class_archive"])
def test_a_whole_course_changes_in_a_fixed_number_of_statements(teacher, classroom, route):
    def statements(days):
        first = classroom.assignments.first()
        sent = {"first": first.id, "due_on": timezone.localdate() + timedelta(days)}
        with CaptureQueriesContext(connection) as queries:
            assert web.submit(teacher, reverse(route, args=[classroom.id]), sent).status_code == 302
        count = len(queries)
        web.submit(teacher, reverse("class_archive", args=[classroom.id]), {"restore": ""})
        return count

    def grow():
        members = [enrol(classroom, "Aki") for _ in range(2)]
        for terms in ({"holds_feedback": True}, {"minutes": 30, "takes_late_work": False}):
            assignment = assign_pinfu(classroom, 2, **terms)
            do(assignment, members[0], RIGHT, RIGHT)
            do(assignment, members[1], RIGHT)
            allow(assignment, members[1], extra_minutes=5)

    grow()
    statements(20)  # the first visit may set up the session
    few = statements(30)
    for _ in range(3):
        grow()
    assert statements(40) == few


def test_a_summary_is_rebuilt_outside_the_lock_and_misses_no_change(
    transactional_db, classroom, student, monkeypatch
):
    do(assign_pinfu(classroom, 1), student.member, RIGHT)
    recording.outdate_histories([student.user.pk])
    rebuild, were_locked = recording._rebuilt, []

    def overtaken_once(learner_id):
        history = rebuild(learner_id)
        were_locked.append(connection.in_atomic_block)
        if len(were_locked) == 1:
            student.user.rounds.update(is_revealed=False)
            recording.outdate_histories([learner_id])
        return history

    monkeypatch.setattr(recording, "_rebuilt", overtaken_once)
    assert recording.history_of(student.user).tally("han").asked == 0
    assert were_locked == [False, False]


def test_the_purge_finishes_a_deletion_that_crashed(teacher, classroom, student, client):
    do(assign_pinfu(classroom, 1), student.member, RIGHT)

    def crash(execute, sql, *rest):
        if sql.startswith('DELETE FROM "classes_assignment"'):
            raise SystemError
        return execute(sql, *rest)

    with connection.execute_wrapper(crash), pytest.raises(SystemError):
        web.submit(teacher, reverse("delete_account"), {"password": web.PASSWORD})
    connection.needs_rollback = False  # the test's own transaction
    assert not User.objects.named("teacher")
    assert Classroom.objects.get().is_archived
    purge()
    assert list(User.objects.all()) == [student.user]
    assert (Classroom.objects.count(), Work.objects.count(), Attempt.objects.count()) == (0, 0, 1)
