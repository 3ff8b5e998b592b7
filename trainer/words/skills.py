"""The names of the skills and of their topics."""

from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from trainer.teaching.cells import FU_ROWS
from trainer.words.yaku import YAKU_NAMES


def _row_name(fu: int) -> str:
    return gettext("Scores for %(fu)d fu") % {"fu": fu}


TOPIC_NAMES = {
    "payments": _("Who pays what"),
    "common_yaku": _("Common yaku"),
    "counting_han": _("Dora and counting han"),
    "winning_fu": _("Fu for ron or tsumo"),
    "set_fu": _("Fu for sets"),
    "pair_and_wait_fu": _("Fu for the pair and the wait"),
    "table": _("The score table"),
    "limits": _("Limit hands"),
    "rare_yaku": _("Rarer yaku"),
    "yakuman": _("Yakuman"),
    "whole_game": _("The whole game"),
    "exam": _("Exam questions"),
}
SKILL_NAMES = {
    **YAKU_NAMES,
    **{f"row_{fu}": lazy(_row_name, str)(fu) for fu in FU_ROWS},
    "non_dealer_ron": _("Non-dealer ron"),
    "dealer_ron": _("Dealer ron"),
    "non_dealer_tsumo": _("Non-dealer tsumo"),
    "dealer_tsumo": _("Dealer tsumo"),
    "honba": _("Honba"),
    "deposits": _("Riichi deposits"),
    "dora_wrap": _("Dora when the indicator is 9, North or red dragon"),
    "no_yaku": _("No yaku"),
    "open_reduction": _("1 han less in an open hand"),
    "best_reading": _("The highest-scoring way to split a hand"),
    "closed_ron": _("10 fu for a closed ron"),
    "open_ron": _("Ron adds no fu to an open hand"),
    "tsumo_fu": _("2 fu for tsumo"),
    "fu_rounding": _("Rounding fu up"),
    "pinfu_tsumo": _("Pinfu tsumo is 20 fu"),
    "seven_pairs_fu": _("Seven pairs is 25 fu"),
    "open_30": _("An open hand is at least 30 fu"),
    "open_triplet": _("Open triplet"),
    "concealed_triplet": _("Concealed triplet"),
    "terminal_triplet": _("Sets of terminals or honours"),
    "ron_triplet": _("Triplet completed by ron"),
    "open_kan": _("Open kan"),
    "closed_kan": _("Closed kan"),
    "two_sided_wait": _("Two-sided wait"),
    "closed_wait": _("Middle wait (kanchan)"),
    "edge_wait": _("Edge wait"),
    "pair_wait": _("Pair wait"),
    "two_pair_wait": _("Two-pair wait"),
    "value_pair": _("Pair of dragons, seat wind or round wind"),
    "guest_pair": _("Guest-wind pair"),
    "double_wind": _("Double-wind pair"),
    "mangan": _("Mangan"),
    "mangan_cap": _("Mangan at 3 or 4 han"),
    "kiriage": _("Kiriage: 4 han 30 fu and 3 han 60 fu"),
    "haneman": _("Haneman"),
    "baiman": _("Baiman"),
    "sanbaiman": _("Sanbaiman"),
    "counted_limit": _("13 han or more"),
    "yakuman": _("Yakuman payments"),
    "liability": _("Liability"),
    "draw": _("Draws"),
    "next_hand": _("The next hand"),
    "double_ron": _("Double ron"),
    "run_of_hands": _("Keeping score"),
    "final_result": _("Final results"),
    "change": _("Making change"),
    "true_false": _("True or false"),
    "told": _("Hands in words"),
    "wait_tiles": _("Find the waits"),
    "useful_tiles": _("Useful tiles"),
    "tile_count": _("Kinds and copies"),
    "best_discard": _("Best discard"),
    "four_way": _("Four ways"),
    "waits": _("All waits"),
    "puzzle": _("Hidden tiles"),
    "last_hand": _("Last-hand conditions"),
    "tournament": _("Tournament conditions"),
}
