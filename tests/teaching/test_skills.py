from random import Random

import pytest

from scoring import RULE_SETS, Win
from scoring.differences import unconfirmed_switches
from scoring.engine import appraise
from tests.teaching.hands import question
from trainer.teaching.dealer import ImpossibleOrderError, Order
from trainer.teaching.mixes import deal_from
from trainer.teaching.skills import SKILLS, skills_of, skills_under
from trainer.words.skills import SKILL_NAMES, TOPIC_NAMES

HAKU_PON = [{"kind": "pon", "tiles": "555z"}]
RIICHI = {"flags": ["riichi"]}


def skills(hand, win, **fields):
    asked = question(hand, win, **fields)
    return skills_of(appraise(asked.win, asked.rules))


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=list(RULE_SETS))
def test_every_skill_is_dealt_or_refused_with_a_reason(rules):
    rng, offered = Random(1), skills_under(rules)
    for key in SKILLS:
        if key in offered:
            win = Win.from_dict(deal_from("real", key, Order(), rules, rng).win.to_dict())
            assert key in skills_of(appraise(win, rules))
            assert not unconfirmed_switches(win, rules)
        else:
            with pytest.raises(ImpossibleOrderError, match=r"^no_[ruil]|unconfirmed"):
                deal_from("real", key, Order(), rules, rng)


def test_every_skill_and_topic_has_a_name():
    assert set(SKILL_NAMES) == set(SKILLS)
    assert list(TOPIC_NAMES) == list(dict.fromkeys(skill.topic for skill in SKILLS.values()))
    assert str(SKILL_NAMES["row_70"]) == "The 70 fu row"


@pytest.mark.parametrize(
    ("skill", "needing", "not_needing"),
    [
        # 30 + 4 + 4 = 38 would be 42; 30 + 4 = 34 would be 38.
        (
            "ron_triplet",
            ("222m456p789s1199m", "1m", RIICHI),
            ("234p456p789s1199m", "1m", RIICHI),
        ),
        # 32 would be 30; 36 would be 34.
        (
            "closed_wait",
            ("234m456p35789s11m", "4s", RIICHI),
            ("222m456p35789s99m", "4s", RIICHI),
        ),
        (
            "dora_wrap",
            ("123m456p35789s99m", "4s", RIICHI | {"dora": ["9m"]}),
            ("123m456p35789s99m", "4s", RIICHI | {"dora": ["9p", "1m"]}),
        ),
        (
            "open_reduction",
            ("123456m78m11z", "9m", {"melds": HAKU_PON}),
            ("123456p78m11z", "9m", {"melds": HAKU_PON}),
        ),
        # At mangan the ten fu change nothing.
        (
            "closed_ron",
            ("222m456p35789s99m", "4s", RIICHI),
            ("222m456p35789s99m", "4s", RIICHI | {"dora": ["1m"]}),
        ),
    ],
)
def test_a_hand_has_a_skill_only_where_it_changes_the_answer(skill, needing, not_needing):
    assert skill in skills(*needing[:2], **needing[2])
    assert skill not in skills(*not_needing[:2], **not_needing[2])


def test_a_hand_without_a_yaku_needs_only_that_skill():
    assert skills("222m456p35789s99m", "4s", dora=["1m"], honba=1) == ["no_yaku"]
