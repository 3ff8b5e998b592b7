"""A game on three phones."""

import pytest
from playwright.sync_api import expect

from scoring.parsing.notation import parse_tiles
from tests.browser import audit
from tests.browser.tapping import choose, tap
from tests.games import playing
from tests.games.playing import NAMES
from trainer.games.models import Game, PlayedHand


def start(phone, rules="tenhou"):
    phone.goto("/games/")
    for name, text in NAMES.items():
        phone.fill(f"[name={name}]", text)
    phone.select_option("[name=rules]", rules)
    phone.tap("[data-game-start] .primary")
    phone.wait_for_selector("[data-game-hand]")


def joined(phone):
    phone.goto(f"/games/join/{Game.objects.get().code}/")
    phone.tap("main .primary")
    phone.wait_for_selector("[data-game-hand]")
    return phone


def win(phone, *taps):
    choose(phone, *taps)
    phone.tap(".win .primary")


def shows(phone, *scores):
    expect(phone.locator(".who b")).to_have_text(list(scores), timeout=4000)


def test_three_phones_keep_one_game_to_its_results(touch, open_page):
    start(touch)
    second, third = (joined(open_page(has_touch=True, is_mobile=True)) for _ in range(2))
    second.tap("[name=riichi][value='3']")
    shows(third, "25,000", "25,000", "25,000", "24,000")
    choose(third, 1, 2, 3, 30)
    win(touch, 1, 2, 3, 30)
    shows(second, "25,000", "29,900", "21,100", "24,000")
    expect(third.locator(".win")).to_be_visible()  # news does not take a half-entered hand away
    third.dblclick(".win .primary")
    shows(third, "25,000", "29,900", "21,100", "24,000")
    assert PlayedHand.objects.filter(withdrawn_at=None).count() == 1
    expect(touch.locator(".latest")).to_be_in_viewport(ratio=1)
    win(second, 0, 2, "yakuman")
    third.get_by_role("button", name="See the final results").tap()
    expect(touch.locator(".game-results tbody tr").first).to_contain_text("Aki")
    touch.get_by_role("button", name="Play again").tap()
    second.get_by_role("button", name="Go to the next game").tap()
    shows(second, *["25,000"] * 4)
    assert second.url == touch.url


def test_hands_entered_in_an_outage_wait_and_say_so(touch):
    start(touch)
    touch.context.set_offline(True)
    touch.tap("[name=riichi][value='0']")
    win(touch, 1, "", 5)
    expect(touch.locator("#waiting")).to_be_visible()
    touch.tap("[name=winner][value=draw]")
    touch.tap("[name=ready][value='2']")
    touch.tap(".draw .primary")
    touch.context.set_offline(False)
    touch.reload()
    shows(touch, "19,000", "33,000", "26,000", "22,000")
    expect(touch.locator("#waiting")).to_be_hidden()


def test_a_hand_that_cannot_be_comes_back_to_be_put_right(touch):
    start(touch)
    win(touch, 1, 2, 2, 20)
    expect(touch.get_by_role("alert").first).to_contain_text("20 fu")
    touch.select_option("[name=fu]", "30")
    touch.get_by_role("button", name="Save").tap()
    shows(touch, "25,000", "27,000", "23,000", "25,000")


def test_the_winner_taps_in_the_tiles_and_scores_them_first(touch):
    start(touch)
    touch.tap("[name=riichi][value='1']")
    choose(touch, 1, 2, None)
    touch.tap(".by-tiles")
    for tile in parse_tiles("123456m22345p678s"):
        touch.tap(f"[data-order][value='{tile.name}']")
    for known in ("tsumo", "seat", "round", "honba", "deposits", "rules", "discarder"):
        expect(touch.locator(f"#calculator [name={known}]:visible")).to_have_count(0)
    touch.tap(".onward-link")
    touch.get_by_role("link", name="Let me try first").tap()
    tap(touch, "2", "40", "2", "6", "00", "Check")
    expect(touch.locator("[data-verdict=wrong]")).to_be_visible()
    touch.reload()
    touch.tap("[data-next]")
    shows(touch, "25,000", "27,000", "23,000", "25,000")


def test_it_works_without_javascript(open_page):
    phone = open_page(has_touch=True, java_script_enabled=False)
    start(phone)
    phone.tap("[name=riichi][value='1']")
    win(phone, 1, 0, 2, 30)
    shows(phone, "23,000", "27,000", "25,000", "25,000")


@pytest.mark.audit
def test_every_page_of_a_game_passes_the_audit(phone, client):
    playing.start(client)
    playing.enter(client, playing.RON)
    audit.take_over(phone, client)
    game = playing.latest()
    table = game.get_absolute_url()
    pages = ["/games/", table, f"{table}hands/", f"{table}hands/1/"]
    found = [fault for address in pages for fault in audit.faults(phone, address)]
    playing.press(client, "end")
    assert found + audit.faults(phone, table) == []
