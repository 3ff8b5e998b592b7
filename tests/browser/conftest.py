import os

import pytest

from tests.programs import needed

# Playwright keeps an event loop running in this thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"


@pytest.fixture(scope="session")
def browser_type_launch_args():
    program = needed("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    # Without a graphics card, Chromium would imitate one on the processor.
    return {"executable_path": program, "args": ["--disable-gpu"]}


@pytest.fixture
def open_page(browser, live_server, monkeypatch):
    """Opens a new browser on a phone's screen. Script errors and CSP violations fail the test."""
    contexts, faults = [], []
    # As on a shared site, so that pages show their links. These lead back to the test's server.
    monkeypatch.setattr("trainer.web.network.Listener.addresses", [live_server.url])

    def open_page(width=360, height=640, **options):
        viewport = {"width": width, "height": height}
        options = {"base_url": live_server.url, "viewport": viewport, **options}
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def phone(open_page):
    return open_page()


@pytest.fixture
def touch(open_page):
    """A phone that is tapped, and so has the answer pad."""
    return open_page(has_touch=True, is_mobile=True)
