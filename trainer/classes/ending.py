"""The end of a class: archiving it, which can be undone, and deleting it, which cannot."""

from typing import Any

from django.db import transaction

from trainer.classes.assignments.applying import apply_terms
from trainer.classes.models import Classroom
from trainer.live.owners import end_rounds
from trainer.web.long_writes import delete_gradually


@transaction.atomic
def set_archived(classroom: Classroom, is_archived: bool) -> None:
    """Archives the class and stops its work, or restores it so that work with time left resumes."""
    classroom.is_archived = is_archived
    classroom.save(update_fields=["is_archived"])
    classroom.assignments.all().lock()
    apply_terms(classroom.assignments.all())
    if is_archived:
        end_rounds(classroom)


@transaction.atomic
def withdraw(classroom: Classroom) -> None:
    """Begins its deletion, as `accounts.deleting` does a user's. Students keep their rounds."""
    Classroom.objects.filter(id=classroom.id).update(is_archived=True, is_deleted=True)
    classroom.teachers.clear()
    end_rounds(classroom)


def clear_away(**kwargs: Any) -> None:
    delete_gradually(Classroom.objects.filter(is_deleted=True))
