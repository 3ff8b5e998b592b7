"""Gives each assignment a typed source, and moves the slips of work into rows."""

from collections import Counter
from typing import Any

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from trainer.rounds.migrations import _queries


def convert(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    assignments, own_hands, works, counts = (
        apps.get_model("classes", name).objects.using(schema_editor.connection.alias)
        for name in ("Assignment", "OwnHands", "Work", "SlipCount")
    )
    for rows in (assignments, own_hands):
        for key in list(rows.values_list("pk", flat=True)):
            rows.filter(pk=key).update(source=_source(rows.get(pk=key)))
    found = []
    for work, slips in works.values_list("pk", "old_slips").iterator():
        for slip, (times, skills) in slips.items():
            found.append(counts.model(work_id=work, slip=slip, times=times))
            for skill, leads in Counter(skills).items():
                found.append(counts.model(work_id=work, slip=slip, skill=skill, leads=leads))
    counts.bulk_create(found, batch_size=500)
    # PostgreSQL alters no table while checks on its rows are pending.
    schema_editor.connection.check_constraints(table_names=["classes_slipcount"])


def _source(row: Any) -> str:
    if row.paper:
        return _queries.source("paper", row.source, format=row.paper)
    if getattr(row, "is_handpicked", False):
        return _queries.picked(row.source, row.questions)
    return _queries.part_of_path(row.source)


class Migration(migrations.Migration):
    dependencies = [("classes", "0007_class_summaries")]

    operations = [
        migrations.RenameField("assignment", "drill", "source"),
        migrations.RenameField("ownhands", "drill", "source"),
        migrations.RenameField("work", "slips", "old_slips"),
        migrations.CreateModel(
            "SlipCount",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("work", models.ForeignKey("classes.work", models.CASCADE, related_name="slips")),
                ("slip", models.CharField(max_length=50)),
                ("skill", models.CharField(blank=True, max_length=50)),
                ("times", models.FloatField(default=0)),
                ("leads", models.PositiveSmallIntegerField(default=0)),
            ],
        ),
        migrations.RunPython(convert),
        migrations.RemoveField("assignment", "paper"),
        migrations.RemoveField("assignment", "is_handpicked"),
        migrations.RemoveField("ownhands", "paper"),
        migrations.RemoveField("work", "old_slips"),
    ]
