"""How long each page that writes for a whole class keeps SQLite's write lock, against an answer.

Each page starts from the same simulated class. Times are processor time. Transactions count as one
hold unless they leave a gap that a waiting writer would find.
"""

import gc
import os
import sqlite3
import sys
from collections import defaultdict
from contextlib import closing, contextmanager
from copy import copy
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

os.environ.pop("DATABASE_URL", None)  # never the real database
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.benchmarks.history import simulated_answer, simulated_learner  # noqa: E402
from tests.classes.cast import assign, class_of, person  # noqa: E402
from tests.classes.working import RIGHT, THIRTY_FU, assign_pinfu, do, enrol  # noqa: E402
from trainer.accounts.models import User  # noqa: E402
from trainer.classes.assignments.assigning import start  # noqa: E402
from trainer.classes.models import Work  # noqa: E402
from trainer.live import flow  # noqa: E402
from trainer.live.models import LiveAnswer, Player  # noqa: E402
from trainer.rounds.models import Attempt, Draft, Round, StoredQuestion  # noqa: E402
from trainer.teaching.exam.papers import BUILT, Format  # noqa: E402
from trainer.teaching.exam.sections import SECTIONS  # noqa: E402

STUDENTS, ASSIGNMENTS, HISTORY, PAPERS, TARGET = 300, 30, 3000, 10, 20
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


class Copies:
    """Rows that are copied many times over, and stored together."""

    def __init__(self):
        self.rows = defaultdict(list)

    def add(self, row, **changes):
        made = copy(row)
        made._state.fields_cache = {}
        vars(made).update(changes)
        self.rows[type(row)].append(made)
        return made

    def add_rounds(self, pattern, learner_ids):
        """Yields each learner's copy of the round, and of its last attempt."""
        questions = list(pattern.questions.prefetch_related("attempts"))
        for learner_id in learner_ids:
            round_, last = self.add(pattern, id=uuid4(), learner_id=learner_id), None
            for question in questions:
                key = self.add(question, id=uuid4(), round_id=round_.id).id
                for attempt in question.attempts.all():
                    last = self.add(attempt, id=uuid4(), question_id=key, learner_id=learner_id)
            yield round_, last

    def add_works(self, assignment, members):
        pattern = assignment.works.get()
        rounds = self.add_rounds(pattern.round, [member.student_id for member in members])
        for member, (round_, _last) in zip(members, rounds, strict=True):
            self.add(pattern, id=None, member_id=member.id, round_id=round_.id)

    def store(self):
        for model in (Round, StoredQuestion, Attempt, Work, Player, LiveAnswer):
            model.objects.bulk_create(self.rows[model])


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
            copies.add_works(assignment, self.others)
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
            own = assign(room, length=10)
            assert self.teacher.get(reverse("class_sheets", args=[own.id])).status_code == 200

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
    for _ in range(15):
        page = client.get("/practice/", follow=True)
        form = {**web.hidden(page), **simulated_answer(page, rng)}
        times.append(
            send(application, "/practice/", form, client.cookies, True, clock=process_time)[0]
        )
    return median(times)


def main(wanted=""):
    call_command("migrate", verbosity=0)
    school, learner, application = School(), simulated_learner("simulated", 200), WSGIHandler()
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
