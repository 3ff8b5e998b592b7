"""Names of the rule sets, their switches and the switches' values."""

from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from scoring import Rules
from trainer.teaching.reading.typed_club import spelled_uma
from trainer.words.names import LIMITS
from trainer.words.yaku import YAKU_NAMES

RULE_SET_NAMES = {
    "wrc-2025": _("WRC 2025"),
    "tenhou": pgettext_lazy("rule set", "Tenhou"),
    "mahjong-soul": _("Mahjong Soul"),
    "ema-2025": _("EMA 2025"),
    "m-league": _("M.League"),
    "jpml": _("JPML"),
    "kyokai": _("Kyokai"),
    "saikouisen": _("Saikouisen"),
    "tenhou-3p": _("Tenhou (3 players)"),
    "mahjong-soul-3p": _("Mahjong Soul (3 players)"),
}
SWITCH_NAMES = {
    "kiriage": _("Kiriage mangan"),
    "double_wind_fu": _("Fu for a double-wind pair"),
    "counted_limit": _("13 han or more"),
    "yakuman_stack": _("Yakuman add up"),
    "double_yakuman": _("Double yakuman"),
    "red_fives": _("Red fives"),
    "ippatsu": _("Ippatsu"),
    "ura_dora": _("Ura dora"),
    "kan_dora": _("Kan dora"),
    "renhou": _("Renhou"),
    "open_tanyao": _("Open tanyao"),
    "liability": _("Yakuman with liability (pao)"),
    "liability_covers": _("Liability applies to"),
    "liability_honba": _("Who pays the honba on a ron with liability"),
    "tsumo_loss": _("Tsumo loss (nobody pays for the missing seat)"),
    "honba_value": _("Points for one honba, with 3 players"),
}
CLUB_RULE_NAMES = {
    "start": _("Starting score"),
    "return": _("Return score"),
    "uma": _("Uma"),
    "chombo_penalty": _("Chombo penalty"),
    "rounding": _("Rounding of final results"),
    "length": _("Length of the game"),
}
CLUB_CHOICES = {
    "rounding": {
        "none": _("No rounding"),
        "nearest": _("To thousands: 500 goes up"),
        "goshu_rokunyu": _("To thousands: 500 goes down, 600 up"),
    },
    "length": {"east": _("East round only"), "south": _("East and South rounds")},
}
_VALUES = {
    **LIMITS,
    "yakuman": _("Only that yakuman"),
    "hand": _("The whole hand"),
    "discarder": _("The discarder"),
    "liable": _("The liable player"),
}


def rules_name(rules: Rules) -> str:
    name = str(RULE_SET_NAMES[rules.base])
    is_changed = rules.changes or rules.club
    return gettext("%(rules)s, house rules") % {"rules": name} if is_changed else name


def house_terms(rules: Rules) -> list[str]:
    """Each switch that differs from the rule set, with its value, such as "Red fives: No"."""
    return [f"{SWITCH_NAMES[key]}: {switch_value(getattr(rules, key))}" for key in rules.changes]


def club_terms(rules: Rules) -> list[str]:
    """Each of a club's own rules with its value, such as "Starting score: 25,000"."""
    return [f"{CLUB_RULE_NAMES[name]}: {_club_value(name, value)}" for name, value in rules.club]


def _club_value(name: str, value: Any) -> str:
    if name in CLUB_CHOICES:
        return str(CLUB_CHOICES[name][value])
    return spelled_uma(value).replace("-", "−") if name == "uma" else f"{value:,}"


def switch_value(value: object) -> str:
    if isinstance(value, bool):
        return gettext("Yes") if value else gettext("No")
    if isinstance(value, tuple):
        return " · ".join(str(YAKU_NAMES[key]) for key in value) or gettext("None")
    return str(_VALUES.get(str(value), value))
