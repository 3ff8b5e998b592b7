"""A drill's settings, read from its address."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django import forms

from scoring import InvalidError, Rules
from trainer.teaching.drills import Drill
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.links import read_rules, rules_query
from trainer.words.refusals import refusal_message


class DrillForm(forms.Form):
    like = forms.TypedChoiceField(
        choices=[(n, n) for n in EXAMPLES], coerce=int, empty_value=None, required=False
    )

    def __init__(self, query: Mapping[str, Any], default_rules: Rules) -> None:
        super().__init__(query)
        self.default_rules = default_rules

    def clean(self) -> dict[str, Any]:
        try:
            return {**self.cleaned_data, "rules": read_rules(self.data, self.default_rules)}
        except InvalidError as error:
            raise forms.ValidationError(refusal_message(error)) from None

    def drill(self) -> Drill:
        return Drill(**self.cleaned_data)


def drill_query(drill: Drill) -> str:
    """The settings in their one spelling, with the defaults left out."""
    settings = {"like": drill.like} if drill.like else {}
    return urlencode({**settings, **rules_query(drill.rules)})
