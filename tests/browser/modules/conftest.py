"""The modules of `static/lib/`, run in an empty page with no server behind it."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.conf import settings


@pytest.fixture(scope="module")
def run(browser):
    """Calls a JavaScript function with everything that the modules export, and one argument."""
    folder = Path(settings.STATICFILES_DIRS[0], "lib")

    def serve(route):
        if name := urlsplit(route.request.url).path.strip("/"):
            route.fulfill(path=folder / name, content_type="text/javascript")
        else:
            route.fulfill(body="", content_type="text/html")

    page = browser.new_page()
    page.route("**/*", serve)
    page.goto("http://localhost/")
    exported = page.evaluate_handle(
        "async (files) => Object.assign({}, ...(await Promise.all(files.map((f) => import(f)))))",
        [f"/{file.name}" for file in folder.glob("*.js")],
    )

    def run(function, argument=None):
        page.evaluate("localStorage.clear()")
        return exported.evaluate(function, argument)

    yield run
    page.close()
