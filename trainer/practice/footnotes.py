"""What a result says of work that someone else has set. Whichever app set it answers the signal."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.dispatch import Signal

from trainer.practice.models import Round

# Sent with `round_`. A receiver returns `Footnotes`, or None.
finding_footnotes = Signal()


class Footnotes(NamedTuple):
    """`cut_off` says why it ended before the learner finished. `standing`: whether it counts."""

    cut_off: str = ""
    standing: Sequence[str] = ()


def footnotes_on(round_: Round) -> Footnotes:
    replies: list[Any] = finding_footnotes.send(Round, round_=round_) if round_.is_stored else []
    return next((notes for _receiver, notes in replies if notes), Footnotes())
