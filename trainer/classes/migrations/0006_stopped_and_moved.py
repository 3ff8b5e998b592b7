from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import F, Q
from django.utils import timezone


def stop_work(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Notes the work that a fresh try stopped, and stops what is under way in archived classes."""
    database, now = schema_editor.connection.alias, timezone.now()
    works = apps.get_model("classes", "Work").objects.using(database)
    rounds = apps.get_model("practice", "Round").objects.using(database)
    unfinished = Q(round__finished_at=None) | Q(round__finished_at=F("round__closes_at"))
    works.filter(unfinished, round__closes_at__gte=F("replaced_at")).update(is_stopped=True)
    archived = rounds.filter(work__assignment__classroom__is_archived=True, finished_at=None)
    under_way = archived.exclude(closes_at__lte=now)
    works.filter(round__in=under_way).update(is_stopped=True)
    under_way.update(closes_at=now)


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0005_one_student"),
    ]

    operations = [
        migrations.AddField(
            model_name="assignment",
            name="planned_opens_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="classroom",
            name="is_deleted",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="work",
            name="is_stopped",
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(stop_work, migrations.RunPython.noop),
    ]
