import pytest

from scoring import RULE_SETS, ScoringError
from scoring.payments import settle
from scoring.points import base_points
from scoring.win import Situation
from tests.scoring.helpers import PRINTED_CELLS, TRAPS, scored


@pytest.mark.parametrize("trap", TRAPS, ids=lambda trap: trap["id"])
def test_a_hand_that_scorers_get_wrong(trap):
    try:
        result = scored(trap).to_dict()
    except ScoringError as refusal:
        result = {"error": refusal.code}
    assert result == trap["meta"]["expect"], trap["meta"]["why"]


def as_printed(cell):
    rules = RULE_SETS["tenhou"]
    points = base_points(int(cell["han"]), int(cell["fu"]), rules)
    how = {"tsumo": True} if cell["by"] == "tsumo" else {"discarder": "W"}
    seat = "E" if cell["winner"] == "dealer" else "S"
    situation = Situation.from_dict({"seat": seat, "round": "E", **how})
    amounts = sorted(set(settle(points.base, situation, rules).pays.values()))
    return points.limit or "/".join(map(str, amounts))


def test_the_formula_gives_the_printed_table():
    assert len(PRINTED_CELLS) == 176
    for cell in PRINTED_CELLS:
        if cell["payment"] != "impossible":
            assert as_printed(cell) == cell["payment"], cell
