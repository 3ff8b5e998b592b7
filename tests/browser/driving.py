"""Getting about the site in a real browser."""

import subprocess

from django.conf import settings
from playwright.sync_api import expect

from tests.programs import needed


def log_in(page, browser):
    name = settings.SESSION_COOKIE_NAME
    cookie = {"name": name, "value": browser.cookies[name].value}
    page.context.add_cookies([{**cookie, "domain": "localhost", "path": "/"}])


def fill(page, typed):
    for name, text in typed.items():
        page.fill(f"[name={name}]", str(text))


def press(page, name):
    page.locator("main").locator("button, a.button").filter(has_text=name).first.click()


def hand_on(page):
    return page.locator("[data-question]").get_attribute("data-question")


def switch_to_japanese(page):
    page.locator(".languages summary").click()
    page.get_by_role("button", name="日本語").click()
    expect(page.locator("html")).to_have_attribute("lang", "ja")


def seconds_shown(page):
    minutes, seconds = page.inner_text(".clock").split(":")
    return 60 * int(minutes) + int(seconds)


def sit(page, format_key):
    page.goto("/exam/")
    page.locator(f"button[name=format][value={format_key}]").click()
    page.get_by_role("button", name="Start the clock").click()
    page.wait_for_load_state()
    expect(boxes(page).first).to_be_focused()


def boxes(page):
    """The boxes of the open question."""
    alone, in_row = ".desk-item input", "[data-number][aria-current] .boxes input"
    return page.locator(f"#desk :is({alone}, {in_row})")


def printed(page, address):
    """The pages of a document that has several."""
    page.goto(address)
    pages = on_paper(page)
    assert len(pages) > 1
    return pages


def on_paper(page, paper="A4"):
    """The words on each page of the PDF, from top to bottom."""
    command = [needed("pdftotext"), "-layout", "-", "-"]
    text = subprocess.run(command, input=page.pdf(format=paper), capture_output=True, check=True)
    return [" ".join(each.split()) for each in text.stdout.decode().split("\f")[:-1]]
