"""Accessibility, fit and weight of the pages that a learner practises on."""

from random import Random

import pytest
from django.conf import settings
from playwright.sync_api import expect

from scoring import Win, score
from tests.browser import audit
from tests.browser.audit import EACH_LANGUAGE
from tests.browser.driving import fill
from tests.browser.tapping import FULLEST
from tests.commands.server import serving
from tests.web import typed_for
from trainer.rounds.models import Attempt
from trainer.teaching.sources.drill import Drill, drill_keys

PAGES = (
    *("/", "/start/", "/accounts/where/", "/aim/?goal=exam", "/aim/?goal=table"),
    *("/more/", "/practice/", "/practice/drills/"),
    *("/practice/?book=1&play=sprint", "/practice/?fu=20&tsumo=0"),
    *("/examples/", "/examples/1/study/?step=6", "/examples/2/work/?step=2", "/examples/3/vary/"),
    *("/accounts/", "/accounts/signup/", "/accounts/login/", "/offline/", "/nowhere/"),
)


def fits(page):
    button, bar = (
        page.locator("button.primary, .taps").bounding_box(),
        page.locator("nav.sections").bounding_box(),
    )
    is_unscrolled = page.evaluate("scrollY") == 0 and not audit.scrolls_sideways(page)
    return is_unscrolled and button["y"] + button["height"] <= bar["y"]


def type_in(page, typed):
    """Tabs from the box that has the focus through every other, to the button after them."""
    focused = "(({ tagName, type, name, value }) => [tagName, type, name, value])"
    if page.locator(".taps").count():
        (chosen,) = typed.values()
        for _ in range(page.locator(".taps button").count()):
            if page.evaluate("document.activeElement.value") != chosen:
                page.keyboard.press("Tab")
    while (box := page.evaluate(f"{focused}(document.activeElement)"))[0] == "INPUT":
        _, kind, name, value = box
        if kind == "radio" and value != str(typed[name]):
            page.keyboard.press("ArrowDown")
            continue
        page.keyboard.type(str(typed[name]) if kind == "text" else " ")
        page.keyboard.press("Tab")


@pytest.mark.audit
def test_the_plain_pages_pass_the_audit(phone):
    assert [fault for address in PAGES for fault in audit.faults(phone, address)] == []


@pytest.mark.audit
@pytest.mark.parametrize("drill", drill_keys())
def test_each_drill_fits_passes_axe_and_works_by_keyboard(phone, monkeypatch, drill):
    dealt, deal = [], Drill.question

    def dealing(drill, rng):
        dealt.append(deal(drill, Random(1)))
        return dealt[-1]

    monkeypatch.setattr(Drill, "question", dealing)
    for language, _ in reversed(settings.LANGUAGES):
        audit.speak(phone, language)
        phone.goto(f"/practice/?drill={drill}")
        assert fits(phone), language
    assert audit.violations(phone) == []
    monkeypatch.setattr(Drill, "is_coached", False)
    phone.goto(f"/practice/?drill={drill}")
    type_in(phone, typed_for(dealt[-1], right=False))
    phone.keyboard.press("Enter")
    expect(phone.locator("#verdict[role=status]")).to_contain_text("Not quite")
    expect(phone.locator("[data-next]")).to_be_focused()
    assert (audit.scrolls_sideways(phone), audit.violations(phone)) == (False, [])


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_four_kans_and_ten_indicators_fit_one_screen(phone, monkeypatch, language):
    fullest = Win.from_dict(FULLEST)
    monkeypatch.setattr(Drill, "hand", lambda drill, rng, suits=None: score(fullest, drill.rules))
    monkeypatch.setattr(Drill, "is_coached", False)
    audit.speak(phone, language)
    drills = ("hand", "call", "settlement", "yaku", "items", "shortcut")
    for address in (
        "/practice/",
        *(f"/practice/?rules=mahjong-soul&drill={drill}" for drill in drills),
    ):
        phone.goto(address)
        assert phone.locator(".melds-4").count() == 1, address
        assert fits(phone), address


def test_a_condition_shows_its_meaning_in_english(phone):
    phone.goto("/practice/?skill=riichi")
    expect(phone.locator(".chips").get_by_text("ready hand")).to_be_visible()


def test_enter_during_ime_composition_does_not_submit(phone):
    phone.goto("/examples/1/")
    fill(phone, {"han": "2"})
    keys = phone.context.new_cdp_session(phone)
    keys.send("Input.imeSetComposition", {"text": "はん", "selectionStart": 2, "selectionEnd": 2})
    phone.keyboard.press("Enter")
    phone.wait_for_timeout(300)
    expect(phone.locator("[name=han]")).to_be_focused()
    assert not Attempt.objects.exists()


@pytest.mark.slow
def test_it_installs_and_says_so_when_offline(browser, tmp_path):
    with serving(tmp_path) as server:
        page = browser.new_context().new_page()
        page.goto(server.url)
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], '"512x512"' in manifest["data"]) == ([], True)
        page.evaluate("navigator.serviceWorker.ready")
    page.goto(f"{server.url}/progress/")
    expect(page.locator("section[lang=en]").get_by_text("You are offline")).to_be_visible()
    page.context.close()


def test_the_first_question_is_under_60_kb_and_the_next_under_10(browser, tmp_path):
    with serving(tmp_path) as server:
        page = browser.new_context(service_workers="block", locale="ja").new_page()
        sent = []
        page.on("requestfinished", lambda request: sent.append(request))

        def weight():
            page.wait_for_load_state("networkidle")
            assert all(request.url.startswith(server.url) for request in sent)
            sizes = [request.sizes() for request in sent]
            sent.clear()
            return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)

        page.goto(f"{server.url}/practice/")
        first = weight()
        for _ in ("with the scripts for offline", "as every later one"):
            fill(page, {"han": "99"})
            page.keyboard.press("Enter")
            page.locator("[data-next]").press("Enter")
            expect(page.locator("[name=han]")).to_be_focused()
            later = weight()
        page.context.close()
    print(f"first question {first} bytes; an explanation and the next question {later} bytes")
    assert 20_000 < first <= 60_000
    assert 1_000 < later <= 10_000
