"""The form that starts a live round. Sent empty, it means whole hands and no timer."""

from dataclasses import replace
from typing import Any, cast
from uuid import UUID

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from trainer.classes.assignments.picker import OFFERS, Offer, PickerForm, refusing_in_form
from trainer.classes.models import Classroom
from trainer.classes.people.forms import BatchForm
from trainer.live.dealing import missed_most
from trainer.live.models import Phase
from trainer.teaching.sources.base import Source
from trainer.teaching.sources.drill import Drill
from trainer.web.once import repeatable_id
from trainer.words.numbers import clock

_TIMERS = (15, 20, 30, 45, 60, 90, 120, 180, 300)
_NO_MISTAKES = _("The class has no mistakes on record yet. Choose something else to ask.")


class TimerForm(forms.Form):
    timer = forms.TypedChoiceField(
        label=_("Time for each hand"),
        choices=[("", _("No timer")), *((seconds, clock(seconds)) for seconds in _TIMERS)],
        coerce=int,
        empty_value=None,
        required=False,
    )


def _missed_most(form: PickerForm) -> Source:
    if (drill := missed_most(cast(StartForm, form).classroom)) is None:
        raise forms.ValidationError(_NO_MISTAKES)
    return drill


class StartForm(PickerForm, BatchForm, TimerForm):
    offers = {
        "whole": Offer(_("Whole hands"), lambda form: Drill(rules=form.rules)),
        # A room goes on for as long as the teacher likes.
        "step": replace(OFFERS["step"], make=lambda form: OFFERS["step"].make(form).endless),
        "missed": Offer(_("What the class missed most"), _missed_most),
        "drill": OFFERS["drill"],
        "hands": OFFERS["hands"],
    }

    source = forms.ChoiceField(
        label=_("What to ask"), initial="whole", required=False, widget=forms.RadioSelect
    )

    def __init__(self, data: QueryDict | None, classroom: Classroom) -> None:
        super().__init__(data)
        self.classroom = classroom
        self.offer_under(classroom.rules, data or QueryDict())
        self.fields["step"].help_text = ""  # a room is not shown the step's teaching

    def new_id(self) -> UUID:
        """The new round's id. It is the same when one form is sent twice unchanged."""
        chosen = [self.cleaned_data[name] for name in ("chosen", "timer")]
        # A form that Back has brought up again must not lead to the round that it once started.
        ended = self.classroom.live_rounds.filter(phase=Phase.ENDED).count()
        return repeatable_id(self.classroom.id, ended, chosen, within=self.cleaned_data["batch"])

    def clean(self) -> dict[str, Any]:
        offer = self.chosen_offer() or self.offers["whole"]
        if not self.errors:
            source = self.cleaned_data["chosen"] = offer.make(self)
            with refusing_in_form():
                source.check()
        return self.cleaned_data
