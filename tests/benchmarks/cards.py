"""How long a full class's accounts take to make: `python -m tests.benchmarks.cards`."""

import os
import time
from uuid import uuid4

import django
from django.core.management import call_command


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("DATABASE_URL", None)
    django.setup()
    from trainer.classes.cards import enrol
    from trainer.classes.models import MOST_STUDENTS, Classroom

    call_command("migrate", verbosity=0)
    classroom = Classroom.objects.create(name="Full", rules_data="tenhou")
    start = time.perf_counter()
    made = enrol(classroom, [f"Student {number}" for number in range(MOST_STUDENTS)], uuid4())
    print(f"{len(made)} accounts: {time.perf_counter() - start:.2f} s (target: under 3 s)")


if __name__ == "__main__":
    main()
