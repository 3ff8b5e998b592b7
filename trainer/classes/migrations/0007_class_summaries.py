import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import trainer.rounds.fields


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0006_stopped_and_moved"),
    ]

    operations = [
        migrations.CreateModel(
            name="ClassSummary",
            fields=[
                (
                    "member",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="classes.membership",
                    ),
                ),
                (
                    "answers",
                    models.JSONField(default=dict, encoder=trainer.rounds.fields.CompactEncoder),
                ),
                ("until", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "parts",
                    models.JSONField(default=dict, encoder=trainer.rounds.fields.CompactEncoder),
                ),
            ],
        ),
        migrations.RemoveField(
            model_name="work",
            name="credit",
        ),
    ]
