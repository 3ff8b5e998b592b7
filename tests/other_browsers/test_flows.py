"""The main flows, each in WebKit and in Firefox."""

import json

from selenium.webdriver import Keys

from scoring import Rules, Win
from tests import web
from tests.browser.tapping import answer, choose
from tests.games.playing import NAMES
from trainer.games.models import PlayedHand
from trainer.rounds.models import Attempt, Round
from trainer.teaching.questions.hand import HandQuestion


def question_on(page):
    """The question that the page's address names, as the server tells this browser."""
    tab = web.Tab()
    tab.cookies.load({each["name"]: each["value"] for each in page.driver.get_cookies()})
    return web.asked(tab.get(page.driver.current_url.removeprefix(page.base_url), follow=True))


def sit(page, format_key):
    """Starts a paper, and returns its questions."""
    page.goto("/exam/")
    page.tap(f"button[name=format][value={format_key}]")
    page.tap("button", "Start the clock")
    page.see("#desk [data-active]")
    return [stored.question for stored in Round.objects.get().questions.order_by("position")]


def shows_scores(page, *scores):
    page.until(lambda: page.texts(".who b") == list(scores), scores)


def test_a_step_is_read_and_answered_on_the_pad(phone):
    phone.goto("/learn/steps/mangan-tsumo/")
    while phone.locator("[data-turn='1']").count():
        phone.tap("[data-turn='1']")
    phone.reload()  # else so quick a tap would be taken for the second of two
    phone.tap("[data-continue].primary")
    answered = 0
    while phone.see("form.question, .whats-next").tag_name == "form":
        answer(phone, question_on(phone))
        if phone.locator("[data-pad]").count():  # else the one tap has sent it
            phone.tap("[data-pad] .primary")
        phone.see("[data-verdict=right]")
        answered += 1
        phone.tap("[data-next]")
        phone.until(lambda: not phone.locator("[data-verdict]").count())
    assert Attempt.objects.count() == answered >= 3


def test_an_exam_on_the_pad_outlives_an_outage_and_a_reload(phone, site):
    first, second, *_ = sit(phone, "four_way")
    answer(phone, first)
    site.stop()
    phone.tap("#onward")
    phone.see(".bar", "2 / 10")
    answer(phone, second)
    phone.see("#saved", "Offline")
    site.start()
    phone.see("#saved", "Saved")
    phone.reload()
    phone.see(".bar", "2 / 10")
    phone.tap(".finish")
    phone.tap("button", "Hand in")
    phone.see(".result", "8 / 40")


def test_a_game_is_kept_through_an_outage_to_its_results(phone, site):
    phone.goto("/games/")
    for name, text in NAMES.items():
        phone.fill(f"[name={name}]", text)
    phone.select_option("[name=rules]", "tenhou")
    phone.tap("[data-game-start] .primary")
    phone.tap("[name=riichi][value='3']")
    choose(phone, 1, 2, 3, 30)
    phone.tap(".win .primary")
    shows_scores(phone, "25,000", "29,900", "21,100", "24,000")
    site.stop()
    choose(phone, 0, 2, "yakuman")
    phone.tap(".win .primary")
    phone.see("#waiting")
    site.start()
    phone.tap("button", "See the final results")
    phone.see(".game-results tbody tr:first-child", "Aki")
    assert PlayedHand.objects.count() == 2


def test_a_pack_is_answered_without_the_server_and_delivered(phone, site, monkeypatch):
    monkeypatch.setattr("trainer.offline.dealing.HANDS", 6)
    monkeypatch.setattr("trainer.offline.dealing.HANDS_A_PART", 3)
    phone.goto("/pack/")
    phone.tap("[data-pack]")
    phone.see("[data-pack-ready]")
    site.stop()
    phone.goto("/practice/")
    for _ in range(2):
        phone.see("[data-pad]")
        hand = json.loads(phone.see("[data-question]").get_attribute("data-question"))
        answer(phone, HandQuestion(Win.from_dict(hand), Rules.from_value(hand["rules"])))
        phone.tap("[data-pad] .primary")
        phone.see("[data-verdict=right]")
        phone.reload()
        phone.tap("[data-next]")
    assert not Attempt.objects.exists()
    site.start()
    phone.goto("/")
    phone.until(lambda: Attempt.objects.count() == 2, "the answers")


def test_a_hand_is_answered_by_keyboard_and_tapped_into_the_calculator(laptop):
    laptop.goto("/examples/1/")
    assert not laptop.locator("[data-pad]").count()
    for name, text in web.EXAMPLE_1.items():
        laptop.fill(f"[name={name}]", text)
    laptop.driver.switch_to.active_element.send_keys(Keys.ENTER)
    laptop.see("[data-verdict=right]")
    laptop.driver.switch_to.active_element.send_keys(Keys.ENTER)
    laptop.until(lambda: not laptop.locator("[data-verdict]").count(), "Enter to go on")
    laptop.goto("/calculator/?hand=123456m22345p6s")
    for tile in ("7s", "8s"):
        laptop.tap(f".palette [value='{tile}']")
    laptop.see("#summary", "1,000")


def test_the_saved_pages_and_the_quick_score_open_without_the_server(phone, site):
    phone.goto("/learn/")
    phone.see("[data-edition-kept]")
    site.stop()
    phone.goto("/calculator/quick/?han=3&dealer=1")
    phone.see("#payments .value", "5,800")
    phone.tap("[name=dealer][value='0']")
    phone.fill("[name=honba]", "2")
    phone.see("#payments .value", "4,500")
    phone.select_option("[name=rules]", "tenhou-3p")
    phone.see("#payments", "needs a connection")
    phone.goto("/learn/yaku/")
    phone.until(lambda: phone.evaluate("document.querySelector('main use').getBBox().width"))


def test_a_script_error_is_noticed(phone):
    phone.goto("/calculator/quick/")
    phone.evaluate("document.getElementById('quick-table').content.replaceChildren()")
    phone.tap("[name=han][value='3']")
    phone.until(lambda: "TypeError" in phone.evaluate("sessionStorage.faults ?? ''"))
    phone.evaluate("sessionStorage.clear()")
