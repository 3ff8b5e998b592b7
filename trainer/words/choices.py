"""The words of the questions that are answered by tapping."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from trainer.words.names import SEATS

CHOICE_PROMPTS = {
    "suit": _("Which suit is this tile in, or is it an honour?"),
    "sort_of_tile": _("What kind of tile is this?"),
    "group": _("What do these tiles make?"),
    "is_complete": _("Are these four sets and a pair?"),
    "is_dealer": _("This tile shows the winner's seat. Is the winner the dealer?"),
    "source": _("Where did the winning tile come from?"),
    "payers": _("Who pays the winner?"),
    "has_called": _("Did the winner call chi or pon?"),
    "open_or_closed": _("Is this hand open or closed?"),
    "fu_sets": _("Choose every set that adds fu."),
    "fu_groups": _("Choose every set or pair that adds fu."),
}
CHOICE_OPTIONS = {
    **SEATS,
    "characters": _("Characters"),
    "circles": _("Circles"),
    "bamboo": _("Bamboo"),
    "honours": _("Honours"),
    "simple": pgettext_lazy("answer", "A simple"),
    "terminal": pgettext_lazy("answer", "A terminal"),
    "wind": pgettext_lazy("answer", "A wind"),
    "dragon": pgettext_lazy("answer", "A dragon"),
    "run": pgettext_lazy("answer", "A run"),
    "triplet": pgettext_lazy("answer", "A triplet"),
    "pair": pgettext_lazy("answer", "A pair"),
    "no_group": pgettext_lazy("answer", "None of these"),
    "wall": pgettext_lazy("answer", "The winner drew it"),
    "discard": pgettext_lazy("answer", "Another player discarded it"),
    "everyone": pgettext_lazy("answer", "All the other players"),
    "open": _("Open"),
    "closed": _("Closed"),
    **{f"set_{number}": format_lazy("{} {}", _("Set"), number) for number in range(1, 5)},
    "the_pair": _("Pair"),
}
_SETS = _(
    "A run is three numbers in a row in one suit. Honours make no runs, and 9 does not lead to 1. "
    "A triplet is three of the same tile. A pair is two."
)
_CALLS = _(
    "A set that was called lies apart, with one tile sideways. It makes the hand open. "
    "A ron does not make a hand open."
)
# The rule that each topic tests.
CHOICE_RULES = {
    "suit": _(
        "Characters have a number above a red sign. Circles show dots. Bamboo shows sticks, "
        "but its 1 is a bird. Winds and dragons are honours."
    ),
    "sort_of_tile": _(
        "Simples are 2 to 8. Terminals are 1 and 9. The winds are East, South, West and North. "
        "The dragons are white, green and red."
    ),
    "group": _SETS,
    "is_complete": _SETS,
    "is_dealer": _("The player in the East seat is always the dealer."),
    "source": _("In a tsumo, the winner draws the tile. In a ron, another player discards it."),
    "payers": _("After a ron, only the discarder pays. After a tsumo, all the other players pay."),
    "has_called": _CALLS,
    "open_or_closed": _CALLS,
}
