from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.utils import timezone

from tests import web
from tests.commands.rows import LIVE, rows_of, sql, unpack
from tests.commands.server import manage
from tests.exams.sitting import new_paper
from trainer.accounts.models import User
from trainer.classes.models import Classroom
from trainer.hosting.purging import purge


@pytest.fixture
def purge_after(monkeypatch):
    def purge_after(days):
        later = timezone.now() + timedelta(days=days)
        monkeypatch.setattr(timezone, "now", lambda: later)
        return purge()["guests"]

    return purge_after


def guest(key="1", **fields):
    return User.objects.create(username=f"guest:{key}", guest_key=key, **fields)


def test_purge_removes_only_what_has_expired_and_says_how_much(db, capsys):
    for year in (2001, 2999):
        Session.objects.create(session_key=year, expire_date=f"{year}-01-01T00:00Z")
    call_command("purge")
    assert "Removed sessions: 1," in capsys.readouterr().out
    assert Session.objects.get().session_key == "2999"


@pytest.mark.parametrize(("days", "purged"), [(6, 0), (8, 150)])
def test_guests_who_have_nothing_go_after_a_week(account, purge_after, days, purged):
    for number in range(150):
        guest(str(number))
    assert purge_after(days) == purged
    assert User.objects.count() == 151 - purged


def test_a_guest_keeps_their_answers(client, purge_after):
    web.answer(client)
    assert purge_after(4000) == 0
    assert client.get("/progress/hands/").text.count("/attempts/") == 1


def test_a_guest_keeps_a_paper_that_they_have_not_sat(client, purge_after):
    paper = new_paper(client)
    User.objects.update(notes={})
    assert purge_after(4000) == 0
    assert client.get(paper).status_code == 200


def test_a_guest_keeps_their_settings(db, purge_after):
    guest(notes={"preferences": {"theme": "dark"}})
    assert purge_after(4000) == 0


@pytest.mark.parametrize("is_archived", [False, True])
def test_a_class_keeps_a_guest_who_never_answered(db, purge_after, is_archived):
    classroom = Classroom.objects.create(name="A", rules_data={}, is_archived=is_archived)
    classroom.members.create(student=guest())
    assert (purge_after(4000), classroom.members.count()) == (0, 1)


@pytest.mark.slow
def test_a_backup_from_years_ago_keeps_its_guests_and_their_marks(tmp_path):
    backup = unpack("0.2.0", tmp_path / "backup")
    for table, columns in rows_of(backup).items():
        for column in {"date_joined", "joined_at", "started_at", "answered_at", "created_at"}:
            if columns and column in columns[0]:
                sql(backup, f"UPDATE {table} SET {column} = datetime({column}, '-9 years')")
    assert sql(backup, "SELECT id FROM accounts_user WHERE guest_key IS NOT NULL")
    assert manage(tmp_path, "restore", backup).returncode == 0
    before = rows_of(tmp_path / LIVE)
    assert "guests: 0" in manage(tmp_path, "purge").stdout
    after = rows_of(tmp_path / LIVE)
    for table in ("accounts_user", "classes_membership", "classes_work"):
        assert after[table] == before[table]
    # A paper that was left open is handed in, which adds its attempts.
    assert [row for row in before["practice_attempt"] if row not in after["practice_attempt"]] == []
