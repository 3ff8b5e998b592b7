"""The forms that lay out, move, copy and delete a course. Dates are in the class's time zone."""

from datetime import date, timedelta
from itertools import groupby
from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from trainer.accounts.models import User
from trainer.classes.course.weeks import END_OF_DAY, USUAL_STAGES, USUAL_STEPS_A_WEEK, Course
from trainer.classes.fields import InstructionsField
from trainer.classes.models import Assignment, Classroom
from trainer.teaching.path import STAGES
from trainer.words.numbers import day
from trainer.words.path import STAGE_TITLES

_MOST_STEPS_A_WEEK = 10
_FURTHEST = timedelta(days=5 * 366)


def _is_to_come(chosen: date) -> None:
    if chosen < timezone.localdate():
        raise forms.ValidationError(gettext("Choose today or a later day."))
    if chosen > timezone.localdate() + _FURTHEST:
        raise forms.ValidationError(gettext("Check the year."))


def day_field(label: Any, **options: Any) -> forms.DateField:
    """A date field with the year first, since 3/4 is March to some and April to others."""
    return forms.DateField(
        label=label,
        input_formats=["%Y-%m-%d"],
        validators=[_is_to_come],
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        **options,
    )


def _rhythms() -> list[tuple[int, str]]:
    def words(count: int) -> str:
        pace = ngettext("About %(count)s step a week", "About %(count)s steps a week", count)
        return pace % {"count": count}

    return [(count, words(count)) for count in range(1, _MOST_STEPS_A_WEEK + 1)]


def _stage(label: Any, initial: str) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=STAGE_TITLES, initial=initial)


def _stages_in(values: dict[str, Any]) -> list[str]:
    keys = list(STAGES)
    return keys[keys.index(values["first_stage"]) : keys.index(values["last_stage"]) + 1]


class AssignmentsField(forms.MultipleChoiceField):
    """Some of a class's assignments, by due time. One that is deleted meanwhile is passed over."""

    widget = forms.CheckboxSelectMultiple
    default_error_messages = {"required": _("Tick at least one assignment.")}

    def __init__(self, listed: list[Assignment]) -> None:
        super().__init__(label=_("Assignments"), choices=[(e.id, e.title) for e in listed])
        self.listed = listed

    def valid_value(self, value: str) -> bool:
        return True

    def clean(self, value: Any) -> list[Assignment]:
        ticked = set(super().clean(value))
        return [each for each in self.listed if str(each.id) in ticked]

    def prepare_value(self, value: Any) -> list[str]:
        return [str(getattr(each, "id", each)) for each in value]


class PreviewedForm(forms.Form):
    @property
    def values(self) -> dict[str, Any]:
        """The cleaned values of a sent form, or else the initial ones."""
        return self.cleaned_data if self.is_bound else {each.name: each.initial for each in self}


class CourseForm(PreviewedForm):
    start = day_field(_("First day"), initial=timezone.localdate)
    rhythm = forms.TypedChoiceField(
        label=_("Each week"), choices=_rhythms, coerce=int, initial=USUAL_STEPS_A_WEEK
    )
    first_stage = _stage(_("First stage"), USUAL_STAGES[0])
    last_stage = _stage(_("Last stage"), USUAL_STAGES[-1])
    due_time = forms.TimeField(
        label=_("Due time on each week’s last day"),
        initial=END_OF_DAY,
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
    )
    allows_hints = forms.BooleanField(label=_("Allow hints"), required=False, initial=True)
    instructions = InstructionsField()

    def __init__(self, data: QueryDict | None, classroom: Classroom) -> None:
        super().__init__(data)
        self.classroom = classroom

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if {"first_stage", "last_stage"} <= data.keys() and not _stages_in(data):
            self.add_error("last_stage", gettext("The last stage must not come before the first."))
        return data

    def course(self) -> Course:
        values = self.values
        stages = _stages_in(values)
        return Course(self.classroom, values["start"], stages, values["rhythm"], values["due_time"])

    def save(self) -> list[Assignment]:
        terms = {name: self.cleaned_data[name] for name in ("allows_hints", "instructions")}
        return self.course().assign(**terms)


class MoveForm(PreviewedForm):
    first = forms.TypedChoiceField(label=_("Move the work that is due on"), coerce=UUID)
    due_on = day_field(
        _("New due date"), help_text=_("All later work moves by the same number of days.")
    )

    def __init__(self, data: QueryDict | None, classroom: Classroom) -> None:
        super().__init__(data)
        listed = classroom.assignments.defer("questions").by_due_time()
        by_day = groupby(listed, lambda each: timezone.localdate(each.due_at))
        firsts = [next(same_day) for _day, same_day in by_day]
        # A second click names an assignment that the first may have moved in among others.
        offered = [e for e in listed if e in firsts or str(e.id) == self.data.get("first")]
        choices = [(each.id, f"{day(each.due_at)} · {each.title}") for each in offered]
        self.fields["first"].choices = choices  # type: ignore[attr-defined]
        if coming := next((each for each in firsts if not each.is_past_due), None):
            week_later = timezone.localdate(coming.due_at) + timedelta(weeks=1)
            self.initial = {"first": coming.id, "due_on": week_later}


class CopyForm(PreviewedForm):
    def __init__(self, data: QueryDict | None, classroom: Classroom, teacher: User) -> None:
        super().__init__(data)
        others = teacher.classes_taught.filter(is_archived=False).exclude(id=classroom.id)
        newest_first = others.order_by("-created_at")
        self.has_targets = others.exists()
        self.fields["target"] = forms.ModelChoiceField(
            newest_first,
            label=_("Copy to this class"),
            empty_label=None,
            initial=newest_first.first(),
        )
        self.fields["start"] = day_field(
            _("First day"),
            initial=timezone.localdate,
            help_text=_(
                "The first assignment opens on this day. The gaps between them stay the same."
            ),
        )
        self.initial["assignments"] = listed = classroom.assignments.by_due_time()
        self.fields["assignments"] = AssignmentsField(listed)


class DeleteForm(forms.Form):
    def __init__(self, data: QueryDict | None, classroom: Classroom, ticked: str) -> None:
        # `ticked` says which are ticked at first: "all", "unbegun", or else none.
        super().__init__(data)
        self.listed = classroom.assignments.with_begun().defer("questions").by_due_time()
        self.fields["assignments"] = AssignmentsField(self.listed)
        unbegun = [each for each in self.listed if not each.is_begun]
        self.initial["assignments"] = {"all": self.listed, "unbegun": unbegun}.get(ticked, [])
