"""The words of the tools."""

from collections.abc import Sequence

from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from scoring import Rules, ScoringError
from scoring.results import Amount
from trainer.words.names import MELDS
from trainer.words.numbers import in_thousands
from trainer.words.refusals import refusal_message
from trainer.words.rules import rules_name

MODE_NAMES = {"hand": _("Hand"), **MELDS, "dora": _("Dora indicator"), "ura": _("Ura indicator")}
PLACE_NAMES = {**MODE_NAMES, "hand": _("Concealed tiles, the winning one last")}
GAME_RULE_NAMES = {
    "ties": _("Ties"),
    "leftover_deposits": _("Deposits left on the table"),
    "thirds": _("Deposits shared by three players"),
}
# Only a place shared by three leaves a part of a point.
_THIRDS = ("", "⅓", "⅔")
_ENTRY_REFUSALS = {
    "no_room": _("The hand has no room for more tiles there. Tap a tile in the hand to remove it."),
    "too_many_taps": _("Only the first %(most)s taps were counted. Check the hand."),
    "too_many_tiles": _(
        "A hand has 14 tiles, if you count each kan as 3. This hand has %(count)s."
    ),
}


def entry_message(error: ScoringError) -> str:
    words = _ENTRY_REFUSALS.get(error.reason)
    return words % error.details if words else refusal_message(error)


def impossible_under(rules: Rules, error: ScoringError) -> str:
    return gettext(
        "This hand is impossible under %(rules)s. %(reason)s Change the hand or the rule set."
    ) % {"rules": rules_name(rules), "reason": entry_message(error)}


def exact(amount: Amount) -> str:
    """An amount written exactly, as in `16,666⅔`: a final result may hold thirds of a point."""
    whole, thirds = divmod(abs(int(3 * amount)), 3)
    return f"{'−' if amount < 0 else ''}{whole:,}{_THIRDS[thirds]}"


def exact_change(amount: Amount) -> str:
    return f"+{exact(amount)}" if amount > 0 else exact(amount)


def league_points(amount: Amount) -> str:
    """A result or a total of results. Japanese leagues write them in thousands: +40.6, ▲61.8."""
    return in_thousands(amount) if get_language() == "ja" else exact_change(amount)


def league_gap(amount: Amount) -> str:
    """The distance between two totals, in the unit that the totals are written in."""
    return league_points(max(amount, -amount)).removeprefix("+")


def written_uma(amounts: Sequence[int], between: str) -> str:
    """Each place's uma. In Japanese, an even one for four players is named as in 10-30."""
    is_even = len(amounts) == 4 and [-each for each in reversed(amounts)] == list(amounts)
    if is_even and get_language() == "ja":
        return f"{amounts[1] / 1000:g}-{amounts[0] / 1000:g}"
    return between.join(map(league_points, amounts))
