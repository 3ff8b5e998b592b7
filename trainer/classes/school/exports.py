"""The page from which a teacher takes the marks to Moodle or Canvas, and its files."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.http import HttpResponse, StreamingHttpResponse
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request
from trainer.classes.access import taught_class
from trainer.classes.marks.gradebook import file_name, given_assignments
from trainer.classes.marks.results import rows_of
from trainer.classes.models import Membership
from trainer.classes.school import shapes
from trainer.classes.tabs import ClassTab
from trainer.web.spreadsheet import csv_response


@dataclass(frozen=True)
class SchoolExports(ClassTab):
    template = "classes/school/exports.html"
    tab = "results"

    members: Sequence[Membership]

    def unidentified_by(self, field: str) -> list[Membership]:
        """The students whom this field does not identify."""
        keys = shapes.keys_of(self.members, field)
        return [member for member, key in zip(self.members, keys, strict=True) if not key]


@require_safe
def choose(request: Request, class_id: UUID) -> HttpResponse:
    classroom = taught_class(request, class_id)
    return SchoolExports(classroom, classroom.members.by_name()).render(request)


@require_safe
def moodle(request: Request, class_id: UUID, field: str) -> StreamingHttpResponse:
    classroom = taught_class(request, class_id)
    assignments = given_assignments(classroom)
    table = shapes.for_moodle(assignments, rows_of(classroom, assignments), field)
    return csv_response(f"{file_name(classroom)}-moodle.csv", table)


@require_safe
def canvas(request: Request, class_id: UUID) -> StreamingHttpResponse:
    classroom = taught_class(request, class_id)
    assignments = given_assignments(classroom)
    table = shapes.for_canvas(assignments, rows_of(classroom, assignments))
    return csv_response(f"{file_name(classroom)}-canvas.csv", table)
