"""Copying every row from one database to another of any kind, a batch at a time."""

from collections.abc import Iterable
from itertools import islice

from django.core.management.color import no_style
from django.db import connections, models, transaction
from django.db.models.functions import Cast

_BATCH = 1000


def replace_rows(tables: Iterable[type[models.Model]], source: str, target: str) -> None:
    """Replaces the target's rows atomically. Keys are checked at commit, so table order is free."""
    tables, database = list(tables), connections[target]
    names = [table._meta.db_table for table in tables]
    with transaction.atomic(target), database.cursor() as cursor:
        database.ops.execute_sql_flush(database.ops.sql_flush(no_style(), names))
        for table in tables:
            _copy(table, source, target)
        for statement in database.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)


def _copy(table: type[models.Model], source: str, target: str) -> None:
    """Copies one table in plain SQL, since saving a model would stamp its automatic dates anew."""
    database, fields = connections[target], table._meta.concrete_fields
    quote = database.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(table._meta.db_table)} ({columns}) VALUES ({places})"
    # JSON travels as text, which keeps its null apart from SQL's.
    as_text: models.TextField[str, str] = models.TextField()
    carriers = [as_text if isinstance(field, models.JSONField) else field for field in fields]
    selected = [
        Cast(field.attname, as_text) if isinstance(field, models.JSONField) else field.attname
        for field in fields
    ]
    rows = table._base_manager.using(source).order_by("pk").values_list(*selected).iterator(_BATCH)
    prepared = (
        [field.get_db_prep_save(v, database) for field, v in zip(carriers, row, strict=True)]
        for row in rows
    )
    with database.cursor() as cursor:
        while batch := list(islice(prepared, _BATCH)):
            cursor.executemany(insert, batch)
