from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from trainer.rounds.fields import CompactEncoder


def mark_summaries_as_old(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A summary of an earlier version is rebuilt from the attempts when it is next read."""
    database, part = schema_editor.connection.alias, apps.get_model("practice", "SummaryPart")
    learners = apps.get_model("practice", "Summary").objects.using(database).values_list("pk")
    part.objects.using(database).bulk_create(
        [part(learner_id=pk, name="version", text="3") for (pk,) in learners], batch_size=300
    )


class Migration(migrations.Migration):
    dependencies = [("practice", "0001_initial")]

    operations = [
        migrations.AlterField("round", "mode", models.CharField(max_length=20)),
        # The index on round and position serves instead.
        migrations.AlterField(
            "storedquestion",
            "round",
            models.ForeignKey(
                "practice.round", models.CASCADE, related_name="questions", db_index=False
            ),
        ),
        # An encoder changes no column, but SQLite would copy the table for each.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(model, name, models.JSONField(encoder=CompactEncoder))
                for model, name in (
                    ("storedquestion", "data"),
                    ("attempt", "typed"),
                    ("attempt", "marks_data"),
                )
            ]
        ),
        migrations.CreateModel(
            "SummaryPart",
            [
                ("pk", models.CompositePrimaryKey("learner", "name", serialize=False)),
                (
                    "learner",
                    models.ForeignKey(
                        settings.AUTH_USER_MODEL,
                        models.CASCADE,
                        related_name="summary",
                        db_index=False,
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("text", models.TextField()),
            ],
        ),
        migrations.RunPython(mark_summaries_as_old),
        migrations.DeleteModel("Summary"),
    ]
