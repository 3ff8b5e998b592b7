import json
import re
import time
from datetime import timedelta
from random import Random

import pytest
from django.db.models import F
from django.utils import timezone
from playwright.sync_api import expect

from scoring import RULE_SETS
from tests.browser.driving import boxes, sit
from trainer.rounds.drafts import version_now
from trainer.rounds.models import Attempt, Draft, Round, StoredQuestion
from trainer.teaching.sources.drill import Drill
from trainer.teaching.storing import storage
from trainer.words.exams import PAPER_NAMES

pytestmark = pytest.mark.slow


def saved(page):
    expect(page.locator("#saved")).to_have_text("Saved")
    drafts = Draft.objects.exclude(typed={}).select_related("question")
    return {draft.question.position + 1: sorted(draft.typed.values()) for draft in drafts}


def test_what_release_0_2_left_on_the_device_is_delivered(phone):
    sit(phone, "cell")
    address, now = Round.objects.get().get_absolute_url(), version_now()
    phone.goto("/table/")
    left = {
        f"paper {address} 1 call": [now, 1, "call", "2000"],
        f"paper {address} 2 {now + 1}": [now + 1, 2, "", ""],
        f"paper {address} 2 call": [now + 2, 2, "call", "3900"],
    }
    for key, change in left.items():
        phone.evaluate("(entry) => localStorage.setItem(...entry)", [key, json.dumps(change)])
    phone.goto(f"{address}?q=2")
    expect(boxes(phone)).to_have_value("3900")
    assert saved(phone) == {1: ["2000"], 2: ["3900"]}


def test_back_with_the_page_cache_overwrites_nothing(
    browser_type, browser_type_launch_args, live_server
):
    options = {**browser_type_launch_args, "ignore_default_args": ["--disable-back-forward-cache"]}
    with browser_type.launch(**options) as browser:
        page = browser.new_page(base_url=live_server.url)
        sit(page, "four_way")
        page.goto(f"{page.url}&again")
        boxes(page).first.fill("2000")
        saved(page)
        page.evaluate("window.isLeft = true; history.back()")
        page.wait_for_timeout(1000)
        assert not page.evaluate("window.isLeft")
        expect(boxes(page).first).to_have_value("2000")
        boxes(page).last.fill("3900")
        assert saved(page) == {1: ["2000", "3900"]}


def test_next_twice_on_a_slow_network_keeps_each_answer_apart(phone):
    sit(phone, "cell")
    slow = {"offline": False, "latency": 800, "downloadThroughput": -1, "uploadThroughput": -1}
    network = phone.context.new_cdp_session(phone)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", slow)
    phone.keyboard.type("2000")
    phone.get_by_role("button", name="Next").dblclick()
    phone.keyboard.type("3900")
    assert saved(phone) == {1: ["2000"], 3: ["3900"]}
    phone.locator(".languages summary").click()
    phone.locator("button[value=ja]").click()
    expect(phone.locator("html")).to_have_attribute("lang", "ja", timeout=10000)
    expect(phone).to_have_url(re.compile(r"\?q=3$"))
    expect(boxes(phone)).to_have_value("3900")


def test_the_last_keys_are_saved_when_time_runs_out(phone):
    sit(phone, "cell")
    ends = timezone.now() + timedelta(seconds=3)
    Round.objects.update(closes_at=ends)
    phone.reload()
    time.sleep(max(0, (ends - timezone.now()).total_seconds() - 0.15))
    phone.keyboard.insert_text("2000")
    expect(phone.locator(".result")).to_contain_text("Time ran out", timeout=15000)
    assert Attempt.objects.get(question__position=0).typed == {"call": "2000"}
    expect(phone.locator("#too-late")).to_be_hidden()


def test_an_ime_composes_through_a_save_and_enter_stays_in_a_waits_question(phone):
    sit(phone, "waits")
    phone.keyboard.press("Enter")
    ime = phone.context.new_cdp_session(phone)
    ime.send("Input.imeSetComposition", {"text": "にせん", "selectionStart": 3, "selectionEnd": 3})
    saved(phone)
    ime.send(
        "Input.dispatchKeyEvent", {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    )
    ime.send("Input.insertText", {"text": "２０００"})
    expect(boxes(phone).nth(1)).to_be_focused()
    assert saved(phone) == {1: ["２０００"]}
    phone.keyboard.type("\n3200Q")
    phone.get_by_role("button", name="Next").click()
    expect(phone.locator("#unreadable")).to_contain_text("cannot be read: 1")


def test_radio_buttons_and_checkboxes_are_saved_and_shown_again(phone, monkeypatch):
    monkeypatch.setitem(PAPER_NAMES, "hand", "Yaku")
    sit(phone, "cell")
    for position, drill in enumerate(("true_false", "true_false", "yaku")):
        asked = Drill(rules=RULE_SETS["wrc-2025"], drill=drill).question(Random(position))
        stored = StoredQuestion.objects.filter(position=position)
        stored.update(kind=asked.kind, data=storage.dump(asked))
    phone.reload()
    chosen = boxes(phone).and_(phone.locator(":checked"))

    phone.check("[name='1-truth'][value=true]")
    phone.check("[name='1-truth'][value=false]")
    expect(phone).to_have_url(re.compile(r"q=2$"))
    expect(chosen).to_have_count(0)
    phone.check("[name='2-truth'][value=true]")
    phone.keyboard.press("Enter")
    for yaku in ("tanyao", "pinfu", "riichi"):
        phone.check(f"[value={yaku}]")
    phone.uncheck("[value=pinfu]")
    assert saved(phone) == {1: ["false"], 2: ["true"], 3: ["riichi,tanyao"]}

    phone.reload()
    expect(chosen).to_have_count(2)
    phone.locator(".numbers [value='1']").click()
    expect(chosen).to_have_value("false")


def test_an_outage_leaves_the_clock_in_view_and_marks_what_is_not_sent(open_page):
    page = open_page(service_workers="block")
    sit(page, "cell")
    page.context.set_offline(True)
    page.keyboard.type("2000\n")
    expect(page.locator("#saved")).to_have_text("Offline. Keep going.")
    expect(page.locator(".numbers .unsent")).to_contain_text("not sent yet")
    expect(page.locator("#trouble")).to_be_hidden()
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("#trouble")).to_be_visible()
    page.context.set_offline(False)
    assert saved(page) == {1: ["2000"]}
    expect(page.locator(".numbers .answered")).to_have_count(1)


def test_time_that_ends_in_an_outage_is_said_to_be_up(open_page):
    page = open_page(service_workers="block")
    sit(page, "cell")
    Round.objects.update(closes_at=timezone.now() + timedelta(seconds=4))
    page.reload()
    page.context.set_offline(True)
    expect(page.locator("#saved")).to_have_text("Time is up.", timeout=10000)
    page.context.set_offline(False)
    expect(page.locator(".result")).to_contain_text("Time ran out", timeout=20000)


def test_a_reload_in_an_outage_says_that_the_answers_are_kept_and_comes_back(phone):
    sit(phone, "cell")
    phone.wait_for_function("() => navigator.serviceWorker.controller")
    phone.context.route("**/sittings/**", lambda route: route.abort())
    phone.keyboard.type("2000")
    expect(phone.locator("#saved")).to_have_text("Offline. Keep going.")
    phone.reload()
    expect(phone.locator("section[lang=en]")).to_contain_text("Your answers are kept")
    phone.context.unroute("**/sittings/**")
    expect(boxes(phone)).to_have_value("2000", timeout=15000)
    assert saved(phone) == {1: ["2000"]}


def test_time_with_the_tab_closed_is_no_part_of_the_pace(phone):
    sit(phone, "cell")
    phone.keyboard.type("2000")
    saved(phone)
    address = phone.url
    phone.goto("/table/")
    phone.wait_for_load_state("networkidle")
    phone.evaluate("localStorage.clear()")  # or it would hold a leaving later than the one below
    StoredQuestion.objects.update(shown_at=F("shown_at") - timedelta(minutes=4))
    phone.goto(address)
    phone.keyboard.type("0")
    saved(phone)
    assert 0 < Draft.objects.get().millis < 120_000


def test_a_shared_page_keeps_each_row_s_answer_flag_and_time(phone):
    sit(phone, "cell")
    phone.keyboard.type("1000\n2000\n")
    phone.locator("[name='5-call']").click()
    expect(phone).to_have_url(re.compile(r"q=5$"))
    phone.check("[name='2-flag']")
    phone.locator("[name='5-call']").click()
    phone.keyboard.type("5200\n3900")
    expect(phone.locator(".bar")).to_contain_text("6–10 / 40")
    assert saved(phone) == {1: ["1000"], 2: ["2000"], 5: ["5200"], 6: ["3900"]}
    drafts = {draft.question.position + 1: draft for draft in Draft.objects.all()}
    assert [number for number, draft in drafts.items() if draft.is_flagged] == [2]
    assert (drafts[5].millis > 0, 4 in drafts) == (True, False)
    phone.reload()
    phone.get_by_role("button", name="Back").click()
    expect(boxes(phone)).to_have_value("5200")
    expect(phone.locator("[name='2-flag']")).to_be_checked()
