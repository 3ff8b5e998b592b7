"""Themes, the look of a choice, and a browser without popovers."""

import pytest
from playwright.sync_api import expect

PAGE = {"light": "rgb(245, 242, 233)", "dark": "rgb(16, 23, 20)"}
NO_POPOVERS = """
  delete HTMLElement.prototype.showPopover;
  delete HTMLElement.prototype.hidePopover;
  addEventListener("DOMContentLoaded", () => definition.removeAttribute("popover"));
"""
LOOKS = """(options) => options.map((option) => [option, option.firstElementChild].map((part) => {
  const { outlineStyle, borderColor, backgroundColor } = getComputedStyle(part);
  return [outlineStyle, borderColor, backgroundColor];
}))"""


@pytest.mark.parametrize("device", PAGE)
def test_the_chosen_theme_wins_over_the_devices_and_paper_is_light(open_page, device):
    page = open_page(color_scheme=device)
    page.goto("/worksheet/?count=1&seed=1")
    expect(page.locator("body")).to_have_css("background-color", PAGE[device])
    for theme, colour in PAGE.items():
        page.evaluate("(theme) => (document.documentElement.dataset.theme = theme)", theme)
        expect(page.locator("body")).to_have_css("background-color", colour)
        expect(page.locator(".sheet")).to_have_css("border-color", "rgb(221, 216, 200)")
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


@pytest.mark.parametrize("has_touch", [False, True])
@pytest.mark.parametrize("drill", ["shortcut", "yaku"])
def test_the_first_option_looks_like_the_others_until_it_is_chosen(open_page, drill, has_touch):
    page = open_page(has_touch=has_touch, is_mobile=has_touch)
    page.goto(f"/practice/?drill={drill}")
    options = page.locator(".boxes .option")
    expect(options.first.locator("input")).to_be_focused()
    expect(page.locator(".boxes .options").first).to_have_css("outline-style", "dotted")
    first, second, *_ = options.evaluate_all(LOOKS)
    assert first == second
    page.keyboard.press("Space")
    assert options.evaluate_all(LOOKS)[0] != second


def test_without_popovers_a_definition_shows_only_while_it_is_asked_for(touch):
    touch.add_init_script(NO_POPOVERS)
    touch.goto("/examples/1/")
    card = touch.locator("#definition")
    expect(card).to_be_hidden()
    touch.locator("main [data-term]").first.tap()
    expect(card.locator("dfn")).to_be_in_viewport()
    card.get_by_role("button", name="Close").tap()
    expect(card).to_be_hidden()
