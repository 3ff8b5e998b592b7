"""The pages of the path, and those that change as a learner goes along it, pass the audit."""

import pytest

from tests import web
from tests.browser.audit import faults, take_over
from tests.path.walking import aim, walk
from trainer.rounds.models import Round

pytestmark = pytest.mark.audit


def test_the_pages_that_teach_pass_the_audit(phone):
    addresses = (
        *("/learn/steps/mangan-ron/", "/learn/steps/dora/", "/learn/steps/dora/round/"),
        *("/learn/units/1/check/", "/learn/lessons/", "/learn/card/"),
    )
    assert [fault for address in addresses for fault in faults(phone, address)] == []


def test_the_recaps_and_a_returning_learners_pages_pass_the_audit(phone, client):
    walk(client, "mangan-ron")
    recap = Round.objects.get().get_absolute_url()
    for is_right in (True, False):
        web.solve(client, client.get("/practice/"), is_right)
    aim(client, "exam", days=30)
    take_over(phone, client)
    found = []
    for address in (recap, "/practice/recap/", "/", "/learn/", "/exam/"):
        found += faults(phone, address)
        assert phone.url.endswith(address)
    assert found == []
