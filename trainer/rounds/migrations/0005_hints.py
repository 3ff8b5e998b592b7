from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0004_counted_try"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField("attempt", "was_shown", models.BooleanField(default=False)),
        migrations.CreateModel(
            "HintsTaken",
            [
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("rungs", models.PositiveSmallIntegerField(default=0)),
                ("typed", models.JSONField(default=dict)),
                (
                    "learner",
                    models.ForeignKey(
                        on_delete=models.CASCADE,
                        related_name="hints_taken",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
