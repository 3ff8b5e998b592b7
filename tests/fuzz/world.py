"""One populated site, and an address in it for every route of the URLconf."""

import re
from copy import deepcopy
from datetime import date, time
from itertools import product
from random import Random
from uuid import uuid4

from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from scoring import RULE_SETS
from tests.classes.cast import class_of, person
from tests.classes.working import PINFU_TSUMO, RIGHT, THIRTY_FU, assign_pinfu, do, enrol
from tests.fuzz.junk import MARKUP
from tests.live.room import pinfu_round
from tests.web import answer
from trainer.classes.assignments.assigning import start
from trainer.evenings.laying_out import drafted, lay_out
from trainer.exams import papers
from trainer.games import keeping
from trainer.hands.saving import save_hand
from trainer.live import flow
from trainer.rounds.models import Attempt
from trainer.teaching.exam.papers import FORMATS
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.lessons import LESSON_OF
from trainer.teaching.sources.drill import drill_keys

TOKEN = "t" * 32
_PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
_HAND = "&".join(f"{name}={value}" for name, value in (PINFU_TSUMO | {"tsumo": 1}).items())
_QUERIES = {
    "/hand/": [_HAND],
    "/hand/projector/": [_HAND],
    "/calculator/": [_HAND, f"{_HAND}&try_first=1", f"{_HAND}&then=/more/%3Fa=1"],
    "/calculator/try/": [_HAND],
    "/practice/": [f"drill={drill}" for drill in drill_keys()],
}


def routes(patterns=None, prefix="/"):
    """Each route and its view. An included application with a namespace gives its front page."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = f"{prefix}{each.pattern}"
        if not isinstance(each, URLResolver):
            yield route, each.callback
        elif each.namespace:
            yield route, each.url_patterns[0].callback
        else:
            yield from routes(each.url_patterns, route)


class World:
    """Every name in it is markup, so that a page which fails to escape one is noticed."""

    def __init__(self, student=None):
        teacher, student = person("teacher"), student or person("student")
        self.browsers = {"teacher": teacher, "student": student, "visitor": Client(True)}
        classroom = class_of(teacher, MARKUP)
        classroom.time_zone = "America/New_York"
        classroom.save()
        colleague = person("colleague").user
        classroom.teachers.add(colleague)
        member = classroom.members.create(student=student.user, name=MARKUP, is_managed=True)
        assignment = assign_pinfu(classroom, title=MARKUP)
        do(assignment, enrol(classroom, "Ren"), RIGHT, THIRTY_FU, RIGHT)
        do(assignment, member, THIRTY_FU)
        shortest = min(FORMATS, key=lambda key: FORMATS[key].minutes)
        paper = papers.new_paper(student.user, uuid4(), shortest, RULE_SETS["tenhou"])
        answer(student, typed=THIRTY_FU)
        attempt = Attempt.objects.filter(question__round__learner=student.user).last()
        live = flow.start(classroom)
        player = flow.join(live, student.user)
        flow.advance(live, live.version)
        played = pinfu_round(classroom)
        flow.advance(played, played.version)
        given = played.hand.question.read(THIRTY_FU)
        flow.answer(flow.join(played, student.user), played.hand, THIRTY_FU, given)
        flow.end(played)
        game = keeping.start(student.user, uuid4(), RULE_SETS["tenhou"], [MARKUP, "B", "C", "D"])
        keeping.enter(game, keeping.Submission(uuid4(), 1, {"ready": [0]}), student.user)
        lay_out(classroom, evenings := drafted(classroom, 3, date(2031, 1, 6), time(19)))
        evenings[-1].games.add(game)
        self.values = {
            "evening_id": [evenings[-1].id],
            "game_id": [game.id],
            "live_id": [live.id, played.id],
            "player_id": [player.id],
            "class_id": [classroom.id],
            "assignment_id": [assignment.id],
            "member_id": [member.id],
            "user_id": [colleague.id],
            "code": [classroom.code, live.code, game.code],
            "paper_id": [paper.id],
            "round_id": [start(assignment, member).round.id, papers.sit(paper).id],
            "attempt_id": [attempt.id],
            "hand_id": [save_hand(student.user, EXAMPLES[1].score, MARKUP, is_missed=True).id],
            "number": [1],
            "step": ["mangan-ron"],
            "unit": [1],
            "league": ["kyokai"],
            "kind": ["cell"],
            "term": ["honba"],
            "key": Random(0).sample(sorted(set(LESSON_OF.values())), 2),
        }
        for browser in self.browsers.values():
            browser.raise_request_exception = False
            browser.cookies["csrftoken"] = TOKEN
        self.browsers["visitor"].cookies.update(self.browsers["visitor"].get("/practice/").cookies)

    def addresses(self, route, **given):
        """A parameter that the world has nothing for is 1."""
        known = self.values | given
        choices = [known.get(name, [1]) for name in _PARAMETER.findall(route)]
        paths = [_PARAMETER.sub("{}", route).format(*values) for values in product(*choices)]
        return paths + [f"{route}?{query}" for query in _QUERIES.get(route, [])]

    def send(self, who, method, address, body="", token=TOKEN, **environ):
        """Leaves the database and the browser as they were."""
        browser = self.browsers[who]
        cookies = deepcopy(browser.cookies)
        kind = "application/x-www-form-urlencoded"
        with transaction.atomic():
            response = browser.generic(
                method, address, body, kind, HTTP_X_CSRFTOKEN=token, **environ
            )
            if response.streaming:
                response.streaming_content = list(response.streaming_content)
            transaction.set_rollback(True)
        browser.cookies = cookies
        return response
