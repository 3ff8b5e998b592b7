"""With three players, all that is shown can exist, and all that is said is true."""

import re
from random import Random

import pytest

from scoring import RULE_SETS
from scoring.legality import check
from tests import web
from tests.path.parts import markup_of, words
from tests.teaching.hands import question
from tests.teaching.wrong_scorers import with_slip
from trainer.teaching.path import steps_under
from trainer.teaching.sources.drill import Drill, drill_keys

TENHOU = RULE_SETS["tenhou-3p"]
HOUSE = TENHOU.changed({"tsumo_loss": False, "honba_value": 1000})
ABSENT = re.compile(r'#t[02-8]m"')
PINFU = ("99m345789p12367s", "8s")


@pytest.mark.parametrize("rules", [TENHOU, HOUSE], ids=["preset", "house"])
def test_no_step_shows_an_absent_tile(rules):
    for step in steps_under(rules):
        for part in ("teaching", "worked"):
            assert not ABSENT.search(markup_of(step.key, part, rules)), step.key


@pytest.mark.parametrize(
    ("key", "macro", "rules", "said"),
    [
        ("mangan-tsumo", "teaching", TENHOU, "a tsumo brings less than a ron"),
        ("mangan-tsumo", "teaching", HOUSE, "written 3,000/5,000"),
        ("mangan-tsumo", "worked", TENHOU, "has 5 han"),
        ("mangan-ron", "worked", TENHOU, "West pays 8,000"),
        ("higher-limits", "worked", TENHOU, "to get 3,000/6,000"),
        ("honba", "teaching", TENHOU, "1 honba 8,200 2,100/4,100"),
        ("honba", "teaching", HOUSE, "adds 1,000 on a ron, or 500 from each"),
        ("guess-fails", "worked", TENHOU, "2 han 50 fu → 3,200"),
        ("kiriage", "worked", TENHOU, "4 han 30 fu → 7,700"),
        ("high-fu", "worked", TENHOU, "= 64 → 70 fu"),
    ],
)
def test_a_step_gives_the_amounts_of_three_players(key, macro, rules, said):
    assert said in words(key, macro, rules)


@pytest.mark.parametrize("drill", drill_keys())
def test_every_drill_is_dealt_and_marked(client, drill):
    page = client.get("/practice/", {"drill": drill, "rules": "tenhou-3p"}, follow=True)
    assert web.asked(page).rules == TENHOU
    assert not ABSENT.search(page.text)
    assert web.verdict(web.solve(client, page)) == "right"


def test_no_drill_deals_a_chi_or_offers_sanshoku():
    def dealt(drill, count):
        return [Drill(rules=TENHOU, drill=drill).question(Random(seed)) for seed in range(count)]

    assert "chi" not in {asked.group.meld for asked in dealt("set", 60)}
    assert not any("sanshoku" in asked.box("yaku").options for asked in dealt("yaku", 30))
    for asked in dealt("waits", 20):
        check(asked.winning_tiles[0].tsumo.win, TENHOU)


@pytest.mark.parametrize(
    ("slip", "fields"),
    [
        ("missing_seat", {"tsumo": True}),
        ("honba_300", {"honba": 2}),
        ("nuki_missed", {"nuki": 2}),
        ("nuki_missed", {"nuki": 1, "dora": ["3z"]}),
        ("indicator_1m", {"dora": ["1m"]}),
    ],
)
def test_a_four_player_habit_is_named_first(slip, fields):
    asked = question(*PINFU, rules="tenhou-3p", **fields)
    answer = with_slip(asked.score, slip, Random(0))
    answer |= {f"pay_{seat}": owed for seat, owed in answer.pop("pays").items()}
    typed = {name: str(value) for name, value in answer.items()}
    assert asked.diagnose(asked.read(typed)).findings[0].slip == slip


def test_a_score_announced_with_its_honba_is_read_by_these_rules():
    asked = Drill(rules=TENHOU, drill="table").question(Random(0))
    assert asked.read({"call": "3900-4100"}) == asked.read({"call": "3900+200"}) == {"call": [4100]}


@pytest.mark.parametrize("address", ["/table/", "/learn/card/"])
def test_the_table_and_the_card_follow_the_rules(client, address):
    page = client.get(address, {"rules": "tenhou-3p"})
    assert "adds 200 on a ron" in web.text(page)
    assert "nobody pays North's share" in web.text(page)
    assert not ABSENT.search(page.text)


def test_the_lesson_is_practised_with_three_players_whatever_the_learners_rules(client):
    lesson = client.get("/learn/three-players/")
    assert "Set aside" in web.text(lesson)
    page = client.get(web.link_named(lesson, "Practise"), follow=True)
    assert web.record(page)["rules"] == "tenhou-3p"
    assert web.verdict(web.solve(client, page)) == "right"
