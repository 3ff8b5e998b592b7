"""Hand records as other scoring engines take them."""

import re

from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld

from scoring import RULE_SETS, NoYakuError
from tests.scoring.helpers import scored

SEATS = "ESWN"


def mahjong_can_score(record):
    """`mahjong` has no switch for a 2 fu double wind, nor for yakuman that do not stack."""
    try:
        result = scored(record)
    except NoYakuError:
        return True
    if result.yakuman:
        return result.yakuman == sum(result.yaku.values())
    return ("double_wind_pair", 2) not in [(item.reason, item.fu) for item in result.best.fu_items]


def mahjong_arguments(record):
    rules = RULE_SETS[record["rules"]]
    taken = set()

    def numbered(text):
        """Tiles as 0 to 135, where the first copy of a five is the red one."""
        numbers = []
        for rank, suit in re.findall("(.)(.)", text):
            first = 36 * "mpsz".index(suit) + 4 * ((int(rank) or 5) - 1)
            numbers.append(first if rank == "0" else max(set(range(first, first + 4)) - taken))
            taken.add(numbers[-1])
        return numbers

    tiles = numbered(record["win"] + record["hand"])
    melds = [
        Meld(meld["kind"][-3:], sorted(numbered(meld["tiles"])), meld["kind"] != "closed_kan")
        for meld in record["melds"]
    ]
    is_capped = rules.counted_limit == "sanbaiman"
    config = HandConfig(
        is_tsumo=record["tsumo"],
        player_wind=27 + SEATS.index(record["seat"]),
        round_wind=27 + SEATS.index(record["round"]),
        tsumi_number=record["honba"],
        options=OptionalRules(
            has_open_tanyao=True,
            has_aka_dora=rules.red_fives,
            has_double_yakuman=rules.double_yakuman,
            kazoe_limit=HandConfig.KAZOE_SANBAIMAN if is_capped else HandConfig.KAZOE_LIMITED,
            kiriage=rules.kiriage,
        ),
        **{"is_" + flag.replace("double", "daburu"): True for flag in record["flags"]},
    )
    return {
        "tiles": tiles + [tile for meld in melds for tile in meld.tiles],
        "win_tile": tiles[0],
        "melds": melds,
        "dora_indicators": numbered("".join(record["dora"][: 5 if rules.kan_dora else 1])),
        "config": config,
        "ura_dora_indicators": numbered("".join(record["ura"] if rules.ura_dora else [])),
    }
