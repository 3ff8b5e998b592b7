"""The privacy pages in a real browser."""

import pytest
from playwright.sync_api import expect

from tests import web
from tests.browser import audit
from trainer.rounds.models import Attempt


def test_a_downloaded_file_loads_once_despite_a_double_tap(phone):
    web.answer(guest := web.Tab())
    audit.take_over(phone, guest)
    phone.goto("/privacy/")
    with phone.expect_download() as saved:
        phone.get_by_role("link", name="Download all my data").click()
    path = saved.value.path()
    phone.context.clear_cookies()
    phone.goto("/privacy/load/")
    phone.get_by_label("Your file").set_input_files(path)
    phone.get_by_role("button", name="Load the file").dblclick()
    expect(phone.locator("[data-forecast]")).to_be_visible()
    assert Attempt.objects.count() == 2


def test_a_bar_stands_in_for_the_button_while_a_file_loads(phone):
    phone.goto("/privacy/load/")
    bar, button = (
        phone.get_by_role("progressbar"),
        phone.get_by_role("button", name="Load the file"),
    )
    expect(bar).to_be_hidden()
    # An empty reply leaves the browser on the form, as one that is still to come does.
    phone.context.route("**/privacy/load/", lambda route: route.fulfill(status=204))
    phone.get_by_label("Your file").set_input_files(__file__)
    button.click()
    expect(bar).to_be_visible()
    expect(button).to_be_hidden()
    assert audit.violations(phone) == []


@pytest.mark.audit
def test_the_pages_pass_the_audit(phone):
    faults = audit.faults(phone, "/privacy/") + audit.faults(phone, "/privacy/load/")
    web.answer(guest := web.Tab())
    audit.take_over(phone, guest)
    assert faults + audit.faults(phone, "/privacy/") == []
