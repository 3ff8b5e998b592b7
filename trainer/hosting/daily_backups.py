"""The backups that a site makes by itself. Each file's name says when it was made, in UTC."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from trainer.hosting.backups import back_up

DAY = timedelta(days=1)
_NAME = "daily-%Y%m%d-%H%M%S.sqlite3"


class DailyBackup(NamedTuple):
    path: Path
    made_at: datetime
    size: int


def daily_backups() -> list[DailyBackup]:
    """The daily backups, newest first. Any that a wrong clock dated in the future come last."""
    found, now = [], timezone.now()
    for path in settings.BACKUP_DIR.glob("daily-*"):
        with suppress(ValueError, OSError):  # someone's own file, or one just rotated away
            made_at = datetime.strptime(path.name, _NAME).replace(tzinfo=UTC)
            found.append(DailyBackup(path, made_at, path.stat().st_size))
    return sorted(found, key=lambda each: (each.made_at <= now, each.made_at), reverse=True)


def is_backup_due(grace: timedelta = timedelta()) -> bool:
    """Whether daily backups are on, and none was made in the last day and `grace`."""
    ages = (timezone.now() - each.made_at for each in daily_backups())
    return settings.BACKUPS_KEPT > 0 and not any(timedelta() <= age < DAY + grace for age in ages)


def back_up_if_due() -> None:
    """Makes the day's backup. The oldest ones go only after it has passed its check."""
    if not is_backup_due():
        return
    settings.BACKUP_DIR.mkdir(0o700, exist_ok=True)
    path = settings.BACKUP_DIR / timezone.now().strftime(_NAME)
    back_up(path, checked=True)
    earlier = [each.path for each in daily_backups() if each.path != path]
    for old in earlier[settings.BACKUPS_KEPT - 1 :]:
        old.unlink(missing_ok=True)


def lasting_copies() -> list[Path]:
    """The copies of the database in the data folder that nothing rotates away."""
    stranded = [] if settings.BACKUPS_KEPT else [each.path for each in daily_backups()]
    return sorted([*settings.DATA_DIR.glob("before-*.sqlite3"), *stranded])
