"""Next shows the question that came with the verdict, and asks the server only when it must."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import fill, hand_on, press, seconds_shown, switch_to_japanese
from trainer.rounds.models import Attempt

ENDLESS, STORED = "/practice/?drill=hand", "/practice/?play=sprint&drill=hand"
each_kind = pytest.mark.parametrize("start", [ENDLESS, STORED])


@pytest.fixture
def page(open_page):
    """A page with a clock that can be moved, and a list of the methods of what it `sent`."""
    page = open_page(1280, 800, service_workers="block")
    page.clock.install()
    page.sent = []
    page.on("request", lambda each: "/static/" in each.url or page.sent.append(each.method))
    return page


def answer(page):
    fill(page, {"han": "99"})
    page.keyboard.press("Enter")
    expect(page.locator("[data-next]")).to_be_focused()


def go_on(page):
    page.keyboard.press("Enter")
    expect(page.locator("[name=han]")).to_be_focused()


@each_kind
def test_a_question_costs_one_request_and_next_needs_no_network(page, start):
    page.goto(start)
    page.sent.clear()
    addresses = {page.url}
    for _ in range(3):
        answer(page)
        expect(page.locator("form.question")).to_have_count(0)
        page.context.set_offline(True)
        go_on(page)
        page.context.set_offline(False)
        addresses.add(page.url)
    assert (page.sent, len(addresses), Attempt.objects.count()) == (["POST"] * 3, 4, 3)


def test_enter_with_nothing_in_focus_goes_on_and_checks_nothing(page):
    page.goto(ENDLESS)
    answer(page)
    page.sent.clear()
    page.evaluate("document.activeElement.blur()")
    go_on(page)
    answer(page)
    assert (page.sent, Attempt.objects.count()) == (["POST"], 2)


@each_kind
def test_back_forward_and_reload_find_what_was_there(page, start):
    page.goto(start)
    answer(page)
    go_on(page)
    second = hand_on(page)
    fill(page, {"han": "98"})
    page.go_back()
    expect(page.locator("[data-verdict]")).to_be_visible()
    for move in (page.go_forward, page.reload):
        page.wait_for_load_state()
        move()
        expect(page.locator("[name=han]")).to_have_value("98")
        assert hand_on(page) == second


@pytest.mark.parametrize(
    ("start", "between"), [(ENDLESS, "hint"), (ENDLESS, "reload"), (STORED, ""), (STORED, "reload")]
)
def test_the_time_at_the_verdict_is_not_the_next_questions(page, wait, start, between):
    def pass_time(seconds):
        wait(seconds=seconds)
        page.clock.fast_forward(1000 * seconds)

    page.goto(start)
    answer(page)
    pass_time(80)
    go_on(page)
    pass_time(40)
    if between == "hint":
        press(page, "Hint")
        expect(page.locator("[data-hint]")).to_be_visible()
    elif between:
        page.reload()
    answer(page)
    assert 39 < Attempt.objects.latest("answered_at").seconds < 80


def test_the_carried_clock_shows_the_time_that_is_left(page):
    page.goto(STORED)
    answer(page)
    page.clock.fast_forward(60_000)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))  # so that no tick corrects it
    page.keyboard.press("Enter")
    expect(page.locator("form.question")).to_be_visible()
    assert 60 < seconds_shown(page) <= 120


def test_next_follows_a_second_tab_that_has_moved_on(page):
    page.goto(STORED)
    answer(page)
    other = page.context.new_page()
    other.goto(page.locator("[data-next]").get_attribute("href"))
    answer(other)
    go_on(page)
    assert page.url.endswith("?turn=2.1")
    answer(page)
    page.sent.clear()
    go_on(page)
    assert page.sent == []


def test_next_follows_a_change_of_language_in_another_tab(page):
    page.goto(ENDLESS)
    answer(page)
    other = page.context.new_page()
    other.goto("/table/")
    switch_to_japanese(other)
    go_on(page)
    expect(page.locator(".question .primary")).not_to_have_text("Check")


def test_after_a_long_pause_next_asks_the_server(page):
    page.goto(ENDLESS)
    answer(page)
    page.sent.clear()
    page.clock.fast_forward("02:00:00")
    go_on(page)
    assert page.sent == ["GET"]


def test_an_example_moves_on_under_its_tabs(page):
    page.goto("/examples/1/work/?step=1")
    page.sent.clear()
    moves = 0
    while "/work/" in page.url:
        press(page, "Show me")
        expect(page.locator("[data-next]")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator("form.question")).to_be_visible()
        page.clock.run_for(1000)
        moves += 1
    expect(page.locator(".tabs [aria-current]")).to_have_text("Test")
    assert page.sent == ["POST"] * moves
