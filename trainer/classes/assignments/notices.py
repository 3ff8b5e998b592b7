"""What a teacher is told of the consequences of saving an assignment."""

from collections.abc import Iterator

from django.utils.translation import gettext, ngettext

from trainer.classes.assignments.form import AssignmentForm
from trainer.classes.assignments.terms import StudentTerms
from trainer.classes.models import Assignment
from trainer.words.deadlines import deadline


def consequences(form: AssignmentForm) -> Iterator[str]:
    if not form.is_new:
        yield from _changed_questions(form)
    if warning := _short_time(form.instance):
        yield warning


def _changed_questions(form: AssignmentForm) -> Iterator[str]:
    assignment = form.instance
    if assignment.source.is_adaptive and not form.replaces_hands:
        if assignment.length == form.initial["length"]:
            return
    elif form.replaces_hands:
        yield gettext("The questions have changed. Worksheets that you printed no longer match.")
    elif assignment.length != form.initial["length"]:
        yield gettext(
            "The number of questions went from %(old)s to %(new)s. The first ones are as before."
        ) % {"old": form.initial["length"], "new": assignment.length}
    else:
        return
    if begun := assignment.works.exclude(member=None).count():
        yield ngettext(
            "%(count)s student has begun, and keeps the earlier questions.",
            "%(count)s students have begun, and keep the earlier questions.",
            begun,
        ) % {"count": begun}


def _short_time(assignment: Assignment) -> str:
    terms = StudentTerms.on(assignment)
    start_by = terms.start_by
    if start_by is None or assignment.is_past_due:
        return ""
    if start_by < assignment.opens_at or terms.is_time_short:
        return gettext(
            "The due time cuts the time limit short: whoever starts has less than %(minutes)s min."
        ) % {"minutes": assignment.minutes}
    return gettext(
        "Work ends at the due time. Whoever starts after %(when)s has less than %(minutes)s min."
    ) % {"when": deadline(start_by), "minutes": assignment.minutes}
