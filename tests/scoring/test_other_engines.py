"""Two engines by other authors must give the same han, fu and payments on random hands."""

import pytest
from jansou.core import hand as jansou_hand
from jansou.core.notation import parse_mpsz
from jansou.core.rules import Rules as JansouRules
from jansou.core.tiles import Wind as JansouWind
from jansou.scoring import score as jansou_score
from jansou.scoring.context import WinContext
from mahjong.hand_calculating.hand import HandCalculator

from scoring import RULE_SETS, NoYakuError
from scoring.engine import appraise
from scoring.yaku import DORA_KEYS, ORDINARY_KEYS, YAKUMAN_KEYS
from tests.scoring.helpers import read, scored
from tests.scoring.other_engines import SEATS, mahjong_arguments, mahjong_can_score
from tests.scoring.random_hands import THREE_PLAYER_KEYS, random_records

JANSOU_MELDS = {"chi": "CHII", "pon": "PON", "open_kan": "DAIMINKAN", "closed_kan": "ANKAN"}


def by_us(record):
    try:
        result = scored(record)
    except NoYakuError:
        return None
    return result.han, result.fu, sum(result.pays.values())


def by_jansou(record):
    rules = RULE_SETS[record["rules"]]
    melds = []
    for meld in record["melds"]:
        tiles = tuple(parse_mpsz(meld["tiles"]))
        call = () if meld["kind"] == "closed_kan" else (tiles[0], jansou_hand.CallSource.KAMICHA)
        melds.append(
            jansou_hand.Meld(jansou_hand.MeldType[JANSOU_MELDS[meld["kind"]]], tiles, *call)
        )
    shown = 5 if rules.kan_dora else 1
    context = WinContext(
        JansouRules(
            double_wind_fu=rules.double_wind_fu,
            kiriage_mangan=rules.kiriage,
            kazoe_yakuman=rules.counted_limit != "sanbaiman",
            multiple_yakuman=rules.yakuman_stack,
            double_yakuman=rules.double_yakuman,
            aka_dora=rules.red_fives,
            ura_dora=rules.ura_dora,
            player_count=len(rules.seats),
            nuki_dora=rules.has_nuki,
        ),
        round_wind=JansouWind(SEATS.index(record["round"])),
        seat_wind=JansouWind(SEATS.index(record["seat"])),
        is_tsumo=record["tsumo"],
        dora_indicators=tuple(parse_mpsz("".join(record["dora"][:shown]))),
        ura_indicators=tuple(parse_mpsz("".join(record["ura"][:shown]))),
        honba=record["honba"],
        nuki_count=record.get("nuki", 0),
        **dict.fromkeys(record["flags"], True),
    )
    hand = jansou_hand.Hand(tuple(parse_mpsz(record["hand"] + record["win"])), tuple(melds))
    try:
        result = jansou_score.score(hand, parse_mpsz(record["win"])[0], context)
    except jansou_score.ScoringError:
        return None
    han_and_fu = (None, None) if result.is_yakuman else (result.han, result.fu.total)
    return *han_and_fu, result.payment.total


def by_mahjong(record):
    result = HandCalculator().estimate_hand_value(**mahjong_arguments(record))
    if result.error:
        assert result.error == "no_yaku"
        return None
    is_yakuman = any(yaku.is_yakuman for yaku in result.yaku)
    return *((None, None) if is_yakuman else (result.han, result.fu)), result.cost["total"]


@pytest.fixture(scope="module")
def records():
    return list(random_records(4000, seed=1))


sample_and_all = pytest.mark.parametrize("count", [800, pytest.param(4000, marks=pytest.mark.slow)])


@sample_and_all
def test_jansou_agrees(records, count):
    for record in records[:count]:
        assert by_us(record) == by_jansou(record), record


@sample_and_all
def test_mahjong_agrees(records, count):
    for record in filter(mahjong_can_score, records[:count]):
        assert by_us(record) == by_mahjong(record), record


def test_the_random_hands_reach_every_four_player_yaku_but_renhou(records):
    seen = {key for record in records for key in appraise(*read(record)).yaku}
    assert {*ORDINARY_KEYS, *YAKUMAN_KEYS, *DORA_KEYS} - seen == {"renhou", "nuki_dora"}


@sample_and_all
def test_jansou_agrees_with_three_players(count):
    seen = set()
    for record in random_records(count, seed=1, keys=THREE_PLAYER_KEYS):
        assert by_us(record) == by_jansou(record), record
        seen |= appraise(*read(record)).yaku.keys()
    assert seen >= {*DORA_KEYS, "rinshan", "kokushi"}
    assert "sanshoku" not in seen
