"""The words of the three examples."""

from django.utils.translation import gettext_lazy as _

EXAMPLE_TITLES = {1: _("Non-dealer tsumo"), 2: _("Non-dealer ron"), 3: _("Dealer tsumo")}
EXAMPLE_LESSONS = {
    1: _("A pinfu hand gets no fu for tsumo. Each player's payment is rounded up separately."),
    2: _("A triplet that was complete before the ron stays concealed."),
    3: _(
        "This hand gets 2 fu for tsumo. The score table shows what each player pays, not the total."
    ),
}
WAY_NAMES = {"study": _("Study"), "work": _("Try it"), "test": _("Test"), "vary": _("Change it")}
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
    "win": _(
        "On a ron, one player pays. On a tsumo, three players pay. The han and the fu can change "
        "too."
    ),
    "dealer": _(
        "The han and fu stay the same here. The dealer wins about 1.5 times as much as a "
        "non-dealer. When a non-dealer wins by tsumo, the dealer pays about twice as much as the "
        "others."
    ),
    "honba": _("Each honba adds 300 on a ron, or 100 from each payer on a tsumo."),
    "deposit": _("The winner also takes the deposit of 1,000 points. The payments do not change."),
    "dora": _("Each dora adds 1 han. Below mangan, each extra han doubles the base points."),
    "call": _(
        "A call opens the hand, so yaku that need a closed hand no longer count. A called triplet"
        " earns half the fu of a concealed triplet."
    ),
    "wait": _(
        "A wait earns 2 fu or no fu. Those 2 fu can raise the rounded total, for example from 30 "
        "to 40. A hand whose wait earns fu cannot be pinfu."
    ),
}
