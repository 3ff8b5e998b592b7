"""The daily purge and backup: when they run, what they keep, and a restore from one."""

import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone

from tests import web
from tests.commands.browsing import Browser
from tests.commands.rows import LIVE, on, on_both, sql, stored_answers, unpack
from tests.commands.server import manage, serving, wait_for_chores
from trainer.hosting import chores
from trainer.hosting.daily_backups import back_up_if_due, daily_backups

OLD = [f"daily-2020010{day}-120000.sqlite3" for day in (1, 2, 3)]


def names(data_dir):
    return sorted(path.name for path in (data_dir / "backups").iterdir())


def with_old_backups(data_dir):
    (data_dir / "backups").mkdir()
    for name in OLD:
        (data_dir / "backups" / name).write_text("old")


@pytest.fixture
def laptop(settings, tmp_path, monkeypatch):
    """A site whose clock the test moves, and whose backups are empty files."""
    settings.DATA_DIR, settings.BACKUP_DIR = tmp_path, tmp_path / "backups"
    laptop = SimpleNamespace(now=datetime(2031, 1, 6, 19, tzinfo=UTC))
    monkeypatch.setattr(timezone, "now", lambda: laptop.now)
    monkeypatch.setattr("trainer.hosting.daily_backups.back_up", lambda path, **_: path.touch())
    return laptop


def hours_of_runs(laptop, monkeypatch, naps, status=0):
    """When the server runs the chores, if each of its short sleeps lasts these many hours."""
    began, runs, naps = laptop.now, [], iter(naps)

    def start():
        runs.append((laptop.now - began) / timedelta(hours=1))
        if status == 0:
            back_up_if_due()
        return SimpleNamespace(wait=lambda: status)

    def sleep(seconds):
        laptop.now += timedelta(hours=next(naps))

    monkeypatch.setattr(chores, "_start", start)
    monkeypatch.setattr(chores, "time", SimpleNamespace(sleep=sleep))
    with pytest.raises(StopIteration):
        chores._repeat(start())
    return runs


def test_a_laptop_backs_up_as_soon_as_it_wakes_a_week_later(laptop, monkeypatch):
    assert hours_of_runs(laptop, monkeypatch, [1, 1, 166, 1, 1]) == [0, 168]
    assert len(daily_backups()) == 2


def test_a_restart_neither_repeats_nor_puts_off_the_backup(laptop, monkeypatch):
    back_up_if_due()
    laptop.now += timedelta(hours=22)
    assert hours_of_runs(laptop, monkeypatch, [1, 1, 1]) == [0, 2]
    assert [each.made_at.hour for each in daily_backups()] == [19, 19]


def test_a_failure_is_tried_again_each_hour(laptop, monkeypatch):
    assert hours_of_runs(laptop, monkeypatch, [0.5] * 4, status=1) == [0, 1, 2]


def test_with_backups_off_the_purge_is_still_daily(laptop, monkeypatch, settings):
    settings.BACKUPS_KEPT = 0
    assert hours_of_runs(laptop, monkeypatch, [12] * 4) == [0, 24, 48]
    assert not settings.BACKUP_DIR.exists()


def test_rotation_spares_other_files_and_survives_a_wrong_clock(laptop, settings, tmp_path):
    settings.BACKUPS_KEPT = 3
    with_old_backups(tmp_path)
    for name in ("daily-20990101-000000.sqlite3", "daily-mine.sqlite3"):
        (settings.BACKUP_DIR / name).touch()
    back_up_if_due()
    assert names(tmp_path) == [*OLD[1:], "daily-20310106-190000.sqlite3", "daily-mine.sqlite3"]


def test_a_failed_purge_does_not_stop_the_backup(laptop, monkeypatch):
    monkeypatch.setattr(chores, "purge", lambda: 1 / 0)
    chores.do_chores()
    assert chores.last_report().failures == {"purge": "division by zero"}
    assert len(daily_backups()) == 1


@pytest.mark.slow
def test_a_damaged_database_replaces_no_backup(tmp_path):
    live = unpack("0.2.0", tmp_path / LIVE)
    with_old_backups(tmp_path)
    with closing(sqlite3.connect(live)) as database:
        database.executescript("""
            CREATE INDEX damaged ON accounts_user (username);
            PRAGMA writable_schema=ON;
            UPDATE sqlite_master SET sql = replace(sql, 'username', 'email') WHERE name = 'damaged'
        """)
    done = manage(tmp_path, "chores", TENBOU_BACKUPS="1")
    assert (done.returncode, names(tmp_path)) == (1, OLD)
    assert re.search("The backup failed.*it is damaged", done.stdout)
    assert "fault=CommandError" in done.stderr


@pytest.mark.slow
def test_no_trace_of_a_deleted_row_is_in_a_daily_backup(tmp_path):
    live = tmp_path / LIVE
    manage(tmp_path, "migrate")
    with closing(sqlite3.connect(live)) as database:
        database.executescript(f"""
            PRAGMA secure_delete=OFF;
            INSERT INTO django_session VALUES ('gone', '{"Forget me " * 9000}', '2999-01-01');
            DELETE FROM django_session WHERE session_key = 'gone'
        """)
    manage(tmp_path, "chores")
    (backup,) = (tmp_path / "backups").iterdir()
    assert (b"Forget me" in live.read_bytes(), b"Forget me" in backup.read_bytes()) == (True, False)


@on_both
@pytest.mark.slow
def test_a_site_is_claimed_backs_itself_up_and_is_restored(kind, request, tmp_path):
    site, database = tmp_path / "site", on(kind, request)
    with serving(site, TENBOU_BACKUPS="0", **database) as server:
        link = server.stdout.readline().split()[-1].removeprefix(server.url)
        owner = Browser(server.url)
        web.sign_up(owner)
        assert web.submit(owner, link).path == "/site/"
        web.answer(owner)
        (tmp_path / "new").write_bytes(web.submit(owner, "/site/backup/").content)
        wait_for_chores(site)
    assert len(sql(tmp_path / "new", "SELECT id FROM practice_attempt")) == 1
    (site / "chores.json").unlink()
    with_old_backups(site)
    with serving(site, TENBOU_BACKUPS="2", **database) as server:
        wait_for_chores(site)
        owner.base_url = server.url
        assert "No problem was found" in web.text(owner.get("/site/"))
    assert names(site)[:-1] == OLD[-1:]
    daily = site / "backups" / names(site)[-1]
    assert not daily.stat().st_mode & 0o077

    restored = tmp_path / "restored"
    database = database and {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}
    assert manage(restored, "restore", daily, **database).returncode == 0
    assert stored_answers(restored, database) == ["700"]
    with serving(restored, **database) as server:
        owner = Browser(server.url)
        web.log_in(owner)
        assert "Answers in all 1" in web.text(owner.get("/site/"))
