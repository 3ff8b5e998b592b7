"""Why no hand can meet an order."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

IMPOSSIBLE_FU = {
    "fu_20_ron": _("Only pinfu won by tsumo has 20 fu. A ron has at least 25."),
    "fu_20_han": _("20 fu is pinfu with menzen tsumo, so it has at least 2 han."),
    "fu_25_han": _("25 fu is seven pairs, which is already 2 han."),
    "fu_25_tsumo_han": _("Seven pairs won by tsumo also has menzen tsumo: at least 3 han."),
    "fu_110_tsumo": _("110 fu by tsumo needs sanankou or sankantsu: at least 2 han."),
    "fu_110_double_wind": _(
        "110 fu at 1 han needs a double-wind pair worth 4 fu, and these rules give it 2."
    ),
    "fu_120_han": _("More than 110 fu needs sankantsu: at least 2 han."),
}
IMPOSSIBLE_ORDERS = {
    "contradiction": _("These settings contradict each other."),
    "no_such_hand": _("No hand fits all of these settings."),
    "none_found": _("No such hand could be found. Try fewer conditions."),
    "over_budget": _(
        "These questions take too long to make. Try fewer questions or fewer conditions."
    ),
    **IMPOSSIBLE_FU,
    "fu_closed_only": _("20 fu and 25 fu need a closed hand. An open hand has at least 30."),
    "fu_not_for_yaku": _("A hand with this yaku never has this many fu."),
    "no_such_fu": _("No hand has this many fu. A hand has 20, 25, 30, 40, 50 fu and so on."),
    "no_such_han": _("Choose from 1 to 13 han."),
    "no_such_yaku": _("There is no such yaku."),
    "too_few_han": _("Such a hand always has more han than this."),
    "above_mangan": _("Such a hand is at least a mangan, so its fu do not change the score."),
    "yakuman_has_no_han": _("A yakuman is scored without han, fu or dora."),
    "renhou_alone": _("Renhou is worth 5 han. No other yaku or dora are added to it."),
    "closed_only": _("This yaku needs a closed hand."),
    "riichi_open": _("Riichi needs a closed hand, and ippatsu and ura dora need riichi."),
    "tsumo_only": _("This yaku can only be won by tsumo."),
    "ron_only": _("This yaku can only be won by ron."),
    "dealer_only": _("Only the dealer can win tenhou."),
    "non_dealer_only": _("The dealer cannot win chiihou or renhou."),
    "closed_tsumo_has_yaku": _("A closed hand won by tsumo always has a yaku: menzen tsumo."),
    "no_red_fives": _("These rules have no red fives."),
    "no_tiles_for_yaku": _("These rules do not have the tiles for this yaku."),
    "no_nuki": _("A North can be set aside only under three-player rules."),
    "no_chi": _("Such a hand needs a chi, and three-player rules have no chi."),
    "no_ura_dora": _("These rules have no ura dora."),
    "no_ippatsu": _("These rules have no ippatsu."),
    "no_renhou": _("These rules have no renhou."),
    "no_open_tanyao": _("Under these rules tanyao needs a closed hand."),
    "no_liability": _("These rules have no liability payments."),
    "not_liable": _("Under these rules nobody is liable for this yaku."),
    "step_not_in_rules": _("These rules do not use what this step teaches."),
    "not_in_step": _("This step deals no hand that fits all of these settings."),
    "unused_setting": _("This drill does not use this setting."),
    "unconfirmed": _("The score would depend on a rule that is not confirmed for this rule set."),
}


def too_many_together(most: int) -> str:
    return gettext(
        "Ask for at most %(most)s questions. With more, one would give away the answer to another."
    ) % {"most": most}
