"""The examples and tables in the docs are true."""

import doctest
import json
import re
from pathlib import Path

from scoring import RULE_SETS
from scoring.rules import COMMON_SWITCHES, DRAGONS_AND_WINDS, LIABLE_YAKUMAN, SWITCHES
from scoring.yaku import DORA_KEYS, ORDINARY_KEYS, YAKUMAN_KEYS
from trainer.management.batch import HANDS

DOCS = Path(__file__).parent.parent / "docs"
ENGINE = (DOCS / "engine.md").read_text("utf-8")
RULES = (DOCS / "rules.md").read_text("utf-8")
WORDS = {
    True: "yes",
    False: "no",
    (): "none",
    DRAGONS_AND_WINDS: "not suukantsu",
    LIABLE_YAKUMAN: "all three",
}


def table(heading):
    """The rows of a section of the rules page, each a list of cells."""
    section = RULES.split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = [line for line in section.splitlines() if line.startswith("| ")]
    return [[cell.strip(" `") for cell in row.split("|")[1:-1]] for row in rows]


def test_the_python_examples_run():
    outcome = doctest.testfile(str(DOCS / "engine.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed


def test_the_example_record_gives_the_example_result():
    record, result = re.findall(r"```json\n(.*)\n```", ENGINE)[:2]
    assert HANDS.result_of(record) == json.loads(result)


def test_the_table_of_rule_sets_is_what_the_engine_uses():
    def cell(rules, switch):
        value = getattr(rules, switch)
        return WORDS.get(value, str(value)) + (" ?" if switch in rules.unconfirmed else "")

    four = {key: rules for key, rules in RULE_SETS.items() if not rules.is_three_player}
    rows = [[name, *(cell(rules, name) for rules in four.values())] for name in COMMON_SWITCHES]
    assert table("Rule sets") == [["Switch", *four], *rows]


def test_a_three_player_rule_set_has_the_switches_of_its_four_player_one():
    for key in ("tenhou", "mahjong-soul"):
        expected = RULE_SETS[key].switches | {"tsumo_loss": True, "honba_value": 200}
        assert RULE_SETS[f"{key}-3p"].switches == expected


def test_every_switch_and_yaku_is_listed():
    assert [row[0] for row in table("House rules")[1:]] == list(SWITCHES)
    assert {*ORDINARY_KEYS, *YAKUMAN_KEYS, *DORA_KEYS} <= set(re.findall(r"`(\w+)`", RULES))
