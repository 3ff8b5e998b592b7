"""A step's slides fit a projector, and a clicker and one key drive them."""

import re

import pytest
from django.urls import reverse
from django.utils import translation
from playwright.sync_api import expect

from scoring import RULE_SETS
from tests import web
from tests.browser.audit import faults, speak, take_over, violations
from tests.browser.driving import log_in
from tests.classes.cast import class_of, person
from tests.hands.keeping import save, write_note
from trainer.live.models import LiveRound
from trainer.teaching.path import steps_under
from trainer.words.rules import rules_name

SLIDES = "/learn/steps/mangan-ron/slides/"
SCREENS = ((1280, 800), (1024, 768))
# The least size of a slide's letters, as a share of the screen's width.
SMALLEST_TYPE = 1 / 60
# Swaps a slide in, which is much quicker than loading it, and gives the next one's query.
SHOW = """async (address) => {
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  if (!page.querySelector("[data-slide], .slide-hand")) throw new Error(`${address} is no slide`);
  document.querySelector("main").replaceWith(page.querySelector("main"));
  return document.querySelector("footer a.primary")?.search ?? null;
}"""
FAULTS = """(smallest) => {
  const page = document.documentElement, faults = new Set();
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.add("scrolls");
  for (const part of document.querySelectorAll("[data-slide], .slide-hand")) {
    const room = (part.closest(".reveal") ?? part.parentElement).getBoundingClientRect();
    for (const each of [part, ...part.querySelectorAll(":not(svg *, .unseen)")]) {
      const box = each.getBoundingClientRect();
      if (!box.width) continue;
      const over = Math.max(
        box.bottom - room.bottom, room.top - box.top, box.right - room.right, room.left - box.left
      );
      if (over > 1) faults.add("spills");
      const hasWords = [...each.childNodes].some((node) => node.data?.trim());
      if (hasWords && parseFloat(getComputedStyle(each).fontSize) < smallest * innerWidth - 0.1)
        faults.add(`small type in .${each.closest("[class]").className} ${each.localName}`);
      if (each.matches(".tile") && box.width < smallest * innerWidth * 1.25)
        faults.add(`small tiles in .${each.closest("[class]:not(.tile, .tiles)").className}`);
    }
  }
  return [...faults];
}"""


@pytest.mark.audit
@pytest.mark.parametrize(
    ("rules", "language"),
    [
        ("wrc-2025", "en"),
        ("wrc-2025", "ja"),
        ("mahjong-soul", "ko"),
        ("tenhou-3p", "en"),
        ("ema-2025", "zh-hans"),
    ],
)
def test_every_slide_of_every_step_fits_and_is_large(open_page, client, rules, language):
    screen, unfit = open_page(), []
    web.submit(client, "/accounts/", {"rules": rules})
    take_over(screen, client)
    speak(screen, language)
    screen.goto(SLIDES)
    for step in steps_under(RULE_SETS[rules]):
        address, onward = f"/learn/steps/{step.key}/slides/", ""
        while onward is not None:
            slide = address + onward
            onward = screen.evaluate(SHOW, slide)
            for width, height in SCREENS:
                screen.set_viewport_size({"width": width, "height": height})
                found = screen.evaluate(FAULTS, SMALLEST_TYPE)
                unfit += [f"{slide} at {width}: {fault}" for fault in found]
    assert screen.get_attribute("html", "lang") == language
    with translation.override(language):
        expect(screen.locator("footer")).to_contain_text(rules_name(RULE_SETS[rules]))
    assert not unfit, "\n".join(unfit)


@pytest.mark.audit
def test_the_slides_and_the_ticked_hands_pass_the_audit(phone):
    teacher = person("teacher")
    classroom = class_of(teacher)
    write_note(teacher, save(teacher), "w" * 300)
    log_in(phone, teacher)
    picker = reverse("assignment_new", args=[classroom.id], query={"source": "hands"})
    pages = (SLIDES, f"{SLIDES}?step=5", picker)
    assert [fault for address in pages for fault in faults(phone, address)] == []


def test_a_clicker_turns_the_slides_and_one_key_starts_a_round(open_page):
    screen, teacher = open_page(1280, 800), person("teacher")
    class_of(teacher, "Monday")
    tuesday = class_of(teacher, "Tuesday")
    log_in(screen, teacher)
    screen.goto(SLIDES)
    for key, number in (("PageDown", 2), ("ArrowRight", 3), ("ArrowDown", 4), ("PageUp", 3)):
        screen.keyboard.press(key)
        screen.wait_for_url(f"**?step={number}")
    screen.reload()
    expect(screen.locator("[data-slide]")).to_contain_text("names the winner")
    screen.keyboard.press("1")  # no class is on offer yet
    screen.keyboard.press("Shift+L")
    expect(screen.get_by_text("Which class is playing?")).to_be_visible()
    assert violations(screen) == []
    screen.keyboard.press("2")
    expect(screen).to_have_url(re.compile("/classes/live/"))
    live = LiveRound.objects.get()
    assert (live.classroom, live.source.step) == (tuesday, "mangan-ron")
