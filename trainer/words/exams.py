"""Names and descriptions of the papers. A section has the name of the paper of its kind."""

from django.utils.translation import gettext_lazy as _

_PAPERS = {
    "mock": (_("Mixed mock"), _("All four sections in one sitting.")),
    "four_way": (_("Four ways"), _("Each hand as dealer and non-dealer, by ron and by tsumo.")),
    "waits": (_("All waits"), _("Every winning tile of a ready hand, with its scores.")),
    "last_hand": (_("Last-hand conditions"), _("The smallest win that reaches a place.")),
    "cell": (_("The table against the clock"), _("From han and fu to the payment, up to 110 fu.")),
}
PAPER_NAMES = {key: name for key, (name, _blurb) in _PAPERS.items()}
PAPER_BLURBS = {key: blurb for key, (_name, blurb) in _PAPERS.items()}
