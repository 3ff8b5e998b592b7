"""A step's page shows one part of its teaching at a time, and each part fits a phone."""

import pytest
from playwright.sync_api import expect

from scoring import RULE_SETS
from tests import web
from tests.browser.audit import EACH_LANGUAGE, speak, take_over, violations
from trainer.teaching.path import steps_under

STEP = "/learn/steps/mangan-ron/"
# Between them: the least teaching, the most with the longest names, and three players.
EACH_RULE_SET = [
    pytest.param(name, marks=() if name == "wrc-2025" else pytest.mark.audit)
    for name in ("wrc-2025", "mahjong-soul", "tenhou-3p")
]
MEASURE_EACH_PART = """() => {
  const next = document.querySelector('[data-turn="1"]'), page = document.documentElement;
  const parts = [];
  for (;;) {
    const hand = document.querySelector(".worked > h2 + :not(.moves)")?.getBoundingClientRect();
    const part = document.querySelector(".current");
    const buttons = document.querySelector(".part-buttons").getBoundingClientRect();
    const covered = Math.floor(part.getBoundingClientRect().bottom - buttons.top);
    parts.push({
      below: Math.max(page.scrollHeight - innerHeight, covered, 0),
      beside: Math.max(page.scrollWidth - innerWidth, part.scrollWidth - part.clientWidth),
      hand: hand?.height ? `${hand.top} ${hand.height}` : null,
    });
    if (next.hidden) return parts;
    next.click();
  }
}"""


def turn(page, name="Next"):
    page.get_by_role("button", name=name).click()


def shown(page):
    return page.locator(".reader").inner_text()


@pytest.mark.parametrize("language", EACH_LANGUAGE)
@pytest.mark.parametrize("rules", EACH_RULE_SET)
def test_every_part_of_every_step_fits_a_phone_and_the_hand_stays_in_place(
    phone, client, rules, language
):
    web.submit(client, "/accounts/", {"rules": rules})
    take_over(phone, client)
    speak(phone, language)
    phone.goto(STEP)
    assert phone.get_attribute("html", "lang") == language
    expect(phone.locator(".idea .seat-changes li")).to_have_count(len(RULE_SETS[rules].seats))
    faults = []
    for step in steps_under(RULE_SETS[rules]):
        phone.goto(f"/learn/steps/{step.key}/")
        parts = phone.evaluate(MEASURE_EACH_PART)
        assert len(parts) > 1, step.key
        faults += [
            f"{step.key}, part {number}: {part['below']} px below, {part['beside']} px beside"
            for number, part in enumerate(parts, 1)
            if part["below"] or part["beside"]
        ]
        if len({part["hand"] for part in parts} - {None}) > 1:
            faults.append(f"{step.key}: the hand moves")
    assert not faults, "\n".join(faults)


def test_the_idea_comes_first_and_then_the_moves_one_tap_at_a_time(phone):
    phone.goto(STEP)
    assert "5 han is a mangan" in shown(phone)
    expect(phone.locator("[data-hand]")).to_be_hidden()
    turn(phone)
    expect(phone.locator("[data-hand]")).to_be_visible()
    assert "names the winner" in shown(phone)
    assert "has 5 han" not in shown(phone)
    turn(phone)
    assert "names the winner" in shown(phone)
    assert "has 5 han" in shown(phone)
    assert violations(phone) == []
    turn(phone, "Previous")
    assert "has 5 han" not in shown(phone)


def test_the_questions_can_be_started_at_once(phone):
    phone.goto(STEP)
    expect(phone.locator("[data-continue]")).to_be_in_viewport(ratio=1)
    phone.locator("[data-continue]").click()
    expect(phone.get_by_text("Who pays the winner?")).to_be_visible()


def test_a_reload_back_and_another_language_keep_the_place(phone):
    phone.goto("/learn/")
    phone.goto(STEP)
    turn(phone)
    turn(phone)
    before = shown(phone)
    phone.reload()
    assert shown(phone) == before
    phone.locator("[data-continue]").click()
    expect(phone.get_by_text("Who pays the winner?")).to_be_visible()
    phone.go_back()
    assert shown(phone) == before
    phone.go_back()
    assert phone.url.endswith("/learn/")
    phone.go_forward()
    phone.locator(".languages summary").click()
    phone.locator("button[lang=ja]").click()
    expect(phone.locator("html[lang=ja] .moves > :nth-child(2)")).to_have_class("current")


@pytest.mark.parametrize(
    ("part", "said"), [("0", "5 han is a"), ("x", "5 han is a"), ("99", "West pays")]
)
def test_an_address_with_no_such_part_opens_the_nearest(phone, part, said):
    phone.goto(f"{STEP}#part-{part}")
    assert said in shown(phone)


def test_a_double_tap_does_not_skip_the_last_move(phone):
    phone.goto(f"{STEP}#part-3")
    phone.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 0})")
    phone.evaluate("addEventListener('click', (tap) => (window.stopped = tap.defaultPrevented))")
    phone.get_by_role("button", name="Next").dblclick()
    assert phone.evaluate("window.stopped")
    assert "West pays" in shown(phone)


def test_enter_leads_through_the_parts_to_the_questions(phone):
    phone.goto(STEP)
    phone.get_by_role("button", name="Next").focus()
    for _ in range(4):
        phone.keyboard.press("Enter")
    expect(phone.get_by_text("Who pays the winner?")).to_be_visible()


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_a_part_fades_in_unless_motion_is_reduced(open_page, motion, moves):
    page = open_page(reduced_motion=motion)
    page.goto(STEP)
    name = page.locator(".current").evaluate("(part) => getComputedStyle(part).animationName")
    assert (name != "none") == moves


def test_without_javascript_and_on_paper_the_step_is_whole(open_page, phone):
    plain = open_page(java_script_enabled=False)
    plain.goto(STEP)
    expect(plain.locator("[data-continue]")).to_be_in_viewport(ratio=1)
    expect(plain.get_by_role("button", name="Next")).to_be_hidden()
    phone.goto(STEP)
    phone.emulate_media(media="print")
    for page in (plain, phone):
        for said in ("5 han is a mangan", "names the winner", "West pays"):
            assert said in shown(page)
