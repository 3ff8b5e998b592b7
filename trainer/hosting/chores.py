"""The daily chores, which are the purge and the backup, and when they are done.

They go by the calendar, not by how long the server has run: a laptop is mostly off or asleep.
"""

import json
import logging
import threading
import time
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from subprocess import Popen
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from trainer.hosting.apart import start_apart
from trainer.hosting.daily_backups import DAY, back_up_if_due, is_backup_due
from trainer.hosting.data_folder import PRIVATE, scratch_in
from trainer.hosting.purging import purge

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(hours=1)
_SECONDS_BETWEEN_LOOKS = 60


class ChoreReport(NamedTuple):
    """How the chores last went. `failures` has the cause for "purge" or "backup", if it failed."""

    at: datetime
    failures: dict[str, str]


def do_chores() -> ChoreReport:
    """Purges, and backs up if that is due. The failure of one does not stop the other."""
    failures = {}
    # The purge is first, as it finishes any deletion that a crash has left.
    for name, chore in {"purge": purge, "backup": back_up_if_due}.items():
        try:
            chore()
        except Exception as error:
            logger.exception("A chore failed", extra={"chore": name})
            failures[name] = str(error) or type(error).__name__
    report = ChoreReport(timezone.now(), failures)
    # A full disk takes no report. The Site page then goes by the age of the last backup.
    with suppress(OSError), scratch_in(settings.DATA_DIR) as scratch:
        draft = scratch / "report"
        draft.touch(PRIVATE)
        draft.write_text(json.dumps({"at": report.at.isoformat(), "failures": failures}))
        draft.replace(_report_file())
    return report


def last_report() -> ChoreReport | None:
    """The last report. It is a file, since the database may be what failed."""
    try:
        stored = json.loads(_report_file().read_text())
        return ChoreReport(datetime.fromisoformat(stored["at"]), stored["failures"])
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _report_file() -> Path:
    return Path(settings.DATA_DIR, "chores.json")


def keep_doing_chores() -> None:
    """Has the chores done in the background, now and whenever they are due."""
    # Not from the thread: a worker forked at that moment would keep `Popen` waiting for good.
    threading.Thread(target=_repeat, args=[_start()], daemon=True).start()


def _start() -> Popen[bytes] | None:
    try:
        return start_apart("chores", "--verbosity=0")
    except OSError:
        logger.exception("The chores could not start")
        return None


def _repeat(running: Popen[bytes] | None) -> None:
    while True:
        has_failed = running is None or running.wait() != 0
        ended_at = timezone.now()
        while not _are_due(ended_at, has_failed):
            time.sleep(_SECONDS_BETWEEN_LOOKS)  # short, as sleep stands still with the machine
        running = _start()


def _are_due(ended_at: datetime, has_failed: bool) -> bool:
    since = abs(timezone.now() - ended_at)  # the clock may have been set back
    return since >= RETRY_AFTER if has_failed else since >= DAY or is_backup_due()
