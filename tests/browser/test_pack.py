"""A pack in a real browser, on a connection that comes and goes."""

import json

import pytest
from playwright.sync_api import expect

from scoring import Rules, Win
from tests.browser import tapping
from tests.browser.audit import scrolls_sideways, violations
from tests.browser.driving import fill, press
from tests.browser.signals import signal_to
from tests.commands.server import serving
from tests.offline.packing import right_text, typed_from
from tests.web import PASSWORD
from trainer.accounts.models import User
from trainer.offline.models import Pack
from trainer.rounds.models import Attempt
from trainer.rounds.recording import history_of
from trainer.teaching.questions.hand import HandQuestion

PATIENCE = 30_000
PARTS = "import('/static/lib/pack.js').then(({ ownPack }) => ownPack().parts())"
STORED = "caches.keys().then((names) => names.filter((name) => name.startsWith('pack ')))"
HAS_TAKEN_OVER = """navigator.serviceWorker.ready.then(
    ({ installing, waiting, active }) => !installing && !waiting && active.state === "activated")"""
# The pages for reading are then not fetched meanwhile. They have a test of their own.
SAVING_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
NO_ROOM = """() => {
    for (let size = 1 << 22, key = 0; size; key++) {
        try { localStorage.setItem(`ballast ${key}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


@pytest.fixture
def signal(live_server, monkeypatch):
    """The connection. Its packs are small, so that they come quickly."""
    monkeypatch.setattr("trainer.offline.dealing.HANDS", 6)
    monkeypatch.setattr("trainer.offline.dealing.HANDS_A_PART", 3)
    with signal_to(live_server.url) as signal:
        yield signal


@pytest.fixture
def page(open_page, signal):
    page = open_page(base_url=signal.url, has_touch=True, is_mobile=True)
    page.context.add_init_script(SAVING_DATA)
    return page


def get_pack(page):
    page.goto("/pack/")
    page.click("[data-pack]")
    expect(page.locator("[data-pack-ready]")).to_be_visible(timeout=PATIENCE)


def go_offline(page, signal):
    get_pack(page)
    signal.state = "none"
    page.goto("/practice/")


def packed(page):
    """The question on the screen, as the pack holds it."""
    expect(page.locator("form.question")).to_be_visible()
    questions = [each for part in page.evaluate(PARTS) for each in part["questions"]]
    return next(each for each in questions if page.url.endswith(each["id"]))


def answer(page, typed=None, verdict="right"):
    question = packed(page)
    page.evaluate(tapping.FILL, typed or right_text(question))
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", verdict)


def go_on(page):
    page.keyboard.press("Enter")
    expect(page.locator("[data-verdict]")).to_have_count(0)


def arrive(page, count):
    for _ in range(PATIENCE // 100):
        if Attempt.objects.count() >= count:
            break
        page.wait_for_timeout(100)
    assert Attempt.objects.count() == count


def let_the_new_worker_take_over(page):
    """Stops the old worker, as Chromium does with an idle one unless a debugger holds it."""
    debugger = page.context.new_cdp_session(page)
    debugger.send("ServiceWorker.enable")
    for _ in range(PATIENCE // 500):
        page.wait_for_timeout(500)
        if page.evaluate(HAS_TAKEN_OVER):
            return
        if page.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => Boolean(waiting))"):
            debugger.send("ServiceWorker.stopAllWorkers")
    pytest.fail("The old worker still serves.")


def log_in(page, name="aki"):
    page.goto("/accounts/login/")
    fill(page, {"username": name, "password": PASSWORD})
    with page.expect_navigation():
        press(page, "Log in")


def log_out(page):
    page.goto("/accounts/")
    with page.expect_navigation():
        press(page, "Log out")


def test_a_ride_with_no_signal(page, signal):
    go_offline(page, signal)
    hand = json.loads(page.get_attribute("[data-question]", "data-question"))
    tapping.answer(page, HandQuestion(Win.from_dict(hand), Rules.from_value(hand["rules"])))
    tapping.tap(page, "Check")
    expect(page.locator("[data-verdict=right]")).to_be_visible()
    expect(page.locator("[data-steps] .step").first).to_be_attached()

    go_on(page)
    miss = packed(page)["misses"][1]
    answer(page, typed_from(miss["answer"]), "wrong")
    expect(page.locator("[data-slip]")).to_be_visible()

    go_on(page)
    tapping.tap(page, "Check")
    expect(page.locator(".problem")).to_have_text("Enter the han in digits.")
    tapping.tap(page, "12")
    press(page, "Hint")
    page.reload()
    expect(page.locator("[name=han]")).to_have_value("12")
    expect(page.locator("[data-hints]")).to_have_attribute("data-hints", "1")
    tapping.tap(page, "Check")
    expect(page.locator("[data-mark=han].wrong")).to_contain_text("12")
    expect(page.locator("[data-unnamed]")).to_be_visible()
    assert violations(page) == []

    page.go_back()
    expect(page.locator("[data-slip]")).to_be_visible()
    page.get_by_text("Finish for now").click()
    expect(page.locator(".flash")).to_have_text("1 / 3")
    expect(page.locator(".attempts")).to_contain_text(miss["slip"])
    expect(page.locator("[data-waiting]")).to_have_text("3")
    assert (violations(page), scrolls_sideways(page)) == ([], False)

    signal.state = "good"
    expect(page.locator("[data-when=arrived]")).to_be_visible(timeout=PATIENCE)
    attempts = Attempt.objects.order_by("answered_at")
    assert [(a.is_right, a.marks.hints) for a in attempts] == [(True, 0), (False, 0), (False, 1)]
    page.click("[data-when=arrived]")
    expect(page.locator(".attempts")).to_contain_text(miss["slip"])
    expect(page.locator("[data-hands-left]")).to_have_text("6", timeout=PATIENCE)
    assert violations(page) == []


def test_the_home_page_goes_on_with_the_next_step_and_its_teaching(page, signal):
    go_offline(page, signal)
    page.goto("/")
    page.click("[data-continue]")
    expect(page.locator(".reader .idea").first).to_be_visible()
    page.click("[data-continue]")
    answer(page, typed_from(packed(page)["misses"][0]["answer"]), "wrong")
    for _ in range(4):  # a miss makes it one question longer
        go_on(page)
        answer(page)
    go_on(page)
    expect(page.locator(".flash")).to_have_text("4 / 5")
    expect(page.locator("[data-continue]")).to_have_attribute("href", "/learn/steps/sets/")

    signal.state = "good"
    page.goto("/")
    expect(page.locator("[data-pack-news]")).to_be_visible(timeout=PATIENCE)
    expect(page.locator("main")).to_contain_text("Steps done today: 1")
    assert history_of(Pack.objects.get().learner).path == {"tiles": True}


def test_a_page_that_needs_the_server_offers_the_pack_as_its_one_main_button(page, signal):
    go_offline(page, signal)
    page.goto("/games/")
    expect(page.locator("[data-continue]")).to_be_visible()
    expect(page.get_by_role("link", name="Try again")).to_be_visible()
    expect(page.locator(".primary:visible")).to_have_count(1)


def test_a_silent_network_is_no_network(page, signal):
    get_pack(page)
    signal.state = "silent"
    page.goto("/practice/", timeout=7000)
    answer(page)


def test_an_answer_that_cannot_be_sent_offers_the_pack(page, signal):
    get_pack(page)
    page.goto("/practice/")
    page.wait_for_load_state("networkidle")
    signal.state = "none"
    press(page, "Show me")
    page.click("#trouble a")
    page.click("[data-hands]")
    answer(page)


def test_a_lost_reply_a_wrong_clock_and_a_second_tab_leave_one_answer(page, signal):
    page.clock.set_system_time("2001-02-03T04:05:06Z")
    go_offline(page, signal)
    packed(page)
    other = page.context.new_page()
    other.goto(page.url)
    packed(other)
    answer(page)
    answer(other, {"han": "12"})
    other.close()
    signal.state = "one way"
    arrive(page, 1)
    page.get_by_text("Finish for now").click()
    expect(page.locator("[data-when=waiting]")).to_be_visible()
    signal.state = "good"
    expect(page.locator("[data-when=arrived]")).to_be_visible(timeout=PATIENCE)
    attempt = Attempt.objects.get()
    assert (attempt.is_right, attempt.answered_at > Pack.objects.get().made_at) == (True, True)


def test_the_next_person_gets_neither_the_pack_nor_the_answers(page, signal, account):
    User.objects.create_user("ben", password=PASSWORD)
    log_in(page)
    go_offline(page, signal)
    answer(page)
    page.context.route("**/pack/answers/", lambda route: route.abort())
    signal.state = "good"
    log_out(page)
    signal.state = "none"
    page.goto("/practice/")
    expect(page.get_by_text("needs a connection").first).to_be_visible()
    expect(page.locator("form.question, [data-hands], [data-verdict]")).to_have_count(0)

    signal.state = "good"
    log_in(page, "ben")
    page.goto("/pack/")
    expect(page.locator("[data-pack]")).to_be_enabled()
    expect(page.locator("#waiting")).to_be_hidden()
    assert (page.evaluate(STORED), Attempt.objects.count()) == ([], 0)
    with page.expect_navigation():  # it reloads when answers arrive
        page.context.unroute("**/pack/answers/")
        arrive(page, 1)
    assert Attempt.objects.get().learner == account

    log_out(page)
    log_in(page)
    page.goto("/pack/")
    expect(page.locator("[data-pack-ready]")).to_be_visible(timeout=PATIENCE)


def test_a_guest_who_logs_in_keeps_the_pack_and_its_answers(page, signal, account):
    go_offline(page, signal)
    answer(page)
    page.context.route("**/pack/answers/", lambda route: route.abort())
    signal.state = "good"
    log_in(page)
    page.goto("/pack/")
    page.context.unroute("**/pack/answers/")
    expect(page.locator(".attempts li")).to_have_count(1, timeout=PATIENCE)
    expect(page.locator("[data-pack-ready]")).to_be_visible(timeout=PATIENCE)
    assert Attempt.objects.get().learner == account


def test_a_new_release_takes_the_old_answers_and_replaces_the_pack(page, signal, monkeypatch):
    go_offline(page, signal)
    answer(page)
    old = page.evaluate(STORED)
    for module in ("web.home_screen", "offline.editions", "offline.packs"):
        monkeypatch.setattr(f"trainer.{module}.release", lambda: "the next")
    signal.state = "good"
    page.goto("/more/")
    page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update())")
    arrive(page, 1)
    for _ in range(PATIENCE // 100):
        if old[0] not in page.evaluate(STORED):
            break
        page.wait_for_timeout(100)
    assert len(set(page.evaluate(STORED)) - set(old)) == len(page.evaluate(STORED)) == 1
    let_the_new_worker_take_over(page)
    signal.state = "none"
    page.goto("/practice/")
    answer(page)


def test_an_answer_that_the_site_refuses_is_shown_until_the_learner_deletes_it(
    page, signal, settings
):
    go_offline(page, signal)
    answer(page, {"han": "12", "fu": "110"}, "wrong")
    settings.SECRET_KEY = "the site was set up anew"
    signal.state = "good"
    page.goto("/more/")
    page.get_by_text("could not be counted").click()
    for _ in range(2):
        page.reload()
        expect(page.locator("#waiting li")).to_contain_text("12 · 110")
        expect(page.locator("#waiting .problem")).to_be_visible()
    assert violations(page) == []
    press(page, "Delete")
    expect(page.locator("#waiting")).to_be_hidden()


def test_full_storage_is_told_and_the_open_page_still_delivers(page, signal):
    go_offline(page, signal)
    packed(page)
    page.evaluate(NO_ROOM)
    answer(page)
    expect(page.locator("#pack-full")).to_be_visible()
    signal.state = "good"
    arrive(page, 1)


def test_no_room_for_a_pack_is_told(page, signal):
    page.goto("/pack/")
    page.evaluate("navigator.serviceWorker.ready")
    quota = {"origin": signal.url, "quotaSize": 300_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.click("[data-pack]")
    expect(page.locator("#pack-trouble")).to_contain_text("no room", timeout=PATIENCE)
    expect(page.locator("[data-pack-ready]")).to_have_count(0)


def test_a_removed_pack_stays_away(page):
    get_pack(page)
    press(page, "Remove the pack")
    expect(page.locator("[data-pack]")).to_be_visible()
    page.reload()
    expect(page.locator("[data-pack]")).to_be_enabled()
    assert page.evaluate(STORED) == []


def test_plain_http_is_explained(browser_type, browser_type_launch_args, live_server, settings):
    settings.ALLOWED_HOSTS = ["club.test"]
    on_loopback = ["--host-resolver-rules=MAP club.test 127.0.0.1", "--no-proxy-server"]
    with browser_type.launch(**browser_type_launch_args | {"args": on_loopback}) as browser:
        page = browser.new_page(base_url=live_server.url.replace("localhost", "club.test"))
        for address in ("/learn/", "/pack/"):
            page.goto(address)
            expect(page.locator("[data-needs-https]")).to_be_visible()
        expect(page.locator("[data-pack]")).to_be_disabled()


@pytest.mark.slow
def test_a_whole_pack_is_under_200_kb_and_outlives_the_browser(
    browser_type, browser_type_launch_args, tmp_path
):
    with serving(tmp_path / "data") as server, signal_to(server.url) as signal:

        def launch():
            options = {"base_url": signal.url, "locale": "ja", **browser_type_launch_args}
            return browser_type.launch_persistent_context(tmp_path / "profile", **options)

        with launch() as browser:
            page = browser.new_page()
            page.add_init_script(SAVING_DATA)
            page.goto("/")
            page.click("button[value=scorer]")
            page.goto("/pack/", wait_until="networkidle")
            before = signal.received
            page.click("[data-pack]")
            expect(page.locator("[data-hands-left]")).to_have_text("60", timeout=PATIENCE)
            assert signal.received - before < 200_000
            signal.state = "none"
            page.goto("/practice/")
            page.click("[name=show]")
            page.keyboard.press("Enter")
            page.fill("[name=han]", "4")

        with launch() as browser:
            page = browser.new_page()
            page.goto("/practice/")
            expect(page.locator("[name=han]")).to_have_value("4")
            page.goto("about:blank")  # or this page may send the answer while the next is made
            signal.state = "good"
            page.goto("/pack/")
            expect(page.locator(".attempts li")).to_have_count(1, timeout=PATIENCE)
