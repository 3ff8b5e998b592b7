"""After the answer, on a small phone: the hand stays, Next is in view, and the page is short."""

from random import Random

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser import audit
from tests.browser.audit import EACH_LANGUAGE
from tests.browser.tapping import FILL
from tests.classes.working import THIRTY_FU
from tests.web import EXAMPLE_1, typed_for
from trainer.teaching.sources.drill import Drill, drill_keys

LANGUAGES = [code for code, _ in settings.LANGUAGES]
TALLEST = {"right": 700, "wrong": 960}


def faults_after(page, typed):
    """Answers the question on the page."""
    before = page.locator(".felt").bounding_box()
    page.evaluate(FILL, typed)
    verdict = page.locator("[data-verdict]").get_attribute("data-verdict")
    after, onward = page.locator(".felt").bounding_box(), page.locator("[data-next]").bounding_box()
    height = page.evaluate("document.documentElement.scrollHeight")
    faults = {
        f"the hand moved from {before} to {after}": after != pytest.approx(before, abs=1),
        "Next is hidden": onward["y"] + onward["height"] > 640,
        f"{height} px after a {verdict} answer": height > TALLEST[verdict],
        "it scrolled": page.evaluate("scrollY") or audit.scrolls_sideways(page),
    }
    return [f"{page.url[:60]}: {fault}" for fault, is_found in faults.items() if is_found]


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_the_hand_stays_and_the_page_is_short(touch, language):
    audit.speak(touch, language)
    for typed in (EXAMPLE_1, THIRTY_FU, {"han": "9", "fu": "30", "pay_E": "100"}):
        touch.goto("/examples/1/")
        assert faults_after(touch, typed) == []
    touch.goto("/practice/")
    assert faults_after(touch, {"han": "3", "fu": "30"}) == []


@pytest.mark.audit
@pytest.mark.parametrize("drill", drill_keys())
def test_every_drill_keeps_to_the_same_measures(touch, monkeypatch, drill):
    dealt, deal, seeded = [], Drill.question, Random(1)

    def dealing(drill, rng):
        dealt.append(deal(drill, seeded))
        return dealt[-1]

    monkeypatch.setattr(Drill, "question", dealing)
    monkeypatch.setattr(Drill, "is_coached", False)
    faults = []
    for language in LANGUAGES:
        audit.speak(touch, language)
        for is_right in (True, False):
            touch.goto(f"/practice/?drill={drill}")
            found = faults_after(touch, typed_for(dealt[-1], is_right))
            faults += [f"{language} {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_without_javascript_the_steps_open_at_the_one_that_went_wrong(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/examples/1/")
    for name, text in THIRTY_FU.items():
        page.fill(f"[name={name}]", text)
    page.keyboard.press("Enter")
    expect(page.locator("[data-slip]")).to_be_visible()
    expect(page.locator(".step:visible")).to_have_count(0)
    page.get_by_text("Step-by-step score").click()
    expect(page.locator(".step h3:visible").first).to_have_text("The hand in sets")


def test_on_a_wide_screen_the_steps_stand_open_beside_the_verdict(open_page):
    page = open_page(1280, 800)
    page.goto("/examples/1/")
    page.evaluate(FILL, EXAMPLE_1)
    expect(page.get_by_role("heading", name="Yaku and han")).to_be_visible()
    verdict = page.locator("[data-verdict]").bounding_box()
    step = page.locator(".step").first.bounding_box()
    assert step["x"] > verdict["x"] + verdict["width"]
    assert step["y"] == pytest.approx(verdict["y"], abs=1)
