"""The path asks only what it has taught, by the engine's account of each hand."""

from itertools import combinations, product
from random import Random

import pytest

from scoring import RULE_SETS, Win
from scoring.engine import appraise
from scoring.rules import COMMON_SWITCHES
from tests.teaching.recording import assessed
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.path import STEPS, UNITS, steps_under
from trainer.teaching.questions.choice import ChoiceQuestion
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.skills import ALL_SKILLS, SKILLS, skills_of, skills_under
from trainer.teaching.storing import storage

TENHOU, WRC = RULE_SETS["tenhou"], RULE_SETS["wrc-2025"]
GUESS = {"closed_ron", "open_ron", "tsumo_fu", "open_30", "pinfu_tsumo"}
BARE = dict.fromkeys(("ippatsu", "ura_dora", "kan_dora", "open_tanyao", "red_fives"), False)
HOUSE_RULES = [
    TENHOU.changed(BARE),
    WRC.changed({"liability": ["suukantsu"]}),
    *(
        TENHOU.changed({name: value})
        for name, values in COMMON_SWITCHES.items()
        for value in values
        if value != getattr(TENHOU, name)
    ),
]


def taught_by(key):
    keys = list(STEPS)
    return {skill for each in keys[: keys.index(key) + 1] for skill in STEPS[each].teaches}


def engine_needs(question):
    if not isinstance(question, HandQuestion):
        return set(question.skills)
    score = question.score
    parts = {box.part for box in question.boxes}
    parts = ({"han", "fu", "pay"} if "pay" in parts else parts | {"han"}) - set(question.givens)
    skills = {key for key in skills_of(score) if SKILLS[key].part in parts}
    closed_ron = score.best.reading.is_closed and not score.win.tsumo
    guess = (30 if closed_ron else 20) if "pinfu" in score.yaku else (40 if closed_ron else 30)
    if question.asks_only_items:
        return {key for key in skills if SKILLS[key].part == "han"} | set(question.skills)
    if guess == score.fu and "fu_items" not in question.asks:
        return {key for key in skills if SKILLS[key].part != "fu" or key in GUESS}
    return skills


def sights(win, rules):
    """The skills behind what is on the table, whether or not it changes the answer."""
    seen = {
        "honba": win.honba,
        "deposits": win.deposits,
        "ura_dora": win.ura,
        "open_kan": len(win.dora) > 1 or any(len(meld.tiles) == 4 for meld in win.melds),
        "aka_dora": any(tile.is_red for tile in (*win.tiles, *win.dora)),
        "liability": win.liable,
        "no_yaku": not appraise(win, rules).pays,
    }
    return {key for key, shown in seen.items() if shown} | (win.flags - {"riichi"})


def assert_within(question, taught):
    assert engine_needs(question) <= taught, question
    assert question.needs <= taught, question
    if win := getattr(question, "win", None):
        assert sights(win, question.rules) <= taught, question
    assert question.boxes
    assert storage.load(question.kind, storage.dump(question)) == question
    right = {box.name: box.expected for box in question.boxes}
    assert question.mark(right if question.has_yaku else {"no_yaku": True}).right
    for box in question.boxes:
        if box.name == "yaku":
            assert set(box.expected) <= set(box.options) <= taught


def walk(rules, rng):
    for step in steps_under(rules):
        for position in range(step.length):
            assert_within(step.question(position, rules, rng), taught_by(step.key))
        for aim, form in product(dict.fromkeys(step.aims_under(rules)), step.rungs):
            assert_within(step.question_for(aim, form, rules, rng), taught_by(step.key))
    for unit in UNITS.values():
        for position in range(unit.check_length):
            assert_within(unit.check_question(position, rules, rng), taught_by(unit.steps[-1].key))


def test_no_question_needs_what_has_not_been_taught():
    walk(TENHOU, Random(1))


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [*RULE_SETS.values(), *HOUSE_RULES], ids=lambda r: str(r.to_value())
)
def test_nor_under_any_rules(rules):
    for seed in range(1 if rules.changes else 3):
        walk(rules, Random(f"{rules.to_value()} {seed}"))


def test_every_skill_is_taught_once():
    taught = sorted(skill for step in STEPS.values() for skill in step.teaches)
    assert taught == sorted(key for key, skill in ALL_SKILLS.items() if skill.topic != "exam")


@pytest.mark.parametrize("key", [key for key in STEPS if STEPS[key].teaches and key != "yakuman"])
def test_one_sitting_exercises_all_that_its_step_teaches(key):
    step, rng = STEPS[key], Random(2)
    needed = [step.question(position, TENHOU, rng).needs for position in range(step.length)]
    assert set(step.teaches) & set(skills_under(TENHOU)) <= set().union(*needed)


def test_help_fades_until_nothing_taught_is_given():
    rng = Random(3)
    givens = [STEPS["seven-pairs"].question(at, WRC, rng).givens for at in (0, 4, 7)]
    assert givens == [("han", "fu"), ("han",), ()]
    last = {key: step.forms[-1].givens for key, step in STEPS.items() if step.deals_hands}
    assert {key: givens for key, givens in last.items() if givens} == {
        **{step.key: ("han",) for step in UNITS[1].steps},
        **dict.fromkeys(("row-30", "row-40"), ("fu",)),
    }


@pytest.mark.parametrize(("rules", "key"), [("jpml", "after-riichi"), ("saikouisen", "liability")])
def test_a_step_with_nothing_to_deal_is_left_out(rules, key):
    assert STEPS.keys() - {step.key for step in steps_under(RULE_SETS[rules])} == {key}
    with pytest.raises(ImpossibleOrderError, match="step_not_in_rules"):
        STEPS[key].hand(RULE_SETS[rules], Random(0))


# Riichi and tanyao, 40 fu: 2600 from West.
WIN = Win.from_dict(
    {"hand": "222345m45688p46s", "win": "5s", "seat": "S", "round": "E", "tsumo": False}
    | {"discarder": "W", "flags": ["riichi"]}
)


@pytest.mark.parametrize("givens", [*combinations(("han", "fu"), 1), ("han", "fu")])
@pytest.mark.parametrize("paid", [2600, 1300, 2000, 5200, 3900, 777])
def test_a_given_number_is_never_marked_credited_or_blamed(givens, paid):
    asks = tuple(part for part in ("han", "fu", "pay") if part not in givens)
    question = HandQuestion(WIN, WRC, asks, givens)
    answer = question.read({"han": "2", "fu": "40", "pay_W": str(paid)})
    marks = assessed(question, answer)
    assert marks.right == (paid == 2600)
    assert marks.parts.keys() == set(asks)
    assert marks.evidence.shown if marks.right else marks.blame
    assert {SKILLS[key].part for key in (*marks.evidence.shown, *marks.blame)}.isdisjoint(givens)
    assert {finding.part for finding in marks.findings}.isdisjoint(givens)


def test_a_question_without_givens_is_stored_as_it_always_was():
    assert storage.dump(HandQuestion(WIN, WRC)).keys() == {"v", "rules", "h", "asks"}


@pytest.mark.parametrize(
    ("topic", "blocks", "right"),
    [
        ("suit", "1s", "bamboo"),
        ("suit", "5z", "honours"),
        ("sort_of_tile", "9p", "terminal"),
        ("sort_of_tile", "4z", "wind"),
        ("sort_of_tile", "5z", "dragon"),
        ("sort_of_tile", "8m", "simple"),
        ("group", "789s", "run"),
        ("group", "111z", "triplet"),
        ("group", "22p", "pair"),
        *(("group", tiles, "no_group") for tiles in ("123z", "189m", "34m5p", "334s")),
        ("is_complete", "123m 456p 777s 555z 11z", "yes"),
        ("is_complete", "123m 456p 777s 567z 11z", "no"),
        ("is_dealer", "1z", "yes"),
        ("is_dealer", "2z", "no"),
    ],
)
def test_a_choice_about_tiles(topic, blocks, right):
    question = ChoiceQuestion.from_data({"topic": topic, "blocks": blocks.split()}, WRC)
    assert question.boxes[0].expected == right


def test_a_choice_about_a_win():
    topics = ("source", "payers", "has_called", "open_or_closed")
    rights = [ChoiceQuestion(topic, WRC, win=WIN).boxes[0].expected for topic in topics]
    assert rights == ["discard", "W", "no", "closed"]
