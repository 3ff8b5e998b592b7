"""Fields that the forms of an assignment, a course and a live round share."""

from typing import Any

from django import forms
from django.core.validators import MaxLengthValidator
from django.utils.functional import lazy
from django.utils.text import normalize_newlines
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from trainer.classes.models import LONGEST_INSTRUCTIONS
from trainer.teaching.path import STAGES, UNITS
from trainer.words.path import STAGE_TITLES, STEP_TITLES, UNIT_TITLES


def _limit_in_words() -> str:
    words = gettext("Students see this before they start. Plain text, up to %(most)s characters.")
    return words % {"most": LONGEST_INSTRUCTIONS}


class InstructionsField(forms.CharField):
    """A field for instructions. It has no `maxlength`, which would cut pasted text unseen."""

    def __init__(self) -> None:
        super().__init__(
            label=_("Instructions (optional)"),
            help_text=lazy(_limit_in_words, str)(),
            required=False,
            validators=[MaxLengthValidator(LONGEST_INSTRUCTIONS)],
            widget=forms.Textarea({"rows": 2}),
        )

    def to_python(self, value: Any) -> str:
        return normalize_newlines(super().to_python(value) or "")


def _unit_name(number: int) -> str:
    return gettext("Unit %(number)s: %(title)s") % {"number": number, "title": UNIT_TITLES[number]}


def unit_field(label: Any, **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        choices=lambda: [(number, _unit_name(number)) for number in UNITS],
        coerce=int,
        empty_value=None,
        **options,
    )


def step_choices() -> list[tuple[str, list[tuple[str, str]]]]:
    """Every step in the path's order, grouped by stage."""
    return [
        (str(STAGE_TITLES[key]), [(step.key, str(STEP_TITLES[step.key])) for step in stage.steps])
        for key, stage in STAGES.items()
    ]
