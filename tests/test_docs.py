"""The examples and tables in the docs are true."""

import doctest
import json
import re
from argparse import ArgumentParser
from pathlib import Path

import pytest

from scoring import RULE_SETS
from scoring.rules import COMMON_SWITCHES, DRAGONS_AND_WINDS, LIABLE_YAKUMAN, SWITCHES
from scoring.yaku import DORA_KEYS, ORDINARY_KEYS, YAKUMAN_KEYS
from trainer.management.batch import HANDS
from trainer.management.commands import deal
from trainer.teaching.slips import SLIPS

DOCS = Path(__file__).parent.parent / "docs"
README = DOCS.parent / "README.md"
PAGES = [README, *sorted(DOCS.glob("*.md"))]
MOST_WORDS = 20_000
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


def prose(page):
    """The text of a page without its blocks of code."""
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def anchors(page):
    """The anchors that GitHub gives a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    """The relative links of a page, each as a file and an anchor, which may be empty."""
    for address in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page)):
        name, _, anchor = address.partition("#")
        yield (page.parent / name).resolve() if name else page.resolve(), anchor


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(path)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_index_names_every_page():
    index = README.read_text("utf-8").partition("\n## Manual\n")[2]
    assert [page.name for page in PAGES[1:] if f"](docs/{page.name})" not in index] == []


def test_the_manual_is_short_enough_to_read():
    assert sum(len(page.read_text("utf-8").split()) for page in PAGES) <= MOST_WORDS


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


def test_every_slip_is_listed():
    section = prose(DOCS / "coaching.md").partition("\n## Slips\n")[2].partition("\n### ")[0]
    assert set(re.findall(r"`(\w+)`", section)) == set(SLIPS)


def test_every_option_of_deal_is_listed():
    parser = ArgumentParser(add_help=False)
    deal.Command().add_arguments(parser)
    options = set(re.findall(r"\[(--[\w-]+)", parser.format_usage()))
    assert set(re.findall(r"`(--(?!no-)[\w-]+)", ENGINE)) == options
