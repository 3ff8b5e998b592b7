"""Keeps a database from this release: `python -m tests.commands.release`.

Simulated people use the site through its pages, and the result goes to tests/data/releases/.
"""

import gzip
import json
import os
import re
from importlib.metadata import version

import django

from tests import web
from tests.commands.rows import RELEASES, rows_of

OWN_TABLES = ("accounts_user", "practice_", "exams_", "classes_", "live_")
CLASS = {"name": "Simulated class", "rules": "tenhou", "time_zone": "Asia/Tokyo"}
ASSIGNMENT = {
    "source": "examples",
    "length": 10,
    "opens_at": "2020-01-01T09:00",
    "due_at": "2099-01-01T09:00",
    "tries": 1,
    "counts": "first",
    "takes_late_work": "on",
}


def practise(learner, drills):
    for drill in drills:
        for right in (True, False):
            web.solve(learner, learner.get("/practice/", {"drill": drill}), right)
    web.solve(learner, learner.get("/practice/?step=tiles"))
    address = "/practice/?drill=table&play=sprint"
    for right in (True, False, True):
        address = web.attribute(web.solve(learner, learner.get(address), right), "hx-get")


def play(learner, address, answers):
    page = learner.get(address, follow=True)
    for right in answers:
        page = learner.get(web.link(web.solve(learner, page, right), "data-next"), follow=True)
    return page


def walk(learner):
    """Finishes steps in each of the ways that there are, fails one and leaves one under way."""
    web.submit(learner, "/aim/", {"goal": "table"})
    play(learner, "/practice/?play=placement", [True] * 3 + [False] * 9)
    play(learner, "/practice/?drill=call", [True] * 60)
    play(learner, "/learn/steps/dora/round/", [True] * 6 + [False] * 2)
    play(learner, "/learn/steps/kans/round/", [False] * 8)
    play(learner, "/learn/units/4/check/round/", [True] * 6)
    play(learner, "/learn/lessons/sticks/check/", [True, False])
    play(learner, "/today/", [True])
    play(learner, "/learn/steps/set-fu/round/", [False, True])
    hinted = play(learner, "/learn/steps/draws/round/", [True, False, True])
    web.reply(learner, hinted, {"hint": 1})


def write_paper(learner, format_key, answers):
    form = web.hidden(learner.get("/exam/"))
    paper = learner.post("/exam/", {**form, "format": format_key, "rules": "jpml"}).url
    sitting = web.submit(learner, paper).url
    for number in range(1, answers + 1):
        page = learner.get(sitting, {"q": number})
        web.reply(learner, page, web.typed_for(web.asked(page), number % 4 > 0))
    return sitting


def hold_class(teacher, student, models):
    teacher.post("/classes/new/", {**web.hidden(teacher.get("/classes/new/")), **CLASS})
    classroom = models.Classroom.objects.get()
    web.submit(student, f"/join/{classroom.code}/", {"name": "模擬 Student"})
    web.submit(teacher, f"/classes/{classroom.id}/assign/", ASSIGNMENT)
    work = web.submit(student, f"/classes/assignments/{classroom.assignments.get().id}/start/").url
    for number in range(classroom.assignments.get().length):
        web.solve(student, student.get(work), number % 3 > 0)
    for step, answers in (("mangan-ron", [True] * 7 + [False]), ("honba", [False, True, False])):
        on_step = {"source": "step", "step": step, "length": 8, "title": step}
        web.submit(teacher, f"/classes/{classroom.id}/assign/", ASSIGNMENT | on_step)
        start = f"/classes/assignments/{classroom.assignments.get(title=step).id}/start/"
        play(student, web.submit(student, start).url, answers)
    return classroom


def hold_live_round(teacher, student, classroom):
    def move_on():
        screen = f"/classes/live/{live.id}/"
        web.submit(teacher, f"{screen}step/", web.hidden(teacher.get(screen)))

    form = web.hidden(teacher.get(classroom.get_absolute_url()))
    web.submit(teacher, f"/classes/{classroom.id}/live/", form)
    live = classroom.live_rounds.get()
    door = student.get(live.get_absolute_url(), follow=True)
    student.post(live.get_absolute_url(), web.hidden(door))
    move_on()
    phone = student.get(live.get_absolute_url(), follow=True)
    web.reply(student, phone, web.typed_for(live.hands.get().question, right=False))
    move_on()


def main():
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.apps import apps
    from django.conf import settings
    from django.core.management import call_command
    from django.template.backends.jinja2 import Template
    from django.test import Client
    from django.test.utils import setup_test_environment

    from trainer.accounts.visitors import KEY_COOKIE
    from trainer.classes import models
    from trainer.teaching.exam.papers import FORMATS
    from trainer.teaching.questions import KINDS
    from trainer.teaching.sources.drill import drill_keys

    setup_test_environment()
    Template.render = web.showing_screen(Template.render)
    settings.PASSWORD_HASHERS = settings.PASSWORD_HASHERS[1:]  # as a real site stores them
    call_command("migrate", verbosity=0)
    teacher, student, walker, guest = Client(), Client(), Client(), Client()
    web.sign_up(walker, "simulated-walker")
    walk(walker)
    web.sign_up(teacher, "simulated-teacher")
    web.sign_up(student, "simulated-student")
    web.answer(guest)
    web.solve(guest, guest.get("/examples/3/work/"))
    practise(student, drill_keys())
    mock = write_paper(student, "mock", FORMATS["mock"].length)
    report = web.text(web.submit(student, mock, {"hand_in": 1}, follow=True))
    write_paper(guest, "four_way", 3)
    classroom = hold_class(teacher, student, models)
    hold_live_round(teacher, student, classroom)
    kinds = apps.get_model("practice.Attempt").objects.values_list("question__kind", flat=True)
    assert set(kinds) == set(KINDS), set(KINDS) - set(kinds)
    backup, name = settings.DATA_DIR / "backup", version("tenbou")
    call_command("backup", backup)
    with (RELEASES / f"{name}.sqlite3.gz").open("xb") as kept:
        kept.write(gzip.compress(backup.read_bytes()))
    expected = {
        "rows": {t: len(rows) for t, rows in rows_of(backup).items() if t.startswith(OWN_TABLES)},
        "pages": {mock: re.search(r"\d+ / 100", report)[0]},
        "steps_done": {
            "simulated-walker": web.steps_done(walker.get("/learn/")),
            "simulated-student": web.steps_done(student.get("/learn/")),
        },
        "gradebook": web.download(teacher.get(f"/classes/{classroom.id}/gradebook.csv")),
        "guest_cookie": guest.cookies[KEY_COOKIE].value,
    }
    (RELEASES / f"{name}.json").write_text(json.dumps(expected, indent=2) + "\n")


if __name__ == "__main__":
    main()
