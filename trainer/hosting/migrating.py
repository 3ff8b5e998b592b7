"""Migrating in one transaction, so that a database is never left between two releases."""

from typing import Any

from django.core.management import call_command
from django.core.management.commands.migrate import Command
from django.db import connection, transaction


def migrate() -> None:
    try:
        # SQLite alters tables only with foreign keys off, and switches them between transactions.
        with connection.constraint_checks_disabled(), transaction.atomic():
            call_command(_Migrate(), verbosity=0, interactive=False)
    except transaction.TransactionManagementError as error:
        # After a failure Django tidies up inside the broken transaction, which hides the cause.
        raise error.__cause__ or error.__context__ or error from None


class _Migrate(Command):
    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        # PostgreSQL alters no table whose rows still await the checks that a commit would make.
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()
