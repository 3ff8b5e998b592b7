"""A student's phone in a live round."""

from playwright.sync_api import expect

from tests.classes.cast import class_of, person
from tests.classes.working import THIRTY_FU
from tests.live.room import move, pinfu_round
from trainer.live import flow


def test_what_is_typed_outlives_polls_and_a_reload_but_not_its_hand(touch):
    live = pinfu_round(class_of(person("teacher")))
    touch.goto(f"/live/{live.code.lower()}/")
    touch.fill("[name=name]", "Aki")
    touch.keyboard.press("Enter")
    expect(touch.get_by_text("You have joined as Aki.")).to_be_visible()
    move(live)
    touch.tap("[data-pad] [data-for=han] [value='2']")
    flow.set_timer(live, 90)
    expect(touch.locator("[role=timer]")).to_be_visible()
    expect(touch.locator("[name=han]")).to_have_value("2")
    touch.reload()
    expect(touch.locator("[name=han]")).to_have_value("2")
    for name, value in THIRTY_FU.items():
        touch.fill(f"[name={name}]", value)
    touch.tap("[data-pad] .primary")
    expect(touch.get_by_text("Your answer is in.")).to_be_visible()
    move(live)
    expect(touch.locator("[data-slip]").first).to_be_visible()
    move(live)
    touch.reload()
    expect(touch.locator("[name=han]")).to_have_value("")
    flow.end(live)
    expect(touch.get_by_text("Your right answers: 0 of 1.")).to_be_visible()
    assert touch.evaluate("document.documentElement.scrollWidth") == 360
