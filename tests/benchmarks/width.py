"""Every kind of page, drill and command, in plain questions of processor time, worst first.

A plain question is `GET /practice/` under htmx for a new guest, who asks for a few after each
measurement. The small site has a new learner and a class of 20, and the large one a long history
and a class of 300. All are simulated. A figure is the median of three, with any redirects. A first
visit that costs far more has a row of its own. One that is done in pieces has two, for its dearest
request and for them all.

`width large teacher exam` keeps to one size, and to the rows with one of the other words.
"""

import gc
import json
import logging
import os
import sys
from collections import deque
from http import HTTPStatus
from pathlib import Path
from random import Random
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple
from unittest.mock import patch
from uuid import uuid4

import django
from django.conf import settings
from django.core.management import call_command
from django.db import transaction
from django.template.backends.jinja2 import Template
from django.test import Client

from tests import web
from tests.benchmarks.sizes import sized, thinned
from tests.commands.server import manage

os.environ.pop("DATABASE_URL", None)  # never the real database
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.benchmarks.copies import Copies  # noqa: E402
from tests.benchmarks.history import simulated_learner  # noqa: E402
from tests.classes.cast import assign  # noqa: E402
from tests.classes.working import enrol  # noqa: E402
from tests.fuzz.world import World, routes  # noqa: E402
from trainer.accounts.models import User  # noqa: E402
from trainer.classes.assignments.assigning import start  # noqa: E402
from trainer.classes.models import Classroom  # noqa: E402
from trainer.games.models import Game  # noqa: E402
from trainer.hosting.warming import warm_up  # noqa: E402
from trainer.live import flow  # noqa: E402
from trainer.live.models import LiveRound  # noqa: E402
from trainer.rounds.drafts import hand_in  # noqa: E402
from trainer.rounds.models import Round  # noqa: E402
from trainer.rounds.playing import answer_stored, current_question  # noqa: E402
from trainer.teaching.exam.papers import FORMATS  # noqa: E402
from trainer.teaching.exam.sections import SECTIONS  # noqa: E402
from trainer.teaching.path import STEPS  # noqa: E402
from trainer.teaching.sources.drill import drill_keys  # noqa: E402

DAILY_TARGET, CLASS_TARGET = 5, 60
REPEATS, ASSIGNMENTS, HANDS, PATTERNS = sized((3, 10, 10, 4), (1, 1, 2, 1))
# A learner does not meet these daily, and the class's pages have their own target.
OCCASIONAL = ("/site/", "/admin/", "/accounts/", "/privacy/", "/worksheet/", "/offline/", "/pack/")
OCCASIONAL += ("/export.", "/print/", "/key/", "/sheet/", "/slides/", "/projector/")
TEACHERS = ("/classes/", "/site/", "/admin/")


class Size(NamedTuple):
    name: str
    answers: int
    students: int
    records: int


SIZES = sized([Size("small", 0, 20, 1), Size("large", 3000, 300, 1000)], [Size("tiny", 50, 4, 1)])


class Row(NamedTuple):
    questions: float
    target: int | None
    size: str
    name: str

    @property
    def is_missed(self):
        return bool(self.target) and self.questions > self.target

    def __str__(self):
        verdict = "MISSED" if self.is_missed else ""
        return (
            f"{self.questions:7.1f} {self.target or '-':>6} {verdict:6} {self.size:5} {self.name}"
        )


def target_of(who, route):
    if who == "teacher":
        return CLASS_TARGET if route.startswith("/classes/") else None
    return None if any(part in route for part in OCCASIONAL) else DAILY_TARGET


def timed(request, *arguments, **options):
    """The processor seconds of a request, with its whole body, and the response."""
    began = process_time()
    response = request(*arguments, **options)
    response.getvalue()
    seconds = process_time() - began
    assert response.status_code < 500, arguments
    return seconds, response


def fill_class(world, students):
    """Gives the class its students, and homework that all have done, rightly four times in five."""
    rng, copies = Random(1), Copies()
    classroom = Classroom.objects.get(id=world.values["class_id"][0])
    room = students - classroom.members.count()
    members = [enrol(classroom, f"Student {n}", is_managed=True) for n in range(room)]
    for week in range(ASSIGNMENTS):
        done = assign(classroom, title=f"Week {week}", length=HANDS)
        for at, member in enumerate(members[:PATTERNS]):
            round_ = start(done, member).round
            for _ in range(HANDS):
                stored, number = current_question(round_)
                given = web.typed_for(stored.question, right=rng.random() < 0.8)
                typed = {box: str(value) for box, value in given.items()}
                answer_stored(stored, number, typed, stored.question.read(typed))
            copies.add_works(done.works.get(member=member), members[at + PATTERNS :: PATTERNS])
    copies.store()
    live = LiveRound.objects.get(id=world.values["live_id"][0])
    if live.phase != "ended":
        for member in members:
            flow.join(live, member.student)
    world.values["assignment_id"] = [done.id]
    world.values["member_id"] = [members[0].id]
    return assign(classroom, title="Not begun", length=HANDS)


class Survey:
    """One site of one size, and what each request to it costs."""

    def __init__(self, size, wanted):
        call_command("flush", interactive=False, verbosity=0)
        student = simulated_learner("student", size.answers)
        student.user = User.objects.get(username="student")
        self.world = World(student)
        self.not_begun = fill_class(self.world, size.students)
        User.objects.filter(username="teacher").update(is_staff=True, is_superuser=True)
        self.size, self.wanted, self.student = size, wanted, student
        self.rows, self.untimed, self.guest, self.plain = [], set(), Client(), deque(maxlen=25)
        gc.collect()
        gc.freeze()  # else a collection walks all that building the site has left
        for _ in range(sized(20, 1)):
            self.question()

    def question(self):
        """The seconds of a plain question just now: the machine's speed drifts."""
        times = [timed(self.guest.get, "/practice/", **web.HTMX)[0] for _ in range(1 + REPEATS)]
        self.plain.extend(times[1:])  # the first finds the processor's caches cold
        return median(self.plain)

    def wants(self, name):
        return not self.wanted or any(part in name for part in self.wanted)

    def add(self, name, target, times):
        self.rows.append(Row(median(times) / self.question(), target, self.size.name, name))
        print(self.rows[-1], file=sys.stderr)  # progress, since a whole run takes minutes

    def open(self, who, address):
        """The seconds of each request until the page is whole: long work takes several."""
        times, status = [], HTTPStatus.ACCEPTED
        while status == HTTPStatus.ACCEPTED:
            seconds, response = timed(self.world.browsers[who].get, address, follow=True)
            times.append(seconds)
            status = response.status_code
        return times

    def visit(self, who, name, address, target):
        """Times a page if this person can open it, and says whether they can."""
        with transaction.atomic():  # loads the page's code, and leaves the first visit to come
            response = timed(self.world.browsers[who].get, address, follow=True)[1]
            transaction.set_rollback(True)
        if response.status_code not in (HTTPStatus.OK, HTTPStatus.ACCEPTED):
            return False
        first = self.open(who, address)
        later = [sum(self.open(who, address)) for _ in range(REPEATS)]
        self.add(f"{who} {name}", target, later)
        if len(first) > 1:
            self.add(f"{who} {name}, first visit: its dearest request", target, [max(first)])
            self.add(f"{who} {name}, first visit: all {len(first)} requests", None, [sum(first)])
        elif first[0] > max(2 * median(later), DAILY_TARGET * median(self.plain)):
            self.add(f"{who} {name}, first visit", target, first)
        return True

    def pages(self):
        more = {"step": Random(1).sample(sorted(STEPS), 4), "kind": list(SECTIONS)}
        for route, _view in thinned(routes(), 12):
            if route.startswith("/classes/") and self.wants(f"student {route}"):
                self.visit("student", route, self.world.addresses(route)[0], DAILY_TARGET)
            who = "teacher" if route.startswith(TEACHERS) else "student"
            if not self.wants(f"{who} {route}"):
                continue
            addresses = self.world.addresses(route, **more)
            opened = False
            for number, address in enumerate(addresses):
                numbered = f"{route} #{number + 1}" if len(addresses) > 1 else route
                name = address[:70] if address.count("-") < 4 else numbered
                opened |= self.visit(who, name, address, target_of(who, route))
            if not opened:
                self.untimed.add(route)

    def day(self):
        """Today leads to a paper that is under way, so those are handed in first."""
        for round_ in Round.objects.filter(is_paper=True).still_open():
            hand_in(round_)
        for address in ("/", "/today/"):
            if self.wants(f"student {address}"):
                name = f"{address} with no paper under way"
                assert self.visit("student", name, address, DAILY_TARGET)

    def sheets(self):
        name = "each student's own sheet"
        if self.wants(f"teacher {name}"):
            address = f"/classes/assignments/{self.not_begun.id}/sheets/"
            assert self.visit("teacher", name, address, CLASS_TARGET)

    def answers(self):
        """Under htmx, so with the explanation and the next question."""
        drills = [f"/practice/?drill={drill}" for drill in drill_keys()]
        steps = [f"/learn/steps/{step}/round/" for step in Random(2).sample(sorted(STEPS), 8)]
        for address in thinned([*drills, *steps, "/learn/mixed/round/"], 12):
            if not self.wants(name := f"student answers {address}"):
                continue
            times = []
            for turn in range(1 + REPEATS):
                with patch.object(Template, "render", web.showing_screen(Template.render)):
                    page = self.student.get(address, follow=True)
                typed = web.typed_for(web.asked(page), right=turn % 2 == 0)
                times.append(timed(web.reply, self.student, page, typed, **web.HTMX)[0])
            self.add(name, DAILY_TARGET, times[1:])

    def exams(self):
        for paper in thinned(FORMATS, 12):
            if not self.wants(f"student exam {paper}"):
                continue
            setting, starting, ending = [], [], []
            for _ in range(REPEATS):
                form = {"format": paper, "rules": "wrc-2025", "key": uuid4()}
                seconds, page = timed(web.submit, self.student, "/exam/", form, follow=True)
                setting.append(seconds)
                address = page.request["PATH_INFO"]
                seconds, page = timed(web.submit, self.student, address, follow=True)
                starting.append(seconds)
                ending.append(timed(web.reply, self.student, page, {"hand_in": 1}, follow=True)[0])
            self.add(f"student exam {paper}: set", DAILY_TARGET, setting)
            self.add(f"student exam {paper}: start", DAILY_TARGET, starting)
            self.add(f"student exam {paper}: hand in", DAILY_TARGET, ending)

    def commands(self, folder):
        """Each in a new process, so with Python's start."""
        site, count = settings.DATA_DIR, self.size.records
        hands, games, backup = folder / "hands.jsonl", folder / "games.jsonl", folder / "backup"
        if self.wants("command score"):
            hands.write_text(manage(site, "deal", "--count", count).stdout)
        games.write_text(f"{json.dumps(Game.objects.first().record)}\n" * count)
        commands = [
            (site, "deal", "--count", count),
            (site, "score", hands),
            (site, "game", games),
            *((site, name) for name in ("calibration", "purge", "chores")),
            (site, "backup", backup),
            (folder / "restored", "restore", backup),
            (folder / "demo", "demo", "--password", web.PASSWORD),
        ]
        for data, name, *arguments in thinned(commands, 12):
            if self.wants(f"command {name}"):
                before = sum(getrusage(RUSAGE_CHILDREN)[:2])
                done = manage(data, name, *arguments)
                assert done.returncode == 0, done.stderr
                self.add(f"command {name}", None, [sum(getrusage(RUSAGE_CHILDREN)[:2]) - before])


def main(*wanted):
    logging.disable(logging.WARNING)  # each page that is not this person's
    call_command("migrate", verbosity=0)
    warm_up()
    rows, untimed = [], set()
    for size in [size for size in SIZES if size.name in wanted] or SIZES:
        survey = Survey(size, set(wanted) - {size.name})
        survey.pages()
        survey.day()
        survey.sheets()
        survey.answers()
        survey.exams()
        with TemporaryDirectory() as folder:
            survey.commands(Path(folder))
        print(f"{size.name}: {size.answers:,} past answers, {size.students} students,", end=" ")
        print(f"{size.records:,} records; a question takes {1000 * survey.question():.1f} ms")
        rows, untimed = rows + survey.rows, untimed | survey.untimed
    print(f"Targets: {DAILY_TARGET} for a learner's daily pages, {CLASS_TARGET} for a class's")
    print(f"{sum(row.is_missed for row in rows)} of {len(rows)} rows miss theirs")
    print(f"{'Cost':>7} {'Target':>6}")
    print(*sorted(rows, key=lambda row: -row.questions), sep="\n")
    print("Not timed, since a GET gives no page:", *sorted(untimed))


if __name__ == "__main__":
    main(*sys.argv[1:])
