"""The mark sheet that release 0.2.0 gave to work from release 0.1.0. Never change it."""

from collections import Counter
from typing import Any

Marks = dict[str, Any]

WORTHS = {"four_way": 4, "waits": 5, "last_hand": 4}
# The skills and the slips of that release, by the part of the score that they belong to.
_SKILLS = {
    "han": """
        riichi menzen_tsumo tanyao pinfu haku hatsu chun seat_wind round_wind ippatsu iipeikou
        chiitoitsu sanshoku ittsu toitoi honitsu dora ura_dora aka_dora dora_wrap no_yaku
        open_reduction best_reading double_riichi haitei houtei rinshan chankan chanta
        sanshoku_doukou sankantsu sanankou shousangen honroutou ryanpeikou junchan chinitsu
        renhou kokushi kokushi_13 suuankou suuankou_tanki chuuren junsei_chuuren daisangen
        shousuushii daisuushii tsuuiisou ryuuiisou chinroutou suukantsu tenhou chiihou""",
    "fu": """
        closed_ron open_ron tsumo_fu fu_rounding pinfu_tsumo seven_pairs_fu open_30 open_triplet
        concealed_triplet terminal_triplet ron_triplet open_kan closed_kan two_sided_wait
        closed_wait edge_wait pair_wait two_pair_wait value_pair guest_pair double_wind""",
    "pay": """
        non_dealer_ron dealer_ron non_dealer_tsumo dealer_tsumo honba deposits row_20 row_25
        row_30 row_40 row_50 row_60 row_70 row_80 row_90 row_100 row_110 mangan mangan_cap
        kiriage haneman baiman sanbaiman counted_limit yakuman liability""",
}
_SLIPS = {
    "han": """
        open_han_kept dora_missed indicator_as_dora yaku_missed yaku_added dora_without_yaku
        lower_reading two_extra_han""",
    "fu": """
        pinfu_tsumo_30 ron_triplet_concealed wait_missed closed_ron_missed tsumo_fu_missed
        double_wind value_pair_missed kan_as_triplet terminal_as_simple concealed_as_open
        guest_pair_added closed_ron_added wait_added triplet_missed seven_pairs_rounded open_20
        fu_not_rounded fu_rounded_down""",
    "pay": """
        honba_missed honba_misplit kiriage limit_missed dealer_confused shares_swapped
        total_as_each total_rounded base_rounded payment_not_rounded wrong_limit deposit_charged
        wrong_payer""",
}


def mark_sheet(tries: list[list[Marks]], worths: list[int], counts_first: bool) -> dict[str, Any]:
    grades = [_grade(each, worth, counts_first) for each, worth in zip(tries, worths, strict=True)]
    first_tries = [each[0] for each in tries if each]
    blame: dict[str, float] = {}
    slips: dict[str, tuple[float, list[str]]] = {}
    for marks in first_tries:
        for skill, share in marks["blame"].items():
            blame[skill] = round(blame.get(skill, 0) + share, 2)
        for slip, share in marks["slip_shares"].items():
            times, skills = slips.get(slip, (0, []))
            if slip == marks["slips"][0]:
                skills += _most_blamed(marks["blame"], slip)
            slips[slip] = round(times + share, 2), skills
    return {
        "earned": sum(grade[0] for grade in grades),
        "possible": sum(grade[1] for grade in grades),
        "grades": grades,
        "slips": slips,
        "credit": dict(Counter(skill for marks in first_tries for skill in marks["credit"])),
        "blame": blame,
    }


def _grade(tries: list[Marks], worth: int, counts_first: bool) -> tuple[int, int, str]:
    if not tries:
        return 0, worth, "unanswered"
    counted = tries[0] if counts_first else max(reversed(tries), key=lambda each: each["earned"])
    if tries[0]["right"]:
        outcome = "right"
    elif tries[-1]["right"]:
        outcome = "retried" if counted["right"] else "corrected"
    else:
        outcome = "wrong"
    return counted["earned"], counted["worth"], outcome


def _most_blamed(blame: dict[str, float], slip: str) -> list[str]:
    parts = [part for part, slips in _SLIPS.items() if slip in slips.split()]
    suspects = [key for key in blame for part in parts if key in _SKILLS[part].split()]
    return sorted(suspects, key=lambda key: -blame[key])[:1]
