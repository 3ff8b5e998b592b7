from typing import Any

from django.core.management.base import BaseCommand

from trainer.rounds.replaying import calibration


class Command(BaseCommand):
    help = "Replays the site's attempts, and prints the share right beside the model's prediction."

    def handle(self, *args: Any, **options: Any) -> None:
        found = calibration()
        self.stdout.write(f"{'chance':>10} {'answers':>8} {'predicted':>10} {'right':>6}")
        for at, (answers, right, predicted) in enumerate(found.tenths):
            shares = [f"{n / answers:.0%}" if answers else "-" for n in (predicted, right)]
            span = f"{10 * at}-{10 * at + 10}%"
            self.stdout.write(f"{span:>10} {answers:>8} {shares[0]:>10} {shares[1]:>6}")
        if found.answers:
            self.stdout.write(f"{found.answers} answers. The mean gap is {found.gap:.1f} points.")
        else:
            self.stdout.write("There are no answers yet.")
