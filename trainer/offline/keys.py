"""Answer keys: all that a device needs to mark an answer by comparing values.

`static/lib/marking.js` reads them.
"""

from typing import Any

from django.utils.translation import gettext

from trainer.teaching.questions.base import Question
from trainer.teaching.reading.typed import read_han


def answer_key(question: Question) -> dict[str, Any]:
    """Its boxes by their entries, and for each right answer the values that each box accepts."""
    return {
        "boxes": {box.name: box.entry.name for box in question.boxes},
        "right": [
            {box.name: [box.expected, *box.also_right] for box in boxes if box.decides}
            for boxes in question.right_answers
        ],
        "hasYaku": question.has_yaku,
        "mayBeBlank": not question.faults({}),
    }


def pad_words() -> dict[str, Any]:
    """The words that the pad types in this language, and the han that a yakuman stands for."""
    yakuman = gettext("Yakuman")
    return {
        "han": {yakuman: read_han(yakuman)},
        "all": (gettext("%(amount)s all") % {"amount": ""}).strip(),
    }
