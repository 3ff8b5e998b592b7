"""The questions on counting tiles: their hands, their answers and their mistakes."""

from random import Random

import pytest

from scoring import RULE_SETS
from scoring.parsing.notation import parse_tiles, write_tiles
from scoring.tiles import in_order
from tests import web
from tests.scoring.shanten import discards_by_shanten, shanten, useful_by_shanten
from trainer.teaching.dealer.budget import OverBudgetError, budget
from trainer.teaching.exam.sections import deal_section, section_drill
from trainer.teaching.questions import KINDS
from trainer.teaching.slips import counting
from trainer.web.sentences import sentence

COUNTING = ("useful_tiles", "tile_count", "best_discard")
JPML = RULE_SETS["jpml"]
TWO_RUNS = "123m456p2378s115z"
MISTAKES = [
    ("useful_tiles", "112233m5578p11s5z", {"tiles": "5679p1s5z"}, None, ""),
    ("tile_count", "123m456p3478s115z", {"kinds": "4", "copies": "15"}, None, ""),
    (
        "tile_count",
        "123m456p23s1155z9s",
        {"kinds": "4", "copies": "16"},
        "own_tiles_counted",
        "15z",
    ),
    ("useful_tiles", "123m456p23s1155z9s", {"tiles": "14s"}, "triplet_overlooked", "15z"),
    ("useful_tiles", TWO_RUNS, {"tiles": "1469s1z"}, "only_pair_used", "1z"),
    ("useful_tiles", "123m456p2379s115z", {"tiles": "14s"}, "gap_overlooked", "8s"),
    ("useful_tiles", "123789m456p23s15z", {"tiles": "14s"}, "pair_overlooked", "15z"),
    ("useful_tiles", "112233m5578p11s5z", {"tiles": "569p1s"}, "seven_pairs_overlooked", "78p5z"),
    ("useful_tiles", "112233m5578p11s5z", {"tiles": "78p5z"}, "four_sets_overlooked", "569p1s"),
    (
        "useful_tiles",
        "159m19p19s123456z",
        {"tiles": "7z"},
        "orphan_pair_overlooked",
        "19m19p19s123456z",
    ),
    (
        "useful_tiles",
        "123m3456p3456s11z",
        {"tiles": "12345678s1z"},
        "split_overlooked",
        "12345678p",
    ),
    ("best_discard", "123m456p789s4556s1z", {"tiles": "1m"}, None, ""),
    ("best_discard", "123789m456p446s11z", {"tiles": "4s"}, None, ""),
    ("best_discard", "123789m456p445s11z", {"tiles": "5s"}, "own_tiles_counted", "4s1z"),
]


def asked(kind, hand):
    return KINDS[kind](in_order(parse_tiles(hand)), JPML)


def is_right(question, **typed):
    return question.mark(question.read(typed)).right


@pytest.mark.parametrize("rules", ["jpml", "tenhou", "tenhou-3p"])
def test_dealt_hands_have_the_answers_of_another_engine(rules):
    rules = RULE_SETS[rules]
    useful, discards = (deal_section(kind, 25, rules, Random(1)) for kind in COUNTING[::2])
    for question in useful:
        assert shanten(question.hand) == 1
        left = useful_by_shanten(question.hand, rules.tile_set)
        assert is_right(question, tiles=write_tiles(left))
        counted = KINDS["tile_count"](question.hand, rules)
        assert is_right(counted, kinds=str(len(left)), copies=str(sum(left.values())))
    for question in discards:
        assert shanten(question.hand) == 0
        waits = discards_by_shanten(question.hand, rules.tile_set)
        copies = {kind: sum(left.values()) for kind, left in waits.items()}
        (best,) = (kind for kind in copies if copies[kind] == max(copies.values()))
        assert is_right(question, tiles=best.name)
    for question in useful + discards:
        assert rules.tile_set.faces.issuperset(question.hand)
        assert all(question.hand.count(five) < 4 for five in rules.reds)


@pytest.mark.parametrize("kind", COUNTING)
def test_dealing_is_charged_to_the_budget(kind):
    with budget():
        deal_section(kind, 10, JPML, Random(1))
    with budget(100), pytest.raises(OverBudgetError):
        KINDS[kind].deal(section_drill(kind, JPML), Random(1))


def test_answers_are_read_as_people_type_them():
    assert is_right(asked("useful_tiles", TWO_RUNS), tiles="9s 6s 4s 1s 1S")
    assert is_right(asked("useful_tiles", "123m456p3478s115z"), tiles="2069s")
    assert is_right(asked("tile_count", TWO_RUNS), kinds="４種", copies="十六牌")
    assert is_right(asked("tile_count", TWO_RUNS), kinds="4 kinds", copies=" 16枚 ")


@pytest.mark.parametrize(("text", "reason"), [("45s", "one_discard"), ("1p", "not_in_hand")])
def test_what_is_no_discard_is_asked_again(text, reason):
    assert asked("best_discard", "123789m456p445s11z").faults({"tiles": text}) == {"tiles": reason}


def test_both_numbers_are_asked_for():
    assert asked("tile_count", TWO_RUNS).faults({"kinds": "4"}) == {"copies": "number_missing"}


@pytest.mark.parametrize(("kind", "hand", "typed", "slip", "tiles"), MISTAKES)
def test_a_mistake_is_named_with_its_tiles(kind, hand, typed, slip, tiles):
    question = asked(kind, hand)
    findings = question.diagnose(question.read(typed)).findings
    named = [(found.slip, found.skill, write_tiles(found.blocks[0])) for found in findings]
    assert named[:1] == ([(slip, kind, tiles)] if slip else [])
    for found in findings:
        assert "<svg" in sentence(found, JPML)
        assert set(question.tiles_of(found)) <= set(question.hand)


def test_every_slip_is_in_the_table():
    assert {row[3] for row in MISTAKES} - {None} == {slip.key for slip, _ in counting.RULES}


@pytest.mark.django_db
@pytest.mark.parametrize(("kind", "hand", "typed", "slip", "_tiles"), MISTAKES[2:4] + MISTAKES[-1:])
def test_the_page_holds_the_hand_and_names_the_mistake(
    client, monkeypatch, kind, hand, typed, slip, _tiles
):
    question = asked(kind, hand)
    monkeypatch.setattr(KINDS[kind], "deal", lambda *_: question)
    page = client.get(f"/practice/?drill={kind}", follow=True)
    assert f'data-tiles="{write_tiles(question.hand)}"' in page.text
    verdict = web.reply(client, page, typed, follow=True).text
    assert f'data-slip="{slip}"' in verdict
    assert "spotlit" in verdict
