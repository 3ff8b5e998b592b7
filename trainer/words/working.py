"""The words of a question and its working: boxes, fu items and near misses."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from trainer.teaching.questions.base import Verdict
from trainer.words.choices import CHOICE_OPTIONS, CHOICE_PROMPTS

VERDICTS = {
    Verdict.RIGHT: _("Right"),
    Verdict.HINTED: _("Right, with a hint"),
    Verdict.WRONG: _("Not quite"),
    Verdict.SHOWN: _("Here is the answer"),
}
BOXES = {
    "han": _("Han"),
    "fu": _("Fu"),
    "pays": _("%(about)s pays"),
    "yaku": _("Yaku"),
    "no_yaku": _("No yaku"),
    "fu_win": _("Ron or tsumo"),
    "fu_set": _("Set"),
    "fu_pair": _("Pair"),
    "fu_wait": _("Wait"),
    "rounded_fu": _("Fu, rounded"),
    "base": _("Base points"),
    "total": _("The winner receives"),
    "dora": _("Dora of all kinds"),
    "call": _("Score to announce"),
    "score": _("%(about)s now has"),
    "ready_receives": _("Each ready player receives"),
    "not_ready_pays": _("Each player not ready pays"),
    "next_dealer": _("Next dealer"),
    "next_honba": _("Next honba"),
    "next_deposits": _("Deposits left"),
    "discarder_pays": _("%(about)s pays"),
    "seat_receives": _("%(about)s receives"),
    "result": _("Result of %(about)s"),
    "after_1": _("%(about)s after hand 1"),
    "after_2": _("%(about)s after hand 2"),
    "after_3": _("%(about)s after hand 3"),
    "dealer_ron": _("Dealer ron"),
    "dealer_tsumo": _("Dealer tsumo"),
    "non_dealer_ron": _("Non-dealer ron"),
    "non_dealer_tsumo": _("Non-dealer tsumo"),
    "sticks": _("Sticks of %(about)s"),
    "tile": _("Tile"),
    "waits": _("Winning tiles"),
    "useful_tiles": _("Useful tiles"),
    "useful_kinds": _("Kinds of tile"),
    "useful_copies": _("Tiles in all"),
    "discard": _("Tile to discard"),
    "hidden_tiles": _("Hidden tiles"),
    "ron": _("Ron"),
    "tsumo": _("Tsumo"),
    "ron_from": _("Ron from %(about)s"),
    "truth": _("Under %(about)s, is this true or false?"),
    "is_closed_ron": _("Is it a closed ron?"),
    "is_pinfu": _("Is it pinfu?"),
    "is_exception": _("Is the shortcut wrong here?"),
    **CHOICE_PROMPTS,
}
OPTIONS = {
    **CHOICE_OPTIONS,
    "true": pgettext_lazy("answer", "True"),
    "false": pgettext_lazy("answer", "False"),
    "yes": pgettext_lazy("answer", "Yes"),
    "no": pgettext_lazy("answer", "No"),
    "no_yaku": _("No yaku"),
    "impossible": _("No win is big enough"),
}
GOAL_NAMES = {
    "four_sets": _("Four sets and a pair"),
    "seven_pairs": _("Seven pairs"),
    "thirteen_orphans": _("Thirteen orphans"),
}
PART_NAMES = {"han": _("Han"), "fu": _("Fu"), "pay": _("Payment")}
FU_REASONS = {
    "start": _("Every hand starts at 20 fu"),
    "seven_pairs": _("Seven pairs is always 25 fu"),
    "closed_ron": _("Ron with a closed hand"),
    "open_ron": _("Ron adds no fu to an open hand"),
    "tsumo": _("Tsumo"),
    "pinfu_tsumo": _("Tsumo adds no fu to pinfu"),
    "open_top_up": _("An open hand with only 20 fu is raised to 30"),
    "run": _("Run"),
    "open_triplet": _("Open triplet"),
    "ron_triplet": _("Completed by ron: scored as an open triplet"),
    "concealed_triplet": _("Concealed triplet"),
    "open_kan": _("Open kan"),
    "closed_kan": _("Closed kan"),
    "plain_pair": _("Plain pair"),
    "dragon_pair": _("Dragon pair"),
    "seat_wind_pair": _("Seat-wind pair"),
    "round_wind_pair": _("Round-wind pair"),
    "double_wind_pair": _("Double-wind pair"),
    "guest_wind_pair": _("Guest-wind pair"),
    "two_sided_wait": _("Two-sided wait"),
    "two_pair_wait": _("Two-pair wait"),
    "closed_wait": _("Middle wait (kanchan)"),
    "edge_wait": _("Edge wait"),
    "pair_wait": _("Pair wait"),
}
NEAR_MISSES = {
    "needs_closed_hand": _(
        "This yaku needs a closed hand. The winner called a tile, so this hand is open."
    ),
    "no_open_tanyao": _("Under these rules, this yaku needs a closed hand."),
    "value_pair": _("All four sets are runs, but this pair adds fu."),
    "wait_not_two_sided": _("All four sets are runs, but the wait was not two-sided."),
    "ron_opens_triplet": _(
        "The ron tile completed this triplet, so it does not count as concealed."
    ),
    "guest_wind": _("This wind is not the winner's seat wind or the round wind."),
    "one_terminal": _("This yaku allows no 1 or 9, and this hand has one."),
    "indicator_itself": _("The dora is the next tile after the indicator, not the same tile."),
    "ura_without_riichi": _("Ura dora count only if the winner declared riichi."),
    "indicator_not_in_rules": _("These rules do not count that indicator."),
}
MOVE_NAMES = {
    "han": _("Yaku and han"),
    "sets": _("Fu, step by step"),
    "fu": _("Add up and round"),
    "base": _("Base points"),
    "payers": _("Who pays"),
    "total": _("The total"),
}
MOVE_PROMPTS = {
    "han": _("Which yaku does this hand have?"),
    "sets": _("The hand starts at 20 fu. How many fu does each part add?"),
    "fu": _("Add up the fu. Then round up to the next 10."),
    "base": _("Find the base points: fu × 2 × 2, and one more × 2 for each han."),
    "payers": _("What does each player pay? Round each payment up to the next 100."),
    "total": _("What does the winner receive in total?"),
}
