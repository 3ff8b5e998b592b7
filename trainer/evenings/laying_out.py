"""Laying out a class's evenings, a week apart, each with its homework."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import partial
from uuid import UUID

from django import forms
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from trainer.accounts.visitors import Request
from trainer.classes import access
from trainer.classes.course.forms import PreviewedForm, day_field
from trainer.classes.models import Assignment, Classroom
from trainer.classes.people import roster
from trainer.classes.tabs import ClassTab
from trainer.evenings.models import Evening
from trainer.evenings.plans import EveningPlan
from trainer.teaching.path.evenings import COURSES, HOMEWORK_LIMIT
from trainer.teaching.sources.final import FinalCheck
from trainer.teaching.sources.known import UntilKnown
from trainer.web.forms import posted, say_once
from trainer.words.evenings import COURSE_LENGTHS

_WEEK = timedelta(weeks=1)


class EveningsForm(PreviewedForm):
    length = forms.TypedChoiceField(
        label=_("How many evenings?"),
        choices=list(COURSE_LENGTHS.items()),
        coerce=int,
        initial=max(COURSES),
        widget=forms.RadioSelect,
    )
    day = day_field(_("First evening"), initial=timezone.localdate)
    time = forms.TimeField(
        label=_("Starts at"), initial=time(19), widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )

    def evenings(self, classroom: Classroom) -> list[Evening]:
        values = self.values
        return drafted(classroom, values["length"], values["day"], values["time"])


@dataclass(frozen=True)
class EveningList(ClassTab):
    """A class's evenings. While it has none, the `form` lays them out and these are a preview."""

    template = "evenings/course.html"
    tab = "assignments"

    evenings: list[Evening]
    form: EveningsForm | None = None

    @property
    def plans(self) -> list[EveningPlan]:
        return list(map(EveningPlan, self.evenings))

    @property
    def coming(self) -> Evening | None:
        """Today's evening, or else the next."""
        today = timezone.localdate()
        return next((e for e in self.evenings if timezone.localdate(e.starts_at) >= today), None)


def course(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    evenings = list(classroom.evenings.select_related("homework"))
    if evenings and request.method == "POST":  # a second tap, or a second teacher
        return redirect(request.path)
    if evenings:
        return EveningList(classroom, evenings).render(request)
    form = EveningsForm(posted(request))
    if not form.is_valid() or "preview" in request.POST:
        preview = [] if form.errors else form.evenings(classroom)
        return EveningList(classroom, preview, form).render(request)
    lay_out(classroom, form.evenings(classroom))
    say_once(request, gettext("The evenings are planned, and their homework is assigned."))
    return redirect(request.path)


@require_POST
def remove(request: Request, class_id: UUID) -> HttpResponse:
    """Removes the evenings, with any of their homework that nobody has begun."""
    classroom = access.taught_class(request, class_id)
    with transaction.atomic():
        homework = classroom.assignments.filter(id__in=classroom.evenings.values("homework"))
        homework.lock()
        homework.filter(works=None).delete()
        classroom.evenings.all().delete()
    say_once(request, gettext("The evenings are removed. Homework that was begun stays."))
    return redirect("evenings", class_id)


def drafted(classroom: Classroom, length: int, first_day: date, at: time) -> list[Evening]:
    """The evenings of a course. Nothing is saved."""
    first = datetime.combine(first_day, at, classroom.zone)
    own = partial(Evening, classroom=classroom, course_length=length)
    return [own(number=weeks + 1, planned_at=first + weeks * _WEEK) for weeks in range(length)]


@transaction.atomic
def lay_out(classroom: Classroom, evenings: list[Evening]) -> None:
    """Saves the evenings with their homework. Of two calls at once, the second does nothing."""
    roster.lock(classroom)
    if classroom.evenings.exists():
        return
    for evening in evenings:
        evening.homework = _homework_after(evening)
        evening.homework.save()
        evening.save()


def _homework_after(evening: Evening) -> Assignment:
    """An evening's skills until they are known, or after the last of several the final check."""
    classroom, opens_at = evening.classroom, evening.planned_at
    when = {"classroom": classroom, "opens_at": opens_at, "due_at": opens_at + _WEEK}
    if 1 < evening.number == evening.course_length:
        check = FinalCheck(rules=classroom.rules)
        return Assignment(title=gettext("Final check"), source=check, length=check.length, **when)
    skills = tuple(evening.programme.skills_under(classroom.rules))
    source = UntilKnown(rules=classroom.rules, skills=skills)
    title = EveningPlan(evening).title
    return Assignment(title=title, source=source, length=HOMEWORK_LIMIT, allows_hints=True, **when)
