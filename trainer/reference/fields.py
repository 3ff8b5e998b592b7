"""Boxes and choices that the tools share."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring import Rules
from scoring.parsing.fields import MOST_STICKS
from scoring.parsing.folding import fold_forms
from scoring.tiles import Wind
from trainer.teaching.reading import typed
from trainer.words.names import SEATS

NO_NORTH_SEAT = _("Three-player rules have no North seat. Choose another seat.")
NO_NORTH_ROUND = _("Three-player rules have no North round. Choose another round.")
# Score sheets count in thousands: 45.3, or 45,3 in much of Europe.
_IN_THOUSANDS = re.compile(
    r"^(\W*[0-9]{1,3})[.,]([0-9]{1,2}) ?(?:p|pts?|points?|[点點分점])?$", re.I
)


class WindField(forms.ChoiceField):
    """A choice of wind. One chosen under other rules stays chosen, and is refused with a reason."""

    def __init__(self, absent: Any = NO_NORTH_SEAT, **options: Any) -> None:
        super().__init__(**options)
        self.error_messages["absent"] = absent
        self.left_over = ""

    def offer(self, rules: Rules, chosen: object, names: Any = SEATS, blank: Any = None) -> None:
        self.left_over = next((w for w in Wind if w == chosen and w not in rules.seats), "")
        winds = [(str(w), names[w]) for w in Wind if w in (*rules.seats, self.left_over)]
        self.choices = [("", blank), *winds] if blank else winds

    def validate(self, value: str) -> None:
        super().validate(value)
        if self.left_over:
            raise forms.ValidationError(self.error_messages["absent"])


class ScoreField(forms.Field):
    widget = forms.TextInput({"inputmode": "numeric"})

    def to_python(self, value: str | None) -> int:
        if not (value or "").strip():
            raise forms.ValidationError(gettext("Enter this player's score."))
        try:
            score = typed.read_score(_with_unit(value or ""))
        except typed.UnreadableError:
            raise forms.ValidationError(gettext("Write a number, such as 25300.")) from None
        if score % 100:
            raise forms.ValidationError(
                gettext("A score ends in 00. Write all its digits, such as 25300.")
            )
        return score


class CarriedField(forms.Field):
    """A total from earlier games. It needs a sign and a point, so it has the whole keyboard."""

    widget = forms.TextInput({"placeholder": "0"})

    def to_python(self, value: str | None) -> int:
        text = _with_unit((value or "").strip() or "0")
        try:
            total = typed.read_score(text)
        except typed.UnreadableError:
            words = gettext("Write a number, such as 45300 or -12.5.")
            raise forms.ValidationError(words) from None
        if 0 < abs(total) < 1000 and not text.endswith("k"):
            words = gettext(
                "%(number)s could be points or thousands. "
                "Write it in thousands with a decimal point: 45.0 is 45,000, and 0.5 is 500."
            )
            raise forms.ValidationError(words % {"number": total})
        return total


class SticksField(forms.Field):
    widget = forms.TextInput({"inputmode": "numeric", "placeholder": "0"})

    @property
    def refusal(self) -> str:
        return gettext("Write the number of sticks, from 0 to %(most)s.") % {"most": MOST_STICKS}

    def to_python(self, value: str | None) -> int:
        try:
            count = typed.read_count(value or "")
        except typed.UnreadableError:
            raise forms.ValidationError(self.refusal) from None
        if count > MOST_STICKS:
            raise forms.ValidationError(self.refusal)
        return count


def _with_unit(text: str) -> str:
    """Rewrites `25.3` as `25.3k`, since no score has a fraction of a point."""
    return _IN_THOUSANDS.sub(r"\1.\2k", fold_forms(text).strip())
