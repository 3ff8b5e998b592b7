"""A box for several tiles, on the pad."""

from playwright.sync_api import expect

from tests.browser.tapping import faults, key
from tests.teaching.hands import puzzle, waits_of


def ask(page, question, monkeypatch):
    monkeypatch.setattr(type(question), "deal", lambda *_: question)
    page.goto(f"/practice/?drill={question.kind}&rules=tenhou")


def choose(page, *names):
    for name in names:
        key(page, f"[value='{name}']").tap()


def test_a_second_tap_takes_a_wait_out(touch, monkeypatch):
    ask(touch, waits_of("2223456677788s"), monkeypatch)
    choose(touch, "1s", "2s", "4s", "2s", "7s", "9s")
    key(touch, "[data-key=delete]").tap()
    expect(touch.locator("[name=tiles]")).to_have_value("1s 4s 7s")
    expect(touch.locator("[name=tiles] + .tiles .tile")).to_have_count(3)
    assert faults(touch) == []
    key(touch, ".primary").tap()
    expect(touch.locator("[data-missed]")).to_be_visible()


def test_a_puzzle_keeps_the_latest_tiles_and_says_what_they_pay(touch, monkeypatch):
    ask(touch, puzzle("234m567p23678s", (3900,), dora="1z"), monkeypatch)
    expect(touch.get_by_role("img", name="Hidden tile")).to_have_count(2)
    choose(touch, "1m", "8m", "8m")
    expect(touch.locator("[name=tiles]")).to_have_value("8m 8m")
    assert faults(touch) == []
    key(touch, ".primary").tap()
    expect(touch.locator("[data-mark]")).to_contain_text("Your answer makes the score 2,000.")
