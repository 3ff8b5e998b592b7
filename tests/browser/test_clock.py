"""The clock of a timed round shows the server's time, and stays in view."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.audit import EACH_LANGUAGE, speak
from tests.browser.driving import seconds_shown, sit
from trainer.rounds.models import Round

SPRINT = "/practice/?play=sprint&drill=table"
A_MINUTE_PASSES = """{
  const [date, page] = [Date.now, performance.now.bind(performance)];
  Date.now = () => date() + 60000;
  performance.now = () => page() + 60000;
}"""
WITH_A_TOAST = """async () => {
  (await import("/static/lib/network.js")).report("session");
  const place = (part) => document.querySelector(part).getBoundingClientRect();
  return [place("#trouble").right, place(".clock").left];
}"""


@pytest.fixture
def page(open_page):
    return open_page(service_workers="block")


def test_the_time_that_a_page_takes_to_load_is_off_its_clock(page):
    page.route("**/htmx-2.min.js", lambda route: route.fulfill(body=A_MINUTE_PASSES))
    page.goto(SPRINT)
    assert 90 < seconds_shown(page) <= 120


def test_a_slow_reply_does_not_put_the_clock_back(page):
    page.goto(SPRINT)
    page.evaluate(A_MINUTE_PASSES)
    page.keyboard.type("777\n")
    expect(page.locator("[data-verdict]")).to_be_visible()
    assert 90 < seconds_shown(page) <= 120


def test_back_does_not_put_the_clock_back(page):
    page.goto(SPRINT)
    page.keyboard.type("777\n")
    expect(page.locator("[data-verdict]")).to_be_visible()
    page.goto(Round.objects.get().get_absolute_url())
    page.goto("/table/")
    Round.objects.update(closes_at=timezone.now() + timedelta(seconds=110))
    page.go_back()
    expect(page.locator(".clock")).to_contain_text("1:", timeout=10000)


@pytest.mark.parametrize("language", EACH_LANGUAGE)
@pytest.mark.parametrize("width", [360, 700, 1280])
def test_no_toast_covers_the_clock(open_page, width, language):
    page = open_page(width)
    sit(page, "cell")
    speak(page, language)
    for address in (page.url, SPRINT):
        page.goto(address)
        toast_ends, clock_begins = page.evaluate(WITH_A_TOAST)
        assert 0 < toast_ends <= clock_begins
