"""What live rounds do when a guest logs in, seats are merged, or a class is shown or closed."""

from typing import Any

from django.urls import reverse

from trainer.accounts.models import User
from trainer.classes.models import Classroom, Membership
from trainer.live import flow
from trainer.live.models import LiveAnswer, Phase
from trainer.rounds.recording import move_rounds


def adopt_players(guest: User, account: User, **kwargs: Any) -> None:
    for player in guest.players.all():
        flow.pass_on(player, account, shares_removal=True)


def merge_players(kept: Membership, dropped: Membership) -> None:
    players = dropped.student.players.filter(live__classroom=kept.classroom)
    answers = LiveAnswer.objects.filter(player__in=players)
    if rounds := list(answers.values_list("attempt__question__round", flat=True)):
        move_rounds(rounds, dropped.student_id, kept.student_id)
    for player in players:
        flow.pass_on(player, kept.student, shares_removal=False)


def round_under_way(classroom: Classroom, *, is_teacher: bool) -> str:
    """The address of the latest round, if it is under way. An older one has no teacher."""
    live = classroom.live_rounds.order_by("started_at").last()
    if live is None or not live.is_under_way or classroom.is_archived:
        return ""
    return reverse("live_screen", args=[live.id]) if is_teacher else live.get_absolute_url()


def end_rounds(classroom: Classroom) -> None:
    for live in classroom.live_rounds.exclude(phase=Phase.ENDED):
        flow.end(live)
