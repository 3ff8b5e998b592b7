import sys
from typing import Any

from django.core.management import BaseCommand

from trainer.hosting.chores import do_chores


class Command(BaseCommand):
    help = "Purges, and makes the daily backup if it is due. `serve` runs this by itself."
    requires_system_checks = []

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        try:
            failures = do_chores().failures
        except KeyboardInterrupt:  # a Ctrl+C for the server reaches this process too
            sys.exit(1)
        if verbosity:
            said = [f"The {name} failed. {cause}" for name, cause in failures.items()]
            self.stdout.write("\n".join(said) or "The chores are done.")
        if failures:
            sys.exit(1)
