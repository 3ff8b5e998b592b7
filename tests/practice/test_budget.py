"""One request has one budget for dealing."""

import html
import re
from random import Random

import pytest

from scoring import RULE_SETS
from tests import web
from tests.caches import forget_deals
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.dealer.budget import REQUEST_BUDGET, OverBudgetError, budget
from trainer.teaching.exam.papers import FORMATS, set_paper
from trainer.teaching.sources.drill import Drill, drill_keys

TENHOU = RULE_SETS["tenhou"]
TOO_LONG = "These questions take too long to make."


def test_a_sheet_of_rare_hands_is_refused_with_a_shorter_one_on_offer(client):
    address = "/worksheet/?ask=fu&han=4&tsumo=0&count=60&seed=1"
    refusal = client.get(address)
    assert (refusal.status_code, TOO_LONG in web.text(refusal)) == (400, True)
    shorter, count = re.search(r'href="([^"]*)">Make a sheet of (\d+)', refusal.text).groups()
    assert web.count_on_sheet(client.get(html.unescape(shorter))) == int(count)


def test_hands_at_the_edge_of_the_possible_are_refused(client):
    refusal = client.get("/worksheet/?rules=jpml&han=12&closed=0&fu=40&count=60&seed=1")
    assert (refusal.status_code, "fewer conditions" in web.text(refusal)) == (400, True)


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"mix": "table", "skill": ("pinfu", "row_110", "nuki_dora")},
        {"skill": ("best_reading", "tanyao"), "fu": 30, "closed": False},
        {"drill": "four_way"},
        {"unit": 4},
    ],
)
def test_the_work_counted_does_not_depend_on_what_is_cached(settings):
    def work():
        drill, rng = Drill(rules=TENHOU, **settings), Random(1)
        with budget() as counted:
            drill.check()
            return [drill.question(rng) for _ in range(5)], counted.spent

    forget_deals()
    assert work() == work()


def test_a_spent_budget_is_not_remembered_against_the_drill():
    drill = Drill(rules=TENHOU, han=3, fu=50)
    with budget() as nearly_spent:
        nearly_spent.charge(REQUEST_BUDGET - 1)
        with pytest.raises(OverBudgetError):
            drill.check()
    with budget():
        assert drill.question(Random(1)).score.fu == 50


def test_a_hopeless_search_leaves_most_of_the_budget():
    with budget() as counted, pytest.raises(ImpossibleOrderError, match="none_found"):
        Drill(rules=TENHOU, skill=("best_reading",), fu=30, closed=False).check()
    assert counted.spent < REQUEST_BUDGET / 2


def test_any_page_that_passes_the_budget_says_so(client, monkeypatch):
    monkeypatch.setattr("trainer.asking.refusing.budget", lambda: budget(1))
    refusal = web.submit(client, "/exam/", {"format": "mock", "rules": "tenhou", "key": "0" * 32})
    assert (refusal.status_code, TOO_LONG in web.text(refusal)) == (400, True)


@pytest.mark.parametrize("key", FORMATS)
def test_a_paper_needs_well_under_the_budget(key):
    with budget(REQUEST_BUDGET * 2 / 3):
        assert len(set_paper(key, TENHOU, Random(1))) == FORMATS[key].length


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["wrc-2025", "kyokai", "tenhou-3p"])
@pytest.mark.parametrize("drill", drill_keys())
def test_the_longest_ordinary_sheet_is_dealt(client, drill, rules):
    count = Drill(rules=RULE_SETS[rules], drill=drill).most_together or 60
    sheet = client.get("/worksheet/", {"drill": drill, "rules": rules, "count": count, "seed": 1})
    assert len(sheet.context["page"].questions) == count
