"""The levels of the skill map, in the order of its key."""

from django.utils.translation import pgettext_lazy

LEVEL_NAMES = {
    "known": pgettext_lazy("skill level", "Known"),
    "learning": pgettext_lazy("skill level", "Learning"),
    "shaky": pgettext_lazy("skill level", "Needs work"),
    "new": pgettext_lazy("skill level", "Not seen yet"),
}
