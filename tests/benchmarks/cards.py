"""Login cards: making a full class's, and a class logging in at once, against the last release.

The release prints the cards, and each side serves a copy of its data. While the class logs in, a
simulated guest keeps answering. Processor time is read from /proc.
"""

import json
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import check_output
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from urllib.request import BaseHandler
from uuid import uuid4

import django
from django.core.management import call_command

from tests import web
from tests.benchmarks.release import CHECKOUT, RELEASE, unpack_release
from tests.commands.browsing import Browser
from tests.commands.server import environment, serving

STUDENTS, WORKERS, PAUSE, TARGET = 30, 2, 0.25, 0.1
# It runs in the release.
PRINT_CARDS = f"""
import json, uuid
from trainer.classes.people.cards import enrol
from trainer.classes.models import Classroom
classroom = Classroom.objects.create(name="A", rules_data="tenhou")
print(json.dumps(enrol(classroom, ["Student"] * {STUDENTS}, uuid.uuid4())))
"""


class Patience(BaseHandler):
    """On a busy machine, the release keeps the last student waiting for over half a minute."""

    def http_request(self, request):
        request.timeout = 300
        return request


def manage_in(code):
    return [sys.executable, str(code / "manage.py")]


def printed_cards(code, data):
    check_output([*manage_in(code), "migrate"], env=environment(data))
    command = [*manage_in(code), "shell", "-v0", "-c", PRINT_CARDS]
    return json.loads(check_output(command, env=environment(data)))


def processor_seconds(server):
    children = " ".join(f.read_text() for f in Path(f"/proc/{server.pid}/task").glob("*/children"))
    stats = [Path(f"/proc/{child}/stat").read_text() for child in children.split()]
    ticks = [int(each) for stat in stats for each in stat.rpartition(")")[2].split()[11:13]]
    return sum(ticks) / os.sysconf("SC_CLK_TCK")


def log_in(browser, card):
    """Gives the time at which the student sees their first page."""
    page = web.log_in(browser, *card[1:])
    assert (page.status_code, "sessionid" in browser.cookies) == (200, True), card
    return perf_counter()


def seconds_to_answer(guest):
    start = perf_counter()
    assert web.verdict(web.answer(guest, typed=web.EXAMPLE_1))
    return perf_counter() - start


def rush(code, data, cards):
    with serving(data, WORKERS, manage_in(code)) as server, ThreadPoolExecutor(STUDENTS) as pool:
        guest, *browsers = (Browser(server.url, Patience()) for _ in range(1 + STUDENTS))
        for browser in browsers:
            browser.get("/accounts/login/")
        for _ in range(5):
            seconds_to_answer(guest)
        spent, start, waits = processor_seconds(server), perf_counter(), []
        logins = [pool.submit(log_in, *each) for each in zip(browsers, cards, strict=True)]
        while not all(login.done() for login in logins):
            waits.append(seconds_to_answer(guest))
            sleep(PAUSE)
        return {
            "the server's processor time": processor_seconds(server) - spent,
            "until the last student is in": max(login.result() for login in logins) - start,
            "the guest's slowest question and answer": max(waits),
        }


def compare_logins():
    print(f"{STUDENTS} first logins at once: this checkout, then {RELEASE}")
    print(f"Target: a ratio of at most {TARGET} for processor time")
    with TemporaryDirectory() as code, TemporaryDirectory() as data:
        release, old_data = Path(code), Path(data) / "old"
        unpack_release(release)
        cards = printed_cards(release, old_data)
        ours = rush(CHECKOUT, shutil.copytree(old_data, Path(data) / "new"), cards)
        theirs = rush(release, old_data, cards)
    for name, now in ours.items():
        print(f"  {name}: {now:.2f} s, {theirs[name]:.2f} s, ratio {now / theirs[name]:.2f}")


def time_making():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("DATABASE_URL", None)
    django.setup()
    from trainer.classes.models import MOST_STUDENTS, Classroom
    from trainer.classes.people.cards import enrol
    from trainer.classes.people.names import Name

    call_command("migrate", verbosity=0)
    classroom = Classroom.objects.create(name="Full", rules_data="tenhou")
    start = perf_counter()
    made = enrol(classroom, [Name(f"Student {number}") for number in range(MOST_STUDENTS)], uuid4())
    print(f"Making {len(made)} accounts: {perf_counter() - start:.2f} s (target: under 3 s)")


if __name__ == "__main__":
    compare_logins()
    time_making()
