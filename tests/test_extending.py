"""A new kind of question and a new mode, added here with no edit to any view or template."""

from dataclasses import dataclass

import pytest
from django.template import engines
from jinja2 import ChoiceLoader, DictLoader

from tests import web
from tests.classes.conftest import assign, class_of, person
from trainer.practice.models import Attempt
from trainer.practice.policy import MODES, Mode
from trainer.teaching.questions import KINDS, entries
from trainer.teaching.questions.base import Box, Question
from trainer.words.drills import DRILLS, Listing
from trainer.words.working import BOXES

TEMPLATE = """
{% macro table(question, looks) %}<p>{{ question.sticks }} riichi sticks</p>{% endmacro %}
{% macro headline(question) %}They make {{ question.boxes[0].expected|points }}{% endmacro %}
"""


@pytest.fixture
def sticks(monkeypatch):
    @dataclass(frozen=True)
    class SticksQuestion(Question):
        kind = "sticks"

        sticks: int
        rules: object

        @classmethod
        def deal(cls, drill, rng):
            return cls(rng.randint(2, 9), drill.rules)

        @property
        def boxes(self):
            return [Box("sum", "pay", entries.POINTS, self.sticks * 1000, "sticks")]

        def to_data(self):
            return {"sticks": self.sticks}

        @classmethod
        def from_data(cls, data, rules):
            return cls(data["sticks"], rules)

    env = engines["jinja2"].env
    loader = ChoiceLoader([DictLoader({"kinds/sticks.html": TEMPLATE}), env.loader])
    monkeypatch.setattr(env, "loader", loader)
    monkeypatch.setitem(DRILLS, "sticks", Listing("Sticks", "Add them up.", shelf="hands"))
    monkeypatch.setitem(BOXES, "sticks", "Points on the table")
    yield
    del KINDS["sticks"]


@pytest.fixture
def three_lives():
    class ThreeLives(Mode):
        key, name = "lives", "Three lives"
        is_play = keeps_best = True

        def is_ended_by(self, attempt, history):
            return Attempt.objects.filter(question__round=self.round, is_right=False).count() == 3

    yield
    del MODES["lives"]


def count_on(page):
    return int(web.text(page).split(" riichi sticks")[0].split()[-1])


def test_a_new_kind_is_listed_asked_marked_and_reopened(client, sticks):
    assert 'href="/practice/?drill=sticks"' in client.get("/practice/drills/").text
    page = client.get("/practice/?drill=sticks")
    count = count_on(page)
    assert "Points on the table" in web.text(page)
    assert "aria-invalid" in web.reply(client, page, {"sum": "lots"}).text
    explained = web.reply(client, page, {"sum": f"{count},000"})
    assert web.verdict(explained) == "right"
    assert f"They make {count},000" in web.text(explained)
    assert f"They make {count},000" in web.text(client.get("/progress/"))
    assert count_on(client.get(f"/attempts/{Attempt.objects.get().id}/")) == count


def test_a_new_kind_is_printed_with_its_key(client, sticks):
    sheet, key = (
        client.get(f"/worksheet/{side}?drill=sticks&count=1&seed=7") for side in ("", "key/")
    )
    assert "They make" not in web.text(sheet)
    assert f"They make {count_on(sheet)},000" in web.text(key)


def test_a_new_kind_is_assigned_and_projected(db, sticks):
    teacher, student = person("teacher"), person("student")
    classroom = class_of(teacher)
    classroom.members.create(student=student.user, name="Aki")
    assignment = assign(classroom, drill="drill=sticks&rules=tenhou", length=1)
    page = web.submit(student, f"/classes/assignments/{assignment.id}/start/", follow=True)
    assert web.verdict(web.reply(student, page, {"sum": "100"})) == "wrong"
    projector = f"/classes/assignments/{assignment.id}/projector/"
    assert "They make" not in web.text(teacher.get(projector))
    shown = web.text(teacher.get(projector, {"step": "answer"}))
    assert f"They make {count_on(page)},000" in shown
    assert "Missed by 1 of 1" in shown


def test_a_new_mode_is_played_to_its_end(client, sticks, three_lives):
    page = client.get("/practice/?drill=sticks&play=lives")
    for is_right in (False, True, False, True, False):
        assert "Three lives" in web.text(page)
        explained = web.solve(client, page, is_right)
        page = client.get(web.attribute(explained, "hx-get"))
    assert "Three lives 2 Sticks That is your personal best." in web.text(page)
    assert "play=lives" in client.get("/practice/drills/").text
