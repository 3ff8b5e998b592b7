"""A question with its boxes, as it is asked, and what is typed in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple, Self

from django.http import QueryDict

from trainer.rounds.models import HintsTaken
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions.base import NO_YAKU, Box, Question, Typed
from trainer.words.refusals import unreadable_message

# Long enough to keep any slip of the fingers, short enough to store.
_KEPT_LENGTH = 1000


class Field(NamedTuple):
    box: Box
    typed: str
    error: str
    has_focus: bool

    @property
    def chosen(self) -> list[str]:
        return self.typed.split(",")


@dataclass(frozen=True)
class Asking:
    """A question as it is being asked, with what has been typed so far.

    `reasons` says why a box could not be read. `hidden` names the question to the server.
    `missed` holds the parts that the try before this one got wrong. `rungs` counts the hints taken.
    `shown_at` is when its time began. A question that is carried ahead has none yet.
    """

    question: Question
    action: str
    hidden: Mapping[str, object]
    typed: Typed = field(default_factory=dict)
    reasons: Mapping[str, str] = field(default_factory=dict)
    try_number: int = 1
    missed: Sequence[str] = ()
    session_changed: bool = False
    rungs: int = 0
    is_help_refused: bool = False
    shown_at: datetime | None = None

    def resumed(self, taken: HintsTaken | None) -> Self:
        """A copy with the hints taken, and with what was typed then unless there is newer."""
        return replace(self, rungs=taken.rungs, typed=self.typed or taken.typed) if taken else self

    @property
    def hints_taken(self) -> list[Hint]:
        return self.question.hints[: self.rungs] if self.rungs else []

    @property
    def has_more_hints(self) -> bool:
        return self.rungs < len(self.question.hints)

    @property
    def is_one_tap(self) -> bool:
        """Whether the whole answer is one choice, so that choosing can send it."""
        return [box.entry.is_one_choice for box in self.question.boxes] == [True]

    @property
    def fields(self) -> list[Field]:
        boxes = self.question.boxes
        # After a hint the learner goes on where they were.
        blank = [box for box in boxes if self.rungs and not self.typed.get(box.name)]
        focus = next(iter([box for box in boxes if box.name in self.reasons] or blank or boxes))
        return [
            Field(
                box._replace(expected=None, also_right=(), decides=True),  # nothing to give away
                self.typed.get(box.name, ""),
                unreadable_message(self.reasons[box.name], self.typed.get(box.name, ""))
                if box.name in self.reasons
                else "",
                box is focus,
            )
            for box in boxes
        ]


def typed_from(posted: QueryDict, question: Question) -> dict[str, str]:
    names = [box.name for box in question.boxes]
    if question.offers_no_yaku and NO_YAKU in posted:
        names.append(NO_YAKU)
    return {name: kept_text(",".join(posted.getlist(name))) for name in names}


def kept_text(text: str) -> str:
    """What was typed in a box, as far as it can be stored."""
    return text[:_KEPT_LENGTH].replace("\0", "\ufffd")
