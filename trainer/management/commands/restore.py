from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from trainer.hosting.backups import restore


class Command(BaseCommand):
    help = "Fills the database from a file that `backup` made. Stop the servers first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--force", action="store_true", help="back up and replace what is there"
        )

    def handle(self, *args: Any, file: Path, force: bool, **options: Any) -> None:
        if replaced := restore(file, force):
            self.stdout.write(f"The data that was there is kept in {replaced}.")
        self.stdout.write(f"Restored {file}.")
