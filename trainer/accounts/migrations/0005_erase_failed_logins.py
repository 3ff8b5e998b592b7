from typing import Any

from django.db import migrations, transaction

_VACUUMING = {
    "sqlite": ["VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"],
    "postgresql": ["VACUUM FULL axes_accessattempt"],
}


def erase_failed_logins(apps: Any, schema_editor: Any) -> None:
    """Deletes them, since they may hold passwords, and then the bytes that deleted rows leave."""
    database = schema_editor.connection
    apps.get_model("axes", "AccessAttempt").objects.using(database.alias).all().delete()

    def vacuum() -> None:
        with database.cursor() as cursor:
            for statement in _VACUUMING[database.vendor]:
                cursor.execute(statement)

    transaction.on_commit(vacuum, database.alias)  # neither database vacuums in a transaction


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_folded_name"), ("axes", "0010_accessattemptexpiration")]

    operations = [migrations.RunPython(erase_failed_logins, migrations.RunPython.noop)]
