"""A step or a unit of the path is a drill like any other."""

import pytest
from django.urls import reverse

from tests import web
from trainer.teaching.path import STEPS

pytestmark = pytest.mark.django_db

QUERIES = [
    "step=tiles",
    "step=open-and-closed",
    "step=Mangan-Ron",
    "step=wait-fu",
    "unit=0",
    "unit=6",
]


@pytest.mark.parametrize("query", QUERIES)
def test_it_is_practised(client, query):
    for right in (True, False):
        page = web.solve(client, client.get(f"/practice/?{query}"), right)
        assert web.verdict(page) == ("right" if right else "wrong")


@pytest.mark.parametrize("query", QUERIES)
def test_it_is_printed_with_its_key(client, query):
    sheet = client.get(f"{reverse('worksheet')}?{query}&count=4", follow=True)
    assert web.count_on_sheet(sheet) == 4
    assert client.get(web.link_named(sheet, "Answer key")).status_code == 200


def test_the_given_han_are_stated_and_not_asked(client):
    page = client.get("/practice/?step=mangan-ron")
    assert "This hand has 5 han." in web.text(page)
    assert 'name="han"' not in page.text
    assert 'name="no_yaku"' not in page.text
    assert web.asked(page).needs == set(STEPS["mangan-ron"].teaches)


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("step=luck", "luck is not one of"),
        ("unit=99", "99 is not one of"),
        ("step=pinfu&unit=0", "does not use this setting"),
        ("step=pinfu&han=3", "does not use this setting"),
        ("step=liability&rules=kyokai", "These rules do not use"),
    ],
)
def test_a_refusal_names_its_cause(client, query, reason):
    assert reason in web.text(client.get(f"/practice/?{query}"))
