from random import Random

import pytest

from scoring import RULE_SETS, Win
from scoring.differences import unconfirmed_switches
from scoring.engine import appraise
from scoring.yaku import DORA_KEYS, ORDINARY_KEYS, YAKUMAN_KEYS
from tests.teaching.hands import question
from trainer.teaching.dealer import ImpossibleOrderError, Order
from trainer.teaching.mixes import deal_from
from trainer.teaching.skills import ALL_SKILLS, SKILLS, skills_of, skills_under
from trainer.words.skills import SKILL_NAMES, TOPIC_NAMES

HAKU_PON = [{"kind": "pon", "tiles": "555z"}]
RIICHI = {"flags": ["riichi"]}


def skills(hand, win, **fields):
    asked = question(hand, win, **fields)
    return skills_of(appraise(asked.win, asked.rules))


# What each rule set lacks or leaves unconfirmed, by the table in docs/rules.md.
NOT_FOR_FOUR = {
    "wrc-2025": {"aka_dora"},
    "tenhou": {"renhou"},
    "mahjong-soul": {"renhou"},
    "ema-2025": {"aka_dora"},
    "m-league": {"renhou"},
    "jpml": {"aka_dora", "ura_dora", "ippatsu", "renhou"},
    "kyokai": {"aka_dora", "renhou", "counted_limit", "liability", "kiriage"},
    "saikouisen": {"aka_dora", "renhou", "liability", "double_wind"},
}
NOT_DEALT = {
    **{name: keys | {"nuki_dora"} for name, keys in NOT_FOR_FOUR.items()},
    "tenhou-3p": {"renhou", "sanshoku", "open_30"},
    "mahjong-soul-3p": {"renhou", "sanshoku", "open_30", "liability"},
}
LIMIT_HAN = {
    "mangan": {5},
    "mangan_cap": {3, 4},
    "haneman": {6, 7},
    "baiman": {8, 9, 10},
    "sanbaiman": {11, 12},
    "counted_limit": {13},
}
FU_REASONS = {
    "tsumo_fu": {"tsumo"},
    "seven_pairs_fu": {"seven_pairs"},
    "open_30": {"open_top_up"},
    "value_pair": {"dragon_pair", "seat_wind_pair", "round_wind_pair"},
    "guest_pair": {"guest_wind_pair"},
    "double_wind": {"double_wind_pair"},
}


def shows(score, key):
    """Whether the hand has what the skill is named for, judged without the skills' own code."""
    win, best = score.win, score.best
    if key in (*ORDINARY_KEYS, *YAKUMAN_KEYS, *DORA_KEYS):
        return key in score.yaku
    if key in LIMIT_HAN:
        return score.han in LIMIT_HAN[key] and best.points.base >= 2000
    if key.startswith("row_"):
        return key == f"row_{score.fu}" and best.points.base < 2000
    way = f"{'dealer' if win.seat == 'E' else 'non_dealer'}_{'tsumo' if win.tsumo else 'ron'}"
    reduced = {"chanta", "junchan", "ittsu", "sanshoku", "honitsu", "chinitsu"}
    facts = {
        way: True,
        "honba": win.honba,
        "deposits": win.deposits,
        "liability": win.liable in score.pays,
        "yakuman": score.yakuman,
        "kiriage": (score.han, score.fu) in ((4, 30), (3, 60)),
        "no_yaku": not score.pays,
        "open_reduction": not win.is_closed and reduced & score.yaku.keys(),
        "best_reading": len({value.points.base for value in score.values}) > 1,
        "dora_wrap": {"9m", "9p", "9s", "4z", "7z"} & {tile.name for tile in win.dora + win.ura},
        "fu_rounding": best.fu_sum % 10,
        "terminal_triplet": any(group.has_orphan for group in best.reading.triplets),
    }
    return facts.get(key) or FU_REASONS.get(key, {key}) & {item.reason for item in best.fu_items}


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_skill_is_dealt_or_refused_with_a_reason(name):
    rules, rng = RULE_SETS[name], Random(1)
    assert SKILLS.keys() - skills_under(rules) == NOT_DEALT[name]
    for key in SKILLS:
        if key in NOT_DEALT[name]:
            with pytest.raises(
                ImpossibleOrderError,
                match=r"^no_(red|renhou|ura|ippatsu|liability|nuki|chi|tiles)|unconfirmed",
            ):
                deal_from("real", key, Order(), rules, rng)
            continue
        win = Win.from_dict(deal_from("real", key, Order(), rules, rng).win.to_dict())
        score = appraise(win, rules)
        assert shows(score, key), key
        assert key in skills_of(score)
        assert not unconfirmed_switches(win, rules)


def test_every_skill_and_topic_has_a_name():
    assert set(SKILL_NAMES) == set(ALL_SKILLS)
    assert list(TOPIC_NAMES) == list(dict.fromkeys(skill.topic for skill in ALL_SKILLS.values()))
    assert str(SKILL_NAMES["row_70"]) == "Scores for 70 fu"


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
