from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from trainer.accounts.models import User
from trainer.classes.models import Classroom
from trainer.classes.simulation import STUDENTS, TEACHER, Habits, simulate_class
from trainer.evenings.simulation import simulate_evenings
from trainer.hosting.upgrading import upgrade
from trainer.live.simulation import simulate_round


def _show_more(classroom: Classroom, habits: Habits) -> None:
    simulate_round(classroom, habits)
    simulate_evenings(classroom, habits)


class Command(BaseCommand):
    help = f"Adds the account {TEACHER}, with a class of simulated students and their results."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--password", required=True, help=f"the password for {TEACHER}")

    def handle(self, *args: Any, password: str, **options: Any) -> None:
        try:
            validate_password(password)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        upgrade()
        accounts = User.objects.order_by("id")
        if taken := accounts.filter(folded_name__in=[TEACHER, *STUDENTS]).first():
            raise CommandError(
                f"The account {taken.username} already exists, so nothing was changed. "
                "For a fresh demo, set TENBOU_DATA_DIR to an empty folder."
            )
        classroom = simulate_class(password, _show_more)
        self.stdout.write(
            f"Added a class of {len(STUDENTS)} simulated students. "
            f"Log in as {TEACHER} and open {classroom.get_absolute_url()}"
        )
