"""SQLite's write-ahead log, and the checkpoints that copy it into the database.

Before 3.51.3, a checkpoint can miss that another connection's commit has just reset the log, and
a later one then skips committed pages: https://sqlite.org/wal.html#walresetbug. SQLite's automatic
checkpoints run beside writers, so they are off. Ours hold the write lock, which a reset needs.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from django.db import connection

LOG_BYTES = 4 * 1024 * 1024  # about the 1,000 pages at which SQLite would checkpoint
PRAGMAS = (
    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA wal_autocheckpoint=0; "
    # A reset cuts the file back to this, so a longer file means a longer log.
    f"PRAGMA journal_size_limit={LOG_BYTES}"
)


def checkpoint_if_due(**signal: object) -> None:
    """Checkpoints a log that has outgrown `LOG_BYTES`. It runs after each request."""
    if connection.vendor != "sqlite":
        return
    # If a writer is at work or the disk is full, the log keeps it all until a later request.
    with suppress(OSError, sqlite3.OperationalError):
        database = Path(connection.settings_dict["NAME"]).resolve()
        if Path(f"{database}-wal").stat().st_size > LOG_BYTES:
            _checkpoint(database)


def _checkpoint(database: Path) -> None:
    """Checkpoints under the write lock, on two connections, as one in a transaction may not.

    `wal_checkpoint(FULL)` takes the lock itself, but goes on without it if it is busy.
    """
    with (
        closing(sqlite3.connect(database, timeout=0)) as lock,
        closing(sqlite3.connect(database, timeout=0)) as copier,
    ):
        lock.execute("BEGIN IMMEDIATE")
        copier.execute("PRAGMA wal_checkpoint(PASSIVE)")
