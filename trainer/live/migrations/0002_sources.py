"""Gives each live round and each of its hands a typed source."""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from trainer.rounds.migrations import _queries


def convert(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    rounds, hands = (
        apps.get_model("live", name).objects.using(database) for name in ("LiveRound", "LiveHand")
    )
    for key, query, picked in list(rounds.values_list("pk", "source", "picked")):
        source = _queries.picked(query, picked) if picked else _queries.drill(query)
        rounds.filter(pk=key).update(source=source)
    for query in set(hands.values_list("source", flat=True)):
        hands.filter(source=query).update(source=_queries.drill(query))
    # PostgreSQL alters no table while checks on its rows are pending.
    schema_editor.connection.check_constraints(table_names=["live_liveround"])


class Migration(migrations.Migration):
    dependencies = [("live", "0001_initial")]

    operations = [
        migrations.RenameField("liveround", "drill", "source"),
        migrations.RenameField("liveround", "picked_so_far", "dealt"),
        migrations.RenameField("livehand", "drill", "source"),
        migrations.RunPython(convert),
        migrations.RemoveField("liveround", "picked"),
    ]
