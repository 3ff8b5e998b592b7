"""Hands that a teacher pastes as links: permanent ones, or the calculator's own address."""

from django.core.exceptions import TooManyFieldsSent, ValidationError
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext

from scoring import Rules, ScoringError, Win
from scoring.engine import appraise
from trainer.classes.models import MOST_QUESTIONS
from trainer.reference.addresses import check_address
from trainer.reference.calculator_form import LISTS, PARAMETERS, CalculatorForm
from trainer.teaching.links import HAND_PARAMETERS, read_hand
from trainer.words.refusals import refusal_message


def pasted_hands(text: str, rules: Rules) -> tuple[Win, ...]:
    """The hands that the links hold. A `ValidationError` names the first line that is no win."""
    lines = [(n, line.strip()) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    if not 0 < len(lines) <= MOST_QUESTIONS:
        raise ValidationError(gettext("Paste from 1 to %(most)s links.") % {"most": MOST_QUESTIONS})
    wins = []
    for number, line in lines:
        try:
            wins.append(appraise(_linked_hand(line, rules), rules).win)
        except (ScoringError, ValidationError) as error:
            reason = refusal_message(error) if isinstance(error, ScoringError) else error.message
            details = {"number": number, "reason": reason}
            raise ValidationError(gettext("Line %(number)s: %(reason)s") % details) from None
    return tuple(wins)


def _linked_hand(link: str, rules: Rules) -> Win:
    path, _mark, written = link.partition("#")[0].rpartition("?")
    if "://" in path.partition("?")[2]:
        raise ValidationError(gettext("Put each link on a line of its own."))
    try:
        query = QueryDict(written if "=" in written else "")
    except TooManyFieldsSent:
        raise ValidationError(gettext("This link does not hold a whole winning hand.")) from None
    if "win" in query and not path.endswith(reverse("calculator")):
        check_address(query, (*HAND_PARAMETERS, "step"))
        return read_hand(query)
    check_address(query, PARAMETERS, LISTS)
    form = CalculatorForm(query, rules)
    if not form.is_valid():
        raise ValidationError(str(next(iter(form.errors.values()))[0]))
    if not form.entry.winning:
        raise ValidationError(gettext("This link does not hold a whole winning hand."))
    return form.win()
