import re
import signal
import sqlite3
import stat
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import psycopg
import pytest

from tests.commands.browsing import answering, wait_for
from tests.commands.rows import LIVE, on, on_both, rows_of, sql, stored_answers, unpack
from tests.commands.server import manage, refusal, serve_on_a_full_disk, serving
from trainer.hosting.backups import read_only_uri

RELEASE = "0.1.0"
APPLIED = "SELECT app, name FROM django_migrations ORDER BY app, name"
KILLED_MIDWAY = """
import os
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.signals import post_save
from trainer.hosting.upgrading import upgrade

def die(instance, **signal):
    if instance.app == "classes":
        os.kill(os.getpid(), 9)

post_save.connect(die, MigrationRecorder.Migration)
upgrade()
"""
COPY_UNMIGRATED = """
from django.db import connection, connections
from django.db.migrations.executor import MigrationExecutor
from trainer.hosting.copying import replace_rows

sqlite = dict(ENGINE="django.db.backends.sqlite3", NAME="{path}", OPTIONS=dict())
connections.settings["old"] = connection.settings_dict | sqlite
applied = MigrationExecutor(connections["old"]).loader.applied_migrations
executor = MigrationExecutor(connection)
order = executor.migration_plan(executor.loader.graph.leaf_nodes())
state = executor.migrate(None, [(m, False) for m, _ in order if (m.app_label, m.name) in applied])
replace_rows(state.apps.get_models(include_auto_created=True), "old", "default")
"""
# PostgreSQL defers the check of a foreign key in a row that one transaction changes twice.
UPGRADE_CHANGING_ROWS = """
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.signals import post_save
from trainer.hosting.upgrading import upgrade

def change_rows(using, **signal):
    if using == "default":
        connection.cursor().execute("UPDATE practice_round SET length = length;" * 2)

post_save.connect(change_rows, MigrationRecorder.Migration)
upgrade()
"""
AT_THE_TABLE = """
from uuid import uuid4
from scoring import RULE_SETS
from trainer.accounts.models import User
from trainer.games import keeping
from trainer.hands.saving import save_hand
from trainer.teaching.examples import EXAMPLES

aki = User.objects.create_user("aki")
game = keeping.start(aki, uuid4(), RULE_SETS["tenhou"], list("ABCD"))
keeping.enter(game, keeping.Submission(uuid4(), 1, {"ready": [0]}), aki)
save_hand(aki, EXAMPLES[1].score, "A note", is_missed=True)
"""


def succeed(*arguments, **database):
    done = manage(*arguments, **database)
    assert (done.returncode, done.stderr) == (0, "")


def outdated(path):
    """The database as it was before its last table was added."""
    unpack(RELEASE, path)
    sql(path, "DROP TABLE accounts_tally")
    sql(path, "DELETE FROM django_migrations WHERE name = '0002_tally'")
    return path


def test_a_backup_holds_every_row(tmp_path):
    live = unpack(RELEASE, tmp_path / LIVE)
    succeed(tmp_path, "backup", tmp_path / "backup")
    assert rows_of(tmp_path / "backup") == rows_of(live)


@on_both
@pytest.mark.slow
def test_games_and_saved_hands_are_restored(kind, request, tmp_path):
    site, backup, database = tmp_path / "site", tmp_path / "backup", on(kind, request)
    succeed(tmp_path, "migrate")
    succeed(tmp_path, "shell", "--command", AT_THE_TABLE)
    succeed(tmp_path, "backup", backup)
    succeed(site, "restore", backup, **database)
    succeed(site, "backup", tmp_path / "again", **database)
    rows = rows_of(tmp_path / "again")
    assert all(
        rows[table] for table in ("games_game_keepers", "games_playedhand", "hands_savedhand")
    )
    assert rows == rows_of(backup)


@on_both
@pytest.mark.slow
def test_a_backup_taken_while_serving_restores_row_for_row(kind, request, tmp_path):
    database, site, backup = on(kind, request), tmp_path / "site", tmp_path / "backup"
    with serving(site, **database) as server, answering(server.url, 2) as marked:
        wait_for(marked, 5)
        before = set(marked)
        succeed(site, "backup", backup, **database)
        wait_for(marked, len(marked) + 2)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["backup", "site"]
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert sql(backup, "PRAGMA foreign_key_check") == []
    rows = rows_of(backup)
    assert before <= {row["typed"]["pay_E"] for row in rows["practice_attempt"]} < set(marked)
    succeed(site, "backup", tmp_path / "later", **database)
    restored = manage(site, "restore", backup, "--force", **database)
    succeed(site, "backup", tmp_path / "again", **database)
    assert rows_of(tmp_path / "again") == rows
    (replaced,) = site.glob("before-restore-*")
    assert str(replaced) in restored.stdout
    assert rows_of(replaced) == rows_of(tmp_path / "later") != rows


@pytest.mark.slow
def test_a_site_moves_to_postgresql_and_back_with_every_row(tmp_path, postgres_url):
    live, backup = unpack(RELEASE, tmp_path / LIVE), tmp_path / "backup"
    succeed(tmp_path, "migrate")
    sql(live, "UPDATE accounts_user SET date_joined = '2026-01-02 03:04:05.678901'")
    sql(live, "UPDATE accounts_user SET notes = 'null'")
    succeed(tmp_path, "backup", backup)
    succeed(tmp_path, "restore", backup, DATABASE_URL=postgres_url)
    with psycopg.connect(postgres_url) as moved:
        (joined,) = moved.execute("SELECT date_joined FROM accounts_user").fetchone()
    assert joined.timestamp() == 1767323045.678901
    assert "--force" in refusal(manage(tmp_path, "restore", backup, DATABASE_URL=postgres_url))
    succeed(tmp_path, "backup", backup, DATABASE_URL=postgres_url)
    rows = rows_of(live)
    assert all(rows[table] for table in ("django_session", "classes_classroom_teachers"))
    assert rows_of(backup) == rows


def test_an_older_backup_is_migrated_and_left_as_it_was(tmp_path):
    backup = outdated(tmp_path / "backup")
    before = backup.read_bytes()
    succeed(tmp_path, "restore", backup)
    assert backup.read_bytes() == before
    assert rows_of(tmp_path / LIVE)["accounts_ratecount"] == []


@pytest.mark.slow
def test_a_refused_restore_touches_nothing(tmp_path):
    live, good = unpack(RELEASE, tmp_path / LIVE), unpack(RELEASE, tmp_path / "good")
    before = rows_of(live)
    (tmp_path / "text").write_text("east, south, west, north")
    (tmp_path / "cut").write_bytes(good.read_bytes()[:50_000])
    sql(tmp_path / "other", "CREATE TABLE tiles (name)")
    newer = unpack(RELEASE, tmp_path / "newer")
    sql(newer, "INSERT INTO django_migrations VALUES (NULL, 'practice', '9999_x', '2099-01-01')")
    reasons = {
        "text": "not a Tenbou",
        "other": "not a Tenbou",
        "cut": "malformed",
        "newer": "newer r",
    }
    for name, reason in reasons.items():
        assert reason in refusal(manage(tmp_path, "restore", tmp_path / name, "--force"))
    assert "--force" in refusal(manage(tmp_path, "restore", good))
    assert rows_of(live) == before


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        (LIVE, "database itself"),
        (f"{LIVE}-wal", "database itself"),
        ("secret-key", "not a backup"),
        ("no/folder", "No such"),
    ],
)
@pytest.mark.slow
def test_a_backup_is_refused_where_it_cannot_go(tmp_path, name, reason):
    unpack(RELEASE, tmp_path / LIVE)
    assert reason in refusal(manage(tmp_path, "backup", tmp_path / name))


@pytest.mark.slow
def test_a_backup_replaces_an_earlier_backup_and_no_other_database(tmp_path):
    live, earlier = unpack(RELEASE, tmp_path / LIVE), outdated(tmp_path / "earlier")
    succeed(tmp_path, "backup", earlier)
    assert rows_of(earlier) == rows_of(live)
    other_program, other_site = tmp_path / "photos", unpack(RELEASE, tmp_path / "club" / LIVE)
    sql(other_program, "CREATE TABLE django_migrations (app, name)")
    succeed(other_site.parent, "migrate")
    for path in (other_program, other_site):
        before = path.read_bytes()
        assert "not a backup" in refusal(manage(tmp_path, "backup", path))
        assert path.read_bytes() == before


@pytest.mark.slow
def test_a_restore_replaces_no_database_of_another_program(tmp_path):
    backup, other = unpack(RELEASE, tmp_path / "backup"), tmp_path / "photos"
    sql(other, "CREATE TABLE photos (name PRIMARY KEY)")
    done = manage(tmp_path, "restore", backup, "--force", DATABASE_URL=f"sqlite:///{other}")
    assert "not a Tenbou database" in refusal(done)
    assert rows_of(other) == {"photos": []}


@pytest.mark.slow
def test_a_forced_restore_is_undone_by_restoring_its_copy(tmp_path):
    live, backup = unpack(RELEASE, tmp_path / LIVE), unpack(RELEASE, tmp_path / "backup")
    succeed(tmp_path, "migrate")
    sql(live, "UPDATE accounts_user SET first_name = 'since the backup'")
    before = rows_of(live)
    succeed(tmp_path, "restore", backup, "--force")
    assert rows_of(live) != before
    succeed(tmp_path, "restore", *tmp_path.glob("before-restore-*"), "--force")
    assert rows_of(live) == before
    assert len([*tmp_path.glob("before-restore-*")]) == 2


@on_both
@pytest.mark.slow
def test_an_upgrade_that_is_killed_changes_nothing(kind, request, tmp_path):
    database = on(kind, request)
    succeed(tmp_path, "migrate", "practice", "0001", **database)
    succeed(tmp_path, "backup", tmp_path / "before", **database)
    for _ in range(2):
        killed = manage(tmp_path, "shell", "--no-imports", "-c", KILLED_MIDWAY, **database)
        assert killed.returncode == -signal.SIGKILL, killed.stderr
        named = Path(re.search("Backed up to (.+) before", killed.stderr)[1])
        assert sql(named, APPLIED) == sql(tmp_path / "before", APPLIED)
        assert rows_of(named) == rows_of(tmp_path / "before")
    if kind == "sqlite":
        assert [*tmp_path.glob("before-upgrade-*")] == [named]
    with serving(tmp_path, **database):
        succeed(tmp_path, "migrate", "--check", **database)


@pytest.mark.slow
def test_serving_backs_up_before_it_migrates(tmp_path, capfd):
    before = rows_of(outdated(tmp_path / LIVE))
    for _ in range(2):
        with serving(tmp_path):
            assert "accounts_ratecount" in rows_of(tmp_path / LIVE)
    (backup,) = tmp_path.glob("before-upgrade-*")
    assert rows_of(backup) == before
    assert str(backup) in capfd.readouterr().err


@pytest.mark.slow
def test_serving_stops_unmigrated_when_the_backup_does_not_fit(tmp_path):
    before = rows_of(outdated(tmp_path / LIVE))
    done = serve_on_a_full_disk(tmp_path, 100_000)
    assert "Cannot back up" in refusal(done)
    assert rows_of(tmp_path / LIVE) == before
    assert not [*tmp_path.glob("before-upgrade-*"), *tmp_path.glob(".tenbou-*")]


@pytest.mark.slow
def test_postgresql_is_backed_up_between_installing_and_migrating(tmp_path, postgres_url):
    succeed(tmp_path, "migrate", "practice", "0007", DATABASE_URL=postgres_url)
    succeed(tmp_path, "backup", tmp_path / "backup", DATABASE_URL=postgres_url)
    tables = rows_of(tmp_path / "backup")
    assert ("practice_attempt" in tables, "classes_work" in tables) == (True, False)


@pytest.mark.slow
def test_serving_backs_up_postgresql_and_migrates_only_then(tmp_path, postgres_url):
    database = {"DATABASE_URL": postgres_url}
    succeed(tmp_path, "migrate", "practice", "0007", **database)
    with psycopg.connect(postgres_url) as live:
        live.execute("INSERT INTO auth_group (name) VALUES ('kept')")
    assert "Cannot back up" in refusal(serve_on_a_full_disk(tmp_path, 20_000, **database))
    with serving(tmp_path, **database), psycopg.connect(postgres_url) as live:
        assert live.execute("SELECT * FROM classes_work").fetchall() == []
    (backup,) = tmp_path.glob("before-upgrade-*")
    rows = rows_of(backup)
    assert ([row["name"] for row in rows["auth_group"]], "classes_work" in rows) == (
        ["kept"],
        False,
    )


@pytest.mark.slow
def test_postgresql_upgrades_rows_and_tables_in_one_transaction(tmp_path, postgres_url):
    old, database = unpack(RELEASE, tmp_path / "old"), {"DATABASE_URL": postgres_url}
    succeed(tmp_path, "shell", "--no-imports", "-c", COPY_UNMIGRATED.format(path=old), **database)
    upgraded = manage(tmp_path, "shell", "--no-imports", "-c", UPGRADE_CHANGING_ROWS, **database)
    assert upgraded.returncode == 0, upgraded.stderr
    assert len(stored_answers(tmp_path, database)) == len(rows_of(old)["practice_attempt"])


@pytest.mark.parametrize(
    "path",
    [
        PureWindowsPath(r"\\school\share\club.sqlite3"),
        PureWindowsPath(r"C:\My files\麻雀.sqlite3"),
        PurePosixPath("100%25 #1?.sqlite3"),
    ],
    ids=str,
)
def test_sqlite_opens_the_very_path_and_only_to_read(path, tmp_path, monkeypatch):
    """Here a Windows path is one odd file name, which shows what SQLite hands to the system."""
    monkeypatch.chdir(tmp_path)
    sql(tmp_path / str(path), "CREATE TABLE tiles (name)")
    with closing(sqlite3.connect(read_only_uri(path), uri=True)) as database:
        assert database.execute("SELECT * FROM tiles").fetchall() == []
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            database.execute("DROP TABLE tiles")
