"""A class's due dates as a calendar file, for its teachers and for each student."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from uuid import UUID

from django.http import HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext
from django.views.decorators.http import require_safe
from icalendar import Calendar, Event

from trainer.accounts.visitors import Request
from trainer.classes import access
from trainer.classes.assignments.terms import StudentTerms
from trainer.classes.marks.gradebook import file_name
from trainer.classes.models import Allowance, Classroom
from trainer.classes.school.posted_links import link_to

_EPOCH = datetime(2025, 1, 1, tzinfo=UTC)


@require_safe
def download(request: Request, class_id: UUID) -> HttpResponse:
    allowances: Iterable[Allowance] = ()
    if Classroom.objects.filter(id=class_id, teachers=request.user.pk or 0).exists():
        classroom = access.taught_class(request, class_id)
    else:
        member = access.own_membership(request, class_id)
        classroom, allowances = member.classroom, member.student.allowances.all()
    own = {allowance.assignment_id: allowance for allowance in allowances}
    calendar = Calendar()
    calendar.add("prodid", "-//Tenbou//Due dates//EN")
    calendar.add("version", "2.0")
    for assignment in classroom.assignments.defer("questions").by_due_time():
        terms = StudentTerms.on(assignment, own.get(assignment.id))
        if not terms.is_excused:
            calendar.add_component(_event(terms, classroom, link_to(request, assignment)))
    disposition = content_disposition_header(True, f"{file_name(classroom)}.ics")
    return HttpResponse(
        calendar.to_ical(),
        content_type="text/calendar; charset=utf-8",
        headers={"Content-Disposition": str(disposition)},
    )


def _event(terms: StudentTerms, classroom: Classroom, link: str) -> Event:
    event, now = Event(), timezone.now()
    event.add("uid", str(terms.assignment.id))
    # A calendar replaces an event only with one of a higher number, so a later file has one.
    event.add("sequence", (now - _EPOCH) // timedelta(seconds=10))
    event.add("dtstamp", now)
    event.add("dtstart", terms.due_at.astimezone(UTC))
    event.add("summary", gettext("Due: %(title)s") % {"title": terms.assignment.title})
    event.add("description", f"{classroom.name}\n{link}".strip())
    if link:
        event.add("url", link)
    event.add("transp", "TRANSPARENT")  # a deadline makes nobody busy
    return event
