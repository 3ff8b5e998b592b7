"""No checkpoint may run beside a writer, where SQLite before 3.51.3 can lose commits."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.contrib.sessions.models import Session
from django.db import connection

from trainer.hosting.write_ahead_log import LOG_BYTES

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite has this log"),
]


@pytest.fixture
def database():
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return Path(connection.settings_dict["NAME"])


def store(word, size=LOG_BYTES + 100_000):
    Session.objects.create(session_key=word, session_data="." * size, expire_date="2999-01-01T00Z")


def can_write(database):
    with closing(sqlite3.Connection(database, timeout=0)) as writer:
        try:
            writer.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
        return True


def test_a_request_empties_a_long_log_and_a_commit_never_does(client, database):
    store("long log")
    assert b"long log" not in database.read_bytes()
    client.get("/healthz")
    assert b"long log" in database.read_bytes()
    store("short log", size=10)
    client.get("/healthz")
    assert b"short log" not in database.read_bytes()
    assert Path(f"{database}-wal").stat().st_size == LOG_BYTES


def test_nobody_can_write_during_a_checkpoint(client, database, monkeypatch):
    could_write = []

    def try_to_write(statement):
        if "checkpoint" in statement:
            could_write.append(can_write(database))

    def connect(*arguments, **options):
        opened = sqlite3.Connection(*arguments, **options)
        opened.set_trace_callback(try_to_write)
        return opened

    store("watched")
    monkeypatch.setattr(sqlite3, "connect", connect)
    client.get("/healthz")
    assert (could_write, can_write(database)) == ([False], True)


def test_a_checkpoint_is_put_off_while_someone_writes(client, database):
    store("put off")
    with closing(sqlite3.connect(database)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert client.get("/healthz").status_code == 200
        assert b"put off" not in database.read_bytes()
    client.get("/healthz")
    assert b"put off" in database.read_bytes()
