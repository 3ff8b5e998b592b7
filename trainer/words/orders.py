"""Why no hand can meet an order."""

from django.utils.translation import gettext_lazy as _

IMPOSSIBLE_ORDERS = {
    "contradiction": _("These settings contradict each other."),
    "no_such_hand": _("No hand fits all of these settings."),
    "none_found": _("No such hand could be found. Try fewer conditions."),
    "fu_20_ron": _("Only pinfu won by tsumo has 20 fu. A ron has at least 25."),
    "fu_20_han": _("20 fu is pinfu with menzen tsumo, so it has at least 2 han."),
    "fu_25_han": _("25 fu is seven pairs, which is already 2 han."),
    "fu_25_tsumo_han": _("Seven pairs won by tsumo also has menzen tsumo: at least 3 han."),
    "fu_110_tsumo": _("110 fu by tsumo needs sanankou or sankantsu: at least 2 han."),
    "fu_110_double_wind": _(
        "110 fu at 1 han needs a double-wind pair worth 4 fu, and these rules give it 2."
    ),
}
