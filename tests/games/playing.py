"""A game kept on phones without JavaScript."""

import json
import re

from tests import web
from trainer.games.models import Game

NAMES = {"name_0": "Aki", "name_1": "Ben", "name_2": "Cho", "name_3": "Dan"}
RON = {"winner": 1, "from": 2, "han": 3, "fu": 30}


def start(phone, rules="tenhou", **fields):
    """The page of a new game."""
    sent = {**web.hidden(phone.get("/games/")), **NAMES, "rules": rules, **fields}
    return phone.post("/games/", sent, follow=True)


def latest():
    return Game.objects.latest("started_at")


def look(phone):
    return phone.get(latest().get_absolute_url())


def join(phone):
    return web.submit(phone, f"/games/join/{latest().code}/", follow=True)


def enter(phone, hand, page=None):
    """Sends the form of a hand as `page` shows it, or else as the table shows it now."""
    page = page or look(phone)
    seen = re.findall(r'name="riichi_seen" value="(\d)"', page.text)
    sent = {**web.hidden(page), "riichi_seen": seen, **hand}
    return phone.post(f"{latest().get_absolute_url()}enter/", sent, follow=True)


def press(phone, name, value=""):
    return web.submit(phone, f"{latest().get_absolute_url()}change/", {name: value}, follow=True)


def scores(page):
    return json.loads(web.attribute(page, "data-scores"))


def hands(page):
    return json.loads(web.attribute(page, "data-game"))["hands"]
