"""The engine takes its seats, its tiles and the worth of a honba from the rules."""

import pytest

from scoring import RULE_SETS, InvalidError, NoYakuError, Win, score
from scoring.differences import unconfirmed_switches
from scoring.near_misses import near_misses
from scoring.shapes.waits import waits
from tests.scoring.helpers import DRAGON_PONS, ron, tsumo
from tests.scoring.three_seats import PINFU, THREE_SEATS
from trainer.words.refusals import refusal_message

DAISANGEN = ("34s88p", "5s", *DRAGON_PONS)
NINES = ("999m123456p99p67s", "8s")


def scored(record, rules=THREE_SEATS):
    return score(Win.from_dict(record), rules)


@pytest.mark.parametrize(
    ("record", "pays"),
    [
        (ron(*PINFU), {"W": 1000}),
        (ron(*PINFU, seat="E"), {"W": 1500}),
        (tsumo(*PINFU), {"E": 700, "W": 400}),
        (tsumo(*PINFU, seat="E"), {"S": 700, "W": 700}),
        (ron(*PINFU, honba=2), {"W": 3000}),
        (tsumo(*PINFU, honba=2), {"E": 1700, "W": 1400}),
        (tsumo(*DAISANGEN, liable="E", honba=1), {"E": 33000}),
        (ron(*DAISANGEN, liable="E", honba=1), {"E": 17000, "W": 16000}),
    ],
)
def test_only_the_seats_at_the_table_pay(record, pays):
    assert scored(record).pays == pays


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (ron(*PINFU, seat="N"), "These rules have no seat N."),
        (ron(*PINFU, discarder="N"), "These rules have no seat N."),
        (ron(*DAISANGEN, liable="N"), "These rules have no seat N."),
        (ron("123m456p99p23467s", "8s"), "These rules do not use the tile 2m."),
        (ron("19m123456p99p234s", "0m"), "These rules do not use the tile 5m."),
        (ron("34s88p", "5s", "pon 888m", *DRAGON_PONS[1:]), "These rules do not use the tile 8m."),
        (ron(*PINFU, dora=["4m"]), "These rules do not use the tile 4m."),
        (ron(*PINFU, ura=["7m"]), "These rules do not use the tile 7m."),
    ],
)
def test_a_seat_or_a_tile_that_is_not_in_play_is_refused(record, message):
    with pytest.raises(InvalidError) as refusal:
        scored(record)
    assert refusal_message(refusal.value) == message


def test_an_indicator_points_at_the_next_tile_in_play():
    record = tsumo(*NINES, dora=["1m"])
    assert scored(record).yaku == {"menzen_tsumo": 1, "dora": 3}
    assert scored(record, RULE_SETS["tenhou"]).yaku == {"menzen_tsumo": 1}
    assert scored(tsumo("111m123456p99p67s", "8s", dora=["9m"])).yaku["dora"] == 3


def test_a_near_miss_follows_the_same_dora_order():
    misses = near_misses(scored(tsumo(*NINES, ura=["1m"])).best.reading, THREE_SEATS)
    assert [(miss.reason, miss.han) for miss in misses] == [("ura_without_riichi", 3)]


def test_the_red_fives_are_those_of_the_suits_in_play():
    assert [red.name for red in THREE_SEATS.reds.values()] == ["0p", "0s"]
    found = waits(Win.from_dict(ron(*PINFU)), THREE_SEATS)
    assert {each.tile.name: each.left for each in found} == {"5s": 3, "0s": 1, "8s": 4}


def test_a_ready_hand_with_a_tile_that_is_not_in_play_has_no_waits_to_list():
    with pytest.raises(InvalidError, match="tile_not_in_rules"):
        waits(Win.from_dict(ron("12m123456p99p234s", "3m")), THREE_SEATS)


def test_house_rules_keep_the_table_and_do_not_store_it():
    changed = THREE_SEATS.changed({"kiriage": True})
    assert scored(tsumo(*PINFU, honba=1), changed).pays == {"E": 1200, "W": 900}
    assert changed.to_value() == {"base": "tenhou-3p", "kiriage": True, "honba_value": 1000}
    assert not {"seats", "tile_set", "has_chi", "has_nuki"} & changed.spelled_out().keys()


@pytest.mark.parametrize("key", ["tenhou-3p", "mahjong-soul-3p"])
def test_a_honba_is_200_and_the_missing_seats_share_is_lost(key):
    rules = RULE_SETS[key]
    assert scored(ron(*PINFU, honba=1), rules).pays == {"W": 1200}
    assert scored(tsumo(*PINFU, honba=1), rules).pays == {"E": 800, "W": 500}
    assert scored(tsumo(*PINFU, nuki=3), rules).pays == {"E": 4000, "W": 2000}


@pytest.mark.parametrize(
    ("record", "pays"),
    [
        (tsumo(*PINFU, nuki=3), {"E": 5000, "W": 3000}),
        (tsumo(*PINFU, nuki=3, seat="E"), {"S": 6000, "W": 6000}),
        # Half of the missing 700 is 350, which each payer rounds up.
        (tsumo(*PINFU, nuki=1), {"E": 1700, "W": 1100}),
        (tsumo(*PINFU, seat="E", honba=1), {"S": 1200, "W": 1200}),
        (ron(*PINFU), {"W": 1000}),
        (tsumo(*DAISANGEN, liable="E"), {"E": 32000}),
    ],
)
def test_without_tsumo_loss_the_two_payers_share_the_missing_part(record, pays):
    assert scored(record, RULE_SETS["tenhou-3p"].changed({"tsumo_loss": False})).pays == pays


def test_a_north_set_aside_is_a_han_and_may_be_dora_too():
    assert scored(ron(*PINFU, nuki=2)).yaku == {"pinfu": 1, "nuki_dora": 2}
    both = ron(*PINFU, nuki=2, flags="riichi", dora=["3z"], ura=["3z"])
    assert scored(both).yaku == {"riichi": 1, "pinfu": 1, "dora": 2, "ura_dora": 2, "nuki_dora": 2}


def test_norths_are_no_yaku_and_no_part_of_the_hand():
    with pytest.raises(NoYakuError):
        scored(ron("123456p99p67s444z", "8s", nuki=1))
    assert scored(ron("2345p234678s", "5p", "pon 888p", nuki=1)).yaku == {
        "tanyao": 1,
        "nuki_dora": 1,
    }
    assert scored(ron(*DAISANGEN, nuki=4)).yaku == {"daisangen": 1}


def test_a_win_on_the_replacement_for_a_north_is_rinshan():
    assert scored(tsumo(*PINFU, nuki=1, flags="rinshan")).yaku["rinshan"] == 1


def test_norths_set_aside_are_not_left_to_wait_on():
    found = waits(Win.from_dict(ron("123456789p234s4z", "4z", nuki=2)), THREE_SEATS)
    assert [(each.tile.name, each.left) for each in found] == [("4z", 1)]


def test_a_record_has_nuki_only_if_a_north_is_set_aside():
    assert "nuki" not in Win.from_dict(ron(*PINFU, nuki=0)).to_dict()
    assert Win.from_dict(ron(*PINFU, nuki=3)).to_dict()["nuki"] == 3


@pytest.mark.parametrize("changes", [{}, {"liability": ["daisangen"]}])
def test_how_liability_is_paid_is_unconfirmed_on_mahjong_soul(changes):
    rules = RULE_SETS["mahjong-soul-3p"].changed(changes)
    liable, free = (Win.from_dict(tsumo(*DAISANGEN, liable=seat)) for seat in ("E", None))
    assert unconfirmed_switches(liable, rules) == ["liability"]
    assert unconfirmed_switches(liable, RULE_SETS["tenhou-3p"]) == []
    assert unconfirmed_switches(free, rules) == []
