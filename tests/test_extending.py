"""A new kind of question, a new source and new terms, added here with no edit to shared code."""

import re
from dataclasses import dataclass

import pytest
from django.template import engines
from django.urls import path
from jinja2 import ChoiceLoader, DictLoader

from tests import web
from tests.classes.cast import assign, class_of, person
from tests.classes.managing import create
from tests.live.room import arrive, look, move
from trainer import urls
from trainer.classes.assignments.picker import OFFERS, Offer
from trainer.live.models import LiveRound
from trainer.live.start_form import StartForm
from trainer.practice.starting import Start
from trainer.practice.tickets import serve
from trainer.rounds.models import Attempt
from trainer.rounds.origins import ORIGINS, Origin
from trainer.rounds.terms import Help, Terms
from trainer.teaching.questions import KINDS, entries
from trainer.teaching.questions.base import Box, Question
from trainer.teaching.sources import stored
from trainer.teaching.sources.base import SOURCES, Source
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
    yield SticksQuestion
    del KINDS["sticks"]


@pytest.fixture
def three_lives():
    terms = Terms(most_misses=3, help=Help.NONE)
    yield Origin("lives", "Three lives", terms, is_contest=True)
    del ORIGINS["lives"]


@pytest.fixture
def countdown(sticks):
    @dataclass(frozen=True, kw_only=True)
    class Countdown(Source):
        kind = "countdown"

        start: int

        @property
        def length(self):
            return self.start

        def question_at(self, position, rng):
            return sticks(self.start - position, self.rules)

    yield Countdown
    del SOURCES["countdown"]
    stored.load.cache_clear()


@pytest.fixture
def offered(countdown, monkeypatch):
    offer = Offer(
        "Countdown", lambda form: countdown(rules=form.rules, start=4), ("tries",), countdown
    )
    for offers in (OFFERS, StartForm.offers):
        monkeypatch.setitem(offers, "countdown", offer)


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


def test_new_terms_are_played_on_any_drill(client, sticks, three_lives):
    page = client.get("/practice/?drill=sticks&play=lives")
    for is_right in (False, True, False, True, False):
        assert "Three lives" in web.text(page)
        explained = web.solve(client, page, is_right)
        page = client.get(web.attribute(explained, "hx-get"))
    assert "Three lives 2 Sticks That is your personal best." in web.text(page)
    assert "play=lives" in client.get("/practice/drills/").text


def counts_asked(browser, page, *verdicts):
    """The sticks in each question as it is answered, and the page that follows the last."""
    counts = []
    for is_right in verdicts:
        counts.append(count_on(page))
        explained = web.reply(browser, page, {"sum": 1000 * counts[-1] + (0 if is_right else 100)})
        assert web.verdict(explained) == ("right" if is_right else "wrong")
        page = browser.get(web.attribute(explained, "hx-get"), follow=True)
    return counts, page


def test_a_new_source_is_practised_on_new_terms(client, countdown, settings):
    origin = Origin("two lives", "Two lives", Terms(most_misses=2, help=Help.NONE))

    def view(request):
        source = countdown(rules=request.visitor.preferences.rules, start=5)
        return serve(request, Start(request.visitor, origin, source).enter)

    settings.ROOT_URLCONF = (path("countdown/", view), *urls.urlpatterns)
    try:
        page = client.get("/countdown/")
        assert "Hint" not in web.text(page)
        counts, result = counts_asked(client, page, False, True, False)
        assert (counts, "Two lives 1 / 3" in web.text(result)) == ([5, 4, 3], True)
    finally:
        del ORIGINS[origin.key]


def test_a_new_source_is_homework(db, offered):
    teacher, student = person("teacher"), person("student")
    classroom = class_of(teacher)
    classroom.members.create(student=student.user, name="Aki")
    create(teacher, classroom, source="countdown")
    assignment = classroom.assignments.get()
    assert re.search(
        'value="countdown"[^>]* checked', teacher.get(f"{assignment.get_absolute_url()}edit/").text
    )
    page = web.submit(student, f"/classes/assignments/{assignment.id}/start/", follow=True)
    assert counts_asked(student, page, True, True, False, True)[0] == [4, 3, 2, 1]
    assert "Aki Done 3 /4" in web.text(teacher.get(assignment.get_absolute_url()))


def test_a_new_source_is_a_live_round(db, offered):
    teacher = person("teacher")
    address = f"/classes/{class_of(teacher).id}/live/"
    teacher.post(address, {**web.hidden(teacher.get(address)), "source": "countdown"})
    live = LiveRound.objects.get()
    phone = arrive(live, "Aki")
    move(live)
    for count in (4, 3, 2, 1):
        page = look(phone, live)
        assert count_on(page) == count
        web.reply(phone, page, {"sum": 1000 * count})
        move(live)
        assert web.verdict(look(phone, live)) == "right"
        move(live)
    assert "This live round has ended." in web.text(look(phone, live))
