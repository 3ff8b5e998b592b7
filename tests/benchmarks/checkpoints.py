"""An answer with Tenbou's checkpoints, against SQLite's own and against a rollback journal."""

import os
import shutil
from random import Random
from statistics import mean

import django
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.core.signals import request_finished
from django.db import connection

from tests import web
from tests.benchmarks.front_door import send
from tests.benchmarks.sizes import sized

os.environ.pop("DATABASE_URL", None)  # never the real database
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.benchmarks.history import simulated_answer, simulated_learner  # noqa: E402
from trainer.hosting.write_ahead_log import PRAGMAS, checkpoint_if_due  # noqa: E402

TURNS, ANSWERS_A_TURN, TARGET = sized(30, 1), sized(20, 2), 1.1
OURS, AUTOMATIC = "Tenbou's checkpoints", "automatic checkpoints"
WAYS = {
    OURS: PRAGMAS,
    AUTOMATIC: "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    "rollback journal": "PRAGMA journal_mode=TRUNCATE; PRAGMA synchronous=FULL",
}


def open_copies():
    """One copy of the database for each way. They stay open, since closing one checkpoints it."""
    connection.close()
    parameters, copies = connection.get_connection_params(), {}
    for way, pragmas in WAYS.items():
        path = shutil.copy(parameters["database"], f"{parameters['database']}-{len(copies)}")
        connection.init_commands = pragmas.split(";")
        opened = connection.get_new_connection({**parameters, "database": path})
        opened.isolation_level = None
        copies[way] = path, opened
    return copies


def main():
    call_command("migrate", verbosity=0)
    client = simulated_learner("simulated", sized(200, 0))
    application, rng, copies = WSGIHandler(), Random(1), open_copies()
    times = {way: [] for way in WAYS}
    for way in [*WAYS] * TURNS:
        connection.settings_dict["NAME"], connection.connection = copies[way]
        (request_finished.connect if way == OURS else request_finished.disconnect)(
            checkpoint_if_due
        )
        for _ in range(ANSWERS_A_TURN):
            page = client.get("/practice/", follow=True)
            form = {**web.hidden(page), **simulated_answer(page, rng)}
            times[way].append(send(application, "/practice/", form, client.cookies, True)[0])
    # The mean by the clock: checkpoints are rare, and their cost is waiting for the disk.
    for way, seconds in times.items():
        ratio = mean(seconds) / mean(times[AUTOMATIC])
        print(f"{way}: {1000 * mean(seconds):.2f} ms an answer, ratio {ratio:.2f}")
    print(f"  means of {TURNS * ANSWERS_A_TURN} (target for Tenbou's: at most {TARGET})")


if __name__ == "__main__":
    main()
