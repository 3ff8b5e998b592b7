"""The model fields for a source and for a list of questions.

Migrations see each as the plain field that it is stored in, so they depend on no reader.
"""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.db import models

from trainer.teaching.questions.base import Question
from trainer.teaching.sources import stored
from trainer.teaching.sources.base import Source
from trainer.teaching.storing import storage


class CompactEncoder(json.JSONEncoder):
    """JSON without spaces, which SQLite would keep."""

    item_separator, key_separator = ",", ":"


if TYPE_CHECKING:
    _SourceField = models.Field[Source, Source]
    _QuestionsField = models.JSONField[Sequence[Question], Sequence[Question]]
else:
    _SourceField, _QuestionsField = models.Field, models.JSONField


class SourceField(_SourceField):
    empty_strings_allowed = False

    def get_internal_type(self) -> str:
        return "TextField"

    def deconstruct(self) -> Any:
        name, _path, args, options = super().deconstruct()
        return name, "django.db.models.TextField", args, options

    def clone(self) -> Any:
        return models.TextField(**self.deconstruct()[3])

    def from_db_value(self, text: str | None, *args: Any) -> Source | None:
        return None if text is None else stored.load(text)  # None in an outer join

    def get_prep_value(self, source: Source) -> str:
        return stored.dump(source)


class Questions(Sequence[Question]):
    """Stored questions, each as `[kind, data]`. They are read only when they are wanted."""

    def __init__(self, records: list[Any]) -> None:
        self.records = records

    @classmethod
    def of(cls, questions: Sequence[Question]) -> "Questions":
        if isinstance(questions, cls):
            return questions
        return cls([[question.kind, storage.dump(question)] for question in questions])

    @cached_property
    def _read(self) -> list[Question]:
        return [storage.load(*record) for record in self.records]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __len__(self) -> int:
        return len(self.records)

    def __getitem__(self, at: Any) -> Any:
        return self._read[at]


class QuestionsField(_QuestionsField):
    def deconstruct(self) -> Any:
        name, _path, args, options = super().deconstruct()
        return name, "django.db.models.JSONField", args, options

    def clone(self) -> Any:
        return models.JSONField(**self.deconstruct()[3])

    def from_db_value(self, text: str | None, *args: Any) -> Questions | None:
        return None if text is None else Questions(super().from_db_value(text, *args))

    def get_prep_value(self, questions: Sequence[Question]) -> Any:
        return Questions.of(questions).records

    def validate(self, questions: Sequence[Question], instance: models.Model | None) -> None:
        super().validate(self.get_prep_value(questions), instance)
