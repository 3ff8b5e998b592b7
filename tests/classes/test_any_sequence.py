"""After any answers, edits, exceptions, waits and moves, all agree and no held mark shows.

What to expect is worked out here, from what the simulated student did and the terms last saved.
"""

from collections import defaultdict
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from tests import web
from tests.classes import looking
from tests.classes.cast import class_of
from tests.classes.looking import table
from tests.classes.managing import allow, as_typed, fresh_try, move
from tests.classes.working import assign_pinfu

STEPS, LENGTH = 20, 3


class Story:
    def __init__(self, rng, teacher, student, classroom, wait):
        self.rng, self.teacher, self.student, self.wait = rng, teacher, student, wait
        self.classroom, self.member = classroom, student.member
        assign, self.worth = rng.choice([(assign_pinfu, 1), (looking.assign_four_way, 4)])
        self.counts = rng.choice(["first", "best"])
        self.assignment = assign(
            classroom,
            LENGTH,
            tries=rng.choice([1, 2, 3]),
            counts=self.counts,
            minutes=rng.choice([None, None, 200]),
            due_at=timezone.now() + timedelta(minutes=90),
        )
        self.address = looking.begin(student, self.assignment)
        self.verdicts = defaultdict(list)
        self.own_due_at, self.is_excused = None, False
        self.earlier = []  # the address and the verdicts of each go that a fresh try replaced

    @property
    def due_at(self):
        return max(filter(None, (self.assignment.due_at, self.own_due_at)))

    @property
    def is_held(self):
        return self.assignment.holds_feedback and timezone.now() < self.due_at

    @property
    def may_start(self):
        is_in_time = self.assignment.takes_late_work or timezone.now() < self.due_at
        return bool(self.member) and is_in_time and not self.is_excused

    def answer(self):
        if not self.address:
            if not self.may_start:
                return
            self.address = looking.begin(self.student, self.assignment)
        page = self.student.get(self.address)
        if turn := web.hidden(page).get("turn"):
            right = self.rng.random() < 0.5
            reply = web.solve(self.student, page, right)
            self.verdicts[turn.split(".")[0]].append(right)
            assert not (self.is_held and web.verdict(reply))

    def edit(self):
        rng = self.rng
        terms = {
            "due_at": timezone.now() + timedelta(minutes=rng.choice([-30, 30, 150])),
            "holds_feedback": not self.assignment.holds_feedback,
            "takes_late_work": not self.assignment.takes_late_work,
            "counts": rng.choice(["first", "best"]),
            "tries": 1,
        }
        looking.change(self.assignment, **dict(rng.sample(list(terms.items()), 2)))

    def extend(self):
        address = f"/classes/assignments/{self.assignment.id}/extend/"
        web.submit(self.teacher, address, {"by": "day"})
        self.assignment.refresh_from_db()

    def pass_time(self):
        self.wait(hours=self.rng.choice([1, 2, 26]))

    def leave_or_rejoin(self):
        if self.member:
            web.submit(self.student, f"/classes/{self.classroom.id}/leave/")
            self.member = None
        else:
            self.member = self.classroom.members.create(student=self.student.user, name="Aki")

    def move_away_and_back(self):
        if self.member:
            other = class_of(self.teacher, "Another class")
            move(self.teacher, self.member, self.classroom, other)
            member, self.member = self.member, None
            self.check()
            move(self.teacher, member, other, self.classroom)
            self.member = member

    def set_exceptions(self):
        if not self.member:
            return
        rng = self.rng
        later = max(self.assignment.due_at, timezone.now()) + timedelta(hours=rng.choice([2, 30]))
        self.own_due_at = rng.choice([None, later.replace(second=0, microsecond=0)])
        self.is_excused = rng.random() < 0.3
        typed = {
            "due_at": as_typed(self.own_due_at, self.classroom) if self.own_due_at else "",
            "extra_minutes": rng.choice(["", 90]),
            "is_excused": "on" if self.is_excused else "",
        }
        assert "Saved." in allow(self.teacher, self.assignment, self.member, **typed).text

    def give_or_undo_a_fresh_try(self):
        if self.member and not self.address:
            fresh_try(self.teacher, self.assignment, self.member, undo="")
            self.address, self.verdicts = self.earlier.pop()
        elif self.member:
            fresh_try(self.teacher, self.assignment, self.member)
            if self.may_start:
                self.earlier.append((self.address, self.verdicts))
                self.address, self.verdicts = None, defaultdict(list)

    def mark(self, verdicts):
        counted = [v[0] if self.counts == "first" else any(v) for v in verdicts.values()]
        return self.worth * sum(counted), self.worth * LENGTH

    def check_go(self, address, verdicts):
        """Returns whether it is over."""
        page = self.student.get(address)
        is_over = "turn" not in web.hidden(page)
        shown = self.mark(verdicts) if is_over and not self.is_held else None
        assert looking.students_mark(self.student, address) == shown
        assert not (self.is_held and "Not quite" in page.text)
        return is_over

    def check(self):
        assert all(self.check_go(*go) for go in self.earlier)
        is_over = self.address and self.check_go(self.address, self.verdicts)
        if self.is_held:
            assert looking.answers_shown(self.student) == 0
            for attempt in self.student.user.attempts.all()[:1]:
                assert self.student.get(f"/attempts/{attempt.id}/").status_code == 404
        else:
            goes = [self.verdicts, *(verdicts for _address, verdicts in self.earlier)]
            given = sum(len(tries) for verdicts in goes for tries in verdicts.values())
            assert looking.answers_shown(self.student) == given
        if self.member:
            self.check_class(is_over)

    def check_class(self, is_over):
        tasks = web.text(self.student.get(self.classroom.get_absolute_url()))
        line = table(self.teacher, self.classroom)[1]
        assert ("You are excused" in tasks) == self.is_excused
        if self.is_excused:
            assert line[2:] == ["", "", "Excused", ""]
            return
        notes = "".join(line[6:])
        assert ("Fresh try" in notes) == ("fresh try" in tasks) == bool(self.earlier)
        is_later = self.due_at > self.assignment.due_at
        assert ("Due" in notes) == ("later due time" in tasks) == is_later
        if not self.address:
            assert (line[2:6], "Start" in tasks) == (["", "", "Not started", ""], self.may_start)
            return
        theirs, status = looking.teachers_view(self.teacher, self.assignment, self.member)
        assert (theirs, status.startswith("Done")) == (self.mark(self.verdicts), is_over)
        assert ("Week 1 Late" in tasks, "Review" in tasks) == ("late" in status, is_over)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 15))]
)
def test_all_agree_and_no_held_mark_shows(teacher, student, classroom, wait, seed):
    rng = Random(seed)
    story = Story(rng, teacher, student, classroom, wait)
    steps = [story.answer, story.edit, story.extend, story.pass_time, story.leave_or_rejoin]
    steps += [story.set_exceptions, story.give_or_undo_a_fresh_try, story.move_away_and_back]
    for step in rng.choices(steps, weights=[6, 4, 1, 2, 1, 3, 3, 1], k=STEPS):
        print(step.__name__)  # shown if the check fails
        step()
        story.check()
