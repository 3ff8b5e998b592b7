"""Making one student of two, where someone has joined a class twice.

Only work for this class moves. A teacher has no say over the rest of anyone's history.
"""

from datetime import datetime

from django.db import transaction

from trainer.classes.assignments.allowances import pass_on
from trainer.classes.models import Membership, Work
from trainer.classes.people import identifiers, roster
from trainer.live.owners import merge_players
from trainer.rounds.models import Attempt
from trainer.rounds.recording import move_rounds


def likeliest_in_use(*seats: Membership) -> Membership:
    """The seat most likely in use: an account that has logged in, else the last guest to join."""

    def rank(seat: Membership) -> tuple[bool, bool, datetime]:
        return seat.student.last_login is not None, seat.student.is_guest, seat.joined_at

    return max(seats, key=rank)


@transaction.atomic
def merge(kept: Membership, dropped: Membership) -> None:
    roster.lock(kept.classroom)
    pair = Membership.objects.filter(id__in=[kept.id, dropped.id])
    if len(pair.select_for_update()) < 2:  # a double click
        return
    rounds = list(dropped.works.values_list("round", flat=True))
    move_rounds(rounds, dropped.student_id, kept.student_id)
    merge_players(kept, dropped)
    roster.pool_work(dropped, kept, _standing)
    pass_on(kept.classroom.assignments.all(), dropped.student_id, kept.student_id)
    if roster.goes_by(kept, dropped.name):
        kept.name = dropped.name
    kept.family_name = kept.family_name or dropped.family_name
    kept.save(update_fields=["name", "family_name"])
    identifiers.inherit(kept, dropped)
    roster.dismiss(dropped)


def _standing(work: Work) -> tuple[int, float]:
    """Ranks two goes at one assignment: the fuller counts, then the earlier, never the better."""
    answered = Attempt.objects.written().filter(question__round=work.round_id, number=1)
    return answered.count(), -work.round.started_at.timestamp()
