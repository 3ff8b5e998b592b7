"""A live round on one known hand, and phones without JavaScript."""

import html
import re

from scoring import Win
from tests import web
from tests.classes.working import PINFU_TSUMO
from tests.web import Tab
from trainer.live import flow
from trainer.teaching.sources.hands import PickedHands


def pinfu_round(classroom, hands=3, **options):
    source = PickedHands(rules=classroom.rules, hands=(Win.from_dict(PINFU_TSUMO),) * hands)
    return flow.start(classroom, source, **options)


def move(live, times=1):
    for _ in range(times):
        live.refresh_from_db()
        flow.advance(live, live.version)


def arrive(live, name, browser=None):
    """A phone that has sent this name, with the reply as `.page`."""
    browser = browser or Tab()
    door = browser.get(live.get_absolute_url())
    browser.page = browser.post(
        live.get_absolute_url(), {**web.hidden(door), "name": name}, follow=True
    )
    return browser


def look(browser, live):
    return browser.get(live.get_absolute_url(), follow=True)


def send(browser, live, typed):
    return web.reply(browser, look(browser, live), typed, follow=True)


def poll_address(page):
    return html.unescape(re.search(r'hx-get="(/live/poll/[^"]*)"', page.text)[1])


def poll(browser, page):
    return browser.get(poll_address(page), headers={"HX-Request": "true"})
