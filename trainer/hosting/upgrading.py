"""Bringing the database and the collected static files up to date."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.exceptions import MigrationSchemaMissing
from django.db.migrations.executor import MigrationExecutor

from trainer.hosting.backups import back_up_before
from trainer.hosting.data_folder import scratch_in, writing_in
from trainer.hosting.migrating import migrate
from trainer.web.static_files import StaticStorage

_MIGRATION_LOCK = 0x7E9B0


def upgrade() -> None:
    """Migrates the database, backing it up first if it is out of date."""
    try:
        with _locked():
            _back_up_if_outdated()
            migrate()
    except (OperationalError, MigrationSchemaMissing) as error:
        advice = f"\nCheck that the disk of {connection.settings_dict['NAME']} has room."
        is_file = connection.vendor == "sqlite"
        raise CommandError(f"Cannot open the database: {error}{advice * is_file}") from None


def collect_static() -> None:
    """Collects every file afresh and moves it into place whole.

    In place, Django would take a file that was once cut short for a finished one.
    """
    root = settings.STATIC_ROOT
    with writing_in(root), scratch_in(root) as scratch:
        command = collectstatic.Command()
        command.storage = StaticStorage(location=scratch)
        call_command(command, verbosity=0, interactive=False)
        for file in [each for each in scratch.rglob("*") if each.is_file()]:
            place = root / file.relative_to(scratch)
            place.parent.mkdir(parents=True, exist_ok=True)
            file.replace(place)


@contextmanager
def _locked() -> Iterator[None]:
    """Holds a PostgreSQL lock, so servers migrate one at a time. Exiting on failure frees it."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        yield
        cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])


def _back_up_if_outdated() -> None:
    executor = MigrationExecutor(connection)
    pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
    if pending and executor.loader.applied_migrations:
        print(f"Backed up to {back_up_before('upgrade')} before upgrading.", file=sys.stderr)
