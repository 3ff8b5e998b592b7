"""The cells of the results grids. There can be 10,000, too many for a template's loop."""

from collections.abc import Sequence
from functools import cache

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext

from trainer.classes.results import Grade, Result
from trainer.classes.weaknesses import Tally
from trainer.practice.templatetags.words import option_name
from trainer.teaching.questions.base import Box
from trainer.words.results import OUTCOMES, STATUS_NAMES

register = template.Library()

_STRONG, _FAIR = 85, 60


@register.filter
def status_name(result: Result) -> str:
    return str(STATUS_NAMES[result.status, result.is_late])


@register.filter
def outcome_sign(outcome: str) -> SafeString:
    return _sign(outcome, get_language())


@cache
def _sign(outcome: str, language: str | None) -> SafeString:
    sign, name = OUTCOMES[outcome]
    markup = '<span class="outcome is-{}" role="img" aria-label="{}">{}</span>'
    return format_html(markup, outcome, name, sign)


@register.simple_tag
def question_cells(result: Result, address: str, length: int) -> SafeString:
    language, address = get_language(), escape(address)
    cells = [
        f"<td>{_sign(outcome, language)}</td>"
        if outcome == "unanswered"
        else f'<td><a href="{address}?question={number}">{_sign(outcome, language)}</a></td>'
        for number, outcome in enumerate(result.outcomes, 1)
    ]
    return mark_safe("".join(cells) + "<td></td>" * (length - len(cells)))


@register.filter
def chosen(box: Box, text: str) -> str:
    """Choices are sent as keys, which the student never saw."""
    return " · ".join(option_name(box, key) for key in box.options if key in text.split(","))


@register.filter
def percent_cell(grade: Grade) -> SafeString:
    return _percent_cell(grade.percent, get_language())


@register.filter
def percent_cells(scores: Sequence[Grade | Tally]) -> SafeString:
    language = get_language()
    return mark_safe("".join([_percent_cell(score.percent, language) for score in scores]))


@cache
def _percent_cell(percent: int | None, language: str | None) -> SafeString:
    if percent is None:
        return mark_safe("<td></td>")
    band = "strong" if percent >= _STRONG else "fair" if percent >= _FAIR else "weak"
    words = gettext("%(percent)s%%") % {"percent": percent}
    return format_html('<td class="is-{}">{}</td>', band, words)
