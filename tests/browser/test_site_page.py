"""The owner's pages in a real browser."""

import pytest
from playwright.sync_api import expect

from tests import web
from tests.browser.audit import faults
from tests.browser.driving import fill, log_in, press
from tests.classes.cast import class_of, person
from trainer.accounts.models import Gate
from trainer.hosting.chores import do_chores
from trainer.owner.claiming import claim_path
from trainer.web import network
from trainer.web.network import Listener, ShareSwitch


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


def test_the_projector_follows_the_address(phone, teacher, classroom, monkeypatch):
    monkeypatch.setattr(Listener, "addresses", [])
    log_in(phone, teacher)
    phone.goto(f"/classes/{classroom.id}/invite/")
    expect(phone.locator("[data-only-here]")).to_be_visible()
    for site in ("http://192.0.2.7:8000", "http://192.0.2.8:8000"):
        monkeypatch.setattr(Listener, "addresses", [site])
        expect(phone.get_by_text(f"{site}/join/")).to_be_visible(timeout=15_000)


def test_share_copies_the_address_that_others_can_open(open_page, monkeypatch):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    monkeypatch.setattr(Listener, "addresses", ["http://192.0.2.7:8000"])
    page.goto("/table/?rules=tenhou")
    page.click("[data-share]")
    expect(page.locator("[data-share]")).to_have_text("Link copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == "http://192.0.2.7:8000/table/?rules=tenhou"


@pytest.mark.audit
def test_the_pages_of_sharing_pass_the_audit(phone, monkeypatch):
    switch, owner = ShareSwitch(), person("owner")
    monkeypatch.setattr(network, "listener", Listener(switch=switch))
    monkeypatch.setattr(Listener, "addresses", [])
    owner.user.is_superuser = True
    owner.user.save()
    found = faults(phone, "/address/")
    log_in(phone, owner)
    for path in ("/site/", "/site/share/", f"/classes/{class_of(owner).id}/invite/"):
        found += faults(phone, path)
    switch.is_wanted = switch.is_open = True
    monkeypatch.setattr(Listener, "addresses", ["http://192.0.2.7:8000"])
    assert found + faults(phone, "/site/") == []
