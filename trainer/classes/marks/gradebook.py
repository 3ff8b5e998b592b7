"""The gradebook's rows. A mark is a plain number, since a spreadsheet takes 3/10 for a date."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from trainer.classes.marks.results import StudentRow
from trainer.classes.models import Assignment, Classroom, Work
from trainer.words.results import GRADEBOOK_STATUSES


def given_assignments(classroom: Classroom) -> list[Assignment]:
    """The assignments that have opened, even if the opening has since been put off."""
    begun = Work.objects.filter(assignment=OuterRef("pk"), member__isnull=False)
    given = classroom.assignments.filter(Q(opens_at__lte=timezone.now()) | Exists(begun))
    return given.defer("questions").by_due_time()


def file_name(classroom: Classroom) -> str:
    return slugify(f"{classroom.name} {timezone.localdate()}", allow_unicode=True)


def gradebook(assignments: Sequence[Assignment], rows: Sequence[StudentRow]) -> list[list[object]]:
    header: list[object] = [_("Name"), _("Username")]
    for assignment in assignments:
        columns = (_("%(title)s: mark"), _("%(title)s: out of"), _("%(title)s: status"))
        header += [column % {"title": assignment.title} for column in columns]
    header.append(_("Percent on finished work"))
    # These come last, and only where they say something, so that no other column moves.
    noted = [at for at in range(len(assignments)) if any(r.results[at].exceptions for r in rows)]
    header += [_("%(title)s: exceptions") % {"title": assignments[at].title} for at in noted]
    lines = [_line(row, noted) for row in rows]
    for field, heading in (("school_id", _("Student ID")), ("email", _("E-mail address"))):
        if any(values := [getattr(row.member, field) for row in rows]):
            header.append(heading)
            for line, value in zip(lines, values, strict=True):
                line.append(value)
    return [header, *lines]


def _line(row: StudentRow, noted: list[int]) -> list[object]:
    # The username tells namesakes apart, but that of a student's own account is private.
    member = row.member
    line: list[object] = [member.name, member.student.username if member.is_managed else ""]
    for result in row.results:
        line += result.grade if result.is_begun else ("", "")
        line.append(str(GRADEBOOK_STATUSES[result.status, result.is_late]))
    return [*line, row.grade.percent, *("; ".join(row.results[at].exceptions) for at in noted)]
