import pytest
from playwright.sync_api import expect

from tests.commands.server import serving

EDITIONS = "caches.keys().then((names) => names.filter((name) => name.includes('language=')))"
PATIENCE = 90_000


@pytest.mark.slow
def test_one_answer_keeps_the_reading_for_when_the_server_is_gone(browser, tmp_path):
    with serving(tmp_path) as server:
        context = browser.new_context(base_url=server.url, viewport={"width": 360, "height": 640})
        page, form = context.new_page(), context.new_page()
        page.goto("/practice/")
        page.evaluate("navigator.serviceWorker.ready")
        assert page.evaluate(EDITIONS) == []
        page.click("[name=show]")
        for _ in range(PATIENCE // 250):
            if page.evaluate("caches.match('/offline/contents/').then(Boolean)"):
                break
            page.wait_for_timeout(250)
        assert len(page.evaluate(EDITIONS)) == 1
        page.goto("/learn/")
        expect(page.locator("[data-edition-kept]")).to_be_visible()

        page.goto("/table/")
        expect(page.locator("[data-copy]")).to_have_count(0)
        page.click(".languages summary")
        page.click(".languages [value=ja]")
        expect(page.locator("html")).to_have_attribute("lang", "ja")
        for _ in range(PATIENCE // 250):
            if not any("language=en" in name for name in page.evaluate(EDITIONS)):
                break
            page.wait_for_timeout(250)
        (edition,) = page.evaluate(EDITIONS)
        assert "language=ja" in edition
        form.goto("/accounts/login/")

    context.new_cdp_session(page).send("Network.clearBrowserCache")
    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))
    pages = ("", "lessons/", "glossary/", "yaku/", "card/", "steps/dora/")
    from_a_hand = "/learn/sticks/?back=/&rules=tenhou"
    for address in (*(f"/learn/{each}" for each in pages), "/table/", from_a_hand):
        page.goto(address)
        expect(page.locator("html[lang=ja] [data-copy]")).to_be_visible()
        expect(page.locator(".top")).to_have_css("display", "flex")
        if "yaku" in address:
            page.wait_for_function("() => document.querySelector('main use').getBBox().width > 0")
    page.click("main [data-term][href$='#honba']")
    expect(page.locator("#definition dfn")).to_contain_text("本場")
    assert not failed

    for address in ("/practice/", "/table/?rules=tenhou-3p"):
        page.goto(address)
        expect(page.locator("h1")).to_have_text("オフラインです")
    page.click("main [href='/learn/card/']")
    expect(page.locator(".scoring-card")).to_be_visible()

    form.fill("[name=username]", "aki")
    form.fill("[name=password]", "thirteen orphans")
    form.keyboard.press("Enter")
    expect(form.locator("#trouble")).to_be_visible()
    expect(form.locator("[name=username]")).to_have_value("aki")
    expect(form.locator("[name=password]")).to_have_value("thirteen orphans")
    context.close()
