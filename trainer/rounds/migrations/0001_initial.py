import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="StoredQuestion",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(null=True)),
                ("kind", models.CharField(max_length=20)),
                ("data", models.JSONField()),
                ("shown_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "mode",
                    models.CharField(
                        choices=[
                            ("practice", "Practice"),
                            ("example", "Example"),
                            ("sprint", "Sprint"),
                            ("streak", "Streak"),
                            ("placement", "Placement"),
                            ("assignment", "Assignment"),
                            ("exam", "Exam"),
                        ],
                        max_length=20,
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=100)),
                ("drill", models.TextField(blank=True)),
                ("length", models.PositiveSmallIntegerField(null=True)),
                ("tries", models.PositiveSmallIntegerField(default=1)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("closes_at", models.DateTimeField(null=True)),
                ("finished_at", models.DateTimeField(null=True)),
                ("is_revealed", models.BooleanField(default=True)),
                ("reveal_at", models.DateTimeField(null=True)),
                (
                    "learner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Summary",
            fields=[
                (
                    "learner",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("data", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="Draft",
            fields=[
                (
                    "question",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="practice.storedquestion",
                    ),
                ),
                ("typed", models.JSONField(default=dict)),
                ("is_flagged", models.BooleanField(default=False)),
                ("millis", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.AddField(
            model_name="storedquestion",
            name="round",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="questions",
                to="practice.round",
            ),
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("number", models.PositiveSmallIntegerField(default=1)),
                ("typed", models.JSONField()),
                ("marks_data", models.JSONField()),
                ("is_right", models.BooleanField()),
                ("millis", models.PositiveIntegerField()),
                ("answered_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("day", models.DateField(default=django.utils.timezone.localdate)),
                (
                    "learner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "question",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="practice.storedquestion",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["learner", "-answered_at"], name="practice_at_learner_95459b_idx"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("question", "number"), name="one_attempt_a_try")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="storedquestion",
            constraint=models.UniqueConstraint(
                fields=("round", "position"), name="one_question_a_position"
            ),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(fields=["learner", "mode"], name="practice_ro_learner_4bc455_idx"),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                condition=models.Q(("is_revealed", False)), fields=["learner"], name="hidden_rounds"
            ),
        ),
    ]
