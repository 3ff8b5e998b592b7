"""What a student's result says of its assignment: why it ended early, and whether it counts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext

from trainer.classes.models import Work
from trainer.rounds.models import Round


class Footnotes(NamedTuple):
    """Notes under a result: why the work ended early (`cut_off`), and whether it counts."""

    cut_off: str = ""
    standing: Sequence[str] = ()


def footnotes_on(round_: Round) -> Footnotes:
    work = Work.objects.filter(round=round_.id).select_related("assignment__classroom").first()
    return Footnotes(_cut_off(work, round_), list(_standing(work))) if work else Footnotes()


def _cut_off(work: Work, round_: Round) -> str:
    if not round_.is_cut_off:
        return ""
    if work.is_stopped:
        return gettext("Your teacher ended this work before you finished.")
    return gettext("The time ran out before you finished.")


def _standing(work: Work) -> Iterator[str]:
    if work.is_excused:
        yield gettext("You are excused. This assignment does not count for you.")
    if work.replaced_at:
        yield gettext("Your teacher gave you a fresh try, so this result does not count.")
    elif work.member_id is None:
        yield gettext("This result no longer counts in the class.")
    if work.assignment.classroom.is_archived:
        yield gettext("This class is archived. Its work and its marks cannot change.")
