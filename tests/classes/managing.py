"""What a teacher does to a class, through the site's forms."""

from datetime import date, timedelta
from uuid import uuid4

from django.urls import reverse
from django.utils import timezone

from scoring import RULE_SETS
from tests import web

# New York's clocks go forward between 8 and 14 March.
START = date(timezone.now().year + 1, 3, 1)
STAGES = {"first_stage": "most_hands", "last_stage": "counting_fu"}
COURSE = {"start": START, "rhythm": 5, "due_time": "23:59", **STAGES}
FORM = {
    "source": "examples",
    "length": 10,
    "opens_at": "2020-01-01T09:00",
    "due_at": "2099-01-01T09:00",
    "tries": 1,
    "counts": "first",
    "same_hands": "on",
    "takes_late_work": "on",
}
LINK = "http://localhost/hand/?hand=222345m45688p46s&win=5s&seat=S&round=E&discarder=W"


def at(name, classroom, *more):
    return reverse(name, args=[classroom.id, *more])


def paste(teacher, classroom, names):
    form = {"names": names, "confirm": "", "batch": uuid4()}
    return web.submit(teacher, at("students_add", classroom), form)


def as_typed(when, classroom):
    return f"{when.astimezone(classroom.zone):%Y-%m-%dT%H:%M}"


def allow(teacher, assignment, member, days=None, **typed):
    if days:
        typed["due_at"] = as_typed(timezone.now() + timedelta(days=days), assignment.classroom)
    address = reverse("student_terms", args=[assignment.id, member.id])
    return web.submit(teacher, address, typed, follow=True)


def fresh_try(teacher, assignment, member, **typed):
    form = web.hidden(teacher.get(reverse("student_terms", args=[assignment.id, member.id])))
    address = reverse("student_fresh_try", args=[assignment.id, member.id])
    return web.submit(teacher, address, form | typed, follow=True)


def send(teacher, route, classroom, **data):
    return web.submit(teacher, reverse(route, args=[classroom.id]), data, follow=True)


def lay_out(teacher, classroom, **changes):
    return send(teacher, "course_new", classroom, **COURSE | changes)


def play_by(classroom, rules):
    classroom.rules_data = RULE_SETS[rules].spelled_out()
    classroom.save()


def copy_to(teacher, source, target, start=START, **sent):
    ids = list(source.assignments.values_list("id", flat=True))
    return send(
        teacher, "course_copy", source, target=target.id, start=start, assignments=ids, **sent
    )


def move(teacher, seat, source, target):
    address = reverse("member_move", args=[source.id, seat.id])
    return web.text(web.submit(teacher, address, {"to": target.id}, follow=True))


def create(teacher, classroom, **changes):
    return web.submit(teacher, f"/classes/{classroom.id}/assign/", {**FORM, **changes})
