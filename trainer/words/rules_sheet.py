"""The words of the rules sheet: the names of its parts and rules, and each rule's value."""

from typing import Any

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from scoring import Rules
from trainer.words.numbers import points
from trainer.words.rules import CLUB_CHOICES, CLUB_RULE_NAMES, SWITCH_NAMES, switch_value
from trainer.words.tools import GAME_RULE_NAMES, league_points, written_uma

SHEET_PARTS = {
    "yaku": _("Yaku and dora"),
    "points": _("Scores and payments"),
    "play": _("During the game"),
    "results": _("Final results"),
}
RULE_NAMES = {
    **SWITCH_NAMES,
    **CLUB_RULE_NAMES,
    **GAME_RULE_NAMES,
    "return_score": CLUB_RULE_NAMES["return"],
    "oka": _("Oka"),
    "most_rons": _("Several rons on one tile"),
    "ron_sticks": _("Honba on a double ron"),
    "draw_total": _("Total paid at a draw"),
    "nagashi": _("Nagashi mangan"),
    "abortive_draws": _("Abortive draws"),
    "ends_at_a_bust": _("A score below 0 ends the game"),
    "score_to_end": _("Extra round"),
}
_CHOICES: dict[str, dict[Any, Any]] = {
    **CLUB_CHOICES,
    "most_rons": {1: _("One winner (head bump)"), 2: _("Up to two winners"), 3: _("All win")},
    "ron_sticks": {"next_in_turn": _("To the next in turn"), "each_winner": _("To each winner")},
    "ties": {"shared": _("The uma is shared"), "by_seat": _("Nearer the first dealer is ahead")},
    "leftover_deposits": {"lost": _("Nobody takes them"), "to_first": _("To first place")},
    "thirds": {
        "exact": _("In equal parts"),
        "rounded_down": _("In equal parts, rounded down"),
        "to_nearest_seat": _("400, 300 and 300"),
    },
}


def rule_value(rule: str, value: Any) -> str:
    if rule in _CHOICES:
        return str(_CHOICES[rule][value])
    if isinstance(value, bool | str) or rule == "liability":
        return switch_value(value)
    if rule == "uma":
        return _uma(value)
    if not value:
        return gettext("None")
    match rule:
        case "oka":
            return league_points(value)
        case "chombo_penalty":
            return league_points(-value)
        case "score_to_end":
            return gettext("If nobody has %(amount)s") % {"amount": points(value)}
    return points(value)


def _uma(amounts: tuple[Any, ...]) -> str:
    if isinstance(amounts[0], tuple):
        return gettext("Depends on the scores")
    return written_uma(amounts, "/") if any(amounts) else gettext("None")


def floating_uma(rules: Rules) -> list[str]:
    """A sentence for each uma of rules whose uma depends on the scores."""
    game = rules.game
    cases = [
        ngettext(
            "If %(count)s player ends with %(score)s or more: %(uma)s",
            "If %(count)s players end with %(score)s or more: %(uma)s",
            count,
        )
        % {"count": count, "score": points(game.return_score), "uma": _by_place(uma)}
        for count, uma in enumerate(game.floating_uma, 1)
    ]
    return cases and [*cases, gettext("Otherwise: %(uma)s") % {"uma": _uma(game.uma)}]


def _by_place(uma: tuple[int, ...]) -> str:
    return "/".join(map(league_points, uma))
