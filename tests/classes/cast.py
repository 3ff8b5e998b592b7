"""People, classes and assignments, made without going through the pages."""

from datetime import timedelta

from django.utils import timezone

from scoring import RULE_SETS
from tests.sources import drill_at, source_at
from tests.web import PASSWORD, Tab
from trainer.accounts.models import User
from trainer.classes.models import Assignment, Classroom
from trainer.teaching.sources.exam import ExamPaper


def person(username):
    """A logged-in browser, with its account as `.user`."""
    browser = Tab()
    browser.user = User.objects.create_user(username, password=PASSWORD)
    browser.force_login(browser.user, "django.contrib.auth.backends.ModelBackend")
    return browser


def class_of(teacher, name="Tuesday club"):
    rules = RULE_SETS["tenhou"].spelled_out()
    classroom = Classroom.objects.create(name=name, rules_data=rules, time_zone="Asia/Tokyo")
    classroom.teachers.add(teacher.user)
    return classroom


def assign(classroom, drill="mix=real&rules=tenhou", paper="", **terms):
    source = ExamPaper(rules=drill_at(drill).rules, format=paper) if paper else source_at(drill)
    usual = {"title": "Week 1", "source": source, "length": 3}
    due_at = timezone.now() + timedelta(days=7)
    return Assignment.objects.create(classroom=classroom, **{**usual, "due_at": due_at, **terms})
