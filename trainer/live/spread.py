"""How a room's answers to one question were spread, column by column."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext

from trainer.teaching.questions.base import NO_YAKU, Box, Marks, Question
from trainer.web.tiles import draw
from trainer.words.names import SEATS
from trainer.words.numbers import box_label, written
from trainer.words.working import PART_NAMES

MOST_COLUMNS = 4
MOST_BARS = 4


class AnswerShare(NamedTuple):
    answer: str
    is_right: bool
    students: int


class Column(NamedTuple):
    """The answers to some boxes, from `box` on. The right one leads even if nobody gave it."""

    name: str
    box: Box | None
    bars: list[AnswerShare]

    @property
    def misses(self) -> int:
        return sum(bar.students for bar in self.bars if not bar.is_right)


def spread_of(question: Question, answers: Sequence[Marks]) -> list[Column]:
    """The columns of a room's answers. A question with many boxes keeps those missed most."""
    said_no_yaku = sum(m.name == NO_YAKU and m.given for marks in answers for m in marks.items)
    if not question.has_yaku:
        scored = AnswerShare(gettext("A score"), False, len(answers) - said_no_yaku)
        bars = _ranked([AnswerShare(gettext("No yaku"), True, said_no_yaku), scored])
        return [Column(gettext("Yaku"), None, bars)] if answers else []
    columns: list[Column] = []
    for name, boxes in _asked(question):
        bars = _bars(boxes, answers)
        if not columns:
            bars.append(AnswerShare(gettext("No yaku"), False, said_no_yaku))
        if ranked := _ranked(bars):
            columns.append(Column(name, boxes[0], ranked))
    kept = sorted(columns, key=lambda column: -column.misses)[:MOST_COLUMNS]
    return [column for column in columns if column in kept][:MOST_COLUMNS]


def _asked(question: Question) -> list[tuple[str, list[Box]]]:
    """Each column's name and boxes. The payments of a win share one column."""
    boxes = question.compared_boxes
    payments = [box for box in boxes if box.label == "pays"]
    others = [(box_label(box), [box]) for box in boxes if box not in payments]
    return [*others, (str(PART_NAMES["pay"]), payments)] if payments else others


def _bars(boxes: list[Box], answers: Sequence[Marks]) -> list[AnswerShare]:
    counts: Counter[tuple[str, bool]] = Counter()
    for marks in answers:
        counted = {mark.name: mark for mark in marks.items if mark.right is not None}
        if all(box.name in counted for box in boxes):
            given = [counted[box.name] for box in boxes]
            is_right = all(mark.right for mark in given)
            counts[_in_words(boxes, [mark.given for mark in given]), is_right] += 1
    if counts and not any(is_right for _answer, is_right in counts):
        counts[_in_words(boxes, [box.expected for box in boxes]), True] = 0
    return [AnswerShare(*answer, students) for answer, students in counts.items()]


def _in_words(boxes: list[Box], values: Sequence[Any]) -> str:
    given = list(zip(boxes, values, strict=True))
    filled = [(box, value) for box, value in given if value]
    if filled and boxes[0].entry.holds_tiles:
        return draw(values[0])
    if len(boxes) > 1 and len(filled) == 1:
        ((box, amount),) = filled
        return f"{SEATS[box.about]} {written(amount, box)}"
    return " / ".join(written(value, box) for box, value in given)


def _ranked(bars: list[AnswerShare]) -> list[AnswerShare]:
    given = [bar for bar in bars if bar.students or bar.is_right]
    given.sort(key=lambda bar: (not bar.is_right, -bar.students, bar.answer))
    if len(given) <= MOST_BARS:
        return given
    others = sum(bar.students for bar in given[MOST_BARS - 1 :])
    return [*given[: MOST_BARS - 1], AnswerShare(gettext("Other answers"), False, others)]
