"""Backing up and restoring. A backup is a SQLite file, whichever database the site runs on."""

import filecmp
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote

from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, Error, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from trainer.hosting.copying import replace_rows
from trainer.hosting.data_folder import PRIVATE, scratch_in, sqlite_files
from trainer.hosting.migrating import migrate

_TABLES_OF_EVERY_RELEASE = {"django_migrations", "accounts_user", "practice_attempt"}
_CLEARING_MIGRATION = ("accounts", "0005_erase_failed_logins")
_SQLITE_HEADER = b"SQLite format 3\0"
_WAL_FLAG_AT, _WAL_FLAG = 18, b"\2"  # in the header


class _Draft(NamedTuple):
    """A private SQLite file, which Django knows as the database `alias`."""

    path: Path
    alias: str


def back_up(path: Path, checked: bool = False) -> None:
    """Copies the database to a file. A `checked` copy is sound, and holds no deleted row."""
    with _explaining(f"Cannot back up to {path}"):
        if not MigrationRecorder(connection).applied_migrations():
            raise CommandError(f"there is no Tenbou data in {_live_name()}.")
        _check_destination(path)
        with _draft_in(path.parent) as draft:
            if connection.vendor == "sqlite":
                _copy_pages(Path(_live_name()), draft.path)
            else:
                _copy_snapshot(draft)
            _erase_old_failed_logins(draft)
            if checked:
                _compact_soundly(draft)
            _publish(draft, path)


def back_up_before(event: str) -> Path:
    """Backs up to a new file in the data folder, unless the last such file is just the same."""
    folder, stem = settings.DATA_DIR, f"before-{event}-{timezone.now():%Y%m%d-%H%M%S}"
    last: Path | None = max(folder.glob(f"before-{event}-*.sqlite3"), default=None)
    paths = (folder / f"{stem}{'_' * clashes}.sqlite3" for clashes in count())
    path: Path = next(each for each in paths if not each.exists())
    back_up(path)
    if last and filecmp.cmp(last, path, shallow=False):  # or a restart loop would fill the disk
        path.unlink()
        return last
    return path


def restore(path: Path, force: bool = False) -> Path | None:
    """Fills the database from a backup. Returns the backup of what that replaced, if anything."""
    with _explaining(f"Cannot restore {path}"), _draft_in(settings.DATA_DIR) as draft:
        if not path.exists():
            raise CommandError("there is no such file.")
        if not _is_tenbou_file(path):
            raise CommandError("it is not a Tenbou backup.")
        _copy_pages(path, draft.path)
        _check_draft(draft)
        holds_data = _holds_data()
        if holds_data and not force:
            raise CommandError(f"{_live_name()} already holds data. Add --force to replace it.")
        call_command("migrate", database=draft.alias, verbosity=0, interactive=False)
        replaced = back_up_before("restore") if holds_data else None
        if connection.vendor == "sqlite":
            _copy_pages(draft.path, Path(_live_name()))
        else:
            _refuse_newer(DEFAULT_DB_ALIAS, "the database")
            migrate()
            tables = apps.get_models(include_auto_created=True)
            replace_rows(tables, draft.alias, DEFAULT_DB_ALIAS)
        return replaced


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"{failure}: {error.strerror or error}") from None
    except (CommandError, Error, sqlite3.Error) as error:
        raise CommandError(f"{failure}: {error}") from None


@contextmanager
def _draft_in(folder: Path) -> Iterator[_Draft]:
    with scratch_in(folder) as scratch:
        draft = _Draft(scratch / "draft.sqlite3", alias=scratch.name)
        draft.path.touch(PRIVATE)
        connections.settings[draft.alias] = {
            **connection.settings_dict,
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": str(draft.path),
            # A draft is thrown away after a crash, so it need not wait for the disk.
            "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
        }
        try:
            yield draft
        finally:
            connections[draft.alias].close()
            del connections[draft.alias], connections.settings[draft.alias]


def _live_name() -> str:
    return str(connection.settings_dict["NAME"])


def _bytes_of(path: Path, start: int, length: int) -> bytes:
    with path.open("rb") as file:
        file.seek(start)
        return file.read(length)


def _is_tenbou_file(path: Path) -> bool:
    if not path.is_file() or _bytes_of(path, 0, len(_SQLITE_HEADER)) != _SQLITE_HEADER:
        return False
    with closing(sqlite3.connect(read_only_uri(path.resolve()), uri=True)) as database:
        names = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    return names >= _TABLES_OF_EVERY_RELEASE


def _check_destination(path: Path) -> None:
    """Refuses a destination that exists, unless it is an earlier backup or an empty file."""
    if connection.vendor == "sqlite" and path.resolve() in sqlite_files(Path(_live_name())):
        raise CommandError("that is the database itself.")
    if path.is_dir():
        raise CommandError("that is a folder. Name a file in it.")
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return
    # A site's own database keeps a write-ahead log, and a backup never does.
    is_live = path.is_file() and _bytes_of(path, _WAL_FLAG_AT, 1) == _WAL_FLAG
    if is_live or not _is_tenbou_file(path):
        raise CommandError("something that is not a backup has that name.")


def read_only_uri(path: PurePath) -> str:
    """A read-only SQLite URI. `as_uri` makes a Windows share the host, which SQLite refuses."""
    return f"file:{quote(os.fsencode(path), safe='')}?mode=ro"


def _copy_pages(source: Path, target: Path) -> None:
    """Copies a SQLite database in one go, so it reads one snapshot and writes one transaction."""
    with (
        closing(sqlite3.connect(read_only_uri(source.resolve()), uri=True)) as reader,
        closing(sqlite3.connect(target)) as writer,
    ):
        reader.backup(writer)


def _copy_snapshot(draft: _Draft) -> None:
    """Copies PostgreSQL to the draft with its tables as they are, so it works before migrating."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        _refuse_newer(DEFAULT_DB_ALIAS, "the database")
        live, executor = MigrationLoader(connection), MigrationExecutor(connections[draft.alias])
        order = executor.migration_plan(executor.loader.graph.leaf_nodes())
        plan = [(m, False) for m, _ in order if (m.app_label, m.name) in live.applied_migrations]
        tables = executor.migrate(None, plan).apps.get_models(include_auto_created=True)
        replace_rows(tables, DEFAULT_DB_ALIAS, draft.alias)


def _erase_old_failed_logins(draft: _Draft) -> None:
    """Keeps passwords out of the copy of a database that has yet to be cleared of them."""
    database = connections[draft.alias]
    is_cleared = _CLEARING_MIGRATION in MigrationRecorder(database).applied_migrations()
    if not is_cleared and "axes_accessattempt" in database.introspection.table_names():
        with database.cursor() as cursor:
            cursor.execute("DELETE FROM axes_accessattempt")
            cursor.execute("VACUUM")  # deleted rows stay in the file until then


def _compact_soundly(draft: _Draft) -> None:
    """Drops the free pages, in which deleted rows linger, and makes the checks of a restore."""
    _check_draft(draft)  # first, or compacting could hide the damage
    with connections[draft.alias].cursor() as cursor:
        cursor.execute("VACUUM")
    _check_draft(draft)


def _publish(draft: _Draft, path: Path) -> None:
    connections[draft.alias].close()  # Windows moves no file that is open
    with closing(sqlite3.connect(draft.path)) as database:
        database.execute("PRAGMA journal_mode=DELETE")  # one file, with no log beside it
    with draft.path.open("r+b") as file:
        os.fsync(file)
    draft.path.replace(path)


def _check_draft(draft: _Draft) -> None:
    with connections[draft.alias].cursor() as cursor:
        if cursor.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise CommandError("it is damaged.")
    _refuse_newer(draft.alias, "it")


def _refuse_newer(alias: str, subject: str) -> None:
    loader = MigrationLoader(connections[alias])
    squashed = {key for each in loader.disk_migrations.values() for key in each.replaces}
    if set(loader.applied_migrations) - set(loader.disk_migrations) - squashed:
        raise CommandError(f"{subject} is from a newer release. Upgrade Tenbou first.")


def _holds_data() -> bool:
    """Whether the database has any user. Everything worth keeping belongs to one."""
    users = get_user_model()
    try:
        tables = set(connection.introspection.table_names())
        if connection.vendor == "sqlite" and tables and users._meta.db_table not in tables:
            raise CommandError(f"{_live_name()} is not a Tenbou database.")
        return users._meta.db_table in tables and users.objects.exists()
    except Error as error:
        advice = " If it is damaged, move it away first." * (connection.vendor == "sqlite")
        raise CommandError(f"{_live_name()} cannot be read ({error}).{advice}") from None
