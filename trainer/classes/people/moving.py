"""Moving a student to another class. The seat goes with them; work belongs to its class."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext

from trainer.classes.assignments.assigning import set_aside
from trainer.classes.models import Classroom, Membership, Work
from trainer.classes.people import roster


@transaction.atomic
def move(seat: Membership, target: Classroom) -> None:
    """Moves a seat to `target`. Raises `ValidationError` if it is full or has the student."""
    for classroom in sorted((seat.classroom, target), key=lambda each: each.id):
        roster.lock(classroom)
    seat.refresh_from_db()
    if seat.classroom_id == target.id:  # a double click
        return
    if target.members.filter(student=seat.student_id).exists():
        message = gettext("%(name)s is already in that class. You can remove them from this one.")
        raise ValidationError(message % {"name": seat.name})
    roster.check_room(target, 1)
    set_aside(Work.objects.filter(member=seat))
    [seat.name] = roster.seat_names(target, [seat.name])
    seat.classroom = target
    seat.save(update_fields=["classroom", "name"])
