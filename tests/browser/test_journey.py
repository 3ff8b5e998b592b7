import pytest
from playwright.sync_api import expect

from tests.browser.driving import fill
from tests.web import EXAMPLE_1, PASSWORD
from trainer.rounds.models import Attempt


def test_a_guest_answers_signs_up_and_finds_their_progress_on_another_device(phone, open_page):
    phone.goto("/examples/1/")
    fill(phone, EXAMPLE_1)
    phone.get_by_role("button", name="Check").dblclick()
    expect(phone.locator("[data-verdict=right]")).to_be_visible()
    phone.goto("/accounts/signup/")
    fill(phone, {"username": "aki", "password1": PASSWORD, "password2": PASSWORD})
    phone.get_by_role("button", name="Sign up").click()
    expect(phone.get_by_text("Your account is ready")).to_be_visible()
    laptop = open_page(1280, 800)
    laptop.goto("/accounts/login/")
    fill(laptop, {"username": "aki", "password": PASSWORD})
    laptop.keyboard.press("Enter")
    laptop.get_by_role("heading", name="Past hands").click()
    laptop.get_by_role("link", name="Right: 2 han 20 fu").click()
    expect(laptop.locator("[data-verdict=right]")).to_be_visible()
    assert Attempt.objects.count() == 1


@pytest.mark.parametrize("locale", ["en", "ja", "ko", "zh-CN", "zh-TW"])
def test_two_taps_without_scrolling_or_javascript_start_an_online_player(open_page, locale):
    page = open_page(360, 640, java_script_enabled=False, locale=locale)
    page.goto("/")
    for answer in ("online", "mahjong-soul"):
        assert page.evaluate("document.documentElement.scrollHeight") == 640
        page.click(f"button[value={answer}]")
        page.wait_for_load_state()
    assert page.url.endswith("/learn/steps/mangan-ron/")


def test_the_keyboard_alone_goes_from_hand_to_hand(open_page):
    page = open_page(1280, 800)
    page.goto("/practice/")
    for _ in range(3):
        expect(page.locator("[name=han]")).to_be_focused()
        page.keyboard.type("99")
        page.keyboard.press("Tab")
        expect(page.locator("[name=fu]")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.get_by_role("link", name="Next")).to_be_focused()
        assert page.locator("[data-hand] .tile").count() >= 14
        page.keyboard.press("Enter")
    assert Attempt.objects.count() == 3


def test_a_dropped_connection_says_so_and_keeps_what_was_typed(phone):
    phone.goto("/examples/1/")
    fill(phone, EXAMPLE_1)
    phone.context.set_offline(True)
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("alert")).to_contain_text("No connection")
    phone.context.set_offline(False)
    phone.keyboard.press("Enter")
    expect(phone.locator("[data-verdict=right]")).to_be_visible()
    expect(phone.get_by_role("alert")).to_be_hidden()


def test_lost_cookies_say_so_and_keep_what_was_typed(phone):
    phone.goto("/examples/1/")
    fill(phone, EXAMPLE_1)
    phone.context.clear_cookies()
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("alert")).to_contain_text("not recorded yet")
    phone.get_by_role("button", name="Check").click()
    expect(phone.locator("[data-verdict=right]")).to_be_visible()


def test_it_works_without_javascript(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/examples/1/")
    fill(page, EXAMPLE_1)
    page.keyboard.press("Enter")
    expect(page.locator("[data-verdict=right]")).to_be_visible()
