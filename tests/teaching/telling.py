"""What someone who knows no mahjong could copy from a question's hints into its boxes."""

import re

from tests.web import typed_for
from trainer.teaching.questions.base import UnreadableAnswerError
from trainer.words.hints import hint_words
from trainer.words.numbers import option_name

_AMOUNT = re.compile(r"(?P<number>-?\d[\d,./]*(?<![,.])(?: all)?)(?: (?P<unit>han|fu)\b)?")
_WORD = re.compile(r"\b(?:\d+[mpsz])+\b|[A-Za-z]+")
_UNITS = {"han": "han", "fu": "fu", "item": "fu"}


def statements(question):
    """The hints' sentences, but for those that only ask, as "Is it a ron or a tsumo?" does."""
    words = " ".join(map(hint_words, question.hints))
    return " ".join(each for each in re.split(r"(?<=[.?:]) ", words) if not each.endswith("?"))


def copies(box, said):
    """Every text for the box that is in what was said. A box may also be left blank."""
    if box.options:
        named = [
            key for key in box.options if re.search(rf"\b{re.escape(option_name(key))}\b", said)
        ]
        return ["", *named, ",".join(named)]
    unit = _UNITS.get(box.entry.name)
    numbers = [found["number"] for found in _AMOUNT.finditer(said) if found["unit"] == unit]
    return ["", *numbers, *_WORD.findall(said)]


def right_texts(question):
    return {
        name: ",".join(text) if isinstance(text, list) else str(text)
        for name, text in typed_for(question).items()
    }


def is_told(question):
    """Whether each box of a right answer can be replaced by a copy, and the answer stay right."""

    def is_right(typed):
        try:
            return question.mark(question.read(typed)).right
        except UnreadableAnswerError:
            return False

    right, said = right_texts(question), statements(question)
    assert is_right(right)
    if not question.has_yaku:
        return "no yaku" in said.lower()
    fitting = [
        [text for text in copies(box, said) if is_right({**right, box.name: text})]
        for box in question.boxes
    ]
    if all("" in texts for texts in fitting):  # saying nothing does not tell that each is 0
        return all(map(any, fitting)) and len(_AMOUNT.findall(said)) >= len(fitting)
    return all(fitting)


def in_words(question):
    """The right answer, as a careless hint would state it."""
    if not question.has_yaku:
        return "This hand has no yaku."
    right, parts = right_texts(question), []
    for box in question.boxes:
        text = right[box.name]
        if box.options:
            parts += [option_name(key) for key in text.split(",") if key]
        else:
            parts.append(f"{text} {_UNITS.get(box.entry.name, '')}")
    return f"Write {'; '.join(parts)}."
