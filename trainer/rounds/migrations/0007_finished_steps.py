"""Keeps the steps that release 0.2.0 counted as done, which a replay need not give again."""

import json
from collections import defaultdict

from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

# That release's steps by unit, each with the skills that it waited for under every rule set.
# Those after the bar were needed only where the rules had them.
_UNITS = (
    {"tiles": "", "sets": "", "ron-and-tsumo": "", "open-and-closed": ""},
    {
        "mangan-ron": "non_dealer_ron mangan",
        "dealer-ron": "dealer_ron",
        "mangan-tsumo": "non_dealer_tsumo dealer_tsumo",
        "higher-limits": "haneman baiman",
    },
    {
        "first-yaku": "riichi menzen_tsumo tanyao",
        "value-tiles": "haku hatsu chun seat_wind round_wind",
        "pinfu": "pinfu",
        "dora": "dora dora_wrap",
        "no-yaku": "no_yaku",
        "run-yaku": "iipeikou ittsu",
        "open-yaku": "toitoi honitsu open_reduction",
        "after-riichi": "| ippatsu ura_dora",
    },
    {
        "row-30": "row_30",
        "row-40": "row_40 mangan_cap",
        "two-questions": "closed_ron open_ron tsumo_fu",
    },
    {"pinfu-tsumo": "pinfu_tsumo row_20", "seven-pairs": "chiitoitsu seven_pairs_fu row_25"},
    {
        "set-fu": "open_triplet concealed_triplet terminal_triplet ron_triplet",
        "pair-fu": "value_pair guest_pair",
        "wait-fu": "two_sided_wait closed_wait edge_wait pair_wait two_pair_wait",
        "adding-up": "fu_rounding",
        "guess-fails": "row_50 row_60",
    },
    {"honba": "honba", "deposits": "deposits", "announcing": "", "kiriage": "kiriage"},
    {"formula": "", "rounding": "", "rule-sets": "| double_wind counted_limit"},
    {
        "best-split": "best_reading",
        "kans": "open_kan closed_kan",
        "high-fu": "row_70 row_80 row_90 row_100 row_110",
        "rare-yaku": "chanta junchan chinitsu ryanpeikou sanshoku_doukou shousangen honroutou sankantsu",
        "special-wins": "haitei houtei rinshan chankan double_riichi",
        "yakuman": "yakuman kokushi suuankou daisangen",
        "liability": "liability",
    },
    dict.fromkeys(
        ("draws", "next-hand", "double-ron", "keeping-score", "final-results", "making-change"), ""
    ),
)


def keep_finished_steps(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    parts = apps.get_model("practice.SummaryPart").objects.using(database)
    kept = apps.get_model("practice.FinishedSteps")
    skills: dict[int, set[str]] = defaultdict(set)
    passed: dict[int, set[str]] = defaultdict(set)
    wanted = parts.filter(name__in=["ever_mastered", "skipped", "path"])
    for learner, name, text in wanted.values_list("learner", "name", "text"):
        if name == "path":
            passed[learner].update(key for key, is_passed in json.loads(text).items() if is_passed)
        else:
            skills[learner].update(json.loads(text))
    done = {learner: _done(skills[learner], passed[learner]) for learner in {*skills, *passed}}
    rows = (kept(learner_id=learner, keys=keys) for learner, keys in done.items() if keys)
    kept.objects.using(database).bulk_create(rows)


def _done(skills: set[str], passed: set[str]) -> list[str]:
    def is_known(needs: str) -> bool:
        always, sometimes = (each.split() for each in needs.partition("|")[::2])
        return skills.issuperset(always) if always else not skills.isdisjoint(sometimes)

    return [
        key
        for number, steps in enumerate(_UNITS)
        for key, needs in steps.items()
        if key in passed or f"unit {number}" in passed or is_known(needs)
    ]


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0006_homework_help"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            "FinishedSteps",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("keys", models.JSONField()),
                (
                    "learner",
                    models.ForeignKey(
                        settings.AUTH_USER_MODEL, models.CASCADE, related_name="finished_steps"
                    ),
                ),
            ],
        ),
        migrations.RunPython(keep_finished_steps),
    ]
