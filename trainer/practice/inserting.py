"""Every answer adds three rows. The ORM took longer to write their SQL than to mark the answer."""

from functools import cache

from django.db import DEFAULT_DB_ALIAS, connections, models


def insert(row: models.Model, *, unless_there: bool = False) -> None:
    """Like `save(force_insert=True)` for a row that has its key, but sends no signals."""
    connection, fields = connections[DEFAULT_DB_ALIAS], row._meta.concrete_fields
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(_statement(type(row)) + " ON CONFLICT DO NOTHING" * unless_there, values)
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


@cache
def _statement(model: type[models.Model]) -> str:
    columns = [f'"{field.column}"' for field in model._meta.concrete_fields]
    places = ", ".join(["%s"] * len(columns))
    return f'INSERT INTO "{model._meta.db_table}" ({", ".join(columns)}) VALUES ({places})'
