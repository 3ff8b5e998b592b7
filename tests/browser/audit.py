"""What every kind of page must pass, on a small phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.conf import settings

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# `make test` takes English, and `make audit` the rest.
EACH_LANGUAGE = [
    pytest.param(code, marks=() if code == "en" else pytest.mark.audit)
    for code, _name in settings.LANGUAGES
]


def violations(page):
    """What axe finds on the page as it stands, in both themes, with every fold open."""
    page.evaluate("document.querySelectorAll('main details').forEach((fold) => (fold.open = true))")
    # Text that is still fading in would be too faint.
    page.evaluate("""() => document.getAnimations().forEach((each) => {
        if (Number.isFinite(each.effect.getComputedTiming().endTime)) each.finish();
    })""")
    # A bar fixed over the page would count as covering whatever happens to scroll under it.
    size = page.viewport_size
    page.set_viewport_size({**size, "height": page.evaluate("document.body.scrollHeight") + 100})
    found = []
    for theme, rules in (("light", WCAG_22_AA), ("dark", ["cat.color"])):
        page.emulate_media(color_scheme=theme)
        only = {"runOnly": rules, "rules": {"color-contrast-enhanced": {"enabled": False}}}
        for violation in (
            Axe().run(page, options={**only, "resultTypes": ["violations"]}).response["violations"]
        ):
            found += [
                f"{page.url} {theme} {violation['id']}: {node['html'][:120]}"
                for node in violation["nodes"][:3]
            ]
    page.emulate_media(color_scheme="light")
    page.set_viewport_size(size)
    return found


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def speak(page, language):
    cookie = {"name": settings.LANGUAGE_COOKIE_NAME, "value": language}
    page.context.add_cookies([{**cookie, "domain": "localhost", "path": "/"}])


def faults(page, address):
    """Opens the address in each language, ending in English, which axe then checks."""
    found = []
    for language, _ in reversed(settings.LANGUAGES):
        speak(page, language)
        page.goto(address)
        assert page.get_attribute("html", "lang") == language
        if scrolls_sideways(page):
            found.append(f"{address} scrolls sideways in {language}")
    return found + violations(page)


def take_over(page, client):
    """Gives the browser every cookie of a test client, who may be a guest."""
    cookies = [{"name": name, "value": each.value} for name, each in client.cookies.items()]
    page.context.add_cookies([{**each, "domain": "localhost", "path": "/"} for each in cookies])
