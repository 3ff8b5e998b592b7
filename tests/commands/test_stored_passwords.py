"""Passwords that an earlier release kept with failed logins leave every file."""

import sqlite3
from contextlib import closing

import pytest

from tests.commands.rows import LIVE, on, on_both, unpack
from tests.commands.server import manage, serving

KEPT, PURGED = "password1=nine gates", "password1=four winds"


def with_passwords(path):
    """An old database with one password in a row, and one in a row that has been deleted."""
    unpack("0.2.0", path)
    columns = "username, user_agent, http_accept, path_info, attempt_time, get_data, post_data"
    insert = (
        f"INSERT INTO axes_accessattempt ({columns}, failures_since_start) "
        "VALUES (?, '', '', '', datetime('now'), '', ?, 1)"
    )
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute("PRAGMA secure_delete=OFF")  # as in most builds of SQLite
        database.executemany(insert, [("aki", KEPT), ("ben", PURGED * 20_000)])
        database.execute("DELETE FROM axes_accessattempt WHERE username = 'ben'")
    assert KEPT.encode() in path.read_bytes()
    assert PURGED.encode() in path.read_bytes()
    return path


def files_with_passwords(folder):
    files = (path for path in folder.iterdir() if path.is_file())
    return [path.name for path in files if b"password1=" in path.read_bytes()]


@pytest.mark.slow
def test_an_upgrade_leaves_none_in_the_database_or_its_copy(tmp_path):
    with_passwords(tmp_path / LIVE)
    with serving(tmp_path):
        assert list(tmp_path.glob("before-upgrade-*"))
        assert files_with_passwords(tmp_path) == []


@on_both
def test_a_restored_backup_brings_none_back(kind, request, tmp_path):
    database, data = on(kind, request), tmp_path / "data"
    assert manage(data, "restore", with_passwords(tmp_path / "old"), **database).returncode == 0
    assert manage(data, "backup", data / "new", **database).returncode == 0
    assert files_with_passwords(data) == []
