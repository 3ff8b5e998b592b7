"""One piece of work as each page shows it."""

import csv
import io
import re
from random import Random

from django.urls import reverse

from tests import web
from tests.classes.cast import assign
from trainer.classes.assignments.assigning import save_with_dates
from trainer.classes.people.cards import Card
from trainer.teaching.sources.drill import Drill


def assign_four_way(classroom, length, **terms):
    question = Drill(rules=classroom.rules, drill="four_way").question(Random(1))
    hands = [question] * length
    return assign(classroom, questions=hands, length=length, **terms)


def change(assignment, **terms):
    vars(assignment).update(terms)
    save_with_dates(assignment)


def begin(student, assignment):
    return web.submit(student, reverse("assignment_start", args=[assignment.id])).url


def answer(student, address, *verdicts):
    for right in verdicts:
        web.solve(student, student.get(address), right)


def students_mark(student, address):
    found = re.search(r'class="flash">(?:<svg.*?</svg>)?(\d+) / (\d+)<', student.get(address).text)
    return found and (int(found[1]), int(found[2]))


def teachers_view(teacher, assignment, member):
    """The mark and the status, on which three pages and the gradebook must agree."""
    earned, possible, status = table(teacher, assignment.classroom)[1][2:5]
    exported, status = status, status.replace("Under way", "In progress")
    shown = {
        reverse("assignment", args=[assignment.id]): f"{status} {earned} /{possible} ",
        reverse("class_results", args=[assignment.classroom_id]): (
            f" {earned} /{possible} {'' if status == 'Done' else status}"
        ),
        reverse("student_answers", args=[assignment.id, member.id]): (
            f"{status} · Mark: {earned} of {possible} "
        ),
    }
    for address, words in shown.items():
        assert words in web.text(teacher.get(address)) + " ", address
    return (int(earned), int(possible)), exported


def answers_shown(student):
    """How many answers the student's summary, list and export hold, which must be the same."""
    summed = re.search(r"Answered (\d+)", web.text(student.get("/progress/")))
    listed = web.attempts_listed(student.get("/progress/hands/"))
    exported = web.download(student.get("/progress/export.csv")).splitlines()[1:]
    assert (int(summed[1]) if summed else 0) == len(exported) >= len(listed)
    return len(exported)


def printed(teacher, route, *things, **query):
    page = teacher.get(reverse(route, args=[each.id for each in things], query=query))
    return {sheet.name: sheet.questions for sheet in page.context["page"].sheets}


def on_screen(student, assignment):
    begin(student, assignment)
    stored = student.member.works.get().round.questions.order_by("position")
    return [each.question for each in stored]


def cards_on(page):
    """The login cards, as they would be printed."""
    names = web.texts(page, r"<li>\s*<p><b><bdi>(.*?)</bdi>")
    usernames, passwords = (
        web.texts(page, f"<dt>{label}</dt>(.*?)</dd>") for label in ("Username", "Password")
    )
    return [Card(*each) for each in zip(names, usernames, passwords, strict=True)]


def table(teacher, classroom):
    response = teacher.get(reverse("gradebook", args=[classroom.id]))
    return list(csv.reader(io.StringIO(web.download(response))))
