"""Login cards: making a full class's, and a class logging in at once.

While the class logs in, a simulated guest keeps answering. Processor time is read from /proc.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from uuid import uuid4

import django

from tests import web
from tests.benchmarks.sizes import sized
from tests.commands.browsing import Browser
from tests.commands.server import environment, serving

STUDENTS, WORKERS, PAUSE = sized(30, 2), 2, 0.25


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


def rush(server, cards):
    with ThreadPoolExecutor(STUDENTS) as pool:
        guest, *browsers = (Browser(server.url) for _ in range(1 + STUDENTS))
        for browser in browsers:
            browser.get("/accounts/login/")
        for _ in range(5):
            seconds_to_answer(guest)
        spent, start, waits = processor_seconds(server), perf_counter(), []
        logins = [pool.submit(log_in, *each) for each in zip(browsers, cards, strict=True)]
        while not waits or not all(login.done() for login in logins):
            waits.append(seconds_to_answer(guest))
            sleep(PAUSE)
        return {
            "the server's processor time": processor_seconds(server) - spent,
            "until the last student is in": max(login.result() for login in logins) - start,
            "the guest's slowest question and answer": max(waits),
        }


def main():
    with TemporaryDirectory() as folder, serving(folder, WORKERS) as server:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(environment(folder))
        django.setup()
        from trainer.classes.models import MOST_STUDENTS, Classroom
        from trainer.classes.people.cards import enrol
        from trainer.classes.people.names import Name

        classroom = Classroom.objects.create(name="Full", rules_data="tenhou")
        names = [Name(f"Student {number}") for number in range(sized(MOST_STUDENTS, STUDENTS))]
        start = perf_counter()
        cards = enrol(classroom, names, uuid4())
        print(f"Making {len(cards)} accounts: {perf_counter() - start:.2f} s (target: under 3 s)")
        print(f"{STUDENTS} first logins at once")
        for name, seconds in rush(server, cards[:STUDENTS]).items():
            print(f"  {name}: {seconds:.2f} s")


if __name__ == "__main__":
    main()
