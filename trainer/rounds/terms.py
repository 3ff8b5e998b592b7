"""The terms of a round: how its questions are asked, whatever they are."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import models


class Help(models.TextChoices):
    """What a learner may ask for. Whoever may have hints may also give up."""

    NONE = "none"
    GIVING_UP = "giving_up"
    HINTS = "hints"


@dataclass(frozen=True, kw_only=True)
class Terms:
    """How a round's questions are asked. The round stores them, and only a teacher changes them."""

    length: int | None = None  # without one, the source's own
    clock: timedelta | None = None
    most_misses: int | None = None
    tries: int = 1
    counts_first_try: bool = False  # otherwise the best try at each question counts
    help: Help = Help.HINTS
    marks_at_once: bool = True  # otherwise they show when the round ends
    is_paper: bool = False  # its answers are drafts until it is handed in
    is_endless: bool = False  # its questions are stored only as they are answered
    adapts: bool = False  # its source deals for the learner, and may end it early
