from typing import Any

from django.core.management import BaseCommand

from trainer.hosting.purging import purge


class Command(BaseCommand):
    help = "Removes expired sessions, spent rate counts and guests who have nothing."

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        removed = ", ".join(f"{kind}: {count}" for kind, count in purge().items())
        if verbosity:
            self.stdout.write(f"Removed {removed}")
