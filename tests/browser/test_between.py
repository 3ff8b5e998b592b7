"""Reload, Back, a change of language and a double tap, halfway through something."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import fill, hand_on, switch_to_japanese
from tests.web import PASSWORD
from trainer.accounts.models import User
from trainer.rounds.models import Attempt


def test_the_hand_the_typing_and_the_explanation_outlive_reload_language_and_back(open_page):
    page = open_page(1280, 800)
    page.goto("/practice/")
    first = hand_on(page)
    fill(page, {"han": "99", "fu": "30"})
    page.reload()
    expect(page.locator("[name=han]")).to_have_value("99")
    page.keyboard.press("Enter")
    page.locator("[data-next]").click()
    fill(page, {"han": "98"})
    second = hand_on(page)
    switch_to_japanese(page)
    expect(page.locator("[name=han]")).to_have_value("98")
    assert hand_on(page) == second != first
    page.go_back()
    while not page.locator("[data-verdict]").count():
        expect(page.locator("[name=han]")).to_have_value("98")
        with page.expect_event("load"):
            page.evaluate("history.back()")
    assert Attempt.objects.count() == 1


@pytest.fixture
def caching_page(playwright, browser_type_launch_args, live_server):
    """Playwright turns the browser's cache of whole pages off, unless told otherwise."""
    browser = playwright.chromium.launch(
        **browser_type_launch_args, ignore_default_args=["--disable-back-forward-cache"]
    )
    yield browser.new_context(base_url=live_server.url).new_page()
    browser.close()


@pytest.mark.slow
def test_a_double_tap_signs_up_once_and_back_after_logging_out_shows_nothing(caching_page):
    page = caching_page
    page.goto("/examples/1/")
    fill(page, {"han": "99"})
    page.keyboard.press("Enter")
    expect(page.locator("[data-verdict]")).to_be_visible()
    page.goto("/accounts/signup/")
    fill(page, {"username": "aki", "password1": PASSWORD, "password2": PASSWORD})
    page.get_by_role("button", name="Sign up").dblclick()
    expect(page.get_by_text("Your account is ready")).to_be_visible()
    assert User.objects.count() == 1
    page.get_by_role("link", name="Settings").click()
    page.get_by_role("button", name="Log out").click()
    expect(page.get_by_role("link", name="Log in")).to_be_visible()
    page.evaluate("history.go(-2)")
    expect(page.get_by_text("Your progress starts with one hand")).to_be_visible()
