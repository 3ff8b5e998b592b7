"""The leagues' mocks, and papers built from sections."""

from random import Random

import pytest

from scoring import RULE_SETS
from tests import web
from tests.exams.sitting import build, hand_in, new_paper
from trainer.exams.models import Paper
from trainer.rounds.models import Round
from trainer.teaching.exam.papers import BUILT, FORMATS, MOCKS, Format, format_with
from trainer.teaching.exam.sections import SECTIONS, deal_section


def test_the_released_formats_are_as_they_were():
    keys = ("mock", "four_way", "waits", "last_hand", "cell")
    terms = [(FORMATS[key].length, FORMATS[key].marks, FORMATS[key].minutes) for key in keys]
    assert terms == [(39, 100, 50), (10, 40, 30), (6, 30, 20), (5, 20, 15), (40, 40, 5)]


@pytest.mark.parametrize("league", MOCKS)
def test_a_mock_can_be_finished_at_the_pace_of_its_sections(league):
    assert Format.built(MOCKS[league].sections).minutes == MOCKS[league].minutes == 50


def test_a_paper_with_a_mocks_earlier_sections_is_still_that_mock():
    earlier = {"true_false": 15, "told": 6, "wait_tiles": 12, "four_way": 10, "waits": 3}
    assert format_with(earlier) == format_with(MOCKS["saikouisen"].sections) == "saikouisen"
    assert format_with(earlier | {"waits": 2}) == BUILT


def test_every_section_is_in_some_mock():
    assert {kind for mock in MOCKS.values() for kind in mock.sections} == set(SECTIONS)


@pytest.mark.parametrize("kind", SECTIONS)
def test_a_section_has_its_stated_worth_wherever_it_is_dealt(kind):
    for rules in RULE_SETS.values():
        (question,) = deal_section(kind, 1, rules, Random(1))
        assert (question.kind, question.worth) == (kind, SECTIONS[kind].worth)


def test_the_longest_section_on_the_rules_repeats_nothing():
    most = SECTIONS["true_false"].most
    for rules in RULE_SETS.values():
        asked = deal_section("true_false", most, rules, Random(1))
        assert len({str(question.to_data()) for question in asked}) == most


@pytest.mark.parametrize("league", MOCKS)
def test_a_mock_says_what_it_is_and_has_full_marks_under_its_own_rules(client, league):
    said = web.text(client.get(f"/exam/mocks/{league}/"))
    for words in ("100 marks in 50 minutes", "not official", "leaves out"):
        assert words in said
    address = web.submit(client, new_paper(client, league, rules="wrc-2025")).url
    for stored in Round.objects.get().questions.all():
        assert stored.question.rules == RULE_SETS[league]
        typed = web.typed_for(stored.question)
        web.submit(client, address, {"number": stored.position + 1, **typed})
    assert "100 / 100" in web.text(hand_in(client, address))


def test_a_built_paper_takes_its_time_from_its_sections_and_a_double_click_makes_one(client):
    form = web.hidden(client.get("/exam/build/"))
    first, second = (build(client, form, cell=" ７", four_way=2, waits=0).url for _ in range(2))
    assert first == second == Paper.objects.get().get_absolute_url()
    assert "15 marks in 8 minutes" in web.text(client.get(first))
    assert build(client, form, cell=3).url != first
    assert "0 / 15" in web.text(hand_in(client, web.submit(client, first).url))


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ({"cell": 0}, "at least one question"),
        ({"cell": 41}, "less than or equal to 40"),
        ({"cell": -1}, "greater than or equal to 0"),
        ({"cell": "ten"}, "whole number"),
        ({kind: each.most for kind, each in SECTIONS.items()}, "The limit is 120"),
    ],
)
def test_a_paper_past_the_limits_is_refused_and_the_form_is_kept(client, counts, words):
    page = build(client, **counts)
    assert words in web.text(page)
    assert f'value="{counts["cell"]}"' in page.text
    assert not Paper.objects.exists()
