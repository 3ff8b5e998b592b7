"""The dearest requests that a visitor can send, in questions and answers of processor time.

Each request meets empty caches. Just before it, a simulated learner takes questions and answers
them on a second server, whose caches stay warm.
"""

import logging
import os
from collections import Counter
from http.cookies import SimpleCookie
from itertools import product
from random import Random
from statistics import median
from time import process_time
from types import SimpleNamespace
from urllib.parse import urlencode
from uuid import uuid4

import django
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command

from tests.benchmarks.front_door import exchange
from tests.benchmarks.release import CHECKOUT, WARM_UP, SimulatedGuest, serving
from tests.benchmarks.sizes import thinned
from tests.caches import forget_deals

os.environ.pop("DATABASE_URL", None)  # never the real database
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from scoring import RULE_SETS  # noqa: E402
from trainer.hosting.warming import warm_up  # noqa: E402
from trainer.teaching.exam.papers import FORMATS  # noqa: E402
from trainer.teaching.exam.sections import SECTIONS  # noqa: E402
from trainer.teaching.lessons import LESSONS  # noqa: E402
from trainer.teaching.path import STEPS, UNITS  # noqa: E402
from trainer.teaching.skills import SKILLS  # noqa: E402
from trainer.teaching.sources.drill import drill_keys, settings_of  # noqa: E402

TARGET = 50
RULES = ("wrc-2025", "kyokai", "tenhou-3p")
# A request that seems to cost more than this is sent three times, and its median counts.
REPEATED_FROM = 30
EVERY_SKILL = ",".join(SKILLS)
EXTREMES = [
    "rules=jpml&han=12&closed=0&fu=40",
    "rules=jpml&han=11&closed=0&fu=110",
    "rules=tenhou&han=13&fu=20",
    "skill=best_reading&fu=30&closed=0",
    "ask=fu&han=4&tsumo=0",
    "drill=shortcut&han=10&closed=0&rules=jpml",
    "drill=puzzle&skill=chinitsu&rules=jpml",
    "drill=puzzle&skill=kokushi,chinitsu",
    "drill=shortcut&rules=mahjong-soul-3p&fu=30&skill=row_30",
    f"skill={EVERY_SKILL}",
    f"skill={EVERY_SKILL}&mix=table",
    f"skill={EVERY_SKILL}&han=12&closed=0&rules=jpml",
    f"skill={EVERY_SKILL}&han=1&fu=20",
]
SCORES = "score_E=40000&score_S=30000&score_W=20000&score_N=10000"
NINE_GATES = "hand=1112345678999m&seat=S&round=E"
TOOLS = [
    f"/last-hand/?{SCORES}&seat=N&rules=mahjong-soul",
    f"/last-hand/?{SCORES}&seat=N&uma=on&carried_E=50.0&carried_N=-50.0&rules=mahjong-soul",
    f"/final-results/?{SCORES}",
    f"/calculator/?{NINE_GATES}",
    "/calculator/?hand=2223334445556m&seat=S&round=E",
    "/calculator/?hand=2223334445556m&win=6m&tsumo=1&seat=S&round=E",
    f"/hand/?{NINE_GATES}&win=5m&tsumo=1",
    *("/table/", "/learn/card/", "/learn/yaku/", "/learn/glossary/", "/", "/learn/"),
]
CHOICES = {
    "han": [1, 4, 9, 11, 12, 13],
    "fu": [20, 25, 30, 70, 100, 110],
    "skill": list(SKILLS),
    "mix": ["table"],
    "like": [1, 2, 3],
    **dict.fromkeys(("dealer", "tsumo", "closed", "honba"), (0, 1)),
}


def random_settings(rng):
    drill = rng.choice([key for key in drill_keys() if "skill" in settings_of(key)])
    names = rng.sample([name for name in CHOICES if name in settings_of(drill)], 3)
    chosen = {name: rng.choice(CHOICES[name]) for name in names}
    return urlencode({"drill": drill, "rules": rng.choice(list(RULE_SETS)), **chosen})


def requests():
    """Each one's group, its address, and its form if it is posted."""
    rng = Random(1)
    for drill, rules, side in product(drill_keys(), RULES, ("", "key/")):
        yield (
            "Ordinary sheets",
            f"/worksheet/{side}?drill={drill}&rules={rules}&count=60&seed=1",
            {},
        )
    for unit in UNITS:
        yield "Ordinary sheets", f"/worksheet/key/?unit={unit}&count=60&seed=1", {}
    for query in [*EXTREMES, *(random_settings(rng) for _ in range(40))]:
        yield "Extreme sheets", f"/worksheet/key/?{query}&count=60&seed=1", {}
        yield "Extreme practice", f"/practice/?{query}", {}
    for query in [*EXTREMES, *(f"rules={rules}" for rules in RULE_SETS)]:
        yield "The builder", f"/practice/drills/?{query}", {}
    for paper, rules in product(FORMATS, RULES):
        yield "Papers and mocks", "/exam/", {"format": paper, "rules": rules}
    dearest = {kind: SECTIONS[kind].most for kind in ("puzzle", "tournament", "four_way", "waits")}
    for rules in RULES:
        yield "Papers and mocks", "/exam/build/", {**dearest, "wait_tiles": 15, "rules": rules}
    for address in [
        *(f"/learn/{key}/" for key in LESSONS),
        *(f"/learn/steps/{key}/round/" for key in STEPS),
        *(f"/learn/units/{unit}/check/round/" for unit in UNITS),
        *(f"/exam/sections/{kind}/" for kind in SECTIONS),
    ]:
        yield "Lessons, steps and checks", address, {}
    for (han, fu), rules in product([(1, 100), (2, 110), (4, 20), (11, ""), (13, "")], RULES):
        yield "Tools", f"/table/example/?han={han}&fu={fu}&tsumo=1&rules={rules}", {}
    for address in TOOLS:
        yield "Tools", address, {}


class Guest:
    def __init__(self, application):
        self.application, self.cookies = application, SimpleCookie()

    def send(self, address, form=None):
        status, seconds, headers, _ = exchange(
            self.application, address, form, self.cookies, False, process_time
        )
        for name, value in headers:
            if name == "Set-Cookie":
                self.cookies.load(value)
        return SimpleNamespace(seconds=seconds, status=status)


def cost(guest, learner, address, form):
    """In the learner's questions and answers, with the reply's status."""
    usual = sum(learner.practise(2, is_htmx=True)) / 2
    forget_deals()
    token = {"csrfmiddlewaretoken": guest.cookies["csrftoken"].value, "key": uuid4()}
    reply = guest.send(address, form and form | token)
    assert reply.status in (200, 302, 400), (address, reply.status)
    return reply.seconds / usual, reply.status


def main():
    logging.disable(logging.WARNING)  # each refusal
    call_command("migrate", verbosity=0)
    guest = Guest(WSGIHandler())
    warm_up()
    guest.send("/accounts/login/")  # for a CSRF token
    costs, refused = {}, Counter()
    with serving(CHECKOUT) as server:
        learner = SimulatedGuest(server)
        learner.practise(WARM_UP, is_htmx=True)
        usual = sum(learner.practise(WARM_UP, is_htmx=True)) / WARM_UP
        print(f"A question and its answer: {1000 * usual:.1f} ms. Target: at most {TARGET} of them")
        for group, address, form in thinned(requests(), 40):
            ratio, status = cost(guest, learner, address, form)
            if ratio > REPEATED_FROM:
                ratio = median([ratio, *(cost(guest, learner, address, form)[0] for _ in range(2))])
            costs.setdefault(group, []).append((ratio, f"{address} {urlencode(form)}"))
            refused[group] += status == 400
    for group, measured in costs.items():
        print(f"{group}: {len(measured)} requests, {refused[group]} refused")
        for ratio, request in sorted(measured, reverse=True)[:3]:
            shown = request.replace(EVERY_SKILL, "ALL")
            print(f"  {ratio:5.1f}  {shown}")


if __name__ == "__main__":
    main()
