"""What the Site page says of a site: its use, its size and its health."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from importlib.metadata import version
from pathlib import Path
from typing import Self

from django.conf import settings
from django.db import connection
from django.db.models import Count
from django.utils import timezone

from trainer.accounts.models import User
from trainer.classes.models import Classroom
from trainer.hosting.chores import RETRY_AFTER, ChoreReport, last_report
from trainer.hosting.daily_backups import is_backup_due
from trainer.hosting.data_folder import sqlite_files
from trainer.rounds.models import Attempt

_SPARE_BYTES = 100 * 1024 * 1024
_COPIES_WHILE_BACKING_UP = 2


@dataclass(frozen=True)
class SiteUse:
    accounts: int
    guests: int
    classes: int
    answers: int
    week_answers: int
    week_learners: int

    @classmethod
    def now(cls) -> Self:
        users = User.objects.filter(is_active=True).aggregate(
            all=Count("*"), guests=Count("guest_key")
        )
        week = Attempt.objects.filter(answered_at__gt=timezone.now() - timedelta(days=7))
        return cls(
            accounts=users["all"] - users["guests"],
            guests=users["guests"],
            classes=Classroom.objects.count(),
            answers=Attempt.objects.count(),
            **week.aggregate(
                week_answers=Count("*"), week_learners=Count("learner", distinct=True)
            ),
        )


@dataclass(frozen=True)
class SiteHealth:
    """The state of the server that answers. `free_bytes` is on the disk of the data folder."""

    version: str
    database: str
    database_bytes: int
    free_bytes: int
    report: ChoreReport | None
    is_backup_late: bool
    is_debugging: bool

    @classmethod
    def now(cls) -> Self:
        report = last_report()
        return cls(
            version=version("tenbou"),
            database=connection.display_name,
            database_bytes=_database_bytes(),
            free_bytes=shutil.disk_usage(settings.DATA_DIR).free,
            report=report,
            is_backup_late=is_backup_due(grace=RETRY_AFTER),
            is_debugging=settings.DEBUG,
        )

    @property
    def failures(self) -> dict[str, str]:
        return self.report.failures if self.report else {}

    @property
    def is_short_of_room(self) -> bool:
        return self.free_bytes < _SPARE_BYTES + _COPIES_WHILE_BACKING_UP * self.database_bytes

    @property
    def is_well(self) -> bool:
        return not (
            self.failures or self.is_backup_late or self.is_short_of_room or self.is_debugging
        )


def _database_bytes() -> int:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_database_size(current_database())")
            return int(cursor.fetchone()[0])
    total = 0
    for file in sqlite_files(Path(connection.settings_dict["NAME"])):
        with suppress(FileNotFoundError):
            total += file.stat().st_size
    return total
