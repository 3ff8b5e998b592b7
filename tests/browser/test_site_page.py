"""The owner's pages in a real browser."""

import pytest
from playwright.sync_api import expect

from tests import web
from tests.browser.audit import faults
from tests.browser.driving import fill, log_in, press
from tests.classes.cast import person
from trainer.accounts.models import Gate
from trainer.hosting.chores import do_chores
from trainer.owner.claiming import claim_path


def test_the_link_makes_an_owner_who_closes_sign_up(phone):
    phone.goto(claim_path())
    phone.get_by_role("link", name="Sign up").click()
    fill(phone, {"username": "aki", "password1": web.PASSWORD, "password2": web.PASSWORD})
    press(phone, "Sign up")
    press(phone, "Make me the owner")
    press(phone, "Close sign-up")
    expect(phone.get_by_role("button", name="Open sign-up")).to_be_in_viewport()
    assert not Gate.SIGN_UP.is_open()


@pytest.mark.audit
def test_the_pages_of_the_owner_pass_the_audit(phone, settings, tmp_path, monkeypatch):
    settings.DATA_DIR, settings.BACKUP_DIR = tmp_path, tmp_path / "backups"
    monkeypatch.setattr("trainer.hosting.chores.purge", lambda: 1 / 0)
    do_chores()
    (tmp_path / "before-upgrade-20200101-000000.sqlite3").touch()
    for gate in Gate:
        gate.set_open(False)
    owner, path = person("owner"), claim_path()
    web.answer(owner, "/practice/")
    found = (
        faults(phone, path) + faults(phone, "/site/claim/0/") + faults(phone, "/accounts/signup/")
    )
    log_in(phone, owner)
    found += faults(phone, "/classes/new/") + faults(phone, path)
    press(phone, "Make me the owner")
    found += faults(phone, "/site/") + faults(phone, "/site/calibration/")
    assert found == []
