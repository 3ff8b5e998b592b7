"""The kinds of question, and the versioned JSON in which they are stored."""

from collections.abc import Mapping
from typing import Any

from scoring import Rules
from trainer.teaching.exam.four_way import FourWayQuestion
from trainer.teaching.exam.last_hand import LastHandQuestion
from trainer.teaching.exam.waits import WaitsQuestion
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.cell import CellQuestion, ReverseQuestion
from trainer.teaching.questions.hand import HandQuestion, StepQuestion
from trainer.teaching.questions.item import ItemQuestion
from trainer.teaching.questions.settlement import SettlementQuestion

VERSION = 1
_CLASSES: tuple[type[Question], ...] = (
    *(HandQuestion, StepQuestion, SettlementQuestion, CellQuestion, ReverseQuestion, ItemQuestion),
    *(FourWayQuestion, WaitsQuestion, LastHandQuestion),
)
KINDS = {cls.kind: cls for cls in _CLASSES}


def dump(question: Question) -> dict[str, Any]:
    return {"version": VERSION, "rules": question.rules.spelled_out(), **question.to_data()}


def load(kind: str, data: Mapping[str, Any]) -> Question:
    return KINDS[kind].from_data(data, Rules.from_value(data["rules"]))
