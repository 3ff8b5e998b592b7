"""Writing a great deal without keeping others waiting. SQLite has one write lock for everyone."""

from collections.abc import Iterable, Iterator
from time import monotonic, sleep
from typing import Any, TypeVar

from django.db.models import CASCADE, QuerySet
from django.db.models.signals import pre_delete

_Item = TypeVar("_Item")
# A waiting writer tries again after about half the time it has waited, and at least this often.
_LONGEST_PAUSE = 0.1
_ROWS_A_BATCH, _ROWS_A_BATCH_WITH_RECEIVERS = 250, 10


def giving_way(items: Iterable[_Item]) -> Iterator[_Item]:
    """The items of a loop that writes, with a pause between them in which other writers get in.

    Use it outside any transaction.
    """
    pause = 0.0
    for item in items:
        sleep(pause)
        began = monotonic()
        yield item
        pause = min((monotonic() - began) / 2, _LONGEST_PAUSE)


def delete_gradually(rows: QuerySet[Any]) -> None:
    """Deletes the rows and all that depends on them, in short transactions.

    The rows themselves go last, so calling it again finishes what a crash left.
    """
    for batch in giving_way(_batches(rows)):
        batch.delete()


def _batches(rows: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    model, keys = rows.model, list(rows.values_list("pk", flat=True))
    for relation in model._meta.related_objects if keys else ():
        if relation.on_delete is CASCADE:
            dependants = relation.related_model._base_manager
            yield from _batches(dependants.filter(**{f"{relation.field.name}__in": rows}))
    size = _ROWS_A_BATCH_WITH_RECEIVERS if pre_delete.has_listeners(model) else _ROWS_A_BATCH
    for first in range(0, len(keys), size):
        yield model._base_manager.filter(pk__in=keys[first : first + size])
