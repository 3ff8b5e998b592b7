import json
from dataclasses import replace
from random import Random

import pytest

from scoring import RULE_SETS
from scoring.tiles import Wind
from tests.teaching.hands import marks, question
from trainer.teaching.cells import Cell
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.questions.cell import CellQuestion, ReverseQuestion
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.questions.settlement import SettlementQuestion
from trainer.teaching.skills import SKILLS
from trainer.teaching.sources.drill import Drill, drill_keys, settings_of
from trainer.teaching.storing import storage
from trainer.words.drills import drill_title

TENHOU, WRC = RULE_SETS["tenhou"], RULE_SETS["wrc-2025"]


def dealt(count, rules=TENHOU, **settings):
    rng = Random(1)
    return [Drill(rules=rules, **settings).question(rng) for _ in range(count)]


@pytest.mark.parametrize("drill", drill_keys())
@pytest.mark.parametrize("rules", ["tenhou", "jpml"])
def test_every_kind_of_question_survives_storage(drill, rules):
    for asked in dealt(30, RULE_SETS[rules], drill=drill):
        stored = json.loads(json.dumps(storage.dump(asked)))
        assert storage.load(asked.kind, stored) == asked


@pytest.mark.parametrize(
    ("cell", "call", "right"),
    [
        (Cell(2, 20, False, True), "700/400", True),
        (Cell(2, 20, False, True), "1500", False),
        (Cell(2, 40, True, True), "1300オール", True),
        (Cell(2, 40, True, True), "1300", True),
        (Cell(2, 40, True, True), "3900", False),
        (Cell(1, 40, False, False), "1300 all", False),
        (Cell(6, 30, True, False), "18,000", True),
    ],
)
def test_a_call_is_marked_as_at_the_table(cell, call, right):
    assert marks(CellQuestion(cell, TENHOU), call=call).right is right


@pytest.mark.parametrize(
    ("han", "fu", "right"), [(2, 40, True), (1, 80, True), (3, 20, False), (2, 30, False)]
)
def test_the_reverse_takes_any_han_and_fu_that_a_hand_can_have(han, fu, right):
    assert marks(ReverseQuestion(Cell(2, 40, False, False), TENHOU), han=han, fu=fu).right is right


def test_the_tables_ranges():
    assert max(asked.cell.fu for asked in dealt(300, drill="table")) == 70
    assert max(asked.cell.fu for asked in dealt(300, drill="table", range="110")) == 110
    limits = dealt(300, RULE_SETS["kyokai"], drill="table", range="limits")
    assert {asked.cell.han for asked in limits} == set(range(5, 13))  # its 13 han is unconfirmed


def test_an_impossible_cell_is_refused_with_its_reason():
    with pytest.raises(ImpossibleOrderError, match="fu_20_ron"):
        dealt(1, drill="table", fu=20, tsumo=False)


@pytest.mark.parametrize(
    ("drill", "values"), [("set", {0, 2, 4, 8, 16, 32}), ("pair", {0, 2, 4}), ("wait", {0, 2})]
)
def test_single_items_cover_every_value(drill, values):
    assert {asked.item.fu for asked in dealt(200, drill=drill)} == values


def test_example_3_breaks_the_shortcut():
    win = question("123m22456p35s555z", "4s", tsumo=True, seat="E").win
    asked = HandQuestion(win, WRC, ("shortcut",))
    assert marks(asked, is_closed_ron="no", is_pinfu="no", is_exception="yes").right


def test_the_shortcut_drill_deals_plenty_of_exceptions():
    exceptions = [asked.boxes[2].expected == "yes" for asked in dealt(100, drill="shortcut")]
    assert 20 < sum(exceptions) < 60


def test_naming_the_yaku_and_counting_dora():
    win = question("234067m34588p67s", "5s", flags=["riichi"], dora=["7p"]).win
    asked = HandQuestion(win, TENHOU, ("yaku", "dora", "han"))
    assert marks(asked, yaku="tanyao,riichi,pinfu", dora=3, han=6).right
    assert not marks(asked, yaku="tanyao,riichi", dora=3, han=6).right


def test_a_settlement_hands_over_the_deposits():
    win = question("123456m22345p67s", "8s", tsumo=True, honba=2, deposits=1).win
    asked = SettlementQuestion(win, WRC, scores=(25000, 25000, 24000, 25000))
    assert marks(asked, score_E=24100, score_S=28100, score_W=23400, score_N=24400).right


def test_dealt_settlements_balance_and_include_liability():
    settlements = dealt(100, drill="settlement")
    assert {sum(box.expected for box in asked.boxes) for asked in settlements} == {100_000}
    assert any(asked.win.liable for asked in settlements)


SETTINGS = {
    "drill": drill_keys(),
    "ask": [("fu",), ("han", "pay")],
    "mix": ["real", "table"],
    "skill": [*((key,) for key in SKILLS), ("honba", "dora", "pinfu"), ("honba", "dora", "haku")],
    "like": [1, 2, 3],
    "han": [1, 2, 4, 6],
    "fu": [20, 25, 30, 40, 70],
    "range": ["110", "limits"],
    "book": [True],
    "hard": [True],
    **dict.fromkeys(("dealer", "tsumo", "closed", "honba", "deposits"), (False, True)),
}


A_CHOICE = {
    **{"ask": ("han",), "mix": "table", "skill": ("tanyao",), "like": 3, "han": 2, "fu": 40},
    **{"range": "limits", "dealer": True, "tsumo": True, "closed": False},
    **{"honba": True, "deposits": False, "hard": True},
}


@pytest.mark.parametrize("key", drill_keys())
def test_a_drill_follows_the_settings_that_it_names(key):
    plain = dealt(4, drill=key)
    for name in A_CHOICE.keys() & set(settings_of(key)):
        assert dealt(4, drill=key, **{name: A_CHOICE[name]}) != plain, name
    assert ("book" in settings_of(key)) == bool(plain[0].table_situation)


def test_an_accepted_drill_always_deals():
    rng, accepted = Random(1), 0
    for _ in range(40):
        settings = {name: rng.choice(SETTINGS[name]) for name in rng.sample(list(SETTINGS), 4)}
        drill = Drill(rules=rng.choice((WRC, TENHOU)), **settings).without_unused()
        try:
            drill.check()
        except ImpossibleOrderError:
            continue
        accepted += 1
        assert all(drill.question(Random(seed)).boxes for seed in range(1, 5))
    assert 20 < accepted < 40


def test_an_accepted_drill_deals_even_when_the_tries_run_out(monkeypatch):
    drill = Drill(rules=WRC, han=3, fu=40)
    drill.check()
    monkeypatch.setattr("trainer.teaching.dealer.MOST_TRIES", 0)
    score = drill.question(Random(1)).score
    assert (score.han, score.fu) == (3, 40)


def test_hands_that_seldom_suit_the_question_are_built_to_order():
    hands = dealt(6, WRC, ask=("fu",), han=4, tsumo=False)
    assert {asked.score.fu for asked in hands} == {25}
    assert len({asked.win for asked in hands}) == 6


def test_no_two_drills_of_a_rule_set_share_a_title():
    drills = {Drill(rules=WRC), Drill(rules=WRC.changed({"kiriage": False}))}
    drills |= {Drill(rules=WRC, drill="table"), Drill(rules=WRC, drill="table", han=2)}
    drills |= {
        replace(drill, **{name: value})
        for drill in drills
        for name, values in SETTINGS.items()
        for value in values
    }
    titled = {}
    for drill in drills:
        assert titled.setdefault(drill_title(drill), drill) == drill


def test_the_reverse_asks_limits_when_told_to_and_takes_any_han_that_pay_them():
    assert min(asked.cell.han for asked in dealt(50, drill="reverse", range="limits")) == 5
    haneman, mangan = (ReverseQuestion(Cell(han, 30, False, False), TENHOU) for han in (6, 5))
    assert [han for han in range(1, 14) if marks(haneman, han=han).right] == [6, 7]
    assert marks(mangan, han=4, fu=40).right
    assert not marks(mangan, han=4, fu=30).right


@pytest.mark.parametrize(("rules", "first_dealer"), [(WRC, None), (TENHOU, "S")])
def test_dealt_last_hands_break_ties_as_their_rules_do(rules, first_dealer):
    asked = dealt(8, rules, drill="last_hand")
    assert {each.standings.first_dealer for each in asked} == {first_dealer}
    other = replace(asked[0], standings=replace(asked[0].standings, first_dealer=Wind.WEST))
    assert storage.load(other.kind, storage.dump(other)) == other
