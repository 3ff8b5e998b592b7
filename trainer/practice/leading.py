"""Where a learner goes when a sitting ends. The app that knows the path answers the signal."""

from typing import Any, NamedTuple

from django.dispatch import Signal

from trainer.accounts.visitors import Visitor

# Sent with `visitor`. The one receiver returns a `Stop`.
leading_on = Signal()
# Sent with `visitor`. The one receiver returns a `Review`.
finding_review = Signal()


class Stop(NamedTuple):
    """A place to go. `stage` is the key of the stage that it is in, if it is on the path."""

    title: str
    address: str
    stage: str = ""


class Review(NamedTuple):
    """Whether today's review is still to do, and the skills that it will ask."""

    is_to_do: bool
    due: list[str]


def stop_for(visitor: Visitor) -> Stop:
    replies: list[Any] = leading_on.send(Visitor, visitor=visitor)
    stop: Stop = replies[0][1]
    return stop


def review_for(visitor: Visitor) -> Review:
    replies: list[Any] = finding_review.send(Visitor, visitor=visitor)
    review: Review = replies[0][1]
    return review
