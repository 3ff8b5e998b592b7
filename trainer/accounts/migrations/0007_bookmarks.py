"""Release 0.1.0 noted only the furthest place in an example. All up to it become places done."""

import re

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def convert(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    users = apps.get_model("accounts.User").objects.using(schema_editor.connection.alias)
    for key, notes in list(users.values_list("pk", "notes")):
        if old := [name for name in notes if re.fullmatch(r"example_\d+_[a-z]+", name)]:
            for name in old:
                done = {*range(1, notes.pop(name) + 1), *notes.get(f"{name}_done", ())}
                notes[f"{name}_done"] = sorted(done)
            users.filter(pk=key).update(notes=notes)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_adoptions_and_card_teachers")]

    operations = [migrations.RunPython(convert, migrations.RunPython.noop)]
