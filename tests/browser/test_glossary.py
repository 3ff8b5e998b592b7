"""A term opens its definition in place, and the question stays as it was."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults, violations

TSUMO = ".question [data-term][href$='#tsumo']"


def are_apart(one, other):
    above, below = sorted((one.bounding_box(), other.bounding_box()), key=lambda box: box["y"])
    return above["y"] + above["height"] <= below["y"]


def test_a_definition_covers_no_tile_and_keeps_the_typing_and_the_focus(open_page):
    page = open_page(has_touch=True, is_mobile=True)
    page.goto("/examples/1/")
    box, card = page.locator("[name=han]"), page.locator("#definition")
    box.fill("2")
    for close in (
        lambda: page.keyboard.press("Escape"),
        card.get_by_role("button", name="Close").tap,
        page.locator(TSUMO).first.tap,
        page.locator("[data-hand]").first.tap,
    ):
        page.locator(TSUMO).first.tap()
        expect(card).to_contain_text("A win on a tile that you draw yourself.")
        expect(card).to_be_in_viewport(ratio=1)
        expect(box).to_be_focused()
        assert are_apart(card, page.locator("[data-hand]").first)
        assert are_apart(card, box)
        close()
        expect(card).to_be_hidden()
    expect(box).to_have_value("2")


def test_a_definition_says_when_it_cannot_load_and_loads_later(phone):
    phone.goto("/learn/sticks/")
    term, card = phone.locator("main [data-term][href$='#honba']"), phone.locator("#definition")
    phone.context.set_offline(True)
    term.click()
    expect(card).to_contain_text("There is no connection")
    phone.context.set_offline(False)
    phone.keyboard.press("Escape")
    term.press("Enter")
    expect(card).to_contain_text("adds 300 points")
    phone.keyboard.press("Tab")
    phone.keyboard.press("Enter")
    expect(card.locator("dfn")).to_have_text("Discarder")
    phone.keyboard.press("Escape")
    expect(term).to_be_focused()


def test_without_javascript_a_term_is_a_link(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/learn/sticks/")
    page.click("main [data-term][href$='#honba']")
    page.wait_for_url("**/learn/glossary/#honba")
    expect(page.locator("#honba dfn")).to_be_in_viewport()


def test_tab_passes_over_a_term_among_the_boxes(open_page):
    page = open_page(1280, 800)
    page.goto("/examples/1/")
    between = "(box) => box.insertAdjacentHTML('afterend', '<a data-term href=#fu>fu</a>')"
    page.locator("[name=han]").evaluate(between)
    page.press("[name=han]", "Tab")
    expect(page.locator("[name=fu]")).to_be_focused()


def test_a_term_is_found_by_any_of_its_names(phone):
    phone.goto("/learn/glossary/")
    found = phone.locator("main dfn:visible")
    for typed in ("Kan-chan ", "ｋａｎｃｈａｎ", "嵌張", "middle wait"):
        phone.get_by_role("searchbox").fill(typed)
        expect(found).to_have_text(["Middle wait"])
    for typed, name in {
        "half flush": "Honitsu",
        "Hon’itsu": "Honitsu",
        "Chūren Pōtō": "Chuuren poutou",
        "prevalent wind": "Round wind",
        "all honors": "Tsuuiisou",
        "counters": "Honba",
    }.items():
        phone.get_by_role("searchbox").fill(typed)
        expect(found).to_have_text([name])
    phone.get_by_role("searchbox").fill("poker")
    expect(found).to_have_count(0)
    expect(phone.get_by_text("No term has that name.")).to_be_visible()


@pytest.mark.audit
def test_the_glossary_and_an_open_definition_pass_the_audit(phone):
    assert faults(phone, "/learn/glossary/") == []
    phone.goto("/learn/sticks/")
    phone.click("main [data-term][href$='#honba']")
    phone.wait_for_selector("#definition dfn")
    assert violations(phone) == []
