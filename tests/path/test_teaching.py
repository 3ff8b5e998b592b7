"""A step's teaching is a list of ideas and a worked hand, true wherever it is read."""

import re

import pytest

from scoring import RULE_SETS
from tests import web
from trainer.asking.teaching import Teaching
from trainer.teaching.path import STEPS, steps_under

WRC = RULE_SETS["wrc-2025"]
RELIES_ON_AN_ORDER = re.compile(
    r"(?i)\bunit \d|for now|have learn|will learn|you know|already know"
)


@pytest.mark.parametrize("name", ["wrc-2025", "tenhou", "tenhou-3p"])
def test_every_part_is_whole_markup_and_relies_on_no_order(name):
    for step in steps_under(RULE_SETS[name]):
        taught = Teaching(step, RULE_SETS[name])
        assert taught.ideas, step.key
        assert taught.worked.moves, step.key
        for part in (*taught.ideas, taught.worked.hand, *taught.worked.moves):
            for tag in ("p", "div", "ul", "ol", "section"):
                assert len(re.findall(f"<{tag}[ >]", part)) == part.count(f"</{tag}>"), step.key
            assert not RELIES_ON_AN_ORDER.search(part.striptags()), step.key


def test_an_idea_that_the_rules_leave_out_is_no_part():
    with_reds = Teaching(STEPS["dora"], RULE_SETS["tenhou"]).ideas
    assert "red fives" in with_reds[-1]
    assert Teaching(STEPS["dora"], WRC).ideas == with_reds[:-1]


@pytest.mark.django_db
def test_a_steps_page_has_one_link_onward_and_it_leads_to_the_questions(client):
    page = client.get("/learn/steps/honba/")
    assert page.text.count("data-continue") == 1
    assert web.link(page) == "/learn/steps/honba/round/"


@pytest.mark.django_db
@pytest.mark.parametrize(("language", "is_taught"), [("ja", True), ("en", False)])
def test_announcing_teaches_the_spoken_forms_in_japanese(client, language, is_taught):
    said = web.text(client.get("/learn/steps/announcing/", headers={"Accept-Language": language}))
    for form in ("3,900 ザンク", "5,200 ゴンニ", "500/1,000 ゴットー"):
        assert (form in said) == is_taught
