"""The lessons' titles, and how far a learner is with each."""

from django.utils.translation import gettext_lazy as _

LESSON_TITLES = {
    "yaku-and-dora": _("Yaku and dora"),
    "han": _("Counting han"),
    "limits": _("Limit hands"),
    "shortcut": _("30 or 40 fu: the shortcut"),
    "sets-pairs-waits": _("Sets, pairs and waits"),
    "fixed-fu": _("Three fixed fu counts"),
    "base-points": _("Base points and rounding"),
    "who-pays": _("Who pays"),
    "rule-sets": _("Kiriage and rule sets"),
    "sticks": _("Honba and deposits"),
    "best-reading": _("The best reading"),
    "high-fu": _("Kans and high fu"),
    "tricks": _("Tricks for the table"),
}
