"""The data folder and the files in it, which only their owner may read."""

import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from django.db.backends.base.base import BaseDatabaseWrapper

PRIVATE = 0o600
_SCRATCH = ".tenbou-unfinished-"
_DAY = 24 * 3600


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Exits with advice on an `OSError`, since settings load before Django can report errors."""
    try:
        yield
    except OSError as error:
        sys.exit(
            f"Cannot write in {folder}: {error.strerror or error}. "
            "Check that its disk has room and that you may write there."
        )


def make_folder(folder: Path, mode: int = 0o777) -> None:
    with writing_in(folder):
        folder.mkdir(mode, parents=True, exist_ok=True)


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """A private, temporary folder. Those that a killed process left there a day ago are removed."""
    for left in folder.glob(f"{_SCRATCH}*"):
        with suppress(OSError):
            if left.stat().st_mtime < time.time() - _DAY:
                shutil.rmtree(left)
    with TemporaryDirectory(prefix=_SCRATCH, dir=folder) as scratch:
        yield Path(scratch)


def sqlite_files(database: Path) -> list[Path]:
    """A SQLite database, and the files that SQLite may keep beside it."""
    return [Path(f"{database.resolve()}{end}") for end in ("", "-wal", "-shm", "-journal")]


def make_private_database(connection: "BaseDatabaseWrapper", **kwargs: object) -> None:
    """Makes SQLite's files private as they are opened, before anything is written to a new one."""
    if (connection.alias, connection.vendor) == ("default", "sqlite"):
        for file in sqlite_files(Path(connection.settings_dict["NAME"])):
            _make_private(file)


def _make_private(file: Path) -> None:
    with suppress(OSError):  # it is absent or someone else's, or its disk has no modes
        if file.is_file():
            file.chmod(file.stat().st_mode & PRIVATE)


def stored_secret(path: Path) -> str:
    if not path.exists():
        # Linked into place whole, so processes that start together all read the same key.
        with (
            writing_in(path.parent),
            NamedTemporaryFile("w", dir=path.parent) as draft,
            suppress(FileExistsError),
        ):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft)
            os.link(draft.name, path)
    _make_private(path)
    return path.read_text().strip()
