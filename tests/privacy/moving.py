"""Downloading a learner's file, changing it, and loading it."""

import gzip
import json
from random import Random

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile

from scoring import RULE_SETS
from tests import web
from tests.classes.working import THIRTY_FU
from tests.exams import sitting
from tests.games import playing
from tests.hands.keeping import save, write_note
from tests.path import walking
from tests.sources import begin_round
from trainer.accounts.models import RateCount
from trainer.rounds.playing import answer_first
from trainer.rounds.recording import writing_history
from trainer.teaching.sources.drill import Drill, drill_keys

LOAD = "/privacy/load/"


def download(browser):
    return browser.get("/privacy/download/").content


def records(content, kind=None):
    found = [json.loads(line) for line in gzip.decompress(content).splitlines()]
    return [each for each in found if kind in (None, each.get("type"))]


def file_of(lines):
    text = "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in lines)
    return gzip.compress(text.encode())


def load(browser, content):
    file = SimpleUploadedFile("tenbou.jsonl.gz", content)
    return web.submit(browser, LOAD, {"file": file}, follow=True)


def refusal(page):
    return " ".join(web.texts(page, r'<ul class="errorlist.*?</ul>'))


def standing(browser):
    """What the pages that follow from a learner's history say."""
    pages = ("/", "/progress/", "/progress/hands/", "/learn/", "/exam/", "/hands/", "/examples/")
    said = {each: web.texts(browser.get(each, follow=True), "<main.*</main>") for each in pages}
    return said | {"forecast": web.attribute(browser.get("/progress/"), "data-forecast")}


def everything():
    """Every row of the site but the counts of requests."""
    models = [each for each in apps.get_models(include_auto_created=True) if each is not RateCount]
    return {each._meta.label: list(each._base_manager.order_by("pk").values()) for each in models}


def live_a_little(browser):
    """Gives a learner something of every kind that a file holds."""
    web.submit(browser, "/start/", {"start": "online"})
    web.submit(browser, "/accounts/", {"rules": "tenhou", "theme": "dark"})
    walking.aim(browser, "table", 30)
    walking.walk(browser, "mangan-ron")
    walking.walk_as(browser, walking.SECOND, [True, False])
    web.answer(browser, typed=THIRTY_FU)
    browser.get("/examples/2/study/")
    for address in ("", "?drill=table", "?drill=waits", "?play=streak", "?play=sprint"):
        web.solve(browser, browser.get(f"/practice/{address}", follow=True), right=False)
    paper = web.submit(browser, sitting.build(browser, **{"cell": 2, "hand": 1}).url).url
    sitting.write(browser, paper, 1)
    sitting.hand_in(browser, paper)
    write_note(browser, hand := save(browser, missed=1), "Pinfu is 20 fu by tsumo")
    for _ in range(2):
        web.answer(browser, f"{hand}answer/")
    playing.start(browser)
    playing.enter(browser, playing.RON)


def miss_every_drill(account):
    for key in drill_keys():
        drill = Drill(rules=RULE_SETS["tenhou"], drill=key)
        question = drill.question(Random(1))
        typed = {name: str(text) for name, text in web.typed_for(question, right=False).items()}
        with writing_history(account.pk) as history:
            answer = question.read(typed, as_on_paper=True)
            answer_first(history, begin_round(account, "practice", drill), question, typed, answer)
