from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models
from django.db.models.functions import Coalesce

import trainer.rounds.fields


def count_answers(apps: Any, editor: Any) -> None:
    attempts = apps.get_model("practice.Attempt").objects.filter(
        question__round=models.OuterRef("round")
    )
    counted = attempts.values("question__round").annotate(all=models.Count("pk")).values("all")
    works = apps.get_model("classes.Work").objects.using(editor.connection.alias)
    works.update(answers=Coalesce(models.Subquery(counted), 0))


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0009_school_ids"),
    ]

    operations = [
        migrations.CreateModel(
            name="WorkSummary",
            fields=[
                (
                    "answers",
                    models.JSONField(default=dict, encoder=trainer.rounds.fields.CompactEncoder),
                ),
                ("until", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "parts",
                    models.JSONField(default=dict, encoder=trainer.rounds.fields.CompactEncoder),
                ),
                (
                    "work",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="classes.work",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="work",
            name="answers",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.RunPython(count_answers, migrations.RunPython.noop),
    ]
