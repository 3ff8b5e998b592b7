"""The form that starts a live round. Sent empty, it means whole hands and no timer."""

from typing import Any
from uuid import UUID, uuid5

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from trainer.classes.fields import step_choices
from trainer.classes.hand_links import pasted_hands
from trainer.classes.models import Classroom
from trainer.classes.people_forms import BatchForm
from trainer.classes.plans import Plan
from trainer.live.dealing import missed_most
from trainer.live.models import Phase
from trainer.practice.drill_form import DrillForm
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.drills import Drill
from trainer.words.numbers import clock
from trainer.words.orders import IMPOSSIBLE_ORDERS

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


class StartForm(BatchForm, TimerForm):
    source = forms.ChoiceField(
        label=_("What to ask"),
        choices=[
            ("whole", _("Whole hands")),
            ("step", _("A step of the path")),
            ("missed", _("What the class missed most")),
            ("drill", _("Any drill or skills")),
            ("hands", _("Particular hands")),
        ],
        initial="whole",
        required=False,
        widget=forms.RadioSelect,
    )
    path_step = forms.ChoiceField(
        label=_("A step of the path"),
        choices=step_choices,
        required=False,
    )
    hands = forms.CharField(
        label=_("Hands"),
        help_text=_("Paste each hand's link from the calculator, one a line."),
        required=False,
        max_length=50_000,
        widget=forms.Textarea({"rows": 4}),
    )

    def __init__(self, data: QueryDict | None, classroom: Classroom) -> None:
        super().__init__(data)
        self.classroom = classroom
        self.drill_form = DrillForm(data or QueryDict(), classroom.rules)

    def new_id(self) -> UUID:
        """The same when one form is sent twice, unless something in it was changed between."""
        chosen = [self.cleaned_data[name] for name in ("plan", "timer")]
        # A form that Back has brought up again must not lead to the round that it once started.
        ended = self.classroom.live_rounds.filter(phase=Phase.ENDED).count()
        return uuid5(self.cleaned_data["batch"], f"{self.classroom.id} {ended} {chosen}")

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            plan = self.cleaned_data["plan"] = self._plan()
            try:
                plan.drill.check()
            except ImpossibleOrderError as error:
                raise forms.ValidationError(IMPOSSIBLE_ORDERS[error.reason]) from None
        return self.cleaned_data

    def _plan(self) -> Plan:
        rules = self.classroom.rules
        match self.cleaned_data["source"]:
            case "step":
                if not (step := self.cleaned_data["path_step"]):
                    raise forms.ValidationError({"path_step": gettext("Choose a step.")})
                return Plan(Drill(rules=rules, step=step))
            case "missed":
                if (plan := missed_most(self.classroom)) is None:
                    raise forms.ValidationError(_NO_MISTAKES)
                return plan
            case "drill":
                if not self.drill_form.is_valid():
                    raise forms.ValidationError(self.drill_form.reasons())
                return Plan(self.drill_form.settings()).under(rules)
            case "hands":
                try:
                    return Plan(
                        Drill(rules=rules), picked=pasted_hands(self.cleaned_data["hands"], rules)
                    )
                except forms.ValidationError as error:
                    raise forms.ValidationError({"hands": error}) from None
        return Plan(Drill(rules=rules))
