"""What the verdict says, what it leaves out, and where the step-by-step score opens."""

import re

import pytest
from django.utils.html import strip_tags

from tests import web
from tests.classes.working import THIRTY_FU
from tests.practice.pages import explained
from tests.scoring.helpers import TRAPS_BY_ID

pytestmark = pytest.mark.django_db


@pytest.fixture
def explain(client, account):
    web.log_in(client)
    return lambda trap, typed: explained(client, account, TRAPS_BY_ID[trap], typed)


def lit(page):
    explanation = page.context["page"].explanation
    return [tile.name for tile in explanation.lighting(page.context["page"].looks).lit]


def folded_steps(page):
    earlier = re.search(r'<details class="earlier">.*?</details>', page.text, re.S)
    headings = re.findall(r"<h3>(.*?)</h3>", earlier[0]) if earlier else []
    return [strip_tags(heading) for heading in headings]


@pytest.mark.parametrize(
    ("trap", "announced"),
    [
        ("trap-01", "400/700"),
        ("trap-02", "1,300"),
        ("trap-03", "1,300 all"),
        ("trap-63", "3,200/6,200"),
    ],
)
def test_the_verdict_gives_the_score_as_it_is_announced(explain, trap, announced):
    assert f"<b data-announced>{announced}</b>" in explain(trap, "han=1").text


def test_with_a_liable_seat_the_verdict_gives_each_payment(explain):
    shown = re.search("data-announced>(.*?)<", explain("trap-97", "han=13").text)[1]
    paid = TRAPS_BY_ID["trap-97"]["meta"]["expect"]["pays"].values()
    assert sorted(shown.split(" + ")) == sorted(f"{amount:,}" for amount in paid)


def test_a_right_answer_is_not_marked_box_by_box(client):
    assert "data-mark" not in web.answer(client).text


def test_a_seat_that_rightly_pays_nothing_is_left_out(explain):
    page = explain("trap-02", "han=1 fu=30 pay_W=1000")
    assert re.findall(r'data-mark="(\w+)"', page.text) == ["han", "fu", "pay_W"]
    assert "Fu Wrong: 30 40" in web.text(page)


def test_of_mistakes_in_two_steps_the_earlier_is_named_and_the_later_folded(explain):
    page = explain("trap-01", "han=4 fu=30")
    assert re.findall(r'data-slip="(\w+)"', page.text) == ["two_extra_han"]
    assert web.attribute(page, "data-other-slip") == "pinfu_tsumo_30"
    assert web.attribute(page, "data-unexplained") == "pay"


@pytest.mark.parametrize(
    ("typed", "folded"),
    [
        ("han=2 fu=20 pay_E=700 pay_W=400 pay_N=400", []),
        ("han=9 fu=30", []),
        ("han=2 fu=30", ["Yaku and han"]),
        ("han=2 fu=20", ["Yaku and han", "The hand in sets", "Fu"]),
    ],
)
def test_the_steps_open_at_the_first_that_went_wrong(explain, typed, folded):
    assert folded_steps(explain("trap-01", typed)) == folded


def test_the_tiles_of_the_likeliest_mistake_are_lit(client):
    assert lit(web.answer(client, typed=THIRTY_FU)) == ["8s"]
    assert lit(web.answer(client)) == []


def test_a_learner_can_have_the_steps_always_open(client):
    assert "data-steps>" in web.answer(client).text
    web.submit(client, "/accounts/", {"rules": "wrc-2025", "steps_open": "on"})
    assert "data-steps open>" in web.answer(client).text
