"""Questions on paper, and their answer key."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from scoring import Rules
from trainer.teaching.questions.base import Question
from trainer.web.screens import Screen
from trainer.web.tiles import Looks


class Redeal(NamedTuple):
    """The form that deals a worksheet again. `seed` is the number printed on this one."""

    seed: int
    settings: Mapping[str, object]
    most: int


class PaperHead(NamedTuple):
    """What an exam paper states at its head. `code` pairs it with its key."""

    id: UUID
    minutes: int | None

    @property
    def code(self) -> str:
        return self.id.hex[:6].upper()


@dataclass(frozen=True, kw_only=True)
class Sheet(Screen):
    """A printed sheet of questions, or its key. `other_side` is the address of the other."""

    template = "asking/sheet.html"

    title: str
    questions: Sequence[Question]
    looks: Looks
    is_key: bool
    other_side: str
    back: str
    name: str = ""
    note: str = ""
    redeal: Redeal | None = None
    head: PaperHead | None = None

    @property
    def marks(self) -> int:
        return sum(question.worth for question in self.questions)

    @property
    def rules(self) -> Rules:
        return self.questions[0].rules
