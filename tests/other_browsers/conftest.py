from contextlib import ExitStack

import pytest

from tests.other_browsers.launching import LAPTOP, PHONE, firefox, webkit
from tests.other_browsers.pages import Page
from tests.other_browsers.site import Site


@pytest.fixture
def site(transactional_db, settings):
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, "tests.other_browsers.site.probing"]
    settings.ALLOWED_HOSTS = ["127.0.0.1", "testserver"]
    site = Site()
    site.start()
    yield site
    site.stop()


@pytest.fixture(params=[webkit, firefox])
def open_page(request, site, tmp_path_factory):
    """Opens a new browser of each kind. Script errors and CSP violations fail the test."""
    pages = []
    with ExitStack() as browsers:

        def open_page(device):
            launch = request.param(device, tmp_path_factory.mktemp("browser"))
            pages.append(Page(browsers.enter_context(launch), site.url))
            return pages[-1]

        yield open_page
        for page in pages:
            assert not page.evaluate("sessionStorage.faults")


@pytest.fixture
def phone(open_page):
    """A phone, which has the answer pad."""
    return open_page(PHONE)


@pytest.fixture
def laptop(open_page):
    return open_page(LAPTOP)
