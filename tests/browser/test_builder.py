"""The form that makes a drill."""

from playwright.sync_api import expect

from trainer.teaching.sources.drill import drill_keys, settings_of

ALWAYS = {"drill", "rules", "step", "unit", "shot_clock"}


def offered(page):
    shown = page.locator(".drill-fields > :visible")
    return set(shown.evaluate_all("(all) => all.map((f) => f.className.split('setting-')[1])"))


def test_it_offers_only_what_the_chosen_drill_uses(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/practice/drills/")
    for key in drill_keys():
        page.select_option("[name=drill]", key)
        assert offered(page) == ALWAYS | set(settings_of(key)) - {"like"}, key
    page.select_option("[name=step]", "mangan-ron")
    assert offered(page) == {"rules", "step", "book", "shot_clock"}


def test_a_refusal_leads_back_and_a_hidden_choice_does_no_harm(phone):
    phone.goto("/practice/drills/")
    phone.select_option("[name=fu]", "20")
    phone.select_option("[name=tsumo]", "0")
    phone.get_by_role("button", name="Start").click()
    phone.get_by_role("link", name="Change the settings").click()
    expect(phone.locator("[name=fu]")).to_have_value("20")
    phone.select_option("[name=drill]", "draw")
    phone.get_by_role("button", name="Start").click()
    expect(phone.locator(".bar .grow")).to_have_text("Draws and the next hand")
