"""The gradebook's rows. A mark is a plain number, since a spreadsheet takes 3/10 for a date."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from trainer.classes.marks.results import StudentRow
from trainer.classes.models import Assignment
from trainer.words.results import GRADEBOOK_STATUSES


def gradebook(assignments: Sequence[Assignment], rows: Sequence[StudentRow]) -> list[list[object]]:
    header: list[object] = [_("Name"), _("Username")]
    for assignment in assignments:
        columns = (_("%(title)s: mark"), _("%(title)s: out of"), _("%(title)s: status"))
        header += [column % {"title": assignment.title} for column in columns]
    header.append(_("Percent on finished work"))
    # These come last, and only where they say something, so that no other column moves.
    noted = [at for at in range(len(assignments)) if any(r.results[at].exceptions for r in rows)]
    header += [_("%(title)s: exceptions") % {"title": assignments[at].title} for at in noted]
    return [header, *(_line(row, noted) for row in rows)]


def _line(row: StudentRow, noted: list[int]) -> list[object]:
    # The username tells namesakes apart, but that of a student's own account is private.
    member = row.member
    line: list[object] = [member.name, member.student.username if member.is_managed else ""]
    for result in row.results:
        line += result.grade if result.is_begun else ("", "")
        line.append(str(GRADEBOOK_STATUSES[result.status, result.is_late]))
    return [*line, row.grade.percent, *("; ".join(row.results[at].exceptions) for at in noted)]
