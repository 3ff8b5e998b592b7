from random import Random

import pytest

from scoring import RULE_SETS
from tests import web
from trainer.reference.results import result_of
from trainer.reference.score_table import ScoreTable
from trainer.reference.views.table import _deal


def test_the_table_follows_the_rules_and_explains_its_gaps(client):
    tenhou, wrc = (web.text(client.get(f"/table/?rules={key}")) for key in ("tenhou", "wrc-2025"))
    assert "3,900 1,000/2,000 7,700 2,000/3,900" in tenhou
    assert "3,900 1,000/2,000 8,000* 2,000/4,000" in wrc
    assert "double-wind" in wrc
    assert "double-wind" not in tenhou


@pytest.mark.parametrize("key", ["tenhou", "jpml"])
def test_every_amount_has_an_example_that_pays_it(key):
    rules, rng = RULE_SETS[key], Random(1)
    table = ScoreTable(rules)
    cells = [cell for _, rows in table.sides() for _, row in rows for cell in row]
    cells += [cell for row in table.limits() for cell in row.cells]
    for figure in (figure for cell in cells for figure in cell if not figure.note):
        assert result_of(_deal(figure.target, rules, rng).win, rules).call == figure.call


def test_an_example_leads_to_its_drill(client):
    response = client.get("/table/example/?han=3&fu=30&dealer=1&tsumo=0&rules=tenhou")
    assert "3 han 30 fu · 5,800" in web.text(response)
    assert "/practice/?han=3&amp;fu=30&amp;dealer=1&amp;tsumo=0&amp;rules=tenhou" in response.text


@pytest.mark.parametrize(
    ("query", "reason"),
    [("han=2&fu=20", "Only pinfu"), ("han=x", "no such cell"), ("han=5&rules=x", "no rule set")],
)
def test_an_impossible_example_is_refused(client, query, reason):
    assert reason in web.text(client.get(f"/table/example/?{query}"))
