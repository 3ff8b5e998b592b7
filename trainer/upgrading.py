"""Bringing the database up to date before serving."""

from django.core.management import call_command
from django.db import connection

_MIGRATION_LOCK = 0x7E9B0


def upgrade() -> None:
    if connection.vendor != "postgresql":
        call_command("migrate", verbosity=0, interactive=False)
        return
    # Servers that start together take turns.
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        call_command("migrate", verbosity=0, interactive=False)
        cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
