import json

import pytest

from scoring import ScoringError
from tests.scoring.helpers import DAISANGEN, PINFU, ron, scored, tsumo
from trainer.management.batch import HANDS
from trainer.words.refusals import REFUSALS, refusal_message

REST = ("567m22345p67s", "8s")
THREE = ("123456p99p23467s", "8s")
# Their cases are in test_three_seats.py.
TABLE_REASONS = {"seat_not_in_rules", "tile_not_in_rules"}
# Their cases are in tests/commands/test_marks.py.
ANSWER_REASONS = {
    "not_an_object",
    "payer_twice",
    "winner_pays",
    "bad_answer",
}
# The command's tests have these.
LINE_REASONS = {"not_json", "not_utf8", "not_a_record", "list_of_records", "record_too_long"}
# Their cases are in tests/reference/test_addresses.py.
ADDRESS_REASONS = {"unknown_parameter", "bad_value", "field_twice"}

REFUSED = [
    ("not_a_win", ron("123456m22345p67s", "9s")),
    ("not_a_win", ron("1111m2277p3388s1z", "1z")),
    ("no_yaku", ron(*REST, "chi 123m")),
    ("missing_field", ron(*PINFU, seat=None)),
    ("missing_field", ron(None, "8s")),
    ("misspelt_field", ron(*PINFU, deposit=1)),
    ("misspelt_field", ron(*PINFU, riichi=True)),
    ("not_tiles", ron(*PINFU, dora=[5])),
    ("not_a_list", ron(*PINFU, melds="555z")),
    ("bad_list", ron(*PINFU, rules={"liability": ["kokushi"]})),
    ("bad_choice", ron(*PINFU, flags="nagashi")),
    ("bad_choice", ron(*PINFU, tsumo="no")),
    ("quoted_value", ron(*PINFU, tsumo="false")),
    ("quoted_value", ron(*PINFU, honba="2")),
    ("quoted_value", ron(*PINFU, rules={"double_wind_fu": "4"})),
    ("unknown_field", ron(*PINFU, note="from Tuesday's game")),
    ("unknown_field", ron(*REST, melds=[{"kind": "pon", "tiles": "777z", "concealed": True}])),
    ("unknown_switch", ron(*PINFU, rules={"id": "tenhou"})),
    ("bad_choice", ron(*PINFU, rules={"kiriage": 1})),
    ("bad_count", ron(*PINFU, honba=-1)),
    ("bad_count", ron(*PINFU, deposits=True)),
    ("unknown_rules", ron(*PINFU, rules="wrc-1999")),
    ("unknown_switch", ron(*PINFU, rules={"wareme": True})),
    ("unknown_sign", ron("123x", "8s")),
    ("unknown_tile", ron("0z", "8s")),
    ("red_without_five", ron("r4m", "8s")),
    ("lone_bracket", ron("(123m", "8s")),
    ("unclear_call", ron("456m22345p67s-123m", "8s")),
    ("unclear_call", ron("456m22345p67s/123m", "8s")),
    ("stray_mark", ron(*PINFU, dora="1m#2m")),
    ("other_kan", ron(*REST, "open_kan [1111z]")),
    ("other_kan", ron(*REST, "open_kan 0110z")),
    ("other_kan", ron(*REST, "closed_kan [<1111z]")),
    ("norths_twice", ron(THREE[0] + "[4z]", "8s", nuki=2, rules="tenhou-3p")),
    ("digits_without_suit", ron("123m45", "8s")),
    ("suit_without_digits", ron("m123p", "8s")),
    ("one_winning_tile", ron("123456m22345p6s", "78s")),
    ("bad_meld", ron(*REST, melds=["555z"])),
    ("bad_chi", ron(*REST, "chi 891m")),
    ("bad_chi", ron(*REST, "chi 123z")),
    ("bad_pon", ron(*REST, "pon 1111m")),
    ("bad_kan", ron(*REST, "closed_kan 111m")),
    ("too_many_melds", ron(*DAISANGEN, "pon 111m", "pon 999m")),
    ("tile_count", ron(*REST)),
    ("too_many_indicators", ron(*PINFU, ura=["123456z"])),
    ("fifth_copy", ron(*PINFU, dora=["2p", "2p"], ura=["2p"])),
    ("second_red_five", ron("123406m22345p67s", "8s", dora=["0m"], rules="tenhou")),
    ("second_red_five", ron(*REST, "pon 005s", rules="tenhou")),
    ("no_red_fives", ron(*PINFU, dora=["0s"])),
    ("round_not_in_rules", ron(*THREE, round="N", rules="tenhou-3p")),
    ("chi_not_in_rules", ron("456p99p23467s", "8s", "chi 123p", rules="mahjong-soul-3p")),
    ("nuki_not_in_rules", ron(*THREE, nuki=1, rules="tenhou")),
    ("bad_count", ron(*THREE, nuki=5, rules="tenhou-3p")),
    ("fifth_north", ron(*THREE, nuki=4, dora=["4z"], rules="tenhou-3p")),
    ("fifth_north", ron("123456789p234s4z", "4z", nuki=3, rules="tenhou-3p")),
    ("rinshan_without_north", tsumo(*THREE, flags="rinshan", rules="tenhou-3p")),
    ("first_turn_with_nuki", tsumo(*THREE, flags="chiihou", nuki=1, rules="tenhou-3p")),
    ("switch_needs_three_players", ron(*PINFU, rules={"tsumo_loss": False})),
    ("switch_needs_three_players", ron(*PINFU, rules={"base": "tenhou", "honba_value": 1000})),
    ("chankan_copy", ron(*PINFU, flags="chankan", dora=["8s"])),
    ("tsumo_with_discarder", tsumo(*PINFU, discarder="W")),
    ("ron_without_discarder", ron(*PINFU, discarder=None)),
    ("winner_discards", ron(*PINFU, discarder="S")),
    ("winner_liable", ron(*DAISANGEN, liable="S")),
    ("flag_not_in_rules", ron(*PINFU, flags="riichi ippatsu", rules="jpml")),
    *[("needs_ron", tsumo(*PINFU, flags=flag)) for flag in ("houtei", "chankan", "renhou")],
    *[("needs_tsumo", ron(*PINFU, flags=f)) for f in ("haitei", "rinshan", "tenhou", "chiihou")],
    ("riichi_with_call", ron(*REST, "open_kan 1111m", flags="double_riichi")),
    ("ippatsu_without_riichi", ron(*PINFU, flags="ippatsu")),
    ("rinshan_without_kan", tsumo(*PINFU, flags="rinshan")),
    ("flags_clash", tsumo(*REST, "closed_kan 1111m", flags="rinshan riichi ippatsu")),
    ("flags_clash", tsumo(*REST, "closed_kan 1111m", flags="rinshan haitei")),
    ("flags_clash", ron(*PINFU, flags="chankan houtei")),
    ("flags_clash", tsumo(*PINFU, flags="double_riichi ippatsu haitei")),
    ("flags_clash", tsumo(*PINFU, flags="chiihou riichi")),
    ("first_turn_with_meld", tsumo(*REST, "closed_kan 1111m", flags="chiihou")),
    ("dealer_only", tsumo(*PINFU, flags="tenhou")),
    ("not_for_dealer", tsumo(*PINFU, flags="chiihou", seat="E")),
    ("not_for_dealer", ron(*PINFU, flags="renhou", seat="E")),
    ("renhou_after_draw", ron(*PINFU, flags="renhou", discarder="W")),
    ("liable_without_yakuman", ron(*PINFU, liable="N")),
    ("liable_without_yakuman", ron(*DAISANGEN, liable="N", rules="kyokai")),
    ("liable_without_calls", ron("34m88p777z", "5m", "pon 555z", "pon 666z", liable="N")),
]
ACCEPTED = {
    "five indicators without a kan": ron(*PINFU, dora=["12345z"]),
    "ura indicators without riichi": ron(*PINFU, ura=["1z"]),
    "riichi without a deposit": ron(*PINFU, flags="riichi"),
    "a North round": ron(*PINFU, round="N"),
    "four plain fives with red fives": ron(*REST, "open_kan 5555s", rules="tenhou"),
    "double riichi, ippatsu and a closed kan": ron(
        *REST, "closed_kan 1111m", flags="double_riichi ippatsu"
    ),
    "the caller's own data": ron(*PINFU, id=7, meta={"note": "Tuesday", "honba": 3}),
    "a meld with the caller's own data": ron(
        *REST, melds=[{"kind": "pon", "tiles": "777z", "meta": {"from": "W"}}]
    ),
    "an open kan with its direction": ron(*REST, "open_kan [<7777z]"),
}


@pytest.mark.parametrize(("reason", "record"), REFUSED, ids=[reason for reason, _ in REFUSED])
def test_a_refusal_names_its_cause(reason, record):
    with pytest.raises(ScoringError) as caught:
        scored(record)
    assert caught.value.reason == reason
    code = reason if reason in ("not_a_win", "no_yaku") else "invalid"
    expected = {"id": None, "error": code, "message": refusal_message(caught.value)}
    assert HANDS.result_of(json.dumps(record)) == expected


@pytest.mark.parametrize(
    ("record", "words"),
    [
        (ron("123456m22345p6s", "8s"), "must be 13, not 12"),
        (ron(*PINFU, dora=["2p", "2p", "2p"]), "only four of 2p"),
        (ron(*REST, "chi 135m"), "135m is not a chi"),
        (ron(*PINFU, flags="haitei"), "can only be won by tsumo"),
        (ron(*PINFU, seat="X"), "“seat” cannot be “X”. Choose from: E, S, W, N."),
    ],
)
def test_a_message_holds_the_facts_of_its_case(record, words):
    assert words in HANDS.result_of(json.dumps(record))["message"]


def test_every_message_has_a_case():
    elsewhere = TABLE_REASONS | LINE_REASONS | ANSWER_REASONS | ADDRESS_REASONS
    assert {reason for reason, _ in REFUSED} | elsewhere == set(REFUSALS)


@pytest.mark.parametrize("record", ACCEPTED.values(), ids=ACCEPTED)
def test_what_is_odd_but_possible_is_scored(record):
    assert scored(record).pays


def test_a_message_quotes_only_the_start_of_a_long_value():
    assert len(HANDS.result_of(json.dumps(ron(*PINFU, seat="x" * 1000)))["message"]) < 200
