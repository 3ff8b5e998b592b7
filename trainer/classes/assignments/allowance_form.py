"""The form for one student's own terms. Its time is in the class's time zone."""

from datetime import datetime
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from trainer.classes.assignments.terms import StudentTerms
from trainer.words.deadlines import deadline

MOST_EXTRA_MINUTES = 600


class AllowanceForm(forms.Form):
    due_at = forms.DateTimeField(
        label=_("A later due time"),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
    )
    extra_minutes = forms.IntegerField(
        label=_("Extra minutes"),
        required=False,
        min_value=0,
        max_value=MOST_EXTRA_MINUTES,
        widget=forms.TextInput({"inputmode": "numeric"}),
    )
    is_excused = forms.BooleanField(
        label=_("Excuse this student"),
        help_text=_("The assignment then counts in no total. Their answers are kept."),
        required=False,
    )

    def __init__(self, data: QueryDict | None, terms: StudentTerms) -> None:
        initial = {
            "due_at": terms.later_due_at,
            "extra_minutes": terms.extra_minutes or None,
            "is_excused": terms.is_excused,
        }
        super().__init__(data, initial=initial)
        self.usual_due_at = terms.assignment.due_at
        self.fields["due_at"].help_text = gettext("For the class it is due %(when)s.") % {
            "when": deadline(self.usual_due_at)
        }
        if terms.usual_minutes:
            self.fields["extra_minutes"].help_text = gettext(
                "They are added to the time limit of %(minutes)s min."
            ) % {"minutes": terms.usual_minutes}
        else:
            del self.fields["extra_minutes"]

    def clean_due_at(self) -> datetime | None:
        due_at: datetime | None = self.cleaned_data["due_at"]
        if due_at and not 2000 < due_at.year < 2200:
            raise forms.ValidationError(gettext("Check the year."))
        if due_at and due_at <= self.usual_due_at:
            raise forms.ValidationError(
                gettext("Choose a time after the class's due time, or leave this empty.")
            )
        return due_at

    def values(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if value}
