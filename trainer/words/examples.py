"""The words of the three examples."""

from django.utils.translation import gettext_lazy as _

EXAMPLE_TITLES = {1: _("Non-dealer tsumo"), 2: _("Non-dealer ron"), 3: _("Dealer tsumo")}
EXAMPLE_LESSONS = {
    1: _("Pinfu takes no fu for tsumo, and each payer rounds up separately."),
    2: _("A triplet that was complete before the ron stays concealed."),
    3: _("Here the fu for tsumo count, and the table's figure is each payer's share."),
}
STAGES = {"study": _("Study"), "work": _("Work it"), "test": _("Test"), "vary": _("Vary")}
VARIATION_NAMES = {
    "win": _("Ron or tsumo"),
    "dealer": _("Dealer or not"),
    "honba": _("Two honba"),
    "deposit": _("A deposit"),
    "dora": _("A dora"),
    "call": _("A called set"),
    "wait": _("Another wait"),
}
VARIATION_LESSONS = {
    "win": _("Ron or tsumo decides who pays, and in a closed hand it moves both han and fu."),
    "dealer": _("Han and fu stay. The dealer wins half as much again, and pays double on a tsumo."),
    "honba": _("Each honba adds 300 on a ron, or 100 from each payer on a tsumo."),
    "deposit": _("The winner takes the stick from the table. Nobody pays more."),
    "dora": _("Each dora is one more han, and below the limits one more han doubles the base."),
    "call": _("A call opens the hand: closed-only yaku go, and a called triplet has half the fu."),
    "wait": _("The wait is worth 2 fu or none. That matters if it crosses a ten or costs pinfu."),
}
