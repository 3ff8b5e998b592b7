"""How long each page that writes for a whole class keeps SQLite's write lock, against an answer.

Each page starts from the same simulated class. Times are processor time. Transactions count as one
hold unless they leave a gap that a waiting writer would find.
"""

import gc
import os
import sqlite3
import sys
from contextlib import closing, contextmanager
from datetime import timedelta
from random import Random
from statistics import median
from time import perf_counter, process_time
from unittest.mock import patch
from uuid import uuid4

import django
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from tests import web
from tests.benchmarks.front_door import send
from tests.benchmarks.sizes import sized

os.environ.pop("DATABASE_URL", None)  # never the real database
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.benchmarks.copies import Copies  # noqa: E402
from tests.benchmarks.history import simulated_answer, simulated_learner  # noqa: E402
from tests.classes.cast import assign, class_of, person  # noqa: E402
from tests.classes.working import RIGHT, THIRTY_FU, assign_pinfu, do, enrol  # noqa: E402
from trainer.accounts.models import User  # noqa: E402
from trainer.classes.assignments.assigning import start  # noqa: E402
from trainer.live import flow  # noqa: E402
from trainer.rounds.models import Draft, Round  # noqa: E402
from trainer.teaching.exam.papers import BUILT, Format  # noqa: E402
from trainer.teaching.exam.sections import SECTIONS  # noqa: E402

STUDENTS, ASSIGNMENTS, HISTORY, PAPERS = sized((300, 30, 3000, 10), (3, 2, 50, 1))
TARGET = 20
# A writer who has waited some time tries again within about half of it, or these seconds.
LEAST_GAP, LONGEST_RETRY = 0.4, 0.1


@contextmanager
def holds():
    """Gives a list that fills with the processor seconds of each hold."""
    found, began, free_at = [], [], [0.0]
    commit = connection._commit

    def take():
        if perf_counter() >= free_at[0]:
            found.append(0.0)
        began.append(process_time())

    def release():
        taken = process_time() - began.pop()
        found[-1] += taken
        free_at[0] = perf_counter() + min(LEAST_GAP * taken, LONGEST_RETRY)

    def execute(run, sql, *rest):
        is_alone = not began and sql.startswith(("INSERT", "UPDATE", "DELETE"))
        if is_alone or sql.startswith("BEGIN"):
            take()
        result = run(sql, *rest)
        if is_alone:
            release()
        return result

    def committing():
        commit()
        release()

    with connection.execute_wrapper(execute), patch.object(connection, "_commit", committing):
        yield found


class School:
    """Every student has done every assignment, and a live round of ten hands is at its last."""

    def __init__(self):
        self.teacher, self.veteran = person("teacher"), simulated_learner("veteran", HISTORY)
        self.classroom, self.empty = class_of(self.teacher), class_of(self.teacher, "Next term")
        veteran = User.objects.get(username="veteran")
        veteran.set_password(web.PASSWORD)
        veteran.save()
        self.veteran.force_login(veteran, "django.contrib.auth.backends.ModelBackend")
        self.first = self.classroom.members.create(student=veteran, name="Veteran")
        self.others = [enrol(self.classroom, f"S {n}", is_managed=True) for n in range(1, STUDENTS)]
        copies = Copies()
        self.assignments = [assign_pinfu(self.classroom, 2) for _ in range(ASSIGNMENTS)]
        for assignment in self.assignments:
            do(assignment, self.first, RIGHT, THIRTY_FU)
            copies.add_works(assignment.works.get(), self.others)
        self._play_live(copies)
        copies.store()

    def _play_live(self, copies):
        self.live = live = flow.start(self.classroom)
        player, learners = flow.join(live, self.first.student), [m.student_id for m in self.others]
        players = [copies.add(player, id=uuid4(), learner_id=each) for each in learners]
        for _hand in range(10):
            flow.advance(live, live.version)
            if live.phase != "asking":
                flow.advance(live, live.version)
            attempt = flow.answer(player, live.hand, {}, {}).attempt
            answer = attempt.live_answer
            rounds = copies.add_rounds(attempt.question.round, learners)
            for each, (_round, last) in zip(players, rounds, strict=True):
                copies.add(answer, attempt_id=last.id, player_id=each.id)

    def posting(self, route, *things, query="", browser=None, **data):
        def post():
            address = reverse(route, args=[thing.id for thing in things]) + query
            reply = web.submit(browser or self.teacher, address, data)
            assert reply.status_code == 302 or "no-store" in reply["Cache-Control"], route

        return post

    def hide_all_marks(self):
        self.classroom.assignments.update(holds_feedback=True)
        for each in self.assignments:
            Round.objects.filter(work__assignment=each).update(
                is_revealed=False, reveal_at=each.due_at
            )

    def unfinish_all(self):
        self.classroom.assignments.update(takes_late_work=False)
        Round.objects.filter(origin_key="assignment").update(finished_at=None)

    def abandon_papers(self):
        """About the longest paper that can be built, with a guess in every box."""
        counts = {kind: each.most for kind, each in SECTIONS.items() if each.seconds < 200}
        dealt = Format.built(counts).deal(self.classroom.rules, Random(1))
        questions = dealt
        exam = assign(self.classroom, paper=BUILT, minutes=120, questions=questions)
        for member in self.others[:PAPERS]:
            for stored in start(exam, member).round.questions.all():
                guesses = {box.name: "2000" for box in stored.question.boxes}
                Draft.objects.create(question=stored, typed=guesses)
        ago = timezone.now() - timedelta(minutes=1)
        Round.objects.filter(work__assignment=exam).update(closes_at=ago)

    def pages(self):
        """By name: the request, after whatever prepares for it."""
        post, room, one = self.posting, self.classroom, self.assignments[0]
        soon, ids = timezone.localdate() + timedelta(30), [each.id for each in self.assignments]
        move = post("course_move", room, first=one.id, due_on=soon)
        edit = {"source": "table", "length": 2, "tries": 1, "counts": "first"}
        edit |= {"opens_at": "2020-01-01T00:00", "due_at": f"{soon}T12:00", "holds_feedback": "on"}
        hide = post("assignment_edit", one, **edit)
        course = {"start": soon, "rhythm": 5, "due_time": "23:59"}
        course |= {"first_stage": "most_hands", "last_stage": "counting_fu"}
        copying = {"target": self.empty.id, "start": soon, "assignments": ids}
        names = "\n".join(f"Student {number}" for number in range(STUDENTS))
        merge = {"query": f"?other={self.others[0].id}", "keep": self.first.id}
        password = {"password": web.PASSWORD}

        def print_sheets():
            address = reverse("class_sheets", args=[assign(room, length=10).id])
            while (status := self.teacher.get(address).status_code) == 202:
                pass  # they are dealt in pieces
            assert status == 200

        return {
            "Move the dates": [move],
            "  with every mark hidden": [self.hide_all_marks, move],
            "  with all work under way": [self.unfinish_all, move],
            "Edit an assignment to hide its marks": [hide],
            "  a long history's next page": [hide, lambda: self.veteran.get("/progress/")],
            "Extend an assignment": [post("assignment_extend", one, by="week")],
            "Delete an assignment": [post("assignment_delete", one)],
            "Delete every assignment": [post("course_delete", room, assignments=ids, confirm=1)],
            "Follow the path": [post("course_new", self.empty, **course)],
            "Copy the course": [post("course_copy", room, **copying)],
            "Print each student's hands": [print_sheets],
            "Archive the class": [post("class_archive", room)],
            "  with all work under way ": [self.unfinish_all, post("class_archive", room)],
            "Add the students": [post("students_add", self.empty, names=names, confirm=1)],
            "Make new cards": [post("class_cards", room)],
            "Merge two students": [post("member_merge", room, self.first, **merge)],
            "Remove a student": [post("member_remove", room, self.first)],
            "Open a class with abandoned exams": [
                self.abandon_papers,
                lambda: self.teacher.get(room.get_absolute_url()),
            ],
            "End a live round": [post("live_end", self.live)],
            "Delete a long history": [post("delete_account", browser=self.veteran, **password)],
            "Delete the teacher and the class": [post("delete_account", **password)],
        }


def an_answer(client, application):
    """The median seconds of a few, as the `answer` benchmark sends them."""
    rng, times = Random(1), []
    for _ in range(sized(15, 1)):
        page = client.get("/practice/", follow=True)
        form = {**web.hidden(page), **simulated_answer(page, rng)}
        times.append(
            send(application, "/practice/", form, client.cookies, True, clock=process_time)[0]
        )
    return median(times)


def main(wanted=""):
    call_command("migrate", verbosity=0)
    school, learner, application = (
        School(),
        simulated_learner("simulated", sized(200, 0)),
        WSGIHandler(),
    )
    gc.freeze()  # else a collection walks all that building the class has left
    print(f"{STUDENTS} simulated students, {ASSIGNMENTS} assignments")
    print(f"Target: no hold over {TARGET} answers")
    with closing(sqlite3.connect(":memory:")) as snapshot:
        connection.connection.backup(snapshot)
        for name, (*preparations, request) in school.pages().items():
            if wanted not in name:
                continue
            snapshot.backup(connection.connection)
            for prepare in preparations:
                prepare()
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
            answer = an_answer(learner, application)
            with holds() as found:
                request()
            longest, whole = max(found) / answer, sum(found) / answer
            print(
                f"  {name:38} {longest:6.1f} answers of {1000 * answer:.0f} ms; {whole:.0f} in all"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
