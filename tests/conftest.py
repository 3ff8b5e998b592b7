from collections import defaultdict
from datetime import datetime, timedelta
from itertools import count
from random import Random

import pytest
from django.template.backends.jinja2 import Template
from django.utils import translation

from tests.classes.cast import class_of, person
from tests.web import PASSWORD, Tab, showing_screen

_DEALING = (
    *("practice.dealing", "rounds.playing", "exams.papers", "reference.views.table"),
    *("classes.assignments.assigning", "classes.assignments.picker", "live.dealing", "today.day"),
    "offline.packs",
)


@pytest.fixture(autouse=True)
def seeded_dealing(monkeypatch):
    """The site's deals are the same on every run of a test."""
    seeds = count()
    for module in _DEALING:
        monkeypatch.setattr(f"trainer.{module}.Random", lambda: Random(next(seeds)))
    # A round's first question follows from who asks, which differs from run to run.
    first_seeds = defaultdict(lambda: next(seeds))
    monkeypatch.setattr("trainer.practice.starting.Random", lambda key: Random(first_seeds[key]))


@pytest.fixture(autouse=True)
def english():
    """A request leaves its language active in this thread, where the next test would meet it."""
    translation.deactivate()


@pytest.fixture(autouse=True)
def screens(monkeypatch):
    monkeypatch.setattr(Template, "render", showing_screen(Template.render))


@pytest.fixture
def client(db):
    """A browser that, like a real one, must send its CSRF token."""
    return Tab()


@pytest.fixture
def stranger(db):
    return Tab()


@pytest.fixture
def account(django_user_model):
    return django_user_model.objects.create_user("aki", password=PASSWORD)


@pytest.fixture
def teacher(db):
    """With `student`, who is in their class, and `outsider`, who teaches another: a fixed cast."""
    return person("teacher")


@pytest.fixture
def classroom(teacher):
    return class_of(teacher)


@pytest.fixture
def student(classroom):
    browser = person("student")
    browser.member = classroom.members.create(student=browser.user, name="Aki")
    return browser


@pytest.fixture
def outsider(db):
    browser = person("outsider")
    class_of(browser, "Another club")
    return browser


@pytest.fixture
def wait(monkeypatch):
    """Moves the site's clock on."""

    class Clock(datetime):
        ahead = timedelta()

        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + cls.ahead

    def move(**span):
        Clock.ahead += timedelta(**span)

    monkeypatch.setattr("django.utils.timezone.datetime", Clock)
    return move
