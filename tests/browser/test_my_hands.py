"""My hands in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser import audit
from tests.hands.keeping import TANYAO, save, write_note
from tests.web import Tab
from trainer.hands.models import SavedHand


def test_a_double_tap_on_a_verdict_saves_one_hand_and_stays(phone):
    phone.goto("/examples/1/")
    phone.get_by_role("button", name="No yaku").click()
    phone.get_by_role("button", name="Save this hand").dblclick()
    expect(phone.locator("[data-saved]")).to_be_visible()
    expect(phone.locator("[data-verdict]")).to_be_visible()
    assert SavedHand.objects.get().missed_at


@pytest.mark.audit
def test_the_pages_pass_the_audit(phone):
    faults, guest = audit.faults(phone, "/hands/"), Tab()
    hand = save(guest, missed=1)
    write_note(guest, hand, "w" * 300)
    save(guest, TANYAO)
    audit.take_over(phone, guest)
    pages = ["/hands/", "/hands/sheet/", "/hands/sheet/choose/"]
    pages += [hand + end for end in ("", "answer/", "vary/")]
    assert faults + [fault for address in pages for fault in audit.faults(phone, address)] == []
