"""Hints on a phone, beside the pad."""

from playwright.sync_api import expect

from tests.browser.tapping import faults, tap

IS_ABOVE_THE_PAD = """(part) => part.getBoundingClientRect().bottom
    <= document.querySelector("[data-pad]").getBoundingClientRect().top"""


def test_each_hint_is_in_view_with_the_hand_and_keeps_what_was_tapped(touch):
    touch.goto("/practice/?like=2")
    tap(touch, "2")
    for number in (1, 2, 3):
        assert touch.locator(".help-buttons").evaluate(IS_ABOVE_THE_PAD)
        touch.tap("[name=hint]")
        expect(touch.locator("[name=fu]")).to_be_focused()
        touch.wait_for_selector(f"#turn:not(.htmx-settling) #hint-{number}")
        assert not faults(touch)
        assert touch.locator(f"#hint-{number}").evaluate(IS_ABOVE_THE_PAD)
    touch.reload()
    expect(touch.locator("[data-hint]")).to_have_count(3)
    expect(touch.locator("[name=han]")).to_have_value("2")
    touch.tap("[name=show]")
    expect(touch.locator("[data-verdict]")).to_have_attribute("data-verdict", "shown")


def test_hints_work_without_javascript_and_enter_still_checks(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/examples/2/")
    page.fill("[name=han]", "1")
    page.click("[name=hint]")
    expect(page.locator("[data-hint]")).to_have_count(1)
    page.fill("[name=fu]", "40")
    page.press("[name=fu]", "Enter")
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "wrong")


def test_what_is_tapped_while_a_hint_is_on_its_way_stays(open_page):
    page, held = open_page(has_touch=True, is_mobile=True, service_workers="block"), []
    page.goto("/practice/?like=2")
    page.route("**/practice/**", lambda route: held.append(route))
    page.tap("[name=hint]")
    tap(page, "2", "40")
    held[0].continue_()
    expect(page.locator("[data-hint]")).to_have_count(1)
    expect(page.locator("[name=han]")).to_have_value("2")
    expect(page.locator("[name=fu]")).to_have_value("40")


def test_check_does_not_wait_for_a_hint_that_is_on_its_way(open_page):
    page, held = open_page(has_touch=True, is_mobile=True, service_workers="block"), []
    page.goto("/practice/?like=2")
    page.route("**/practice/**", lambda route: held.append(route), times=1)
    page.tap("[name=hint]")
    tap(page, "2", "40")
    page.get_by_role("button", name="Check").tap()
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "wrong")
    expect(page.locator("#trouble")).to_be_hidden()
    assert len(held) == 1
