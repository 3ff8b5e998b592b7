"""The kinds of box: how each is typed, read and written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

from scoring import Rules
from scoring.points import YAKUMAN_HAN
from trainer.teaching.cells import FU_ROWS
from trainer.teaching.reading import typed
from trainer.teaching.reading.typed_tiles import read_tiles

# From the text, the box's options and the rules to a value. It raises `UnreadableError`.
BoxReader = Callable[[str, Sequence[str], Rules], Any]


class Notation(Enum):
    """How a value is written."""

    NUMBER = auto()
    CALL = auto()
    OPTION = auto()
    OPTIONS = auto()
    TILE = auto()
    TILES = auto()


@dataclass(frozen=True)
class Entry:
    """A kind of box. The answer pad and the styles know it by its `name`.

    `keys` are the values that the pad offers whole, and `input_mode` chooses a phone's own
    keyboard. `words` are the keys of the words that it takes in place of a number.
    """

    name: str
    read: BoxReader = field(compare=False)
    notation: Notation = Notation.NUMBER
    input_mode: str = "numeric"
    keys: Sequence[int] = ()
    words: Sequence[str] = ()
    is_blank_zero: bool = False

    def read_by(self, read: Callable[[str], Any], *words: str) -> "Entry":
        """The same box on the page, for a question that reads it in its own way."""
        return replace(self, read=_text_alone(read), words=words)

    @property
    def is_one_choice(self) -> bool:
        return self.notation is Notation.OPTION

    @property
    def is_call(self) -> bool:
        return self.notation is Notation.CALL

    @property
    def holds_tiles(self) -> bool:
        return self.notation is Notation.TILES


def _text_alone(read: Callable[[str], Any]) -> BoxReader:
    return lambda text, _options, _rules: read(text)


def _read_item(text: str) -> int:
    return typed.read_fu(text) or 0


def _read_call(text: str, options: Sequence[str], rules: Rules) -> list[int]:
    return typed.read_call(text, rules)


def _read_choices(text: str, options: Sequence[str], rules: Rules) -> list[str]:
    return [option for option in options if option in text.split(",")]


def _read_choice(text: str, options: Sequence[str], rules: Rules) -> str:
    chosen = _read_choices(text, options, rules)
    if len(chosen) != 1:
        raise typed.UnreadableError("choose_one")
    return chosen[0]


HAN = Entry("han", _text_alone(typed.read_han), keys=range(1, YAKUMAN_HAN + 1))
FU = Entry("fu", _text_alone(typed.read_fu), keys=FU_ROWS)
ITEM = Entry("item", _text_alone(_read_item), keys=(0, 2, 4, 8, 10, 16, 32), is_blank_zero=True)
COUNT = Entry("count", _text_alone(typed.read_count), keys=range(11), is_blank_zero=True)
AMOUNT = Entry("amount", _text_alone(typed.read_count))
POINTS = Entry("points", _text_alone(typed.read_points), is_blank_zero=True)
SCORE = Entry("score", _text_alone(typed.read_score))
RESULT = Entry("result", _text_alone(typed.read_result), input_mode="text")
CALL = Entry("call", _read_call, Notation.CALL, "decimal")
CHOICE = Entry("choice", _read_choice, Notation.OPTION)
CHOICES = Entry("choices", _read_choices, Notation.OPTIONS)
# A question reads these with `read_by`, since the suit of a bare number depends on its hand.
TILE = Entry("tile", _text_alone(read_tiles), Notation.TILE, "text")
TILES = Entry("tiles", _text_alone(read_tiles), Notation.TILES, "text")
