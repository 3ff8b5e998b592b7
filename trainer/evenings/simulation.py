"""A simulated class's course of evenings, whose second evening is today."""

from datetime import time, timedelta
from random import Random

from django.utils import timezone

from trainer.classes.models import Classroom
from trainer.classes.simulation import Habits, work_at
from trainer.evenings.laying_out import drafted, lay_out
from trainer.web.long_writes import giving_way

DID_HOMEWORK = 16


def simulate_evenings(classroom: Classroom, habits: Habits) -> None:
    first_day = timezone.localdate(timezone=classroom.zone) - timedelta(weeks=1)
    evenings = drafted(classroom, 6, first_day, time(19))
    lay_out(classroom, evenings)
    homework, rng = evenings[0].homework, Random(7)
    assert homework
    for member in giving_way(list(habits)[:DID_HOMEWORK]):
        work_at(homework, member, habits[member], rng)
