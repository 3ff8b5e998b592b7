import re

import pytest
from playwright.sync_api import expect

from scoring.parsing.notation import parse_tiles
from tests.browser.driving import log_in
from tests.classes.cast import person


def test_taps_faster_than_the_server_all_count_and_reach_the_address(phone):
    phone.goto("/calculator/")
    phone.evaluate(
        "names => names.forEach(n => document.querySelector(`.palette [value='${n}']`).click())",
        [tile.name for tile in parse_tiles("123456m22345p678s")],
    )
    expect(phone.locator("#summary")).to_contain_text("1,000")
    phone.get_by_label("Tsumo", exact=True).check()
    expect(phone.locator("#summary")).to_contain_text("400/700")
    phone.reload()
    phone.locator("#board .won button").click()
    expect(phone.locator(".waits tbody tr")).to_have_count(2)
    expect(phone.locator("[name=hand]")).to_have_value("123456m22345p67s")


def tap(page, names):
    for name in names.split():
        page.click(f"[name=mode][value={name}]" if name.isalpha() else f"[value='{name}']")


def drawn(page):
    return page.eval_on_selector_all("#board button", "all => all.map(each => each.dataset.tiles)")


def test_taps_are_drawn_at_once_and_as_the_server_would_draw_them(phone):
    phone.goto("/calculator/?rules=tenhou")
    asked = []
    phone.on("request", lambda request: "/calculator/" in request.url and asked.append(request))
    tap(phone, "7z 5p 0p 1m 9s hand-9s chi 8s pon 2z dora 3p")
    phone.check("[name=tsumo][value='1']")
    shown = ["1m", "0p", "5p", "7z", "7s 8s 9s", "2z 2z 2z", "3p"]
    assert (drawn(phone), asked) == (shown, [])
    expect(phone.locator("#summary")).to_contain_text("10 of 14")
    phone.reload()
    assert drawn(phone) == shown


def test_a_fifth_copy_is_refused_at_once(phone):
    phone.goto("/calculator/")
    tap(phone, "1m 1m 1m 1m 1m")
    expect(phone.locator("#summary")).to_contain_text("only four")
    assert drawn(phone) == ["1m"] * 4


def test_undo_takes_back_each_tap_whether_or_not_the_server_saw_it(phone):
    phone.goto("/calculator/?hand=123456m22345p6s")
    tap(phone, "7s 8s")
    expect(phone.locator("#summary")).to_contain_text("East pays 1,000")
    tap(phone, "hand-1m")
    phone.click("#undo")
    expect(phone.locator("#summary")).to_contain_text("East pays 1,000")
    phone.click("#undo")
    expect(phone.locator("#summary")).to_contain_text("Waiting on")
    phone.click("#undo")
    phone.click("#undo")
    expect(phone.locator("#summary")).to_contain_text("11 of 14")
    phone.reload()
    assert drawn(phone)[-1] == "5p"


def test_a_late_reply_loses_no_tap_and_shows_no_old_score(phone):
    phone.goto("/calculator/?hand=123456m22345p67s")
    held = []
    phone.route("**/calculator/?*", lambda route: held.append(route), times=1)
    with phone.expect_request("**/calculator/?*"):
        tap(phone, "8s")
    tap(phone, "hand-1m hand-2m")
    held[0].continue_()
    expect(phone.locator("[name=hand]")).to_have_value("123456m22345p67s 8s")
    expect(phone.locator("#summary")).to_contain_text("12 of 14")
    expect(phone.locator("#result")).not_to_contain_text("1,000")
    tap(phone, "1m 2m")
    expect(phone.locator("#summary")).to_contain_text("1,000")


def test_the_first_screen_has_the_dealer_and_honba_and_trying_first(phone):
    phone.goto("/calculator/?hand=123456m22345p67s")
    phone.get_by_label("Let me try first").check()
    bar = phone.evaluate("innerHeight") - 50
    for box in ("[name=honba]", "[name=seat][value=E]"):
        edges = phone.locator(box).bounding_box()
        assert edges["y"] + edges["height"] <= bar
    tap(phone, "8s")
    phone.get_by_role("link", name="Give your answer").click()
    expect(phone.locator("[data-question]")).to_be_visible()
    phone.go_back()
    expect(phone.locator("#summary")).to_contain_text("Give your answer")


def test_han_and_fu_are_scored_as_they_are_tapped(phone):
    phone.goto("/calculator/")
    phone.get_by_role("link", name="I know the han and fu").click()
    phone.check("[name=han][value='3']")
    phone.check("[name=dealer][value='1']")
    expect(phone.locator("#payments")).to_contain_text("5,800")
    phone.reload()
    expect(phone.locator("#payments")).to_contain_text("5,800")


def test_the_calculator_works_without_javascript(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/calculator/")
    page.fill("[name=hand]", "123456m22345p67s")
    page.keyboard.press("Enter")
    expect(page.locator("#summary")).to_contain_text("Waiting on")
    page.click(".palette [value='8s']")
    expect(page.locator("#summary")).to_contain_text("1,000")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_table_fits_a_phone_and_one_sheet(phone, paper):
    phone.goto("/table/?rules=kyokai")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    assert len(re.findall(rb"/Type /Page\b", phone.pdf(format=paper))) == 1


def test_new_rules_redraw_the_calculator_and_its_address_names_the_screen(open_page):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/calculator/?hand=234m678s34s88m2s&closed_kan=5555p&flags=riichi")
    page.select_option("[name=rules]", "tenhou")
    expect(page.locator("#summary")).to_contain_text("6,400")
    expect(page.locator(".palette [value='0p']")).to_be_visible()
    expect(page.locator("#tool-tabs a").last).to_have_attribute("href", "/last-hand/?rules=tenhou")
    page.click("[data-share]")
    expect(page.locator("[data-share]")).to_have_text("Link copied")
    assert "/hand/?" in page.evaluate("navigator.clipboard.readText()")
    page.click("#board [value='hand-2m']")
    expect(page.locator("#summary")).to_contain_text("13 of 14")
    page.context.set_offline(True)
    page.click(".palette [value='5m']")
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#board .won button")).to_have_attribute("value", "win-2s")
    page.select_option("[name=rules]", "wrc-2025")
    expect(page.locator("#summary")).to_contain_text("3,200")
    assert "liable" not in page.url


def test_a_change_to_three_players_and_back_loses_nothing(phone):
    phone.goto("/calculator/?hand=123456p2234567s8s&tsumo=1&seat=N&mode=chi")
    phone.select_option("[name=rules]", "tenhou-3p")
    expect(phone.locator("#summary")).to_contain_text("no North seat")
    expect(phone.locator("[name=mode][value=chi], .palette [value='2m']")).to_have_count(0)
    phone.check("[name=seat][value=W]")
    expect(phone.locator("[name=seat]")).to_have_count(3)
    phone.check("[name=nuki][value='3']")
    expect(phone.locator("#summary")).to_contain_text("2,000/4,000")
    assert "nuki=3" in phone.url
    phone.select_option("[name=rules]", "tenhou")
    expect(phone.locator("#summary")).to_contain_text("impossible under Tenhou.")
    phone.click("[name=nuki][value='']")
    expect(phone.locator("#summary")).to_contain_text("400/700")
    expect(phone.locator("[name=nuki]")).to_have_count(0)


@pytest.mark.parametrize("tool", ["/final-results/", "/last-hand/"])
def test_what_is_typed_in_a_tool_outlives_a_change_of_language(phone, tool):
    phone.goto(tool)
    phone.select_option("[name=rules]", "tenhou")
    phone.fill("[name=score_E]", "41000")
    phone.locator(".languages summary").click()
    phone.locator("button[value=ko]").click()
    expect(phone.locator("html")).to_have_attribute("lang", "ko")
    expect(phone.locator("[name=score_E]")).to_have_value("41000")
    expect(phone.locator("[name=rules]")).to_have_value("tenhou")


def test_logging_out_forgets_what_was_typed(phone):
    log_in(phone, person("aki"))
    phone.goto("/final-results/")
    phone.fill("[name=score_E]", "41000")
    phone.goto("/accounts/")
    phone.get_by_role("button", name="Log out").click()
    phone.wait_for_selector("text=Log in")
    phone.goto("/final-results/")
    expect(phone.locator("[name=score_E]")).to_have_value("")


SCORES = "score_E=61200&score_S=4800&score_W=27500&score_N=6500"


@pytest.mark.parametrize("has_scripts", [True, False])
@pytest.mark.parametrize(
    "address",
    [
        f"/last-hand/?{SCORES}&seat=S&carried_N=45#conditions",
        f"/last-hand/?{SCORES}&seat=S&rules=tenhou&uma=1&ties=none#conditions",
        f"/last-hand/?{SCORES}#conditions",
        f"/final-results/?{SCORES}&deposits=x#results",
    ],
)
def test_a_refused_box_is_in_sight_with_its_reason(open_page, address, has_scripts):
    page = open_page(height=400, java_script_enabled=has_scripts)
    page.goto(address)
    expect(page.locator(".errorlist, .problem")).to_be_in_viewport(ratio=1)


def test_the_calculator_names_a_refused_box_and_leads_to_it(phone):
    phone.goto("/calculator/?hand=123m&honba=x")
    phone.locator("#summary").get_by_role("link", name="Honba").click()
    expect(phone.locator("#id_honba_error")).to_be_in_viewport(ratio=1)


BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/[A-Za-z]+|[0-9,]+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


@pytest.mark.parametrize(
    "address",
    [
        f"/last-hand/?{SCORES}&seat=S",
        f"/last-hand/?{SCORES}&seat=S&uma=1&carried_E=300.0&carried_W=90.0",
        f"/final-results/?{SCORES}",
        "/calculator/?hand=1112345678999p&rules=mahjong-soul",
        "/table/",
    ],
)
def test_no_tool_breaks_a_word_on_a_phone(phone, address):
    phone.goto(address)
    assert phone.evaluate(BROKEN_WORDS) == []
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
