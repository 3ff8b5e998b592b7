"""Downloading a backup: a new one, or one of the daily ones."""

import logging
import shutil
from contextlib import ExitStack
from subprocess import PIPE
from tempfile import TemporaryFile
from typing import IO

from django.conf import settings
from django.contrib import messages
from django.core.management import CommandError
from django.http import FileResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.visitors import Request
from trainer.hosting.apart import start_apart
from trainer.hosting.daily_backups import daily_backups
from trainer.hosting.data_folder import scratch_in
from trainer.owner.access import owner_only

logger = logging.getLogger(__name__)


class BackupResponse(FileResponse):
    block_size = 256 * 1024

    def __init__(self, file: IO[bytes], name: str) -> None:
        kind = "application/vnd.sqlite3"
        super().__init__(file, as_attachment=True, filename=name, content_type=kind)


@owner_only
@require_POST
def new(request: Request) -> HttpResponseBase:
    try:
        file = _new_backup()
    except (OSError, CommandError) as error:
        logger.exception("A backup for download failed")
        words = gettext("The backup could not be made.")
        messages.error(request, f"{words} {error}")
        return redirect("site")
    return BackupResponse(file, f"tenbou-{timezone.now():%Y%m%d-%H%M%S}.sqlite3")


@owner_only
@require_safe
def daily(request: Request, name: str) -> HttpResponseBase:
    for backup in daily_backups():
        if backup.path.name == name:
            return BackupResponse(backup.path.open("rb"), name)
    messages.error(request, gettext("That backup is no longer kept."))
    return redirect("site")


def _new_backup() -> IO[bytes]:
    """A backup in a file that is gone once it is closed, so the server keeps no further copy."""
    with scratch_in(settings.DATA_DIR) as scratch, ExitStack() as unless_done:
        path = scratch / "backup"
        command = start_apart("backup", "--skip-checks", str(path), stderr=PIPE)
        said = command.communicate()[1].decode(errors="replace").strip()
        if command.returncode:
            raise CommandError(said.rpartition("\n")[2].removeprefix("CommandError: "))
        file = unless_done.enter_context(TemporaryFile(dir=settings.DATA_DIR))
        with path.open("rb") as made:
            shutil.copyfileobj(made, file)
        file.seek(0)
        unless_done.pop_all()
        return file
