"""Gives each round a typed source, and writes into its row the terms that its mode stood for."""

from typing import Any
from urllib.parse import parse_qsl

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from trainer.rounds.migrations import _queries

_HOMEWORK = ("assignment", "assigned_step", "assigned_unit")
_NO_HELP = {"help": "none"}
_TERMS: dict[str, dict[str, Any]] = {
    "practice": {"is_endless": True},
    "example": {"is_endless": True},
    "sprint": _NO_HELP,
    "streak": {"most_misses": 1, **_NO_HELP},
    "step": {"adapts": True},
    "check": _NO_HELP,
    "placement": {"adapts": True, "help": "giving_up"},
    "exam": {"is_paper": True, "marks_at_once": False, **_NO_HELP},
    "live": {"marks_at_once": False, **_NO_HELP},
}


def convert(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    rounds = apps.get_model("practice.Round").objects.using(schema_editor.connection.alias)
    for mode, terms in _TERMS.items():
        rounds.filter(origin_key=mode).update(**terms)
    rounds.filter(origin_key__in=_HOMEWORK, offers_hints=False).update(**_NO_HELP)
    rows = rounds.values_list("pk", "origin_key", "source")
    converted = [rounds.model(pk=key, source=_source(mode, query)) for key, mode, query in rows]
    rounds.bulk_update(converted, ["source"], batch_size=200)
    rounds.filter(origin_key__in=_HOMEWORK).update(origin_key="assignment")
    # PostgreSQL alters no table while checks on its rows are pending.
    schema_editor.connection.check_constraints(table_names=["practice_round"])


def _source(mode: str, query: str) -> str:
    given = dict(parse_qsl(query))
    match mode:
        case "example":
            return _queries.source("example", "", number=int(query))
        case "step" | "check" | "assigned_step" | "assigned_unit":
            return _queries.part_of_path(query)
        case "lesson":
            return _queries.source("lesson", query, lesson=given["lesson"])
        case "placement" | "today":
            return _queries.source("review" if mode == "today" else "level test", query)
        case "section":
            section = "cell" if given["drill"] == "table" else given["drill"]
            return _queries.source("section", query, section=section)
        case "practice":  # it kept switches as they were typed. Its questions hold their own rules.
            return _queries.drill(query, has_switches=False)
    return _queries.drill(query)


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0007_finished_steps"),
        ("classes", "0007_class_summaries"),  # earlier ones read rounds by the old names
    ]

    operations = [
        migrations.RemoveIndex("round", "practice_ro_learner_4bc455_idx"),
        migrations.RenameField("round", "mode", "origin_key"),
        migrations.RenameField("round", "title", "given_title"),
        migrations.RenameField("round", "drill", "source"),
        migrations.AlterField("round", "source", models.TextField()),
        migrations.AddField("round", "onward", models.TextField(blank=True, default="")),
        migrations.AddField("round", "most_misses", models.PositiveSmallIntegerField(null=True)),
        migrations.AddField("round", "help", models.CharField(default="hints", max_length=10)),
        migrations.AddField("round", "marks_at_once", models.BooleanField(default=True)),
        *(
            migrations.AddField("round", name, models.BooleanField(default=False))
            for name in ("is_paper", "is_endless", "adapts")
        ),
        migrations.RunPython(convert),
        migrations.RemoveField("round", "offers_hints"),
        migrations.AddIndex(
            "round", models.Index(fields=["learner", "origin_key"], name="rounds_by_origin")
        ),
    ]
