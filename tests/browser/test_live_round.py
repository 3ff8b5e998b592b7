import pytest
from playwright.sync_api import expect

from scoring import Win
from scoring.engine import appraise
from tests.browser import tapping
from tests.browser.driving import fill, log_in, press
from tests.classes.cast import class_of, person
from tests.classes.working import PINFU_TSUMO, RIGHT, THIRTY_FU
from trainer.hands.saving import save_hand


@pytest.mark.slow
def test_a_whole_round_with_one_teacher_and_three_phones(open_page, touch):
    teacher = person("teacher")
    classroom = class_of(teacher)
    for winds in ({}, {"round": "S"}):
        save_hand(teacher.user, appraise(Win.from_dict(PINFU_TSUMO | winds), classroom.rules))
    screen, phones = open_page(1280, 800), [touch, open_page(), open_page()]
    shown = screen.locator("main")
    log_in(screen, teacher)
    screen.goto(f"/classes/{classroom.id}/live/")
    screen.get_by_text("Particular hands").click()
    for box in screen.locator("[name=hands]").all():
        box.check()
    press(screen, "Start a live round")
    code = screen.get_attribute("[data-live-code]", "data-live-code")
    for phone, name in zip(phones, ("Aki", "Ren", "Mei"), strict=True):
        phone.goto(f"/live/{code}/")
        fill(phone, {"name": name})
        press(phone, "Join")
        expect(shown).to_contain_text(name)

    screen.locator("[data-live-step] button").dblclick()
    expect(shown).to_contain_text("0 of 3 answered")
    expect(touch.locator("[data-hand]")).to_be_visible()
    tapping.answer(touch, classroom.live_rounds.get().hand.question)
    press(touch, "Check")
    for phone in phones[1:]:
        fill(phone, THIRTY_FU)
        press(phone, "Check")
    expect(shown).to_contain_text("3 of 3 answered")
    for phone in phones:
        expect(phone.locator("[data-verdict]")).to_have_count(0)

    screen.keyboard.press("PageDown")
    expect(screen.locator("[data-slip]")).to_contain_text("2 of 3 Pinfu tsumo counted as 30 fu")
    expect(shown).to_contain_text("1,000 / 500 / 500")
    expect(shown).not_to_contain_text("Ren")
    assert screen.evaluate("document.documentElement.scrollHeight <= innerHeight")
    for phone, verdict in zip(phones, ("right", "wrong", "wrong"), strict=True):
        expect(phone.locator("[data-verdict]")).to_have_attribute("data-verdict", verdict)
    for key, then in (("PageUp", "sets"), ("PageDown", "fu")):
        screen.keyboard.press(key)
        screen.wait_for_url(f"**step={then}")

    screen.keyboard.press("ArrowDown")
    expect(shown).to_contain_text("Hand 2")
    fill(phones[1], RIGHT)
    press(phones[1], "Check")
    expect(shown).to_contain_text("1 of 3 answered")
    screen.keyboard.press("Space")
    expect(shown).to_contain_text("1 of 1 right")
    press(screen, "Show the summary")
    expect(shown).to_contain_text("2 of 4 right")
    press(screen, "Assign homework")
    expect(screen.get_by_role("status")).to_contain_text("The homework is assigned.")
    for phone in phones:
        expect(phone.locator("main")).to_contain_text("This live round has ended.")
