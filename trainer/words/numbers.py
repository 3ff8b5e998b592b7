"""Points, times and answers as they are written."""

from datetime import date, datetime, tzinfo
from typing import Any

from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import get_language, gettext

from scoring import Rules
from scoring.points import BAZORO
from scoring.results import Amount
from trainer.teaching.questions.base import Box
from trainer.teaching.questions.entries import Notation
from trainer.words.names import PLAYERS, SEATS
from trainer.words.rules import rules_name
from trainer.words.working import BOXES, OPTIONS
from trainer.words.yaku import YAKU_NAMES


def points(number: int) -> str:
    return f"{number:,}".replace("-", "−")


def signed(number: int) -> str:
    return f"+{number:,}" if number > 0 else points(number)


def in_thousands(number: Amount) -> str:
    """A result as players write it: +12.3, −7.1 (▲7.1 in Japanese), +12.35 where it must be."""
    minus = "▲" if get_language() == "ja" else "−"
    sign = "+" if number > 0 else minus if number else ""
    thousands, rest = divmod(abs(round(number)), 1000)
    return f"{sign}{thousands}.{f'{rest:03}'.rstrip('0') or 0}"


def whole(number: float) -> int:
    """The nearest whole number. Halves go up, which `round` does only every other time."""
    return int(number + 0.5)


def call(amounts: list[int]) -> str:
    if len(amounts) == 2 and amounts[0] == amounts[1]:
        return gettext("%(amount)s all") % {"amount": points(amounts[0])}
    return "/".join(map(points, amounts))


def doubled(fu: int, han: int) -> str:
    """The formula for base points, written out: 30 × 2 × 2 × 2."""
    return f"{fu}{' × 2' * (han + BAZORO)}"


def day(when: date) -> str:
    local = timezone.localtime(when) if isinstance(when, datetime) else when
    return date_format(local, "MONTH_DAY_FORMAT").removeprefix("0")  # Django's Chinese has 09月5日


def day_and_year(when: date) -> str:
    return gettext("%(day)s, %(year)s") % {"day": day(when), "year": when.year}


def moment(when: datetime, zone: tzinfo | None = None) -> str:
    local = timezone.localtime(when, zone)
    return gettext("%(day)s, %(time)s") % {"day": day(local.date()), "time": f"{local:%H:%M}"}


def file_size(size: int) -> str:
    return filesizeformat(size)


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def box_label(box: Box) -> str:
    if isinstance(box.about, Rules):
        return BOXES[box.label] % {"about": rules_name(box.about)}
    return BOXES[box.label] % {"about": (SEATS | PLAYERS).get(box.about, box.about)}


def option_name(option: str) -> str:
    return str(OPTIONS.get(option) or YAKU_NAMES[option])


def written(value: Any, box: Box) -> str:
    """A given or expected answer, as its box would have it written."""
    if value is None:
        return "–"
    if isinstance(value, str) and not box.options:
        return str(OPTIONS.get(value, value))
    match box.entry.notation:
        case Notation.CALL:
            return call(value)
        case Notation.OPTION:
            return option_name(value)
        case Notation.OPTIONS:
            return " · ".join(map(option_name, value)) or gettext("None")
    return points(value)
